package tomlfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// Apply returns the file's text with changes made. What they do not touch, comments included, keeps its bytes, and a
// table keeps the way that it is written: as a section, inline or with dotted keys.
func (d *Document) Apply(changes Table) []byte {
	p := &patch{Document: d, spell: newSpeller(d.Newline())}
	p.table(d.Root, changes)

	var text []byte
	if d.hasMark {
		text = append(text, byteOrderMark...)
	}
	text = p.sorted().render(text, span{0, int32(len(d.text))})
	if d.lacksLastNewline {
		text = bytes.TrimSuffix(bytes.TrimSuffix(text, []byte{'\n'}), []byte{'\r'})
	}
	return text
}

// A patch collects the edits to one part of a document: all of it, an inline table, or an entry of a list.
type patch struct {
	*Document
	spell   *speller
	splices []splice

	// In an inline table, members come and go with their commas, so they wait here until it is laid out again.
	dropped map[*Node]bool
	added   []string
}

// A splice replaces a span, which is empty for an insertion.
type splice struct {
	span
	text string
	// opensSection puts an insertion after others at the same place, whose keys belong to the section above.
	opensSection int8
}

// part returns an empty patch, for text that is rendered apart and then spliced in.
func (p *patch) part() *patch { return &patch{Document: p.Document, spell: p.spell} }

func (p *patch) replace(old span, text string) {
	p.splices = append(p.splices, splice{span: old, text: text})
}

func (p *patch) insertSection(at int32, text string) {
	p.splices = append(p.splices, splice{span{at, at}, text, 1})
}

func (p *patch) sorted() *patch {
	slices.SortStableFunc(p.splices, func(a, b splice) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end), cmp.Compare(a.opensSection, b.opensSection))
	})
	return p
}

// render appends a span of the text to out, and uses up the sorted splices that fall in it.
func (p *patch) render(out []byte, s span) []byte {
	at := s.start
	for ; len(p.splices) > 0 && p.splices[0].end <= s.end; p.splices = p.splices[1:] {
		next := p.splices[0]
		out = append(append(out, p.text[at:max(at, next.start)]...), next.text...)
		at = max(at, next.end)
	}
	return append(out, p.text[at:s.end]...)
}

// table changes the members of a table of any form.
func (p *patch) table(table *Node, changes Table) {
	var additions Table
	kept := len(table.Children)
	for _, change := range changes {
		old := table.Child(change.Key)
		if old != nil && p.changeInPlace(old, change.Value) {
			continue
		}
		if old != nil {
			p.remove(old)
			kept--
		}
		if change.Value != nil {
			additions = append(additions, change)
		}
	}
	switch {
	case len(additions) > 0:
		p.add(table, additions)
	case kept == 0 && table.form == dotted: // it would vanish with its last key
		p.add(table.parent, Table{{table.Key, Table{}}})
	case kept == 0 && table.form == implied:
		p.insertSection(p.endOf(table), p.spell.section(header(table.Path()...), nil))
	}
}

// changeInPlace gives a node a new value where it stands, and reports whether its form allows that.
func (p *patch) changeInPlace(old *Node, value any) bool {
	changes, isTable := value.(Table)
	list, isList := value.(List)
	values, isValues := value.(Values)
	switch {
	case value == nil:
		return false
	case isTable && old.form == inlineTable:
		p.replace(old.value, p.inlineTable(old, changes))
	case isTable && old.IsTable():
		p.table(old, changes)
	case isList && old.form == inlineArray:
		p.replace(old.value, p.inlineList(old, list))
	case isList && old.form == tableArray:
		p.sectionList(old, list)
	case isValues && old.form == inlineArray && len(old.Children) > 0:
		p.replace(old.value, p.inlineValues(old, values))
	case old.isValue():
		p.replace(old.value, p.spell.value(value))
	default:
		return false
	}
	return true
}

// isValue reports whether the node is written in one piece, after an equals sign or in an inline array.
func (n *Node) isValue() bool {
	return n.form == scalar || n.form == inlineArray || n.form == inlineTable
}

// host returns the section or inline table whose statements hold a table's members.
func (n *Node) host() *Node {
	for n.form == dotted {
		n = n.parent
	}
	return n
}

// statements returns the `key = value` nodes that make up a table, in the order of the file.
func (n *Node) statements() []*Node {
	var nodes []*Node
	for _, child := range n.Children {
		if child.isValue() {
			nodes = append(nodes, child)
		} else if child.form == dotted {
			nodes = append(nodes, child.statements()...)
		}
	}
	slices.SortFunc(nodes, func(a, b *Node) int { return cmp.Compare(a.whole.start, b.whole.start) })
	return nodes
}

// remove takes a key out, and leaves the comments that are in its value or beside it.
func (p *patch) remove(n *Node) {
	switch {
	case n.isValue() && n.parent.host().form == inlineTable:
		p.dropped[n] = true
	case n.isValue():
		lines := span{p.lineStart(n.whole.start), p.lineEnd(n.whole.end)}
		p.replace(lines, p.commentLines(lines, string(p.text[lines.start:n.whole.start])))
	default:
		if n.form == dotted {
			for _, statement := range n.statements() {
				p.remove(statement)
			}
		}
		for _, block := range p.blocks(n) {
			if comments := p.commentLines(block.span, ""); comments != "" && n.form != tableArray {
				p.replace(block.span, comments)
			} else {
				p.replace(block.withGap(), "")
			}
		}
	}
}

// add gives a table new members.
func (p *patch) add(table *Node, additions Table) {
	host, newline := table.host(), p.spell.newline
	switch host.form {
	case inlineTable:
		p.added = append(p.added, p.spell.statements(table.pathFrom(host), additions)...)
		return
	case implied:
		p.addSections(table, additions)
		return
	}

	var lines, sections strings.Builder
	at, indent := p.placeForKey(table)
	for _, addition := range additions {
		if table == p.Root && p.spell.sections(&sections, nil, addition) {
			continue
		}
		statement := p.spell.statements(table.pathFrom(host), Table{addition})[0]
		if strings.Contains(statement, "\n") && (at > 0 || lines.Len() > 0) {
			lines.WriteString(newline)
		}
		lines.WriteString(indent + statement + newline)
	}
	p.replace(span{at, at}, lines.String())
	p.insertSection(int32(len(p.text)), sections.String())
}

// addSections gives new members to a table that has no section of its own, only sections within it.
func (p *patch) addSections(table *Node, additions Table) {
	var sections strings.Builder
	values := slices.DeleteFunc(additions, func(c Change) bool { return p.spell.sections(&sections, table.Path(), c) })
	if len(values) > 0 {
		p.spell.sections(&sections, table.parent.Path(), Change{table.Key, values})
	}
	p.insertSection(p.endOf(table), sections.String())
}

// placeForKey returns where a table's next key goes, and its indentation: after the last statement that fits on a
// line, so that short values stay together above a long one.
func (p *patch) placeForKey(table *Node) (at int32, indent string) {
	statements := table.statements()
	if len(statements) == 0 {
		if table == p.Root {
			return 0, ""
		}
		return p.lineEnd(table.whole.end), ""
	}
	last := statements[len(statements)-1]
	for _, statement := range statements {
		if bytes.IndexByte(p.Source(statement), '\n') < 0 {
			last = statement
		}
	}
	return p.lineEnd(last.whole.end), string(p.text[p.lineStart(last.whole.start):last.whole.start])
}
