package file

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// MaxProblems is how many problems are reported for one file.
const MaxProblems = 100

// A Severity says whether a file can be used despite a problem.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Cell is a column and a row of a level's map, counted from 0.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// A Problem is one thing that is wrong with a file.
type Problem struct {
	File string `json:"file"`
	// Line counts from 1, and is 0 when the problem is with the file as a whole.
	Line     int      `json:"line"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Cell is where on the map the problem is, or nil.
	Cell *Cell `json:"cell,omitempty"`
}

// String returns "file:line: message", with "warning: " before the message of a warning.
func (p Problem) String() string {
	text := p.Message
	if p.Severity == Warning {
		text = "warning: " + text
	}
	switch {
	case p.File == "":
		return text
	case p.Line == 0:
		return fmt.Sprintf("%s: %s", p.File, text)
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, text)
}

// Problems is a list of problems. It is not an error, since an empty list would make one that is not nil: return
// [Problems.Err] instead.
type Problems []Problem

// problemsError is a list with at least one error in it.
type problemsError struct{ Problems }

func (e problemsError) Error() string { return e.String() }

// Errorf returns a list of one error.
func Errorf(file string, line int, format string, args ...any) Problems {
	return Problems{{File: file, Line: line, Severity: Error, Message: fmt.Sprintf(format, args...)}}
}

// String returns the problems, one a line.
func (ps Problems) String() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// HasErrors reports whether any problem is more than a warning.
func (ps Problems) HasErrors() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return p.Severity == Error })
}

// Err returns the whole list if it has errors, and otherwise nil.
func (ps Problems) Err() error {
	if ps.HasErrors() {
		return problemsError{ps}
	}
	return nil
}

// Sorted returns at most [MaxProblems] of the problems, by file and line. Warnings never crowd out an error.
func (ps Problems) Sorted() Problems {
	sorted := slices.Clone(ps)
	if len(sorted) > MaxProblems {
		slices.SortStableFunc(sorted, func(a, b Problem) int {
			return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Line, b.Line)) // "error" < "warning"
		})
		sorted = sorted[:MaxProblems]
	}
	slices.SortStableFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return sorted
}

// AsProblems returns the list that [Problems.Err] made an error of.
func AsProblems(err error) (Problems, bool) {
	held, ok := errors.AsType[problemsError](err)
	return held.Problems, ok
}

// ProblemsOf returns the problems that err holds, or else err as an error in the given file. It returns nil for nil.
func ProblemsOf(file string, err error) Problems {
	if err == nil {
		return nil
	}
	if problems, ok := AsProblems(err); ok {
		return problems
	}
	return Errorf(file, 0, "%v", Cause(err))
}

// Cause strips the operation and the path from a system error, for a message that names the file already.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
