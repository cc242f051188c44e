package level

import "github.com/gridcast/gridcast/engine/file/tomlfile"

// An origin is the entry of the file that a thing, a trigger or any other member of a list was read from. It travels
// with the value, so the entry's comments follow it through any edits.
type origin struct{ node *tomlfile.Node }

// Line returns the line of the file that this was read from, or 0 if it was not.
func (o origin) Line() int { return lineOf(o.node) }

// KeyLine returns the line of one of the entry's keys, or else that of the entry.
func (o origin) KeyLine(name string) int {
	if n := o.node.Child(name); n != nil {
		return n.Line
	}
	return o.Line()
}

func (o *origin) entry() *origin { return o }

func lineOf(n *tomlfile.Node) int {
	if n == nil {
		return 0
	}
	return n.Line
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

// KeyLine is as for a [Level].
func (g *Game) KeyLine(path ...string) int {
	if g.source == nil {
		return 0
	}
	return g.source.doc.Line(path...)
}
