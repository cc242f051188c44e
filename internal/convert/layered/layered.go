// Package layered makes a level of named layers of cells and of entities, as LDtk and Ogmo keep them.
package layered

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/entity"
)

// MaxCells bounds the tiles that are unpacked, in all layers together: each role at the largest size, twice over.
const MaxCells = 2 * int(None) * level.MaxSide * level.MaxSide

// A Layer is a grid of values, in which 0 is an empty cell.
type Layer struct {
	Name          string
	Width, Height int
	// Cell is the size of one, and Offset the place of the first, in the editor's pixels.
	Cell, Offset image.Point
	// IsTiles says that its values are pictures. Otherwise they are kinds of cell.
	IsTiles, Hidden bool
	// Values returns them row by row. It is nil for a layer of entities, which has only the size.
	Values func() ([]int32, error)
	// Describe returns the name and the colour of a value, and its meaning if the format gives one.
	Describe func(value int32) draft.Sign
	// Picture, unless it is nil, adds a value's picture to the pack and returns the texture, or "".
	Picture func(value int32) string
}

// Build fills a draft. The entities are in the editor's pixels.
func Build(d *draft.Draft, layers []*Layer, entities []*entity.Entity) error {
	isOfEntities := func(l *Layer) bool { return l.Values == nil }
	if len(entities) > 0 && !slices.ContainsFunc(layers, func(l *Layer) bool { return !isOfEntities(l) }) { // The walls are entities too.
		empty := layers[0]
		empty.Values = func() ([]int32, error) { return make([]int32, empty.Width*empty.Height), nil }
	}
	layers = slices.DeleteFunc(layers, isOfEntities)
	walls, err := chooseWalls(d, layers)
	if err != nil {
		return err
	}
	if err := Paint(d, walls); err != nil {
		return err
	}
	var leftOut []*Layer
	var byRole [None][]*Layer
	for _, l := range slices.Backward(layers) { // From the bottom up.
		aligned := l.Width == walls.Width && l.Height == walls.Height && l.Cell == walls.Cell && l.Offset == walls.Offset
		switch role := RoleOf(l.Name); {
		case l == walls:
		case role == None || !aligned || l.Hidden || !l.IsTiles && role != Doors:
			leftOut = append(leftOut, l)
		default:
			byRole[role] = append(byRole[role], l)
		}
	}
	if n := len(layers) - len(leftOut); n*len(d.Map.Cells) > MaxCells {
		return d.Errorf(0, "the layers hold more than the limit of %d tiles in all", MaxCells)
	}
	for role, some := range byRole {
		for _, l := range some {
			if err := Overlay(d, l, Role(role)); err != nil {
				return err
			}
		}
	}
	if len(leftOut) > 0 {
		d.Warnf(0, "the walls are the layer %s; left out: %s", draft.Quote(walls.Name), names(leftOut))
	}
	return place(d, walls, entities)
}

func names(layers []*Layer) string {
	return cmp.Or(draft.List(draft.Quoted(layers, func(l *Layer) string { return l.Name })), "none")
}

// chooseWalls prefers a layer of kinds to one of pictures, since that is what a game collides with.
func chooseWalls(d *draft.Draft, layers []*Layer) (*Layer, error) {
	if len(layers) == 0 {
		return nil, d.Doubtf(0, "the level has no layer of cells or tiles")
	}
	isNamed := func(l *Layer) bool { return RoleOf(l.Name) == Walls || IsCollision(l.Name) }
	kinds := draft.Where(layers, func(l *Layer) bool { return !l.IsTiles })
	tries := [][]*Layer{draft.Where(kinds, isNamed), draft.Where(layers, isNamed), kinds, layers}
	problem := "it is not plain which layer is the walls"
	if wanted := d.Options.Layer; wanted != "" {
		tries = [][]*Layer{draft.Where(layers, func(l *Layer) bool { return strings.EqualFold(l.Name, wanted) })}
		problem = "there is no level or layer called " + draft.Quote(wanted)
	}
	first := slices.IndexFunc(tries, func(try []*Layer) bool { return len(try) > 0 })
	if first < 0 || len(tries[first]) > 1 {
		prefix := offerLayers(d, layers)
		return nil, d.Doubtf(0, "%s; leveltool import --layer %sNAME chooses among %s", problem, prefix, names(layers))
	}
	walls := tries[first][0]
	if !d.AreLevels && len(layers) > 1 {
		offerLayers(d, layers)
		d.Layer = cmp.Or(d.Layer, walls.Name)
	}
	return walls, nil
}

// offerLayers makes the layers the draft's alternatives. It returns what their names begin with: the level's, in a set.
func offerLayers(d *draft.Draft, layers []*Layer) (prefix string) {
	if d.AreLevels {
		prefix = d.Layer + "/"
	}
	d.Layers, d.AreLevels = nil, false
	for _, l := range layers {
		d.Layers = append(d.Layers, prefix+l.Name)
	}
	return prefix
}

func (l *Layer) values(d *draft.Draft) ([]int32, error) {
	if err := d.CheckSize(0, l.Width, l.Height); err != nil {
		return nil, err
	}
	values, err := l.Values()
	if err != nil {
		return nil, d.Errorf(0, "the layer %s cannot be read: %v", draft.Quote(l.Name), err)
	} else if len(values) != l.Width*l.Height {
		return nil, d.Errorf(0, "the layer %s holds %s, and not %d x %d", draft.Quote(l.Name), draft.Count(len(values), "cell"), l.Width, l.Height)
	}
	return values, nil
}

// Paint begins the level, and makes its cells of the layer that is the walls.
func Paint(d *draft.Draft, l *Layer) error {
	values, err := l.values(d)
	if err != nil {
		return err
	}
	kinds := level.New(1, 1).Catalog()
	var hasWall, hasFloor bool
	plan, err := draft.NewPlan(d, 0, l.Width, l.Height, func(x, y int) int32 { return values[y*l.Width+x] }, func(value int32) draft.Sign {
		if value == 0 {
			return draft.Sign{Name: draft.Blank, Meaning: draft.Meaning{Role: draft.Floor}}
		}
		sign := l.Describe(value)
		if meaning, named := draft.MeaningOf(sign.Name, kinds); named {
			sign.Meaning = meaning
		} else if sign.Role == "" {
			sign.Role = draft.Wall
			if RoleOf(l.Name) != Walls && !IsCollision(l.Name) {
				sign.Guess = "it is not empty in the layer " + draft.Quote(l.Name)
			}
		}
		d.Choose(&sign)
		hasWall, hasFloor = hasWall || sign.Role == draft.Wall, hasFloor || sign.Role == draft.Floor
		if l.Picture != nil {
			sign.Picture = l.Picture(value)
		}
		return sign
	})
	if err != nil {
		return err
	}
	if empty := plan.Find(draft.Blank); empty != nil && hasFloor && !hasWall {
		empty.Role, empty.Guess = draft.Wall, "the layer marks the floor and no walls"
	}
	return d.Paint(plan)
}

// Overlay gives the level's cells the pictures of a layer, or its doors. Call it in the order of the roles.
func Overlay(d *draft.Draft, l *Layer, role Role) error {
	values, err := l.values(d)
	if err != nil {
		return err
	}
	overlaid := map[[2]int32]level.TileID{}
	for i, value := range values {
		old := d.Map.Cells[i]
		if value == 0 || role != Doors && (role == Walls) != (d.Tiles[old].Wall != "") {
			continue
		}
		key := [2]int32{int32(old), value}
		if _, known := overlaid[key]; !known {
			tile, picture := d.Tiles[old], ""
			if l.Picture != nil {
				picture = l.Picture(value)
			}
			tile.Char = 0
			if role == Doors {
				tile.Wall, tile.Door = "", draft.StockDoor(level.NoKey)
			}
			slot := [None]*string{Walls: &tile.Wall, Doors: &tile.Door, Floor: &tile.Floor, Ceiling: &tile.Ceiling}[role]
			*slot = cmp.Or(picture, *slot)
			if overlaid[key], err = d.TileFor(tile); err != nil {
				return err
			}
		}
		d.Map.Cells[i] = overlaid[key]
	}
	return nil
}

func place(d *draft.Draft, walls *Layer, entities []*entity.Entity) error {
	if len(entities) > 0 && min(walls.Cell.X, walls.Cell.Y) < 1 {
		return d.Errorf(0, "the layer %s has no size of cell to place the entities by", draft.Quote(walls.Name))
	}
	width, height := float64(walls.Cell.X), float64(walls.Cell.Y)
	properties := make([]map[string]string, len(entities))
	for i, e := range entities {
		e.Middle = level.Point{X: (e.Middle.X - float64(walls.Offset.X)) / width, Y: (e.Middle.Y - float64(walls.Offset.Y)) / height}
		e.Width /= width
		e.Height /= height
		properties[i] = e.Properties
	}
	if err := entity.Place(d, entities); err != nil {
		return err
	}
	entity.WarnOfUnused(d, properties...)
	inWall := func(s draft.Sign) bool {
		return s.Role == draft.Start && d.Map.Contains(s.First.X, s.First.Y) && d.TileAt(s.First.X, s.First.Y).Wall != ""
	}
	switch {
	case d.Start == nil && len(d.Options.Choices) == 0 && slices.ContainsFunc(d.Legend, inWall):
		return d.Doubtf(0, "the start would be inside a wall, so the layer %s may hold floor too; "+
			"leveltool import --floor SIGN says which of these is: %s", draft.Quote(walls.Name), d.SignList())
	case !slices.ContainsFunc(d.Legend, func(s draft.Sign) bool { return s.Role == draft.Wall }):
		d.Warnf(0, "the level has no walls: there are none in the layer %s", draft.Quote(walls.Name))
	}
	return nil
}
