package render

import (
	"fmt"
	"math/rand/v2"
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
	var took float64
	for b.Loop() {
		took = float64(timing.MedianOfBest(len(poses), func(i int) { draw(w.CameraAt(poses[i])) }))
	}
	b.ReportMetric(took, "ns/op")
}

func time1080p(b *testing.B, l *level.Level, poses []level.Pose) {
	scene, frame, r := sceneOf(b, l), NewFrame(1920, 1080), newTestRenderer(b, 1)
	timeFrames(b, scene.world, poses, func(c dda.Camera) { r.Draw(frame, scene, c) })
}

func BenchmarkFrame(b *testing.B) {
	for _, mode := range []string{"gradient", "floors"} {
		scene, sets := sceneOf(b, hall(hallSide, mode == "floors")), kernel.Sets()
		for _, size := range [][2]int{{320, 200}, {1920, 1080}, {3840, 2160}} {
			frame, name := NewFrame(size[0], size[1]), fmt.Sprintf("%s/%dx%d/", mode, size[0], size[1])
			with := func(threads int, kernels kernel.Set) func(*testing.B) {
				return func(b *testing.B) {
					r := newTestRenderer(b, threads)
					r.job.kernels = &kernels
					timeFrames(b, scene.world, tour(), func(c dda.Camera) { r.Draw(frame, scene, c) })
				}
			}
			b.Run(name+"textbook", func(b *testing.B) {
				timeFrames(b, scene.world, tour(), func(c dda.Camera) { drawTextbook(frame, scene, c) })
			})
			b.Run(name+"go", with(1, sets[0]))
			b.Run(name+"avx2", with(1, sets[min(1, len(sets)-1)]))
			b.Run(name+"best", with(1, sets[len(sets)-1]))
			b.Run(name+"two-threads", with(2, sets[len(sets)-1]))
		}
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
			}
			time1080p(b, l, tour())
		})
	}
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
		t := scene.pictures[scene.world.Columns[scene.world.Grid.At(hit.Cell).ID()].Facades[0].Faces[hit.Face]].First()
		mip, height := t.Mips[texture.MaxDetail], v.SliceHeight(hit.Distance)
		column := t.Texels[int(mip.Offset)+int(hit.Point.X+hit.Point.Y)&(size-1)*int(mip.Stride):][:size]
		top, step := int(max(v.Horizon-height/2, 0)), int(size*65536/height)
		for y, at := top, int(float64(top)-v.Horizon+height/2)*step; y < frame.Height-top; y, at = y+1, at+step {
			frame.Pix[y*frame.Stride+x] = column[at>>16&(size-1)]
		}
	}
}
