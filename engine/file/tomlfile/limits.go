package tomlfile

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/gridcast/gridcast/engine/file"
)

const (
	// MaxDepth is how deeply a file may nest, counting each part of a key and each array.
	MaxDepth = 32
	// MaxBytes is the size of the largest file, apart from its bulk; see [Limits].
	MaxBytes = 8 << 20
	// MaxValues is how many values a file may hold, counting each table and array too. Each takes far more memory than text.
	MaxValues = 1_500_000
)

// Limits lets one string make a file larger than [MaxBytes]. The zero value allows none.
type Limits struct {
	// BulkKey is the top-level key of that string.
	BulkKey string
	// WithBulk is the size of the largest file, that string included.
	WithBulk int
}

func (l Limits) fileBytes() int { return max(l.WithBulk, MaxBytes) }

func tooManyValues() error {
	return fmt.Errorf("the file holds more than the limit of %d values", MaxValues)
}

func (l Limits) restTooLarge() error {
	return fmt.Errorf("the text outside %s is larger than the limit of %d MB", l.BulkKey, MaxBytes>>20)
}

// checkSize refuses an oversized file before the parser spends time and memory on it.
func (l Limits) checkSize(data []byte) error {
	switch {
	case len(data) > l.fileBytes():
		return file.TooLarge(l.fileBytes())
	case len(data) <= MaxValues:
		return nil
	}
	start, end := l.findBulk(data)
	switch commas := bytes.Count(data[:start], []byte{','}) + bytes.Count(data[end:], []byte{','}); {
	case len(data)-(end-start) > MaxBytes:
		return l.restTooLarge()
	case commas > MaxValues: // The parser reads a whole array before any of it can be counted.
		return tooManyValues()
	}
	return nil
}

// findBulk returns a range that holds the bulk string, found without parsing. It is empty if there is none.
func (l Limits) findBulk(data []byte) (start, end int) {
	opening := regexp.MustCompile(`(?m)^[ \t]*["']?` + regexp.QuoteMeta(l.BulkKey) + `["']?[ \t]*=[ \t]*('''|"""|'|")`)
	found := opening.FindSubmatchIndex(data[:min(len(data), MaxBytes)])
	if found == nil {
		return 0, 0
	}
	quotes, end := data[found[2]:found[3]], found[3]
	for {
		next := bytes.Index(data[end:], quotes)
		if next < 0 {
			return found[2], len(data)
		}
		end += next + 1
		if escaped := quotes[0] == '"' && data[end-2] == '\\'; !escaped {
			return found[2], min(end+len(`'''''`), len(data)) // TOML allows two more quotes before the closing three
		}
	}
}
