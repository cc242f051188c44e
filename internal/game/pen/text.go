package pen

import "strings"

// Pieces cuts a text into parts of at most so many characters and lines: between paragraphs or sentences where it can,
// and else between words.
func Pieces(text string, characters, lines int) (parts []string) {
	for text = strings.TrimSpace(strings.ReplaceAll(text, "\r", "")); text != ""; {
		end, seen, breaks := len(text), 0, 0
		for i, r := range text {
			if r == '\n' {
				breaks++
			}
			seen++
			if seen > characters || breaks == lines {
				end = lastBreak(text[:i])
				break
			}
		}
		parts, text = append(parts, strings.TrimSpace(text[:end])), strings.TrimSpace(text[end:])
	}
	return parts
}

// lastBreak returns the best place to end a text in its second half.
func lastBreak(text string) int {
	for _, mark := range [...]string{"\n\n", "\n", ". ", " "} {
		if i := strings.LastIndex(text, mark); i > len(text)/2 {
			return i + len(mark)
		}
	}
	return len(text)
}
