package tomlfile

import (
	"bytes"
	"cmp"
	"slices"
)

// A block is the whole lines of a section: its header, its statements, and the comments that touch them.
// A comment with a blank line on both sides belongs to no block, and stays where it is.
type block struct {
	span
	// gap is where the blank lines above it begin.
	gap int32
}

func (b block) withGap() span { return span{b.gap, b.end} }

// opener returns the first character of the line at an offset: '\n' for a blank line, and 0 at the end of the file.
func (d *Document) opener(line int32) byte {
	if rest := bytes.TrimLeft(d.text[line:], " \t\r"); len(rest) > 0 {
		return rest[0]
	}
	return 0
}

func (d *Document) block(section *Node) block {
	above := func(line int32, opener byte) int32 {
		for line > section.previous && d.opener(d.lineStart(line-1)) == opener {
			line = d.lineStart(line - 1)
		}
		return line
	}
	start := above(d.lineStart(section.whole.start), '#')

	last := section
	if statements := section.statements(); len(statements) > 0 {
		last = statements[len(statements)-1]
	}
	end := d.lineEnd(last.whole.end)
	below := end
	for d.opener(below) == '#' {
		below = d.lineEnd(below)
	}
	if d.opener(below) != '[' { // else the comments introduce that header
		end = below
	}
	return block{span{start, end}, above(start, '\n')}
}

// blocks returns those of a node and of all the sections within it, in the order of the file.
func (d *Document) blocks(n *Node) []block {
	var blocks []block
	if n.form == section {
		blocks = append(blocks, d.block(n))
	}
	for _, child := range n.Children {
		if !child.isValue() {
			blocks = append(blocks, d.blocks(child)...)
		}
	}
	slices.SortFunc(blocks, func(a, b block) int { return cmp.Compare(a.start, b.start) })
	return blocks
}

// endOf returns where the last of a node's blocks ends.
func (d *Document) endOf(n *Node) int32 {
	blocks := d.blocks(n)
	return blocks[len(blocks)-1].end
}

// sectionList rewrites an array of [[sections]]. The entries that remain fill the places of those that remain, in
// their new order, and each new entry follows the one before it.
func (p *patch) sectionList(array *Node, list List) {
	remains := make(map[*Node]bool, len(list))
	for _, entry := range list {
		remains[entry.From] = true
	}
	var places []*Node
	for _, old := range array.Children {
		if remains[old] {
			places = append(places, old)
		} else {
			for _, block := range p.blocks(old) {
				p.replace(block.withGap(), "")
			}
		}
	}

	name := "[" + header(array.Path()...) + "]"
	end := p.block(array.Children[0]).gap // of the entry before
	var before *Node
	for _, entry := range list {
		if entry.From != nil {
			before, places = places[0], places[1:]
			p.fill(before, entry)
			continue
		}
		if before != nil {
			end, before = p.endOf(before), nil
		}
		p.insertSection(end, p.spell.section(name, entry.Changes))
	}
}

// fill puts an old entry, changed, in the place of another or of itself.
func (p *patch) fill(place *Node, entry Entry) {
	if entry.From == place {
		p.table(place, entry.Changes)
		return
	}
	moved := p.part()
	moved.table(entry.From, entry.Changes)
	moved.sorted()
	blocks := p.blocks(entry.From)
	text := moved.render(nil, blocks[0].span)
	for _, inner := range blocks[1:] {
		text = moved.render(text, inner.withGap())
	}

	blocks = p.blocks(place)
	p.replace(blocks[0].span, string(text))
	for _, inner := range blocks[1:] {
		p.replace(inner.withGap(), "")
	}
}
