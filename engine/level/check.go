package level

import (
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// Check returns the problems that [Load] would report if the level were saved now, with the lines that they would
// have. It changes nothing. Missing pictures and what cannot be reached are found by the packages that know of them.
func (l *Level) Check() file.Problems {
	data, err := l.encode()
	if err != nil {
		return file.ProblemsOf(l.Path, err)
	}
	_, problems := parse(l.Path, data)
	return problems
}

// check finds what is wrong with values that are each right by themselves.
func (r *reader) check() {
	r.checkTiles()
	r.checkKinds()
	if r.layout.firstLine == 0 {
		return // without a map, everything would be off it
	}
	r.checkStart()
	r.checkBorder()
	r.checkPlaces()
}

// wasRead reports whether a table has these keys, with values that were understood.
func (r *reader) wasRead(table *tomlfile.Node, names ...string) bool {
	for _, name := range names {
		if n := table.Child(name); n == nil || r.unreadable[n] {
			return false
		}
	}
	return true
}

func (r *reader) checkTiles() {
	tiles := r.doc.Root.Child("tiles")
	for _, tile := range r.level.Tiles {
		table := tiles.Child(string(tile.Char))
		warn := func(applies bool, name, fault string) {
			if applies && r.wasRead(table, name) {
				r.report(file.Warning, table.Child(name).Line, nil, "%s %s", describe(table.Child(name)), fault)
			}
		}
		for _, face := range []string{"north", "south", "east", "west"} {
			warn(table.Child("wall") == nil, face, "does nothing without wall")
		}
		warn(table.Child("wall") == nil && tile.Push, "push", "does nothing without wall")
		warn(table.Child("door") == nil, "key", "does nothing without door")
		warn(table.Child("door") == nil, "axis", "does nothing without door")
		warn(tile.Wall != "", "door", "does nothing in a wall")
		warn(tile.Wall == "" && tile.FloorHeight > tile.CeilingHeight, "floor_height", "is above the ceiling; raise ceiling_height")
	}
}

func (r *reader) checkKinds() {
	firstLine := map[string]int{}
	for _, kind := range r.level.Kinds {
		switch first, twice := firstLine[kind.Name]; {
		case !r.wasRead(kind.node, "name"):
		case kind.Name == "":
			r.report(file.Error, kind.Line(), nil, "[[kinds]] name is empty")
		case twice:
			r.report(file.Error, kind.Line(), nil, "the kind %s is already defined on line %d", quote(kind.Name), first)
		default:
			firstLine[kind.Name] = kind.Line()
		}
	}

	catalog := r.level.Catalog()
	names := make([]string, len(catalog.Kinds))
	for i, kind := range catalog.Kinds {
		names[i] = kind.Name
	}
	for _, thing := range r.level.Things {
		_, known := catalog.Find(thing.Kind)
		switch {
		case known || r.full(file.Error):
		case thing.Kind != "":
			r.report(file.Error, thing.node.Child("kind").Line, r.cellOnMap(thing.X, thing.Y),
				"unknown kind %s%s", quote(thing.Kind), suggest(thing.Kind, names))
		case thing.node.Child("sprite") == nil && !r.unreadable[thing.node.Child("kind")]:
			r.report(file.Error, thing.Line(), r.cellOnMap(thing.X, thing.Y), "[[things]] needs a kind or a sprite")
		}
	}
}

func (r *reader) cellOnMap(x, y float64) *Cell {
	if cell := CellOf(x, y); r.level.Map.Contains(cell.X, cell.Y) {
		return &cell
	}
	return nil
}

func (r *reader) checkStart() {
	l, table := r.level, r.doc.Root.Child("start")
	if first := l.defaultStart(); !l.TileAt(int(first.X), int(first.Y)).IsOpen() {
		r.report(file.Error, r.doc.Line("map"), nil, "the map has no open cell to start in")
		return
	}
	if l.Start == nil || r.unreadable[table.Child("x")] || r.unreadable[table.Child("y")] {
		return
	}
	switch cell, line := r.cellOnMap(l.Start.X, l.Start.Y), r.doc.Line("start", "x"); {
	case cell == nil:
		r.report(file.Error, line, nil, "the start at %v, %v is off the map, which is %d x %d", l.Start.X, l.Start.Y, l.Map.Width, l.Map.Height)
	case l.TileAt(cell.X, cell.Y).isSolid():
		r.report(file.Error, line, cell, "the start is inside a wall, at cell %d, %d", cell.X, cell.Y)
	}
}

func (r *reader) checkBorder() {
	m := &r.level.Map
	var first Cell
	count := 0
	for y := range m.Height {
		step := max(m.Width-1, 1)
		if y == 0 || y == m.Height-1 {
			step = 1
		}
		for x := 0; x < m.Width; x += step {
			if tile := r.level.TileAt(x, y); !tile.isSolid() && !tile.Unknown {
				if count++; count == 1 {
					first = Cell{X: x, Y: y}
				}
			}
		}
	}
	switch line := r.layout.line(first.Y); {
	case count == 1:
		r.report(file.Warning, line, &first, "the border is open at cell %d, %d", first.X, first.Y)
	case count > 1:
		r.report(file.Warning, line, &first, "the border is open at cell %d, %d and %d more", first.X, first.Y, count-1)
	}
}

func (r *reader) checkPlaces() {
	l := r.level
	place := func(what string, at origin, x, y float64) {
		switch cell := CellOf(x, y); {
		case !r.wasRead(at.node, "x", "y"):
		case !l.Map.Contains(cell.X, cell.Y):
			r.report(file.Warning, at.Line(), nil, "the %s at %v, %v is off the map", what, x, y)
		case what == "light" && l.TileAt(cell.X, cell.Y).Wall != "" && !l.TileAt(cell.X, cell.Y).Push:
			r.report(file.Warning, at.Line(), new(cell), "the light is inside a wall, at cell %d, %d", cell.X, cell.Y)
		}
	}
	for _, thing := range l.Things {
		place("thing", thing.origin, thing.X, thing.Y)
	}
	for _, light := range l.Lights {
		place("light", light.origin, light.X, light.Y)
	}
	for _, s := range l.Segments {
		if s.From == s.To && r.wasRead(s.node, "from", "to") {
			r.report(file.Warning, s.Line(), r.cellOnMap(s.From.X, s.From.Y), "the segment at %v, %v has no length", s.From.X, s.From.Y)
		}
	}
}
