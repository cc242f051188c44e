package tomlfile

import (
	"bytes"
	"fmt"
	"regexp"
)

const (
	// MaxDepth is how deeply a file may nest, counting each part of a key and each array.
	MaxDepth = 32
	// MaxBytes is the size of the largest file, apart from its bulk; see [Limits].
	MaxBytes = 8 << 20
)

// Limits lets one string make a file larger than [MaxBytes]. The zero value allows none.
type Limits struct {
	// BulkKey is the top-level key of that string.
	BulkKey string
	// WithBulk is the size of the largest file, that string included.
	WithBulk int
}

func (l Limits) fileBytes() int { return max(l.WithBulk, MaxBytes) }

func (l Limits) fileTooLarge() error {
	return fmt.Errorf("the file is larger than the limit of %d MB", l.fileBytes()>>20)
}

func (l Limits) restTooLarge() error {
	return fmt.Errorf("the text outside %s is larger than the limit of %d MB", l.BulkKey, MaxBytes>>20)
}

// checkSize refuses an oversized file before the parser spends time and memory on it.
func (l Limits) checkSize(data []byte) error {
	switch {
	case len(data) > l.fileBytes():
		return l.fileTooLarge()
	case len(data) > MaxBytes && len(data)-l.mostBulk(data) > MaxBytes:
		return l.restTooLarge()
	}
	return nil
}

// mostBulk returns an upper bound of the bulk string's size, found without parsing.
func (l Limits) mostBulk(data []byte) int {
	opening := regexp.MustCompile(`(?m)^[ \t]*["']?` + regexp.QuoteMeta(l.BulkKey) + `["']?[ \t]*=[ \t]*('''|"""|'|")`)
	found := opening.FindSubmatchIndex(data[:MaxBytes])
	if found == nil {
		return 0
	}
	quotes, end := data[found[2]:found[3]], found[3]
	for {
		next := bytes.Index(data[end:], quotes)
		if next < 0 {
			return len(data) - found[2]
		}
		end += next + 1
		if escaped := quotes[0] == '"' && data[end-2] == '\\'; !escaped {
			return end + len(`'''''`) - found[2] // TOML allows two more quotes before the closing three
		}
	}
}
