package render

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/timing"
	"github.com/gridcast/gridcast/engine/world"
)

const hallSide = 24

// hall is a walled room with pillars, in the corner of an otherwise open map.
func hall(mapSide int, floors bool) *level.Level {
	l := level.New(mapSide, mapSide)
	if floors {
		l.Tiles[level.OpenTile].Floor, l.Tiles[level.OpenTile].Ceiling = "slab", "beams"
	}
	for y := range hallSide {
		for x := range hallSide {
			if x%(hallSide-1) == 0 || y%(hallSide-1) == 0 || x%4 == 0 && y%5 == 0 {
				l.Map.Set(x, y, level.WallTile+level.TileID((x/3+y/3)%4))
			}
		}
	}
	return l
}

// furnish gives a hall platforms, vaults and lamps, and enough sprites that about 200 are in view from its side.
func furnish(l *level.Level) {
	rng := rand.New(rand.NewPCG(1, 1))
	raised := l.Tiles[level.OpenTile]
	raised.FloorHeight, raised.CeilingHeight, raised.Floor = 0.25, 1.5, "planks"
	l.Tiles = append(l.Tiles, raised)
	for y := range hallSide {
		for x := range hallSide {
			if x%8 >= 5 && y%8 >= 5 && l.Map.At(x, y) == level.OpenTile {
				l.Map.Set(x, y, level.TileID(len(l.Tiles)-1))
			}
			if x%6 == 3 && y%6 == 3 {
				l.Lights = append(l.Lights, level.Light{X: float64(x) + 0.5, Y: float64(y) + 0.5, Color: texture.RGB(255, 176, 96), Radius: 6})
			}
		}
	}
	for i := range 760 {
		l.Things = append(l.Things, level.Thing{Kind: []string{"barrel", "ammo", "guard", "treasure"}[i%4], X: 4 + 19*rng.Float64(), Y: 1 + 22*rng.Float64()})
	}
}

// tour is the poses that a hall is timed from: along its west side, looking across.
func tour() (poses []level.Pose) {
	for i := range 32 {
		poses = append(poses, level.Pose{X: 1.5 + float64(i%3)/2, Y: 6.5 + float64(i)/3, Angle: float64(i*23%50 - 25)})
	}
	return poses
}

func sceneOf(b *testing.B, l *level.Level) *Scene {
	textures, problems := l.LoadTextures()
	if len(problems) > 0 {
		b.Fatal(problems)
	}
	return NewScene(world.New(l), textures)
}

// timeFrames reports the median over the poses of each one's best time, as leveltool bench does.
func timeFrames(b *testing.B, w *world.World, poses []level.Pose, draw func(dda.Camera)) {
	var cameras []dda.Camera
	for _, pose := range poses {
		cameras = append(cameras, w.CameraAt(pose))
	}
	var took float64
	for b.Loop() {
		took = float64(timing.Best(len(poses), func(i int) { draw(cameras[i]) }).Median())
	}
	b.ReportMetric(took, "ns/op")
}

func time1080p(b *testing.B, l *level.Level, poses []level.Pose) {
	scene, frame, r := sceneOf(b, l), NewFrame(1920, 1080), newTestRenderer(b, 1)
	timeFrames(b, scene.world, poses, func(c dda.Camera) { r.Draw(frame, scene, c) })
}

func BenchmarkFrame(b *testing.B) {
	for _, mode := range []string{"gradient", "floors"} {
		scene := sceneOf(b, hall(hallSide, mode == "floors"))
		for _, size := range [][2]int{{320, 200}, {1920, 1080}, {3840, 2160}} {
			frame, name := NewFrame(size[0], size[1]), fmt.Sprintf("%s/%dx%d/", mode, size[0], size[1])
			// with uses the fastest kernels that this build and processor have, of those that are not named.
			with := func(threads int, without ...string) func(*testing.B) {
				return func(b *testing.B) {
					r, sets := newTestRenderer(b, threads), slices.DeleteFunc(kernel.Sets(), func(s kernel.Set) bool { return slices.Contains(without, s.Name) })
					r.job.kernels = &sets[len(sets)-1]
					timeFrames(b, scene.world, tour(), func(c dda.Camera) { r.Draw(frame, scene, c) })
				}
			}
			b.Run(name+"textbook", func(b *testing.B) {
				timeFrames(b, scene.world, tour(), func(c dda.Camera) { drawTextbook(frame, scene, c) })
			})
			b.Run(name+"go", with(1, "AVX-512", "AVX2", "128-bit"))
			b.Run(name+"128-bit", with(1, "AVX-512", "AVX2"))
			b.Run(name+"avx2", with(1, "AVX-512"))
			b.Run(name+"best", with(1))
			b.Run(name+"two-threads", with(2))
		}
	}
}

// addStoreys gives a level two more, with galleries and bridges that fill the map from one column on, and ramps up to them.
func addStoreys(l *level.Level, from int) {
	add := func(t level.Tile) level.TileID {
		l.Tiles = append(l.Tiles, t)
		return level.TileID(len(l.Tiles) - 1)
	}
	deck := add(level.Tile{Floor: "planks", Side: "wood", CeilingHeight: 1})
	for storey := range 2 {
		m := level.Map{Width: l.Map.Width, Height: l.Map.Height, Cells: make([]level.TileID, len(l.Map.Cells))}
		for y := 1; y < hallSide-1; y++ {
			for x := from; x < from+hallSide-2; x++ {
				if y < 3 || y > hallSide-4 || (x-from)%9 == 7-3*storey || (x-from)%9 == 8-3*storey {
					m.Set(x, y, deck)
				}
			}
		}
		l.Storeys = append(l.Storeys, level.Storey{Z: 1.25 * float64(storey+1), Map: m})
	}
	for step := range 4 {
		ramp := l.Tiles[level.OpenTile]
		ramp.Floor, ramp.FloorHeight, ramp.FloorSlope = "planks", 1.25*(float64(step)+0.5)/4, level.Point{X: 1.25 / 4}
		id := add(ramp)
		for _, y := range []int{7, 8, 16, 17} {
			l.Map.Set(from+3+step, y, id)
		}
	}
}

func BenchmarkSpace(b *testing.B) {
	for _, c := range []struct {
		name    string
		mapSide int
		change  func(*level.Level)
	}{
		{"outdoors", hallSide, func(l *level.Level) { l.Tiles[level.OpenTile].Ceiling, l.Tiles[level.OpenTile].Sky = "", "sky" }},
		{"storeys", hallSide, func(l *level.Level) {
			l.Tiles[level.OpenTile].CeilingHeight = 3.5
			addStoreys(l, 1)
		}},
		{"storeys-unseen", 3 * hallSide, func(l *level.Level) { addStoreys(l, hallSide+1) }},
	} {
		l := hall(c.mapSide, true)
		c.change(l)
		b.Run(c.name, func(b *testing.B) { time1080p(b, l, tour()) })
	}
}

func BenchmarkFeatures(b *testing.B) {
	for _, c := range []struct {
		name   string
		remove func(*level.Level)
	}{
		{"heights", func(l *level.Level) { l.Lights, l.Things = nil, nil }},
		{"heights-lamps", func(l *level.Level) { l.Things = nil }},
		{"heights-lamps-sprites", func(*level.Level) {}},
	} {
		l := hall(hallSide, true)
		furnish(l)
		c.remove(l)
		b.Run(c.name, func(b *testing.B) { time1080p(b, l, tour()) })
	}
}

// BenchmarkUnseen shows that what is out of sight costs nothing.
func BenchmarkUnseen(b *testing.B) {
	for _, count := range []int{0, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			const side = 512
			l, rng := hall(side, true), rand.New(rand.NewPCG(2, 2))
			furnish(l)
			for range count {
				x, y := hallSide+1+(side-hallSide-3)*rng.Float64(), (side-2)*rng.Float64()
				l.Things = append(l.Things, level.Thing{Kind: "barrel", X: x, Y: y})
				l.Lights = append(l.Lights, level.Light{X: x, Y: y, Color: texture.White, Radius: 3})
				l.Segments = append(l.Segments, level.Segment{From: level.Point{X: x, Y: y}, To: level.Point{X: x + 1, Y: y + 1}, Texture: "bars"})
				l.Decals = append(l.Decals, level.Decal{X: x, Y: y, Picture: "barrel", On: level.OnFloor})
			}
			time1080p(b, l, tour())
		})
	}
}

func BenchmarkUnevenGround(b *testing.B) {
	time1080p(b, unevenGround(rand.New(rand.NewPCG(4, 4)), 256, true), tour())
}

func BenchmarkOpenMap(b *testing.B) {
	for _, side := range []int{hallSide, level.MaxSide} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			l, rng := level.New(side, side), rand.New(rand.NewPCG(3, 3))
			for i := range side {
				for _, edge := range []int{0, side - 1} {
					l.Map.Set(i, edge, level.WallTile)
					l.Map.Set(edge, i, level.WallTile)
				}
			}
			poses, inside := make([]level.Pose, 32), float64(side-3)
			for i := range poses {
				poses[i] = level.Pose{X: 1.5 + inside*rng.Float64(), Y: 1.5 + inside*rng.Float64(), Angle: 360 * rng.Float64()}
			}
			time1080p(b, l, poses)
		})
	}
}

// drawTextbook is the baseline that the benchmarks stand beside: the raycaster of the tutorials, in plain Go. It walks
// every column's ray, draws straight down the frame and then the floors by rows, with no shading and no mipmaps.
func drawTextbook(frame *Frame, scene *Scene, camera dda.Camera) {
	const size = 64 // of the stock textures
	v, open := camera.View(frame.Width, frame.Height), scene.world.Column(camera.Position.Cell()).SpaceOn(0)
	for y := range frame.Height {
		row, picture := frame.Row(y), open.Floor.Picture
		if y < frame.Height/2 {
			picture = open.Ceiling.Picture
		}
		if picture == world.NoPicture {
			for x := range row {
				row[x] = texture.Color(y)
			}
			continue
		}
		mip, depth := scene.frameOf(picture).Mips[texture.MaxDetail], dda.EyeHeight/max(v.Slope(y), -v.Slope(y))
		at, step := v.Ray(0).At(depth), v.Forward.Right().Scale(depth/v.Distance)
		texels, u, w, du, dw := scene.frameOf(picture).Texels[mip.Offset:], int(at.X*65536), int(at.Y*65536), int(step.X*65536), int(step.Y*65536)
		for x := range row {
			row[x], u, w = texels[u>>16&(size-1)*int(mip.Stride)+w>>16&(size-1)], u+du, w+dw
		}
	}
	for x := range frame.Width {
		hit, _ := scene.world.Grid.Cast(v.Ray(x), 1e9)
		t := scene.frameOf(scene.world.Columns[scene.world.Grid.At(hit.Cell).ID()].Facades[0].Faces[hit.Face])
		mip, height := t.Mips[texture.MaxDetail], v.SliceHeight(hit.Distance)
		column := t.Texels[int(mip.Offset)+int(hit.Point.X+hit.Point.Y)&(size-1)*int(mip.Stride):][:size]
		top, step := int(max(v.Horizon-height/2, 0)), int(size*65536/height)
		for y, at := top, int(float64(top)-v.Horizon+height/2)*step; y < frame.Height-top; y, at = y+1, at+step {
			frame.Pix[y*frame.Stride+x] = column[at>>16&(size-1)]
		}
	}
}
