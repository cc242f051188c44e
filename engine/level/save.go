package level

import (
	"fmt"
	"math"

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
	if reopened, problems := parse(location{Game: l.Game}, data); reopened == nil {
		return nil, wouldNotOpen(problems)
	}
	return data, nil
}

func wouldNotOpen(problems file.Problems) error {
	return fmt.Errorf("it would not open again: %v", problems)
}

// Save writes the level to a file atomically, and then does what [Level.MoveTo] does. It keeps the file's mode and
// symbolic links to it, and refuses to write over a level of a newer format. If it fails, nothing has changed.
func (l *Level) Save(path string) error {
	var batch file.Batch
	moved, err := l.SaveInto(&batch, path)
	if err == nil {
		err = batch.Commit()
	}
	if err == nil && path != l.Path {
		*l = *moved
	}
	return err
}

// SaveInto is [Level.Save] as a part of a batch. It leaves the level as it is, and returns it as it is at that path.
func (l *Level) SaveInto(batch *file.Batch, path string) (*Level, error) {
	moved := *l
	moved.MoveTo(path)
	data, err := moved.Encode()
	if err == nil {
		err = checkFormatOnDisk(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save %s: %w", path, err)
	}
	batch.Write(path, data)
	return &moved, nil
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

// A writer finds how a level or a game differs from its source.
type writer struct {
	// source is its own, or an empty file if it has none.
	*source
	mend bool

	// These are for a level: how it is and how it was read, and which of its tiles are in use.
	level, was *Level
	used       []bool
}

func (l *Level) encode() ([]byte, error) {
	if err := l.checkMap(); err != nil {
		return nil, err
	}
	from := l.source
	if from == nil {
		empty, _ := parseIn(location{}, nil)
		from = empty.source
	}
	w := &writer{source: from.source, mend: l.Mend, level: l, was: from.was, used: l.usedTiles()}
	root := w.doc.Root

	changes := w.formatChange(l.source == nil)
	notes := w.metaChanges()
	if len(notes) == 0 && w.mends(root.Child("meta")) {
		changes = append(changes, tomlfile.Change{Key: "meta"})
	}
	changes = append(changes, levelKeys.changes(w, root, w.was, l)...)
	changes = append(changes, w.mapChange()...)
	changes = append(changes, w.startChange(root.Child("start"))...)
	changes = append(changes, w.within(root.Child("look"), "look", lookKeys.changes(w, root.Child("look"), &w.was.Look, &l.Look))...)
	changes = append(changes, w.within(root.Child("tiles"), "tiles", w.tileChanges(root.Child("tiles")))...)
	for _, k := range levelLists {
		changes = append(changes, k.change(w, root, w.was, l)...)
	}
	if len(notes) > 0 {
		changes = append(changes, tomlfile.Change{Key: "meta", Value: notes})
	}
	return w.doc.Apply(changes), nil
}

func (w *writer) formatChange(isNew bool) tomlfile.Table {
	if isNew || w.mends(w.doc.Root.Child("format")) {
		return tomlfile.Table{{Key: "format", Value: Format}}
	}
	return nil
}

// mends reports whether a value must be rewritten because it could not be read.
func (w *writer) mends(n *tomlfile.Node) bool { return w.mend && w.unreadable[n] }

// within returns changes to a table, whose node may be nil, as a change to its parent, if there is anything to do.
func (w *writer) within(table *tomlfile.Node, name string, changes tomlfile.Table) tomlfile.Table {
	if len(changes) == 0 && !w.mends(table) {
		return nil
	}
	return tomlfile.Table{{Key: name, Value: changes}}
}

func (w *writer) startChange(table *tomlfile.Node) tomlfile.Table {
	old := w.was.Start
	switch {
	case w.level.Start == nil && old == nil && !w.mends(table):
		return nil
	case w.level.Start == nil:
		return tomlfile.Table{{Key: "start"}}
	case old == nil:
		unlike := Pose{X: math.NaN(), Y: math.NaN(), Angle: math.NaN()} // so that these three are written
		return w.within(nil, "start", startKeys.changes(w, nil, &unlike, w.level.Start))
	}
	// A coordinate that the file does not give follows the first open cell, which may have moved.
	was, first := *old, w.level.defaultStart()
	if table.Child("x") == nil {
		was.X = first.X
	}
	if table.Child("y") == nil {
		was.Y = first.Y
	}
	return w.within(table, "start", startKeys.changes(w, table, &was, w.level.Start))
}

func (w *writer) tileChanges(table *tomlfile.Node) tomlfile.Table {
	old := map[rune]*Tile{}
	for i, tile := range w.was.Tiles {
		old[tile.Char] = &w.was.Tiles[i]
	}
	var changes tomlfile.Table
	kept := map[string]bool{}
	for id := range w.level.Tiles {
		tile := &w.level.Tiles[id]
		if *tile == unknownTile(tile.Char) || tile.Auto && !w.used[id] {
			continue
		}
		name, was := string(tile.Char), old[tile.Char]
		kept[name] = true
		switch n := table.Child(name); {
		case n != nil:
			changes = append(changes, w.within(n, name, tileKeys.changes(w, n, was, tile))...)
		case was == nil || *was != *tile: // else it is a stock tile
			changes = append(changes, tomlfile.Change{Key: name, Value: tileKeys.changes(w, nil, new(PlainTile()), tile)})
		}
	}
	if table != nil && table.IsTable() {
		for _, n := range table.Children {
			if !kept[n.Key] && (w.mend || !w.unknown[n]) {
				changes = append(changes, tomlfile.Change{Key: n.Key})
			}
		}
	}
	return changes
}
