package level

import (
	"fmt"
	"strings"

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
	_, problems := parse(l.location(), data)
	return problems
}

// checkLevel finds what is wrong with values that are each right by themselves.
func (r *reader) checkLevel() {
	r.checkTiles()
	r.checkDefinitions(r.level.Kinds, r.level.Weapons)
	r.checkThings()
	r.checkDecals()
	r.checkNames()
	r.checkTriggers()
	if r.level.RowLine(0) == 0 {
		return // without a map, everything would be off it
	}
	r.checkStart()
	r.checkBorder()
	r.checkPlaces()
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
		for i := range tileKeys {
			if k := &tileKeys[i]; k.Needs != "" && table.Child(k.Needs) == nil {
				warn(!isZero(k.get(&tile)), k.Key, "does nothing without "+k.Needs)
			}
		}
		warn(tile.Locked && table.Child("door") == nil && !tile.Push, "locked", "does nothing without door or push")
		warn(tile.Wall != "", "door", "does nothing in a wall")
		warn(tile.Wall == "" && tile.FloorHeight > tile.CeilingHeight && (tile.Sky == "" || len(r.level.Storeys) == 0),
			"floor_height", "is above the ceiling; raise ceiling_height")
	}
}

// checkDefinitions finds kinds and weapons that have no name, or that of another.
func (r *reader) checkDefinitions(kinds []Kind, weapons []Weapon) {
	firstLine := map[[2]string]int{}
	define := func(what, name string, at origin) {
		switch first, twice := firstLine[[2]string{what, name}]; {
		case !r.wasRead(at.node, "name"):
		case name == "":
			r.report(file.Error, at.Line(), nil, "[[%ss]] name is empty", what)
		case twice:
			r.report(file.Error, at.Line(), nil, "the %s %s is already defined on line %d", what, quote(name), first)
		default:
			firstLine[[2]string{what, name}] = at.Line()
		}
	}
	for _, kind := range kinds {
		define("kind", kind.Name, kind.origin)
	}
	for _, weapon := range weapons {
		define("weapon", weapon.Name, weapon.origin)
	}
}

func (r *reader) checkThings() {
	for _, thing := range r.level.Things {
		if thing.Kind == "" && thing.node.Child("sprite") == nil && !r.unreadable[thing.node.Child("kind")] {
			r.report(file.Error, thing.Line(), r.cellOnMap(thing.X, thing.Y), "[[things]] needs a kind or a sprite")
		}
	}
}

func (r *reader) checkDecals() {
	for _, decal := range r.level.Decals {
		switch cell := r.cellOnMap(decal.X, decal.Y); {
		case decal.node.Child("picture") == nil && decal.node.Child("text") == nil:
			r.report(file.Warning, decal.Line(), cell, "the decal shows nothing; give it a picture or a text")
		case decal.Picture != "" && decal.Text != "":
			r.report(file.Warning, decal.KeyLine("text"), cell, "[[decals]] text does nothing beside picture; give it a decal of its own")
		}
	}
}

// checkTriggers finds triggers and actions that say too little or too much.
func (r *reader) checkTriggers() {
	for _, t := range r.level.Triggers {
		switch {
		case !r.wasRead(t.node, "on") || r.unreadable[t.node.Child("tag")]:
		case t.On == OnStart && t.Tag != "":
			r.report(file.Warning, t.KeyLine("tag"), nil, `[[triggers]] tag does nothing with on = "start"`)
		case t.On == OnFlag && t.Tag == "":
			r.report(file.Error, t.Line(), nil, `a trigger with on = "flag" needs a tag: the name of the flag`)
		case t.On != OnStart && t.Tag == "":
			r.report(file.Error, t.Line(), nil, "a trigger with on = %s needs a tag: that of some %v", quote(string(t.On)), t.On.Bearers())
		}
		if do := t.node.Child("do"); len(t.Do) == 0 && (do == nil || do.IsArray() && len(do.Children) == 0) {
			r.report(file.Warning, t.Line(), nil, `the trigger does nothing; give it actions, as in do = [{ open = "gate" }]`)
		}
		for _, a := range t.Do {
			if a.Verb == nil {
				continue
			}
			if first := &a.Verb.Keys[0]; first.Refers != 0 && first.Unset == "" && r.wasRead(a.node, first.Key) && a.Value(first.Key) == "" {
				r.report(file.Warning, a.Line(), nil, "the action %s names nothing", first.Key)
			}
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
	start := l.StartPose()
	if first := l.defaultStart(); start.Storey == 0 && !l.TileAt(int(first.X), int(first.Y)).IsOpen() {
		r.report(file.Error, r.doc.Line("map"), nil, "the map has no open cell to start in")
		return
	}
	if !r.checkStorey(table, start.Storey) || l.Start == nil || r.unreadable[table.Child("x")] || r.unreadable[table.Child("y")] {
		return
	}
	switch cell, line := r.cellOnMap(l.Start.X, l.Start.Y), r.doc.Line("start", "x"); {
	case cell == nil:
		r.report(file.Error, line, nil, "the start at %v, %v is off the map, which is %d x %d", l.Start.X, l.Start.Y, l.Map.Width, l.Map.Height)
	case l.wallAround(start.Storey, *cell) != nil:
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
				count++
				if count == 1 {
					first = Cell{X: x, Y: y}
				}
			}
		}
	}
	switch line := r.level.RowLine(first.Y); {
	case count == 1:
		r.report(file.Warning, line, &first, "the border is open at cell %d, %d", first.X, first.Y)
	case count > 1:
		r.report(file.Warning, line, &first, "the border is open at cell %d, %d and %d more", first.X, first.Y, count-1)
	}
}

// checkStorey reports whether the level has the storey that a table asks for.
func (r *reader) checkStorey(table *tomlfile.Node, storey int) bool {
	if r.level.hasStorey(storey) {
		return true
	}
	if n := table.Child("storey"); !r.unreadable[n] {
		has := "the level has no [[storeys]]"
		if top := len(r.level.Storeys); top > 0 {
			has = fmt.Sprintf("the highest is %d, and the ground is 0", top)
		}
		r.report(file.Error, n.Line, nil, "there is no storey %d: %s", storey, has)
	}
	return false
}

func (r *reader) checkPlaces() {
	l := r.level
	for _, class := range classes {
		for i := range class.Len(l) {
			o := class.At(l, i)
			stance := StanceOf(o)
			at := stance.Ends[0]
			r.checkStorey(o.entry().node, stance.Storey)
			if r.wasRead(o.entry().node, "x", "y") && r.cellOnMap(at.X, at.Y) == nil {
				r.report(file.Warning, o.Line(), nil, "the %s at %v, %v is off the map", strings.TrimSuffix(class.Key, "s"), at.X, at.Y)
			}
		}
	}
	for _, light := range l.Lights {
		if cell := r.cellOnMap(light.X, light.Y); cell != nil && r.wasRead(light.node, "x", "y") {
			if tile, storey := l.standingTile(light.Storey, *cell); storey == 0 && !tile.hasRoom() {
				r.report(file.Warning, light.Line(), cell, "the light is inside a wall, at cell %d, %d", cell.X, cell.Y)
			}
		}
	}
	for _, s := range l.Segments {
		if s.From == s.To && r.wasRead(s.node, "from", "to") {
			r.report(file.Warning, s.Line(), r.cellOnMap(s.From.X, s.From.Y), "the segment at %v, %v has no length", s.From.X, s.From.Y)
		}
	}
}
