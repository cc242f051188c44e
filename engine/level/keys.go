package level

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
)

// Format is the newest version of the level file that this package understands.
const Format = 1

// The ranges of a level's numbers, in tiles, degrees and seconds.
const (
	MinCoordinate = -MaxSide
	MaxCoordinate = 2 * MaxSide
	MaxAngle      = 36000 // either way
	MaxHeight     = 64    // up or down: floors, ceilings and z
	MinLength     = 0.01  // the least range, scale, reach or reload
	MaxRange      = 100000
	MaxRadius     = 64
	MaxScale      = 64
	MaxAmount     = 1000000 // health, ammo, treasure, hit points and damage
	MaxSpeed      = 30
	MaxReach      = 256
	MaxReload     = 3600
	MaxWait       = 3600
	MaxMoveSpeed  = 1000 // of a floor or a ceiling
	MaxSlope      = 4
)

// These tables are the file's keys. Loading, checking, saving and the editor's forms all go by them, so a new key is
// one row here. Things, lamps and the other objects have theirs beside their types.

var levelKeys = keys[Level]{
	text("name", func(l *Level) *string { return &l.Name }).about("Name", "The level's title"),
	reference("pack", ToPack, func(l *Level) *string { return &l.Pack }).about("Pack", "Where its pictures and sounds come from").orElse("Default"),
	reference("next", ToLevel, func(l *Level) *string { return &l.Next }).about("Next level", "Where the exit leads"),
	reference("music", ToMusic, func(l *Level) *string { return &l.Music }).about("Music", "The tune that plays in it"),
}

// levelLists are the arrays of tables, in the order in which a new file has them.
var levelLists = slices.Concat(
	keys[Level]{
		entries("storeys", func(l *Level) *[]Storey { return &l.Storeys }, storeyKeys),
		entries("weapons", func(l *Level) *[]Weapon { return &l.Weapons }, weaponKeys),
		entries("kinds", func(l *Level) *[]Kind { return &l.Kinds }, kindKeys),
	},
	objectLists(),
	keys[Level]{entries("triggers", func(l *Level) *[]Trigger { return &l.Triggers }, triggerKeys)},
)

var startKeys = keys[Pose]{
	coordinate("x", func(p *Pose) *float64 { return &p.X }),
	coordinate("y", func(p *Pose) *float64 { return &p.Y }),
	angle(func(p *Pose) *float64 { return &p.Angle }),
	storey(func(p *Pose) *int { return &p.Storey }),
}

var lookKeys = keys[Look]{
	gradient("ceiling", func(l *Look) *[2]texture.Color { return &l.Ceiling }).
		about("Ceiling", "Where a cell has no picture: the colour overhead, then at the horizon"),
	gradient("floor", func(l *Look) *[2]texture.Color { return &l.Floor }).
		about("Floor", "Where a cell has no picture: the colour underfoot, then at the horizon"),
	choice("falloff", func(l *Look) *Falloff { return &l.Falloff }, InverseSquare, Linear, NoFalloff).
		about("Falloff", "How surfaces fade to fog with distance"),
	number("range", MinLength, MaxRange, func(l *Look) *float64 { return &l.Range }).by(1, "tiles").
		about("Range", "The scale of the falloff").when(func(l *Look) bool { return l.Falloff != NoFalloff }),
	color("fog", func(l *Look) *texture.Color { return &l.Fog }).about("Fog", "What surfaces fade to"),
	number("side_shade", 0, 1, func(l *Look) *float64 { return &l.SideShade }).about("Side shade", "How much darker north and south faces are"),
	color("ambient", func(l *Look) *texture.Color { return &l.Ambient }).about("Ambient light", "The light where no lamp reaches"),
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

// The keys that several tables have.

func coordinate[T any](name string, at func(*T) *float64) key[T] {
	return length(name, MinCoordinate, MaxCoordinate, at).about(strings.ToUpper(name), "From the map's north-west corner")
}

func angle[T any](at func(*T) *float64) key[T] {
	return number("angle", -MaxAngle, MaxAngle, at).by(5, "degrees").about("Angle", "0 is east and 90 south")
}

func storey[T any](at func(*T) *int) key[T] {
	return number("storey", 0, MaxStoreys, at).about("Storey", "It stands on that storey's floor, or else on the highest one below")
}

func tag[T any](at func(*T) *string) key[T] {
	return reference("tag", ToTag, at).defining().in("Events").about("Tag", "What triggers call it. Any number may share one")
}

func hidden[T any](at func(*T) *bool) key[T] {
	return flag("hidden", at).in("Events").about("Hidden", "Absent until a trigger shows it")
}
