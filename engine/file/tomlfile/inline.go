package tomlfile

import (
	"slices"
	"strings"
)

// An item is one member of an inline table or array, with the node that it was, or nil.
type item struct {
	from *Node
	text string
}

// inlineTable returns the text of an inline table with changes made.
func (p *patch) inlineTable(table *Node, changes Table) string {
	inner := p.part()
	inner.dropped = map[*Node]bool{}
	inner.table(table, changes)
	inner.sorted()

	old := table.statements()
	var items []item
	for _, statement := range old {
		if !inner.dropped[statement] {
			items = append(items, item{statement, string(inner.render(nil, statement.whole))})
		}
	}
	for _, text := range inner.added {
		items = append(items, item{text: text})
	}
	return p.layOut(table, old, items)
}

// inlineList returns the text of an inline array with the given entries.
func (p *patch) inlineList(array *Node, list List) string {
	items := make([]item, len(list))
	for i, entry := range list {
		switch {
		case entry.From == nil:
			items[i] = item{text: p.spell.value(entry.Changes)}
		case len(entry.Changes) == 0:
			items[i] = item{entry.From, string(p.Source(entry.From))}
		default:
			items[i] = item{entry.From, p.inlineTable(entry.From, entry.Changes)}
		}
	}
	return p.layOut(array, array.Children, items)
}

// inlineValues returns the text of an inline array with the given values. Comments stay in their places, unless the
// values are names that have been added to, taken from or put in another order; then they move with their names.
func (p *patch) inlineValues(array *Node, values Values) string {
	old, unclaimed := array.Children, map[any][]*Node{}
	for _, n := range old {
		if _, isName := n.Value.(string); isName {
			unclaimed[n.Value] = append(unclaimed[n.Value], n)
		}
	}
	items, claimed := make([]item, len(values)), map[*Node]bool{}
	for i, value := range values {
		if same := unclaimed[value]; len(same) > 0 {
			items[i].from = same[0]
			claimed[same[0]] = true
			unclaimed[value] = same[1:]
		}
	}
	moves := len(values) != len(old) || len(claimed) == len(old)
	for i, value := range values {
		if i < len(old) && (!moves || items[i].from == nil && !claimed[old[i]]) {
			items[i].from = old[i]
		}
		items[i].text = p.spell.value(value)
		if from := items[i].from; from != nil && from.form == scalar && p.spell.value(from.Value) == items[i].text {
			items[i].text = string(p.Source(from))
		}
	}
	return p.layOut(array, old, items)
}

// layOut puts items between the brackets of a container that held the old nodes.
func (p *patch) layOut(container *Node, old []*Node, items []item) string {
	// gaps[i] is the text before old[i], and the last is that after them all. They include the brackets.
	gaps, at := make([]string, 0, len(old)+1), container.value.start
	for _, node := range old {
		gaps = append(gaps, string(p.text[at:node.whole.start]))
		at = node.whole.end
	}
	gaps = append(gaps, string(p.text[at:container.value.end]))

	if slices.EqualFunc(old, items, func(n *Node, it item) bool { return it.from == n }) {
		var text strings.Builder
		for i, it := range items {
			text.WriteString(gaps[i] + it.text)
		}
		return text.String() + gaps[len(old)]
	}

	opening, closing := "[", "]"
	if container.form == inlineTable {
		opening, closing = "{", "}"
	}
	// An array that was empty has no layout to follow, and one entry a line suits any length.
	if len(old) == 0 && container.form == inlineArray ||
		slices.ContainsFunc(gaps, func(gap string) bool { return strings.Contains(gap, "\n") }) {
		gaps[0] = gaps[0][1:]
		gaps[len(old)] = strings.TrimSuffix(gaps[len(old)], closing)
		return opening + p.oneALine(old, gaps, items) + closing
	}
	texts := make([]string, len(items))
	for i, it := range items {
		texts[i] = it.text
	}
	if len(old) == 0 || strings.HasSuffix(gaps[0], " ") {
		opening, closing = opening+" ", " "+closing
	}
	return enclose(opening, texts, closing)
}

// oneALine gives each item a line, with the comments that stood above and beside it.
func (p *patch) oneALine(old []*Node, gaps []string, items []item) string {
	newline, indent := p.spell.newline, "  "
	beside, above := make([]string, len(gaps)), make([]string, len(gaps))
	index := make(map[*Node]int, len(old))
	for i, gap := range gaps {
		lines := strings.Split(gap, "\n")
		for j, line := range lines {
			if rest, ok := strings.CutPrefix(strings.TrimLeft(line, " \t"), ","); ok {
				lines[j] = rest
			}
		}
		if strings.Contains(lines[0], "#") {
			beside[i] = strings.TrimSuffix(lines[0], "\r")
		}
		if len(lines) > 2 {
			above[i] = strings.Join(lines[1:len(lines)-1], "\n") + "\n"
		}
		if i < len(old) {
			index[old[i]] = i
			if len(lines) > 1 {
				indent = lines[len(lines)-1]
			}
		}
	}

	var text strings.Builder
	kept := make(map[*Node]bool, len(items))
	text.WriteString(beside[0] + newline)
	for _, it := range items {
		if i, ok := index[it.from]; ok {
			kept[it.from] = true
			text.WriteString(above[i] + indent + it.text + "," + beside[i+1] + newline)
		} else {
			text.WriteString(indent + it.text + "," + newline)
		}
	}
	// An entry of a list takes its comments away with it, but a key leaves them.
	for i, n := range old {
		if n.parent.IsTable() && !kept[n] {
			text.WriteString(above[i] + p.commentLines(n.whole, indent))
			if beside[i+1] != "" {
				text.WriteString(indent + strings.TrimSpace(beside[i+1]) + newline)
			}
		}
	}
	return text.String() + above[len(old)]
}
