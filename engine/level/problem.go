package level

import (
	"fmt"
	"math"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// A Cell is a column X and a row Y of the map, counted from 0.
type Cell = file.Cell

// CellOf returns the cell that holds a point.
func CellOf(x, y float64) Cell { return Cell{X: int(math.Floor(x)), Y: int(math.Floor(y))} }

// Warnf returns a warning about the level. The line may be 0 and the cell nil.
func (l *Level) Warnf(line int, cell *Cell, format string, args ...any) file.Problem {
	return file.Problem{File: l.Path, Line: line, Severity: file.Warning, Message: fmt.Sprintf(format, args...), Cell: cell}
}

// RowLine returns the line that a row of the map had when the level was read, or 0.
func (l *Level) RowLine(y int) int {
	if l.source == nil {
		return 0
	}
	return l.source.layouts[l.root()].line(y)
}

// StoreyLine is [Level.RowLine] for the map of any storey.
func (l *Level) StoreyLine(storey, y int) int {
	if storey == 0 || l.source == nil {
		return l.RowLine(y)
	}
	return l.source.layouts[l.Storeys[storey-1].node].line(y)
}

// KeyLine returns the line that a key such as "pack", or "tiles", "D", "key", had when the level was read.
// For a key that the file lacks it returns that of the table around it, or 0.
func (l *Level) KeyLine(path ...string) int {
	if l.source == nil {
		return 0
	}
	return l.source.doc.Line(path...)
}

// describe names a node for a message, as in `start.x`, `tiles."#".wall` or `[[things]] x`.
func describe(n *tomlfile.Node) string {
	path := n.Path()
	for i, name := range path {
		if i == 1 && path[0] == "tiles" || name == "" || quote(name) != `"`+name+`"` || strings.ContainsAny(name, " .") {
			path[i] = quote(name)
		}
	}
	if len(path) == 0 {
		return "the file"
	}
	top := n
	for top.Parent().Parent() != nil {
		top = top.Parent()
	}
	if top.IsArray() && n != top {
		return strings.TrimSpace("[[" + path[0] + "]] " + strings.Join(path[1:], "."))
	}
	return strings.Join(path, ".")
}

// suggest returns "; did you mean NAME?" for the name that is nearest to a mistyped word, or "" if none is near.
func suggest(word string, names []string) string {
	best, least := "", min(len(word)/4+1, 3)+1
	const mostNames = 500 // a hint is not worth a long search
	for _, name := range names[:min(len(names), mostNames)] {
		if max(len(word)-len(name), len(name)-len(word)) >= least || len(name) > 60 {
			continue
		}
		if d := editDistance(strings.ToLower(word), strings.ToLower(name)); d < least && d < len(name) {
			best, least = name, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + quote(best) + "?"
}

// editDistance counts the bytes to add, drop, replace or swap with a neighbour to turn a into b.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
