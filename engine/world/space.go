package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A Column is the shape of a cell from bottom to top: open spaces, with solid between them. Cells that the maps build
// alike share one column.
//
//	  sky
//	           Spaces[1]   a bridge to walk on
//	#########
//	           Spaces[0]   the ground under it
//	#########
type Column struct {
	// Spaces run from the lowest up. A plain wall has none.
	Spaces []Space
	// Facades say what the column's solid looks like from the side, from the lowest up. The last has no top.
	Facades []Facade

	stack stack
	// ground is the ground tile's floor and ceiling, whatever fills them.
	ground Space
	// doors and walls have a bit for each storey that has one here.
	doors, walls uint16
	kind         dda.Kind
}

// A Plane is a height that may vary across a cell.
type Plane struct {
	// Z is the height in the middle of the cell, and Slope the rise for each unit east and south.
	Z     float64
	Slope dda.Vec
}

// At returns the plane's height over a point, if it is in cell c.
func (p Plane) At(c dda.Cell, point dda.Vec) float64 { return p.Z + p.Slope.Dot(point.Sub(c.Center())) }

// Highest returns the plane's height at the top corner of its cell.
func (p Plane) Highest() float64 { return p.Z + p.HalfRise() }

// Lowest returns the plane's height at the bottom corner of its cell.
func (p Plane) Lowest() float64 { return p.Z - p.HalfRise() }

// HalfRise returns how far the plane rises and falls from the middle of its cell.
func (p Plane) HalfRise() float64 {
	return (math.Abs(p.Slope.X) + math.Abs(p.Slope.Y)) * (dda.TileSize / 2)
}

// IsLevel reports whether the plane has no slope.
func (p Plane) IsLevel() bool { return p.Slope == dda.Vec{} }

// IsSteep reports whether the plane is too steep to walk up.
func (p Plane) IsSteep() bool { return p.Slope.Dot(p.Slope) > 1+Slack }

func (p Plane) raised(by float64) Plane { return Plane{p.Z + by, p.Slope} }

// A Maker is the tile that made a surface, and the storey that has it.
type Maker struct {
	Tile   level.TileID
	Storey int
}

// A Flat is a floor or a ceiling.
type Flat struct {
	Plane
	// Picture is NoPicture for the level's gradient.
	Picture Picture
	Maker
	Layer Layer
}

// A Layer tells the flats of a column apart, and is the same for a floor or a ceiling wherever it goes on. The light
// map has a table for each.
type Layer uint8

// Each storey has four layers.
const (
	floorLayer Layer = iota
	ceilingLayer
	// topLayer is the top of a wall or over a ceiling, and underLayer what is under a floor; or, for the ground, the
	// sky over its roofs.
	topLayer
	underLayer
	LayersPerStorey = 4
)

// IsSky reports whether the flat is the open sky, whose Picture is a panorama.
func (f *Flat) IsSky() bool { return f.Z > math.MaxFloat64 }

// A Space is one open stretch of a column. Its floor may meet its ceiling, and if either slopes they may cross.
type Space struct {
	Floor, Ceiling Flat
	// Top is where the doors and segments that stand on the floor end. It is never the sky.
	Top Plane
	// Side is the picture that the floor's tile lends to bare solid around it, or NoPicture.
	Side Picture
	// Roof marks the space over a wall or a roofed cell. It is seen, lit and shot through, but nobody gets into it.
	Roof bool
}

// IsLevel reports whether neither its floor nor its ceiling slopes.
func (s *Space) IsLevel() bool { return s.Floor.IsLevel() && s.Ceiling.IsLevel() }

// LightTop returns where the ceiling's light is measured: on it, or under the sky at Top.
func (s *Space) LightTop() Plane {
	if s.Ceiling.IsSky() {
		return Plane{max(s.Top.Z, s.Floor.Z+dda.TileSize), s.Top.Slope}
	}
	return s.Ceiling.Plane
}

// A Facade is how a column's solid looks from the side, from the facade below it up to Top.
type Facade struct {
	Top   Plane
	Faces [dda.Faces]Picture
	// Offset shifts the pictures across and down.
	Offset dda.Vec
	Maker
	// Wall marks a wall's, and Bare that of an open tile that names no side.
	Wall, Bare bool
}

// Picture returns what a face shows to someone in a space beside it.
func (f *Facade) Picture(face dda.Face, from *Space) Picture {
	if f.Bare && from.Side != NoPicture {
		return from.Side
	}
	return f.Faces[face]
}

// Column returns the shape of any cell. Beyond the map it is that of the nearest cell on it.
func (w *World) Column(c dda.Cell) *Column {
	width, height := w.Grid.Size()
	return &w.Columns[w.Grid.At(dda.Cell{X: min(max(c.X, 0), width-1), Y: min(max(c.Y, 0), height-1)}).ID()]
}

// IsSolid reports whether the column has no space that anyone could be in.
func (col *Column) IsSolid() bool {
	for i := range col.Spaces {
		if !col.Spaces[i].Roof {
			return false
		}
	}
	return true
}

// SpaceAt returns the space that holds a height over a point of cell c, or nil if it is solid there.
func (col *Column) SpaceAt(c dda.Cell, p dda.Vec, z float64) *Space {
	for i := range col.Spaces {
		if s := &col.Spaces[i]; z <= s.Ceiling.At(c, p) && s.Floor.At(c, p) <= z {
			return s
		}
	}
	return nil
}

// LevelWith returns the column's space that carries a level one on at the same heights, or nil.
func (col *Column) LevelWith(other *Space) *Space {
	for i := range col.Spaces {
		if s := &col.Spaces[i]; s.Floor.Plane == other.Floor.Plane && s.Ceiling.Plane == other.Ceiling.Plane && s.IsLevel() {
			return s
		}
	}
	return nil
}

// FacadeAt returns the facade at a height over a point of cell c.
func (col *Column) FacadeAt(c dda.Cell, p dda.Vec, z float64) *Facade {
	i := 0
	for i < len(col.Facades)-1 && z > col.Facades[i].Top.At(c, p) {
		i++
	}
	return &col.Facades[i]
}

// SpaceFor returns the space of cell c that someone would be in whose body is at a height over a point: the lowest that
// reaches above it, or else the highest. It is never a roof, and nil if the column is solid.
func (col *Column) SpaceFor(c dda.Cell, p dda.Vec, z float64) (found *Space) {
	for i := range col.Spaces {
		if s := &col.Spaces[i]; !s.Roof {
			if found = s; i == len(col.Spaces)-1 || s.Ceiling.At(c, p) > z {
				break
			}
		}
	}
	return found
}

// SpaceOn returns the space over a storey's floor or, where the storey has none, over the highest floor below.
// In a wall it returns the one that the ground's tile would have if it were open.
func (col *Column) SpaceOn(storey int) *Space {
	found := &col.ground
	for i := range col.Spaces {
		switch s := &col.Spaces[i]; {
		case s.Roof:
		case s.Floor.Storey == storey:
			return s // and not the top of its ceiling, which may come next
		case s.Floor.Storey < storey, found == &col.ground && !col.kind.IsSolid():
			found = s
		}
	}
	return found
}

// TileOn returns the tile that a storey now has in the column, or false if it adds nothing.
func (col *Column) TileOn(storey int) (level.TileID, bool) {
	id := col.stack.tiles[storey]
	return id, storey == 0 || id != level.OpenTile
}

// IsWallOn reports whether a storey's own tile in the column is now a wall.
func (col *Column) IsWallOn(storey int) bool { return col.walls>>storey&1 != 0 }

// SpaceAt returns the space that holds a point, or nil if that is in solid or off the map.
func (w *World) SpaceAt(p dda.Vec, z float64) *Space {
	if c := p.Cell(); w.Grid.Contains(c) {
		return w.Column(c).SpaceAt(c, p, z)
	}
	return nil
}

// StoreyAt returns the storey of the floor that is under a point.
func (w *World) StoreyAt(p dda.Vec, z float64) int {
	if space := w.Column(p.Cell()).SpaceFor(p.Cell(), p, z); space != nil {
		return space.Floor.Storey
	}
	return 0
}

// FloorOn returns the height under a point of the floor that [Column.SpaceOn] gives.
func (w *World) FloorOn(p dda.Vec, storey int) float64 {
	return w.Column(p.Cell()).SpaceOn(storey).Floor.At(p.Cell(), p)
}

// An Opening is where a space of one cell meets a space of its neighbour.
type Opening struct {
	// From and To are indices into the two columns' Spaces.
	From, To int
	// The gap runs from Floor up to Ceiling, and Rise is how much higher the neighbour's floor is. All three are measured
	// in the middle of the face between the cells.
	Floor, Ceiling, Rise float64
}

// Openings appends the ways from a cell into its neighbour beyond a face, from the lowest up. None leads to or from a roof.
func (w *World) Openings(openings []Opening, c dda.Cell, f dda.Face) []Opening {
	beside := c.Beyond(f)
	if !w.Grid.Contains(c) || !w.Grid.Contains(beside) {
		return openings
	}
	p := c.Center().Add(f.Normal().Scale(dda.TileSize / 2))
	here, there := w.Column(c).Spaces, w.Column(beside).Spaces
	for i := range here {
		floor, ceiling := here[i].Floor.At(c, p), here[i].Ceiling.At(c, p)
		for j := range there {
			next := there[j].Floor.At(beside, p)
			o := Opening{i, j, max(floor, next), min(ceiling, there[j].Ceiling.At(beside, p)), next - floor}
			if o.Floor < o.Ceiling && !here[i].Roof && !there[j].Roof {
				openings = append(openings, o)
			}
		}
	}
	return openings
}
