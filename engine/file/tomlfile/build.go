package tomlfile

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/gridcast/gridcast/engine/file"
)

// A builder turns the parser's statements into a document's tree.
type builder struct {
	*Document
	scalars []*Node
	// values counts all the nodes.
	values int
	// line is the number of the line that holds the offset counted.
	line    int
	counted int32
	// previous is where the line of the last statement ends.
	previous int32
}

func (b *builder) build() error {
	var parser unstable.Parser
	parser.Reset(b.text)
	table, depth := b.Root, 0
	for parser.NextExpression() {
		var node *Node
		var err error
		if statement := parser.Expression(); statement.Kind == unstable.KeyValue {
			node, err = b.keyValue(table, statement, depth)
		} else if node, depth, err = b.header(statement); err == nil {
			table, node.previous = node, b.previous
		}
		if err = cmp.Or(err, b.checkCount()); err != nil {
			return err
		}
		b.previous = b.lineEnd(node.whole.end)
	}
	if err, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		return b.syntaxError(err)
	}
	return nil
}

// lineAt returns the line of an offset, which must not come before the last one asked for.
func (b *builder) lineAt(at int32) int {
	b.line += bytes.Count(b.text[b.counted:at], []byte{'\n'})
	b.counted = at
	return b.line
}

func spanOf(n *unstable.Node) span {
	return span{int32(n.Raw.Offset), int32(n.Raw.Offset + n.Raw.Length)}
}

// header adds a [table] or a [[table]], and returns it with its depth.
func (b *builder) header(statement *unstable.Node) (*Node, int, error) {
	start := spanOf(statement.Child()).start
	line, table, depth := b.lineAt(start), b.Root, 0
	for keys := statement.Key(); keys.Next(); {
		depth++
		if depth > MaxDepth {
			return nil, 0, b.tooDeep(line)
		}
		key := string(keys.Node().Data)
		node := table.Child(key)
		last, isArray := keys.IsLast(), keys.IsLast() && statement.Kind == unstable.ArrayTable
		switch {
		case node == nil && isArray:
			node = b.add(table, key, tableArray, line)
		case node == nil:
			node = b.add(table, key, implied, line)
		}
		switch {
		case isArray && node.form == tableArray:
			table = b.add(node, "", section, line)
		case last && !isArray && node.form == implied:
			table, node.form, node.Line = node, section, line
		case !last && node.form == tableArray:
			table = node.Children[len(node.Children)-1]
		case !last && node.form >= section:
			table = node
		default:
			return nil, 0, b.definedTwice(line, node)
		}
		if last {
			table.whole = span{start, spanOf(keys.Node()).end}
		}
	}
	return table, depth, nil
}

// keyValue adds `key = value` to a table.
func (b *builder) keyValue(table *Node, statement *unstable.Node, depth int) (*Node, error) {
	whole := spanOf(statement)
	line, keyEnd := b.lineAt(whole.start), whole.start
	for keys := statement.Key(); keys.Next(); {
		depth++
		if depth > MaxDepth {
			return nil, b.tooDeep(line)
		}
		key := string(keys.Node().Data)
		node := table.Child(key)
		switch {
		case node == nil:
			node = b.add(table, key, dotted, line)
		case keys.IsLast() || node.form < dotted:
			return nil, b.definedTwice(line, node)
		}
		table, node.form, keyEnd = node, dotted, spanOf(keys.Node()).end
	}
	table.whole = whole
	return table, b.value(table, statement.Value(), b.skipGap(keyEnd), depth)
}

// value fills in a node from the value that starts at an offset. The parser does not say where brackets close.
func (b *builder) value(node *Node, value *unstable.Node, start int32, depth int) error {
	if value.Kind != unstable.Array && value.Kind != unstable.InlineTable {
		node.form, node.value = scalar, spanOf(value)
		b.scalars = append(b.scalars, node)
		return nil
	}
	node.form = inlineTable
	if value.Kind == unstable.Array {
		node.form = inlineArray
	}
	end := start + 1
	for children := value.Children(); children.Next(); {
		child, err := b.member(node, children.Node(), b.skipGap(end), depth)
		if err = cmp.Or(err, b.checkCount()); err != nil {
			return err
		}
		end = child.whole.end
	}
	node.value = span{start, b.skipGap(end) + 1}
	return nil
}

// member adds what starts at an offset to an inline table or array.
func (b *builder) member(parent *Node, member *unstable.Node, start int32, depth int) (*Node, error) {
	if parent.form == inlineTable {
		return b.keyValue(parent, member, depth)
	}
	element := b.add(parent, "", scalar, b.lineAt(start))
	if depth >= MaxDepth {
		return nil, b.tooDeep(element.Line)
	}
	err := b.value(element, member, start, depth+1)
	element.whole = element.value
	return element, err
}

func (b *builder) add(n *Node, key string, form form, line int) *Node {
	const searchable = 16
	b.values++
	child := &Node{Key: key, Line: line, parent: n, form: form}
	n.Children = append(n.Children, child)
	if n.IsTable() && len(n.Children) > searchable {
		if n.byKey == nil {
			n.byKey = map[string]*Node{}
		}
		for _, unindexed := range n.Children[len(n.byKey):] {
			n.byKey[unindexed.Key] = unindexed
		}
	}
	return child
}

// decodeScalars hands all the single values to the decoder as one flat array. Given the file itself, it would spell
// out the whole path of every key, which takes several times as long and grows with the square of a long name.
func (b *builder) decodeScalars() error {
	var list strings.Builder
	list.Grow(len(b.text))
	list.WriteString("values = [")
	starts := make([]int, len(b.scalars))
	for i, node := range b.scalars {
		starts[i] = list.Len()
		list.Write(b.Source(node))
		list.WriteString(",\n")
	}
	list.WriteString("]")

	var decoded map[string]any
	if _, err := toml.Decode(list.String(), &decoded); err != nil {
		parseErr, _ := errors.AsType[toml.ParseError](err)
		line := 0
		for i := 0; i < len(starts) && starts[i] <= parseErr.Position.Start; i++ {
			line = b.scalars[i].Line
		}
		return file.Errorf(b.Name, line, "bad TOML: %s", parseErr.Message).Err()
	}
	values, _ := decoded["values"].([]any)
	for i, value := range values[:min(len(values), len(b.scalars))] {
		b.scalars[i].Value = value
	}
	return nil
}
