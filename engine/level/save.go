package level

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// Encode returns the text of the level's file: the text that it was read from, with only the values that differ
// rewritten. It changes nothing, so a clone may be encoded in the background. A level with errors encodes too;
// Encode fails only if [Parse] could not open the result.
func (l *Level) Encode() ([]byte, error) {
	data, err := l.encode()
	if err != nil {
		return nil, err
	}
	if reopened, problems := parse("", data); reopened == nil {
		return nil, fmt.Errorf("it would not open again: %v", problems.String())
	}
	return data, nil
}

// Save writes the level to a file atomically, and then does what [Level.MoveTo] does. It keeps the file's mode and
// symbolic links to it, and refuses to write over a level of a newer format. If it fails, nothing has changed.
func (l *Level) Save(path string) error {
	moved := *l
	moved.MoveTo(path)
	data, err := moved.Encode()
	if err == nil {
		err = checkFormatOnDisk(path)
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	if err := file.Write(path, data); err != nil {
		return err
	}
	l.Path, l.Pack, l.Next = moved.Path, moved.Pack, moved.Next
	return nil
}

func checkFormatOnDisk(path string) error {
	if !file.IsFile(path) {
		return nil
	}
	old, err := file.Read(path, MaxFileBytes)
	if format := tomlfile.Format(old); format > Format {
		return newerFormat(format)
	}
	return err
}

// A writer finds how a level differs from its source.
type writer struct {
	*Level
	// source is the level's own, or an empty file for a level that has none.
	source *source
	used   []bool
}

func (l *Level) encode() ([]byte, error) {
	if err := l.checkMap(); err != nil {
		return nil, err
	}
	w := &writer{Level: l, source: l.source, used: l.usedTiles()}
	if w.source == nil {
		empty, _ := Parse("", nil)
		w.source = empty.source
	}
	root, old := w.source.doc.Root, w.source.level

	var changes tomlfile.Table
	if l.source == nil || w.mends(root.Child("format")) {
		changes = append(changes, tomlfile.Change{Key: "format", Value: Format})
	}
	notes := w.metaChanges()
	if len(notes) == 0 && w.mends(root.Child("meta")) {
		changes = append(changes, tomlfile.Change{Key: "meta"})
	}
	changes = append(changes, levelKeys.changes(w, root, old, l)...)
	changes = append(changes, w.mapChange()...)
	changes = append(changes, w.startChange(root.Child("start"))...)
	changes = append(changes, w.within(root, "look", lookKeys.changes(w, root.Child("look"), &old.Look, &l.Look))...)
	changes = append(changes, w.within(root, "tiles", w.tileChanges(root.Child("tiles")))...)
	for _, ls := range lists {
		changes = append(changes, ls.change(w)...)
	}
	if len(notes) > 0 {
		changes = append(changes, tomlfile.Change{Key: "meta", Value: notes})
	}
	return w.source.doc.Apply(changes), nil
}

// mends reports whether a value must be rewritten because it could not be read.
func (w *writer) mends(n *tomlfile.Node) bool { return w.Mend && w.source.unreadable[n] }

// within returns changes to a table as a change to its parent, if there is anything to do.
func (w *writer) within(parent *tomlfile.Node, name string, changes tomlfile.Table) tomlfile.Table {
	if len(changes) == 0 && !w.mends(parent.Child(name)) {
		return nil
	}
	return tomlfile.Table{{Key: name, Value: changes}}
}

func (w *writer) startChange(table *tomlfile.Node) tomlfile.Table {
	old := w.source.level.Start
	switch {
	case w.Start == nil && old == nil && !w.mends(table):
		return nil
	case w.Start == nil:
		return tomlfile.Table{{Key: "start"}}
	case old == nil:
		var all tomlfile.Table
		for _, k := range startKeys {
			all = append(all, tomlfile.Change{Key: k.name, Value: k.value(w.Start)})
		}
		return tomlfile.Table{{Key: "start", Value: all}}
	}
	// A coordinate that the file does not give follows the first open cell, which may have moved.
	was, first := *old, w.defaultStart()
	if table.Child("x") == nil {
		was.X = first.X
	}
	if table.Child("y") == nil {
		was.Y = first.Y
	}
	return w.within(w.source.doc.Root, "start", startKeys.changes(w, table, &was, w.Start))
}

func (w *writer) tileChanges(table *tomlfile.Node) tomlfile.Table {
	old := map[rune]*Tile{}
	for i, tile := range w.source.level.Tiles {
		old[tile.Char] = &w.source.level.Tiles[i]
	}
	var changes tomlfile.Table
	kept := map[string]bool{}
	for id := range w.Tiles {
		tile := &w.Tiles[id]
		if *tile == unknownTile(tile.Char) || tile.Auto && !w.used[id] {
			continue
		}
		name, was := string(tile.Char), old[tile.Char]
		kept[name] = true
		switch n := table.Child(name); {
		case n != nil:
			changes = append(changes, w.within(table, name, tileKeys.changes(w, n, was, tile))...)
		case was == nil || *was != *tile: // else it is a stock tile
			changes = append(changes, tomlfile.Change{Key: name, Value: tileKeys.changes(w, nil, new(PlainTile()), tile)})
		}
	}
	if table != nil && table.IsTable() {
		for _, n := range table.Children {
			if !kept[n.Key] && (w.Mend || !w.source.unknown[n]) {
				changes = append(changes, tomlfile.Change{Key: n.Key})
			}
		}
	}
	return changes
}
