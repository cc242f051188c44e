package tomlfile

import (
	"bytes"
	"slices"
	"time"
)

// A Document is a parsed file. It never changes, so threads may share it.
type Document struct {
	// Name is what problems call the file.
	Name string
	Root *Node

	// text always ends in a newline and has no byte-order mark; the two flags say how the file differed.
	text                      []byte
	hasMark, lacksLastNewline bool
}

// A form is how a node is written.
type form uint8

const (
	scalar      form = iota
	inlineArray      // [1, 2]
	tableArray       // all the [[name]] sections of one name
	inlineTable      // { a = 1 }
	section          // [name], one [[name]], or the top of the file
	dotted           // the a of a.b = 1
	implied          // the a of [a.b]
)

// A span is a range of a document's text.
type span struct{ start, end int32 }

// A Node is a table, an array or a single value.
type Node struct {
	// Key is the node's name in its table, and empty in an array.
	Key string
	// Line is where the node begins.
	Line int
	// Value is a string, bool, int64, float64 or time.Time, and nil for a table or an array.
	Value any
	// Children are a table's members or an array's elements, in the order of the file.
	Children []*Node

	parent *Node
	byKey  map[string]*Node // only in large tables
	// whole is "key = value" or a section's header, and value the part after the equals sign.
	whole, value span
	// previous is where the line of the last statement before a section's header ends.
	previous int32
	form     form
}

// IsTable reports whether the node is a table, however it is written.
func (n *Node) IsTable() bool { return n.form >= inlineTable }

// IsArray reports whether the node is an array, of values or of [[sections]].
func (n *Node) IsArray() bool { return n.form == inlineArray || n.form == tableArray }

// Child returns a table's member, or nil. A nil node has no members.
func (n *Node) Child(key string) *Node {
	if n == nil || !n.IsTable() {
		return nil
	}
	if n.byKey != nil {
		return n.byKey[key]
	}
	for _, child := range n.Children {
		if child.Key == key {
			return child
		}
	}
	return nil
}

// Element returns an element of an array, or the node itself if it has no such element. It may be nil.
func (n *Node) Element(i int) *Node {
	if n != nil && n.IsArray() && i < len(n.Children) {
		return n.Children[i]
	}
	return n
}

// Parent returns the table or array that holds the node, or nil for the top of the file.
func (n *Node) Parent() *Node { return n.parent }

// Path returns the keys that lead to the node.
func (n *Node) Path() []string { return n.pathFrom(nil) }

func (n *Node) pathFrom(ancestor *Node) []string {
	var path []string
	for ; n != ancestor && n.parent != nil; n = n.parent {
		if n.parent.IsTable() {
			path = append(path, n.Key)
		}
	}
	slices.Reverse(path)
	return path
}

// Type names the node's type for a message, as in "a string".
func (n *Node) Type() string {
	switch n.Value.(type) {
	case string:
		return "a string"
	case bool:
		return "true or false"
	case int64, float64:
		return "a number"
	case time.Time:
		return "a date"
	}
	if n.IsArray() {
		return "a list"
	}
	return "a table"
}

// Line returns the line of the value at a path of keys, or of as much of the path as the file has.
func (d *Document) Line(path ...string) int {
	n := d.Root
	for _, key := range path {
		child := n.Child(key)
		if child == nil {
			break
		}
		n = child
	}
	return n.Line
}

// Source returns a value as the file spells it. The caller must not change it.
func (d *Document) Source(n *Node) []byte { return d.text[n.value.start:n.value.end] }

// Newline returns the file's line ending.
func (d *Document) Newline() string {
	if i := bytes.IndexByte(d.text, '\n'); i > 0 && d.text[i-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

// lineStart returns the start of the line that holds an offset.
func (d *Document) lineStart(at int32) int32 {
	return int32(bytes.LastIndexByte(d.text[:at], '\n') + 1)
}

// lineEnd returns the start of the line after the one that holds an offset.
func (d *Document) lineEnd(at int32) int32 {
	return at + int32(bytes.IndexByte(d.text[at:], '\n')+1)
}

// skipGap returns the first offset from at that is not white space, a comment, a comma or an equals sign.
func (d *Document) skipGap(at int32) int32 {
	for {
		switch d.text[at] {
		case ' ', '\t', '\r', '\n', ',', '=':
			at++
		case '#':
			at = d.lineEnd(at)
		default:
			return at
		}
	}
}
