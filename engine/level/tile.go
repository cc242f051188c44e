package level

import (
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
)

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

const (
	heightsHelp = "The player walks up a step of 0.25 and jumps one of 0.5. They need 0.7 of headroom, or 0.4 crouched"
	slopeHelp   = "The rise for each tile east and south. The height is then that of the middle. A slope of up to 1 is walked"
)

var tileKeys = keys[Tile]{
	picture("wall", texture.Wall, func(t *Tile) *string { return &t.Wall }).about("Wall", "Makes the cell solid"),
	face("north", func(t *Tile) *string { return &t.North }),
	face("south", func(t *Tile) *string { return &t.South }),
	face("east", func(t *Tile) *string { return &t.East }),
	face("west", func(t *Tile) *string { return &t.West }),
	flag("push", func(t *Tile) *bool { return &t.Push }).about("Secret", "Slides away when used").needs("wall"),
	picture("door", texture.Sheet, func(t *Tile) *string { return &t.Door }).about("Door", "Slides across the middle of the cell"),
	keyName("key", func(t *Tile) *Key { return &t.Key }).about("Key", "The key that opens it").needs("door"),
	flag("locked", func(t *Tile) *bool { return &t.Locked }).about("Locked", "Only a trigger opens it").
		when(func(t *Tile) bool { return t.Door != "" || t.Push }),
	choice("axis", func(t *Tile) *Axis { return &t.Axis }, AxisX, AxisY).needs("door").orElse("Auto").
		about("Runs along", "By itself, a door runs west to east if both of those neighbours are walls or doors"),
	picture("floor", texture.Flat, func(t *Tile) *string { return &t.Floor }).orElse("Gradient").when((*Tile).hasRoom),
	picture("ceiling", texture.Flat, func(t *Tile) *string { return &t.Ceiling }).orElse("Gradient").when((*Tile).hasRoom),
	picture("sky", texture.Panorama, func(t *Tile) *string { return &t.Sky }).orElse("No sky").when((*Tile).hasRoom).
		about("Sky", "A panorama in place of the ceiling"),
	length("floor_height", -MaxHeight, MaxHeight, func(t *Tile) *float64 { return &t.FloorHeight }).when((*Tile).hasRoom).
		about("Floor height", heightsHelp),
	length("ceiling_height", -MaxHeight, MaxHeight, func(t *Tile) *float64 { return &t.CeilingHeight }).initially(1.0).
		about("Ceiling height", heightsHelp+". On a storey, this is also the top of a wall"),
	picture("side", texture.Wall, func(t *Tile) *string { return &t.Side }).orElse("Automatic").when((*Tile).hasRoom).
		about("Step sides", "The picture on a step, on a ceiling's edge and round a slab"),
	pair("floor_slope", -MaxSlope, MaxSlope, func(t *Tile) *Point { return &t.FloorSlope }).in("Shape").when((*Tile).hasRoom).
		about("Floor slope", slopeHelp),
	pair("ceiling_slope", -MaxSlope, MaxSlope, func(t *Tile) *Point { return &t.CeilingSlope }).in("Shape").when((*Tile).hasRoom).
		about("Ceiling slope", slopeHelp),
	pair("offset", -MaxHeight, MaxHeight, func(t *Tile) *Point { return &t.Offset }).in("Shape").
		about("Picture offset", "Shifts the pictures of its upright faces, across and down"),
	flag("exit", func(t *Tile) *bool { return &t.Exit }).about("Exit", "Ends the level").when((*Tile).hasRoom),
	number("damage", 0, MaxAmount, func(t *Tile) *int { return &t.Damage }).in("Events").
		about("Damage", "Health lost each second by whoever stands on it"),
	tag(func(t *Tile) *string { return &t.Tag }),
	flag("auto", func(t *Tile) *bool { return &t.Auto }).when(func(*Tile) bool { return false }),
}

func face(name string, at func(*Tile) *string) key[Tile] {
	k := picture(name, texture.Wall, at).needs("wall").orElse("Same as the wall").in("Faces")
	return k.about(k.Label+" face", "The face that looks that way")
}

// DefaultSide is the texture of a step between tiles that name none, and of a segment that names none.
const DefaultSide = "stone"

// PlainTile returns an open tile of the usual height, from which to make others.
func PlainTile() Tile { return Tile{CeilingHeight: 1} }

// IsOpen reports whether the tile is neither a wall nor a door, and has room between its floor and its ceiling.
func (t *Tile) IsOpen() bool { return !t.isSolid() && t.Door == "" }

func (t *Tile) isSolid() bool { return t.Wall != "" || t.CeilingHeight <= t.FloorHeight }

// hasRoom reports whether the tile has a floor and a ceiling, now or once it has slid away.
func (t *Tile) hasRoom() bool { return t.Wall == "" || t.Push }

// Like reports whether two tiles look and act the same, whatever their characters.
func (t Tile) Like(other Tile) bool {
	t.Char, t.Auto = other.Char, other.Auto
	return t == other
}

// A Key opens the doors that name it. It may have any name, in small letters; see [KeyNamed].
type Key string

// The stock keys.
const (
	NoKey     Key = ""
	GoldKey   Key = "gold"
	SilverKey Key = "silver"
)

// KeyNamed returns the key with a name. Keys are the same in any letter case.
func KeyNamed(name string) Key { return Key(strings.ToLower(name)) }

// An Axis is the direction in which a door runs.
type Axis string

// The axes. By default a door runs west to east if both of those neighbours are walls or doors.
const (
	AxisAuto Axis = ""
	AxisX    Axis = "x"
	AxisY    Axis = "y"
)
