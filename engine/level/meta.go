package level

import "github.com/gridcast/gridcast/engine/file/tomlfile"

// A Note is one of the author's own keys in [meta].
type Note struct {
	Key, Text string
	// Type is empty for text. Otherwise it says what the value is, as in "a table"; such a note can only be removed.
	Type string
}

func readMeta(table *tomlfile.Node) (notes []Note) {
	for _, n := range table.Children {
		if text, ok := n.Value.(string); ok {
			notes = append(notes, Note{Key: n.Key, Text: text})
		} else {
			notes = append(notes, Note{Key: n.Key, Type: n.Type()})
		}
	}
	return notes
}

// metaChanges returns what turns the file's notes into the level's.
func (w *writer) metaChanges() (changes tomlfile.Table) {
	gone := make(map[string]Note, len(w.was.Meta))
	for _, note := range w.was.Meta {
		gone[note.Key] = note
	}
	for _, note := range w.level.Meta {
		if old, had := gone[note.Key]; note.Type == "" && (!had || old != note) {
			changes = append(changes, tomlfile.Change{Key: note.Key, Value: note.Text})
		}
		delete(gone, note.Key)
	}
	for _, note := range w.was.Meta {
		if _, removed := gone[note.Key]; removed {
			changes = append(changes, tomlfile.Change{Key: note.Key})
		}
	}
	return changes
}
