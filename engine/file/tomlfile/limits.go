package tomlfile

import (
	"bytes"
	"fmt"
	"iter"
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

// Limits lets the strings of one key make a file larger than [MaxBytes]. The zero value allows none.
type Limits struct {
	// BulkKey is that key, in any table.
	BulkKey string
	// WithBulk is the size of the largest file, those strings included.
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
	size, commas := 0, 0
	for text := range l.outsideBulk(data) {
		size, commas = size+len(text), commas+bytes.Count(text, []byte{','})
		switch {
		case size > MaxBytes:
			return l.restTooLarge()
		case commas > MaxValues: // The parser reads a whole array before any of it can be counted.
			return tooManyValues()
		}
	}
	return nil
}

// outsideBulk yields the text around the bulk strings, which it finds without parsing.
func (l Limits) outsideBulk(data []byte) iter.Seq[[]byte] {
	opening := regexp.MustCompile(`(?m)^[ \t]*["']?` + regexp.QuoteMeta(l.BulkKey) + `["']?[ \t]*=[ \t]*('''|"""|'|")`)
	return func(yield func([]byte) bool) {
		for l.BulkKey != "" {
			found := opening.FindSubmatchIndex(data[:min(len(data), MaxBytes)])
			if found == nil {
				break
			}
			if !yield(data[:found[2]]) {
				return
			}
			data = afterString(data[found[3]:], data[found[2]:found[3]])
		}
		yield(data)
	}
}

// afterString returns what follows the quotes that close a string.
func afterString(text, quotes []byte) []byte {
	for at := 0; ; at++ {
		next := bytes.Index(text[at:], quotes)
		if next < 0 {
			return nil
		}
		at += next
		if escaped := quotes[0] == '"' && at > 0 && text[at-1] == '\\'; !escaped {
			return text[at+len(quotes):]
		}
	}
}
