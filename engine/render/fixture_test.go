package render

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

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
	for i, name := range []string{"brick", "stone", "wood", "north", "south", "east", "west", "slab", "door", "sky", "dusk", "lava"} {
		set[name] = texture.Still(chart(64, 64, uint8(30+14*i), 255))
	}
	set["lava"].First().Glow = true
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
	withStoreys
	withSlopes
	withSheets
	withSprites
	withLamps
	allFeatures
)

// between gives the same number on every processor.
func between(rng *rand.Rand, low, high float64) float64 {
	return low + float64(rng.Float64()*(high-low))
}

func randomColor(rng *rand.Rand) texture.Color { return texture.Color(rng.Uint32()) | texture.Black }

func randomLook(rng *rand.Rand) level.Look {
	return level.Look{
		Ceiling: [2]texture.Color{randomColor(rng), randomColor(rng)}, Floor: [2]texture.Color{randomColor(rng), randomColor(rng)},
		Falloff: []level.Falloff{level.InverseSquare, level.Linear, level.NoFalloff}[rng.IntN(3)], Range: between(rng, 3, 23),
		Fog: randomColor(rng) & []texture.Color{texture.White, 0xff1f1f1f}[rng.IntN(2)], SideShade: rng.Float64() / 2, Ambient: randomColor(rng) | 0x404040,
	}
}

// paintMaps gives a level random tiles and maps.
func paintMaps(rng *rand.Rand, l *level.Level, has features) {
	l.Tiles = []level.Tile{level.PlainTile()}
	add := func(needs features, tiles ...level.Tile) (ids []level.TileID) {
		for i := 0; i < len(tiles) && has >= needs; i++ {
			ids, l.Tiles = append(ids, level.TileID(len(l.Tiles))), append(l.Tiles, tiles[i])
		}
		return ids
	}
	walls := add(wallsOnly,
		level.Tile{Wall: "brick", North: "north", South: "south", East: "east", West: "west", CeilingHeight: 1},
		level.Tile{Wall: "narrow", CeilingHeight: 1}, level.Tile{Wall: "large", Offset: level.Point{X: 0.3, Y: 0.6}, CeilingHeight: 1},
		level.Tile{Wall: "lava", CeilingHeight: 0.5}, level.Tile{Wall: "wood", Push: true, CeilingHeight: 1})
	rooms := slices.Concat(add(withHeights,
		level.Tile{Floor: "slab", Ceiling: "wood", CeilingHeight: 1},
		level.Tile{Floor: "lava", FloorHeight: 0.25, Side: "brick", CeilingHeight: 1},
		level.Tile{Floor: "water", FloorHeight: -0.5, CeilingHeight: 1},
		level.Tile{Ceiling: "narrow", CeilingHeight: 0.8, Side: "wood"},
		level.Tile{Floor: "large", Ceiling: "wood", CeilingHeight: 2.5},
		level.Tile{FloorHeight: 0.6, CeilingHeight: 1.7},
	), add(withSlopes,
		level.Tile{Floor: "slab", FloorHeight: 0.25, FloorSlope: level.Point{X: 0.5}, CeilingHeight: 2},
		level.Tile{Floor: "large", Ceiling: "slab", FloorSlope: level.Point{X: -0.25, Y: 0.75}, CeilingSlope: level.Point{Y: -0.5}, CeilingHeight: 1},
	), add(withSheets, level.Tile{Door: "door", FloorHeight: 0.1, CeilingHeight: 1.3}))
	usual := level.OpenTile
	if has >= withStoreys {
		usual = add(has, level.Tile{Floor: "slab", Ceiling: "north", CeilingHeight: 4})[0]
	}
	if has >= withHeights && rng.IntN(2) == 0 {
		skies := add(has, level.Tile{Floor: "#c04040", Sky: "sky", CeilingHeight: 1}, level.Tile{Sky: "dusk", CeilingHeight: 3})
		usual, rooms = skies[0], append(rooms, skies[1])
	}

	width, height, fenced := 3+rng.IntN(12), 3+rng.IntN(12), rng.IntN(4) > 0
	paint := func(usual level.TileID, fenced bool) level.Map {
		m := level.Map{Width: width, Height: height, Cells: make([]level.TileID, width*height)}
		for i := range m.Cells {
			x, y, id := i%width, i/width, usual
			switch {
			case x == 1 && y == 1: // There is always somewhere to stand.
			case fenced && (x == 0 || y == 0 || x == width-1 || y == height-1) || rng.IntN(10) == 0:
				id = walls[rng.IntN(len(walls))]
			case x > 1 && rng.IntN(3) == 0:
				id = m.Cells[i-1]
			case len(rooms) > 0 && rng.IntN(3) == 0:
				id = rooms[rng.IntN(len(rooms))]
			}
			m.Cells[i] = id
		}
		return m
	}
	l.Map = paint(usual, fenced)
	for i := 0; has >= withStoreys && i < 2; i++ {
		l.Storeys = append(l.Storeys, level.Storey{Z: 1.25 * float64(i+1), Map: paint(level.OpenTile, false)})
	}
}

func randomWorld(rng *rand.Rand, has features) *world.World {
	l := &level.Level{Look: randomLook(rng)}
	paintMaps(rng, l, has)
	width, height := l.Map.Width, l.Map.Height
	storey := func() int { return rng.IntN(1 + len(l.Storeys)) }
	point := func() level.Point {
		p := level.Point{X: rng.Float64() * float64(width), Y: rng.Float64() * float64(height)}
		if rng.IntN(2) == 0 {
			p = level.Point{X: float64(int(p.X)), Y: float64(int(p.Y))}
		}
		return p
	}
	for range 6 {
		if has >= withSheets {
			l.Segments = append(l.Segments, level.Segment{
				From: point(), To: point(), Texture: []string{"bars", "glass", "glass", "stone"}[rng.IntN(4)], Height: 0.45 * float64(rng.IntN(2)), Storey: storey(),
			})
			l.Decals = append(l.Decals, level.Decal{
				Picture: []string{"glass", "east"}[rng.IntN(2)], On: []level.Surface{level.NearestWall, level.OnFloor}[rng.IntN(2)], Storey: storey(),
				X: rng.Float64() * float64(width), Y: rng.Float64() * float64(height), Z: rng.Float64(), Angle: 360 * rng.Float64(), Height: between(rng, 0.3, 2.3),
			})
		}
		if has >= withSprites {
			l.Things = append(l.Things, level.Thing{
				Sprite: []string{"figure", "guard", "glass"}[rng.IntN(3)], X: rng.Float64() * float64(width), Y: rng.Float64() * float64(height),
				Z: rng.Float64() / 4, Scale: between(rng, 0.3, 1.3), Angle: 360 * rng.Float64(), Storey: storey(),
			})
		}
		if has >= withLamps {
			l.Lights = append(l.Lights, level.Light{
				X: rng.Float64() * float64(width), Y: rng.Float64() * float64(height), Color: randomColor(rng), Radius: between(rng, 2, 7), Flicker: float64(rng.IntN(2)) / 16, Storey: storey(),
			})
		}
	}

	w := world.New(l)
	w.Time = 10 * rng.Float64()
	for i := range l.Map.Cells {
		if at := (world.Place{Cell: dda.Cell{X: i % width, Y: i / width}}); w.IsDoor(at) {
			w.SetDoorOpen(at, max(between(rng, -0.5, 1), 0))
		} else if w.IsPushWall(at) && has >= withSheets && rng.IntN(4) == 0 {
			w.SetPush(at, dda.Face(rng.IntN(4)), rng.Float64())
		}
	}
	return w
}

// randomCamera is in any space, and often looks exactly along an axis.
func randomCamera(rng *rand.Rand, w *world.World) dda.Camera {
	for {
		size := w.Bounds().Size()
		c := dda.Camera{Position: dda.Tiles(rng.Float64()*float64(size.X), rng.Float64()*float64(size.Y)), Angle: 360 * rng.Float64()}
		if c.Z = 4 * dda.TileSize * rng.Float64() * rng.Float64(); w.SpaceAt(c.Position, c.Z-4) == nil || w.SpaceAt(c.Position, c.Z+4) == nil {
			continue
		}
		if rng.IntN(3) == 0 {
			c.Angle = float64(90 * rng.IntN(4))
		}
		if rng.IntN(2) == 0 {
			c.Lens, c.Pitch = dda.Lens(rng.IntN(int(dda.Lenses))), between(rng, -30, 30)
			c.FOV = between(rng, 20, math.Floor(c.Lens.MaxFOV()*0.9))
		}
		return c
	}
}
