package level

import "github.com/gridcast/gridcast/engine/texture"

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
)

// These tables are the file's keys. Loading, checking and saving all go by them, so a new key is one line here.

var levelKeys = keys[Level]{
	text("name", func(l *Level) *string { return &l.Name }),
	text("pack", func(l *Level) *string { return &l.Pack }),
	text("next", func(l *Level) *string { return &l.Next }),
}

var startKeys = keys[Pose]{
	number("x", MinCoordinate, MaxCoordinate, func(p *Pose) *float64 { return &p.X }),
	number("y", MinCoordinate, MaxCoordinate, func(p *Pose) *float64 { return &p.Y }),
	number("angle", -MaxAngle, MaxAngle, func(p *Pose) *float64 { return &p.Angle }),
	number("storey", 0, MaxStoreys, func(p *Pose) *int { return &p.Storey }),
}

var lookKeys = keys[Look]{
	gradient("ceiling", func(l *Look) *[2]texture.Color { return &l.Ceiling }),
	gradient("floor", func(l *Look) *[2]texture.Color { return &l.Floor }),
	choice("falloff", func(l *Look) *Falloff { return &l.Falloff }, InverseSquare, Linear, NoFalloff),
	number("range", MinLength, MaxRange, func(l *Look) *float64 { return &l.Range }),
	color("fog", func(l *Look) *texture.Color { return &l.Fog }),
	number("side_shade", 0, 1, func(l *Look) *float64 { return &l.SideShade }),
	color("ambient", func(l *Look) *texture.Color { return &l.Ambient }),
}

var tileKeys = keys[Tile]{
	picture("wall", texture.Wall, func(t *Tile) *string { return &t.Wall }),
	picture("north", texture.Wall, func(t *Tile) *string { return &t.North }),
	picture("south", texture.Wall, func(t *Tile) *string { return &t.South }),
	picture("east", texture.Wall, func(t *Tile) *string { return &t.East }),
	picture("west", texture.Wall, func(t *Tile) *string { return &t.West }),
	flag("push", func(t *Tile) *bool { return &t.Push }),
	picture("door", texture.Sheet, func(t *Tile) *string { return &t.Door }),
	keyName("key", func(t *Tile) *Key { return &t.Key }),
	choice("axis", func(t *Tile) *Axis { return &t.Axis }, AxisX, AxisY),
	picture("floor", texture.Flat, func(t *Tile) *string { return &t.Floor }),
	picture("ceiling", texture.Flat, func(t *Tile) *string { return &t.Ceiling }),
	picture("sky", texture.Panorama, func(t *Tile) *string { return &t.Sky }),
	number("floor_height", -MaxHeight, MaxHeight, func(t *Tile) *float64 { return &t.FloorHeight }),
	number("ceiling_height", -MaxHeight, MaxHeight, func(t *Tile) *float64 { return &t.CeilingHeight }),
	picture("side", texture.Wall, func(t *Tile) *string { return &t.Side }),
	point("floor_slope", func(t *Tile) *Point { return &t.FloorSlope }),
	point("ceiling_slope", func(t *Tile) *Point { return &t.CeilingSlope }),
	point("offset", func(t *Tile) *Point { return &t.Offset }),
	flag("locked", func(t *Tile) *bool { return &t.Locked }),
	number("damage", 0, MaxAmount, func(t *Tile) *int { return &t.Damage }),
	text("tag", func(t *Tile) *string { return &t.Tag }),
	flag("exit", func(t *Tile) *bool { return &t.Exit }),
	flag("auto", func(t *Tile) *bool { return &t.Auto }),
}

var segmentList = list[Segment]{
	name:    "segments",
	entries: func(l *Level) *[]Segment { return &l.Segments },
	origin:  func(s *Segment) *origin { return &s.origin },
	blank:   Segment{Texture: DefaultSide},
	keys: keys[Segment]{
		required(point("from", func(s *Segment) *Point { return &s.From })),
		required(point("to", func(s *Segment) *Point { return &s.To })),
		picture("texture", texture.Sheet, func(s *Segment) *string { return &s.Texture }),
		omitZero(number("height", MinLength, MaxHeight, func(s *Segment) *float64 { return &s.Height })),
		choice("stops", func(s *Segment) *Barrier { return &s.Stops }, StopsFeet, StopsShots, StopsSight),
		number("storey", 0, MaxStoreys, func(s *Segment) *int { return &s.Storey }),
		text("tag", func(s *Segment) *string { return &s.Tag }),
		flag("hidden", func(s *Segment) *bool { return &s.Hidden }),
	},
}

var thingList = list[Thing]{
	name:    "things",
	entries: func(l *Level) *[]Thing { return &l.Things },
	origin:  func(t *Thing) *origin { return &t.origin },
	keys: keys[Thing]{
		text("kind", func(t *Thing) *string { return &t.Kind }),
		picture("sprite", texture.Decoration, func(t *Thing) *string { return &t.Sprite }),
		required(number("x", MinCoordinate, MaxCoordinate, func(t *Thing) *float64 { return &t.X })),
		required(number("y", MinCoordinate, MaxCoordinate, func(t *Thing) *float64 { return &t.Y })),
		number("z", -MaxHeight, MaxHeight, func(t *Thing) *float64 { return &t.Z }),
		number("angle", -MaxAngle, MaxAngle, func(t *Thing) *float64 { return &t.Angle }),
		omitZero(number("scale", MinLength, MaxScale, func(t *Thing) *float64 { return &t.Scale })),
		optionalFlag("solid", func(t *Thing) **bool { return &t.Solid }),
		number("storey", 0, MaxStoreys, func(t *Thing) *int { return &t.Storey }),
		text("tag", func(t *Thing) *string { return &t.Tag }),
		flag("hidden", func(t *Thing) *bool { return &t.Hidden }),
	},
}

var lightList = list[Light]{
	name:    "lights",
	entries: func(l *Level) *[]Light { return &l.Lights },
	origin:  func(l *Light) *origin { return &l.origin },
	blank:   Light{Color: texture.White, Radius: 5},
	keys: keys[Light]{
		required(number("x", MinCoordinate, MaxCoordinate, func(l *Light) *float64 { return &l.X })),
		required(number("y", MinCoordinate, MaxCoordinate, func(l *Light) *float64 { return &l.Y })),
		color("color", func(l *Light) *texture.Color { return &l.Color }),
		number("radius", 0, MaxRadius, func(l *Light) *float64 { return &l.Radius }),
		omitZero(number("z", MinLength, MaxHeight, func(l *Light) *float64 { return &l.Z })),
		number("flicker", 0, 1, func(l *Light) *float64 { return &l.Flicker }),
		number("storey", 0, MaxStoreys, func(l *Light) *int { return &l.Storey }),
		text("tag", func(l *Light) *string { return &l.Tag }),
		flag("hidden", func(l *Light) *bool { return &l.Hidden }),
	},
}

var kindList = list[Kind]{
	name:    "kinds",
	entries: func(l *Level) *[]Kind { return &l.Kinds },
	origin:  func(k *Kind) *origin { return &k.origin },
	keys:    kindKeys,
}

// lists are the arrays of tables, in the order in which a new file has them.
var lists = []anyList{kindList, segmentList, thingList, lightList}
