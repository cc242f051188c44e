// Package level is the level file: its model, and loading, checking and saving it.
//
// [Load] or [New] gives a [Level] whose fields are there to be changed. A level remembers the text that it came from,
// and [Level.Save] rewrites only the values that differ from it, so comments and unknown keys are kept.
//
// Lengths here are in tiles and angles in degrees, as in the file. Package world turns them into world units.
package level

import (
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// A Level is everything that a level file says.
type Level struct {
	// Path is the level's file, or empty. Problems name it, and Pack and Next are relative to it; see [Level.MoveTo].
	Path string
	// Game is the game that it belongs to, or nil. InGame is its path within that, as the game lists it, and is empty for
	// a level that only borrows the game's kinds and weapons.
	Game   *Game
	InGame string

	Name string
	// Pack is a built-in pack, or a folder or zip relative to the file.
	Pack string
	// Next is the level that the exit leads to, relative to the file.
	Next string
	// Music is the tune that plays in it.
	Music string

	Map Map
	// Storeys are the maps above the ground: Storeys[0] is storey 1.
	Storeys []Storey
	// Tiles are the kinds of cell, indexed by the map's TileIDs.
	Tiles []Tile
	// Start is nil when the file leaves it out; see [Level.StartPose].
	Start *Pose
	Look  Look

	Segments []Segment
	Things   []Thing
	Lights   []Light
	Decals   []Decal
	Triggers []Trigger
	// Kinds and Weapons are the level's own, beside its game's and the stock ones.
	Kinds   []Kind
	Weapons []Weapon
	// Meta is the author's own keys, which Gridcast does not read. No two have the same key.
	Meta []Note

	// Mend makes saving drop the keys that the file should not have, and replace the values that could not be read with
	// those that stood in for them. Otherwise both are kept byte for byte, and stay errors.
	Mend bool

	source *levelSource
}

// New returns a level of open cells, with the stock tiles and the default look.
func New(width, height int) *Level {
	return &Level{
		Map:   Map{Width: width, Height: height, Cells: make([]TileID, width*height)},
		Tiles: StockTiles(),
		Look:  DefaultLook(),
	}
}

// Clone returns a copy that can be changed, checked or encoded on another thread.
func (l *Level) Clone() *Level {
	c := *l
	c.Map.Cells = slices.Clone(l.Map.Cells)
	c.Tiles = slices.Clone(l.Tiles)
	c.Start = clonePointer(l.Start)
	levelLists.detach(&c)
	c.Meta = slices.Clone(l.Meta)
	return &c
}

// Equal reports whether two levels say the same, apart from their paths, their comments, the order of their tiles
// and tiles that no cell uses.
func (l *Level) Equal(other *Level) bool {
	sameTile := func(a, b TileID) bool { return l.Tiles[a] == other.Tiles[b] }
	return levelKeys.equal(l, other) && l.StartPose() == other.StartPose() && lookKeys.equal(&l.Look, &other.Look) &&
		levelLists.equal(l, other) && l.Map.Width == other.Map.Width && slices.EqualFunc(l.Map.Cells, other.Map.Cells, sameTile) &&
		slices.EqualFunc(l.Storeys, other.Storeys, func(a, b Storey) bool { return addTheSame(&a.Map, &b.Map, sameTile) })
}

func clonePointer[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

// A TileID is an index into [Level.Tiles].
type TileID uint16

// A Map says which tile is in each cell. Cell (x, y) is Cells[y*Width+x].
type Map struct {
	Width, Height int
	Cells         []TileID
}

// Contains reports whether (x, y) is a cell of the map.
func (m *Map) Contains(x, y int) bool {
	return 0 <= x && x < m.Width && 0 <= y && y < m.Height
}

// At returns the tile of a cell on the map.
func (m *Map) At(x, y int) TileID { return m.Cells[y*m.Width+x] }

// Set changes the tile of a cell on the map.
func (m *Map) Set(x, y int, tile TileID) { m.Cells[y*m.Width+x] = tile }

// A Tile is one kind of cell. Its textures are names or colours, and empty where it has none.
type Tile struct {
	// Char stands for the tile in the file's map.
	Char rune
	// Auto marks a tile that the editor made, and drops when no cell uses it.
	Auto bool
	// Unknown marks an open tile that stands in for a map character that the file does not define. Changing the tile
	// in any way defines it.
	Unknown bool

	// Wall makes the cell solid. The next four replace it on the face that looks that way.
	Wall                     string
	North, South, East, West string
	// Push makes the wall a secret one, which slides back and sinks when used.
	Push bool

	Door string
	Key  Key
	Axis Axis
	// Locked makes the door one that only an action opens.
	Locked bool

	Floor, Ceiling, Sky        string
	FloorHeight, CeilingHeight float64
	// Side is the texture of a step, or of a ceiling's edge.
	Side string
	// FloorSlope and CeilingSlope are the rise for each tile east and south. The heights are then those of the middle.
	FloorSlope, CeilingSlope Point
	// Offset shifts the pictures of its upright faces, across and down.
	Offset Point

	Exit bool
	// Damage is done each second to whoever stands on it.
	Damage int
	Tag    string
}

// A Key opens the doors that name it. It may have any name, in small letters; see [KeyNamed].
type Key string

// The stock keys.
const (
	NoKey     Key = ""
	GoldKey   Key = "gold"
	SilverKey Key = "silver"
)

// An Axis is the direction in which a door runs.
type Axis string

// The axes. By default a door runs west to east if both of those neighbours are walls or doors.
const (
	AxisAuto Axis = ""
	AxisX    Axis = "x"
	AxisY    Axis = "y"
)

// A Point is a place on the map.
type Point struct{ X, Y float64 }

// A Pose is a place and a heading: 0 looks east and 90 south.
type Pose struct {
	X, Y, Angle float64
	Storey      int
}

// A Falloff is how surfaces fade to fog with distance.
type Falloff string

// The falloffs.
const (
	InverseSquare Falloff = "inverse-square"
	Linear        Falloff = "linear"
	NoFalloff     Falloff = "none"
)

// Look is the level's atmosphere.
type Look struct {
	// Ceiling and Floor are gradients: overhead or underfoot, then at the horizon.
	Ceiling, Floor [2]texture.Color
	Falloff        Falloff
	// Range is the scale of the falloff.
	Range float64
	Fog   texture.Color
	// SideShade is how much darker north and south faces are.
	SideShade float64
	// Ambient is the light where no lamp reaches.
	Ambient texture.Color
}

// DefaultLook returns the look of a level that says nothing of it.
func DefaultLook() Look {
	return Look{
		Ceiling:   [2]texture.Color{texture.RGB(0x30, 0x38, 0x48), texture.Black},
		Floor:     [2]texture.Color{texture.RGB(0x70, 0x60, 0x50), texture.Black},
		Falloff:   InverseSquare,
		Range:     12,
		Fog:       texture.Black,
		SideShade: 0.25,
		Ambient:   texture.White,
	}
}

// TileAt returns the tile of a cell on the map.
func (l *Level) TileAt(x, y int) *Tile { return &l.Tiles[l.Map.At(x, y)] }

// StartPose returns where the player starts: at Start, or else in the middle of the first open cell, looking east.
func (l *Level) StartPose() Pose {
	if l.Start != nil {
		return *l.Start
	}
	return l.defaultStart()
}

func (l *Level) defaultStart() Pose {
	for i, id := range l.Map.Cells {
		if l.Tiles[id].IsOpen() {
			return Pose{X: float64(i%l.Map.Width) + 0.5, Y: float64(i/l.Map.Width) + 0.5}
		}
	}
	return Pose{X: 0.5, Y: 0.5}
}
