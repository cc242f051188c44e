package render

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// chart makes a texture whose red and green say where in it a texel is, and whose blue says which texture it is.
// Its middle has the given alpha.
func chart(width, height int, blue, alpha uint8) *texture.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c := color.NRGBA{R: uint8((2*x + 1) * 128 / width), G: uint8((2*y + 1) * 128 / height), B: blue, A: 255}
			if c.R/64%3 != 0 && c.G/64%3 != 0 {
				c.A = alpha
			}
			picture.SetNRGBA(x, y, c)
		}
	}
	return texture.New(picture)
}

func charts() *texture.Set {
	set := map[string]*texture.Animation{
		"narrow": texture.Still(chart(24, 40, 5, 255)),
		"large":  texture.Still(chart(256, 256, 15, 255)),
		"bars":   texture.Still(chart(64, 64, 230, 0)),
		"glass":  texture.Still(chart(64, 64, 240, 90)),
		"figure": texture.Still(chart(32, 64, 250, 0)),
		"water":  {Frames: [][]*texture.Texture{{chart(64, 64, 200, 255), chart(64, 64, 215, 255)}}, FPS: 2},
		"guard":  {},
	}
	for i, name := range []string{"brick", "stone", "wood", "north", "south", "east", "west", "slab", "door", "sky"} {
		set[name] = texture.Still(chart(64, 64, uint8(30+16*i), 255))
	}
	for facing := range 8 {
		set["guard"].Frames = append(set["guard"].Frames, []*texture.Texture{chart(64, 64, uint8(30*facing), 0)})
	}
	return texture.NewSet(set)
}

// levelOf makes a level of rows that are indexes into its tiles.
func levelOf(tiles []level.Tile, rows ...string) *level.Level {
	l := &level.Level{Tiles: tiles, Look: level.DefaultLook(), Map: level.Map{Width: len(rows[0]), Height: len(rows)}}
	for _, row := range rows {
		for _, digit := range row {
			l.Map.Cells = append(l.Map.Cells, level.TileID(digit-'0'))
		}
	}
	return l
}

// features says how much a random world has in it. Each value includes those before it.
type features int

const (
	wallsOnly features = iota
	withHeights
	withSheets
	withSprites
	withLamps
)

func randomColor(rng *rand.Rand) texture.Color { return texture.Color(rng.Uint32()) | texture.Black }

func randomWorld(rng *rand.Rand, has features) *world.World {
	const walls, plainFloor, door = 4, 4, 13
	l := &level.Level{Look: level.Look{
		Ceiling: [2]texture.Color{randomColor(rng), randomColor(rng)}, Floor: [2]texture.Color{randomColor(rng), randomColor(rng)},
		Falloff: []level.Falloff{level.InverseSquare, level.Linear, level.NoFalloff}[rng.IntN(3)], Range: 3 + 20*rng.Float64(),
		Fog: randomColor(rng), SideShade: rng.Float64() / 2, Ambient: randomColor(rng) | 0x404040,
	}}
	l.Tiles = []level.Tile{
		{Wall: "brick", North: "north", South: "south", East: "east", West: "west", CeilingHeight: 1},
		{Wall: "narrow", CeilingHeight: 1}, {Wall: "large", CeilingHeight: 1}, {Wall: "wood", Push: true, CeilingHeight: 1},
		{CeilingHeight: 1},
		{Floor: "slab", Ceiling: "wood", CeilingHeight: 1},
		{Floor: "slab", FloorHeight: 0.25, Side: "brick", CeilingHeight: 1},
		{Floor: "water", FloorHeight: -0.5, CeilingHeight: 1},
		{Ceiling: "narrow", CeilingHeight: 0.8, Side: "wood"},
		{Floor: "large", Ceiling: "wood", CeilingHeight: 2.5},
		{FloorHeight: 0.6, CeilingHeight: 1.7},
		{Floor: "#c04040", Sky: "sky", CeilingHeight: 1},
		{Sky: "sky", CeilingHeight: 3},
		{Door: "door", CeilingHeight: 1},
	}
	width, height, fenced := 3+rng.IntN(12), 3+rng.IntN(12), rng.IntN(4) > 0
	l.Map = level.Map{Width: width, Height: height, Cells: make([]level.TileID, width*height)}
	for i := range l.Map.Cells {
		x, y, id := i%width, i/width, plainFloor
		switch {
		case x == 1 && y == 1: // There is always somewhere to stand.
		case fenced && (x == 0 || y == 0 || x == width-1 || y == height-1) || rng.IntN(8) == 0:
			id = rng.IntN(walls)
		case has >= withSheets && rng.IntN(15) == 0:
			id = door
		case has >= withHeights && rng.IntN(3) > 0:
			id = plainFloor + rng.IntN(door-plainFloor)
		}
		l.Map.Cells[i] = level.TileID(id)
	}

	point := func() level.Point {
		p := level.Point{X: rng.Float64() * float64(width), Y: rng.Float64() * float64(height)}
		if rng.IntN(2) == 0 {
			p = level.Point{X: float64(int(p.X)), Y: float64(int(p.Y))}
		}
		return p
	}
	for range 6 {
		if has >= withSheets {
			l.Segments = append(l.Segments, level.Segment{From: point(), To: point(), Texture: []string{"bars", "glass", "glass", "stone"}[rng.IntN(4)]})
		}
		if has >= withSprites {
			l.Things = append(l.Things, level.Thing{
				Sprite: []string{"figure", "guard", "glass"}[rng.IntN(3)], X: rng.Float64() * float64(width), Y: rng.Float64() * float64(height),
				Z: rng.Float64() / 4, Scale: 0.3 + rng.Float64(), Angle: 360 * rng.Float64(),
			})
		}
		if p := point(); has >= withLamps {
			l.Lights = append(l.Lights, level.Light{X: p.X, Y: p.Y, Color: randomColor(rng), Radius: 2 + 5*rng.Float64()})
		}
	}

	w := world.New(l)
	w.Time = 10 * rng.Float64()
	for i := range l.Map.Cells {
		if c := (dda.Cell{X: i % width, Y: i / width}); w.IsDoor(world.Place{Cell: c}) {
			w.SetDoorOpen(world.Place{Cell: c}, max(1.5*rng.Float64()-0.5, 0))
		} else if w.IsPushWall(world.Place{Cell: c}) && has >= withSheets && rng.IntN(4) == 0 {
			w.SetPush(world.Place{Cell: c}, dda.Face(rng.IntN(4)), rng.Float64())
		}
	}
	return w
}

// randomCamera stands in an open cell, and often looks exactly along an axis.
func randomCamera(rng *rand.Rand, w *world.World) dda.Camera {
	for {
		size := w.Bounds().Size()
		c := dda.Camera{Position: dda.Tiles(rng.Float64()*float64(size.X), rng.Float64()*float64(size.Y)), Angle: 360 * rng.Float64()}
		if w.IsSolid(c.Position.Cell()) {
			continue
		}
		tile := w.TileAt(world.Place{Cell: c.Position.Cell()})
		c.Z = tile.Floor + (0.1+0.8*rng.Float64())*(tile.Ceiling-tile.Floor)
		if rng.IntN(3) == 0 {
			c.Angle = float64(90 * rng.IntN(4))
		}
		if rng.IntN(2) == 0 {
			c.Lens, c.Pitch = dda.Lens(rng.IntN(int(dda.Lenses))), 60*rng.Float64()-30
			c.FOV = 20 + rng.Float64()*(c.Lens.MaxFOV()*0.9-20)
		}
		return c
	}
}
