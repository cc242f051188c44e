package draft

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/engine/file"
)

// Errorf returns an error at a line of the map's file, or with 0 in the file as a whole.
func (d *Draft) Errorf(line int, format string, args ...any) error {
	return file.Errorf(d.Source, line, "%s", d.message(format, args...)).Err()
}

// Warnf says what was guessed or left out.
func (d *Draft) Warnf(line int, format string, args ...any) {
	if len(d.warnings) >= file.MaxProblems-1 {
		d.omitted++
		return
	}
	d.warnings = append(d.warnings, d.warning(line, format, args...))
}

func (d *Draft) warning(line int, format string, args ...any) file.Problem {
	return file.Problem{File: d.Source, Line: line, Severity: file.Warning, Message: d.message(format, args...)}
}

// message says which level it is about, where there are several.
func (d *Draft) message(format string, args ...any) string {
	if d.part != "" {
		return Quote(d.Layer) + ": " + fmt.Sprintf(format, args...)
	}
	return fmt.Sprintf(format, args...)
}

func (d *Draft) allWarnings() file.Problems {
	if d.omitted > 0 {
		return append(d.warnings.Sorted(), d.warning(0, "%s like these are not shown", Count(d.omitted, "more warning")))
	}
	return d.warnings.Sorted()
}

// Count returns "1 cell" or "2 cells".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Quote returns a piece of a file for a message: short, and with nothing that a terminal would act on.
func Quote(text string) string {
	const longest = 80
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	return fmt.Sprintf("%q", text)
}

// Quoted returns the [Quote] of the name of each item.
func Quoted[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = Quote(name(item))
	}
	return names
}

// QuotedList is [List] for names that have yet to be quoted.
func QuotedList(names []string) string {
	return List(Quoted(names, func(name string) string { return name }))
}

// List joins the first few of some items for a message.
func List(items []string) string {
	const most = 24
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}

// Slug returns the words of a name in lower case, joined by hyphens.
func Slug(name string) string {
	notWord := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), notWord), "-")
}
