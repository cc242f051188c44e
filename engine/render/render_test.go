package render

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

func newTestRenderer(t testing.TB, threads int) *Renderer {
	r := New(threads)
	t.Cleanup(r.Close)
	return r
}

func TestMatchesReference(t *testing.T) {
	textures, r := charts(), newTestRenderer(t, 1)
	for _, c := range []struct {
		name string
		has  features
		// The tolerance covers the kernels' rounding. So many pixels in a thousand may be further off: they fall between
		// two texels, or on the edge of a shadow, which is blended down the rows.
		tolerance float64
		stray     int
		worlds    uint64
	}{
		{"walls", wallsOnly, 6, 2, 60},
		{"heights", withHeights, 6, 5, 60},
		{"storeys", withStoreys, 6, 5, 60},
		{"slopes", withSlopes, 6, 5, 60},
		{"sheets", withSheets, 6, 5, 60},
		{"sprites", withSprites, 6, 5, 60},
		{"lamps", withLamps, 10, 10, 24},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range c.worlds {
				rng := rand.New(rand.NewPCG(seed, uint64(c.has)))
				scene := NewScene(randomWorld(rng, c.has), textures)
				camera, frame := randomCamera(rng, scene.world), NewFrame(1+rng.IntN(400), 1+rng.IntN(250))
				r.Draw(frame, scene, camera)

				const samples = 1000
				want, stray := newReference(scene, camera, frame.Width, frame.Height), 0
				for range samples {
					x, y := rng.IntN(frame.Width), rng.IntN(frame.Height)
					if got := frame.Row(y)[x]; !want.allows(got, x, y, c.tolerance) {
						if stray++; stray == c.stray+1 {
							t.Errorf("seed %d, %dx%d, %+v: (%d, %d) is %v, not %.0f", seed, frame.Width, frame.Height, camera, x, y, paintOf(got), want.pixel(x, y))
						}
					}
				}
			}
		})
	}
}

func TestEveryKernelSetAndThreadCountDrawsTheSame(t *testing.T) {
	textures, plain, other := charts(), newTestRenderer(t, 1), newTestRenderer(t, 3)
	plain.job.kernels = &kernel.Sets()[0]
	for seed := range uint64(21) {
		rng := rand.New(rand.NewPCG(seed, 0))
		scene := NewScene(randomWorld(rng, features(seed)%allFeatures), textures)
		camera, want := randomCamera(rng, scene.world), NewFrame(600+rng.IntN(100), 500)
		plain.Draw(want, scene, camera)
		for _, set := range kernel.Sets() {
			other.job.kernels = &set
			got := NewFrame(want.Width, want.Height)
			if other.Draw(got, scene, camera); !slices.Equal(got.Pix, want.Pix) {
				t.Errorf("seed %d: %v on three threads differs from Go on one", seed, other.Kernels())
			}
		}
	}
}

func TestLampsLookTheSameOnAnyNumberOfThreads(t *testing.T) {
	l := hall(hallSide, true)
	furnish(l)
	l.Things = nil
	for i := range l.Map.Cells { // The walls are all alike, so that a strip may meet several cells as one.
		if l.Tiles[l.Map.Cells[i]].Wall != "" {
			l.Map.Cells[i] = level.WallTile
		}
	}
	scene, one, many := NewScene(world.New(l), charts()), newTestRenderer(t, 1), newTestRenderer(t, 3)
	got, want := NewFrame(1200, 260), NewFrame(1200, 260)
	for _, pose := range tour() {
		camera := scene.world.CameraAt(pose)
		camera.Angle, camera.FOV = 3*camera.Angle, 130
		one.Draw(want, scene, camera)
		if many.Draw(got, scene, camera); !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("the frames differ from %+v", camera)
		}
	}
}

// The digest is the same on amd64, on arm64 and as WebAssembly. A deliberate change to the picture changes it on all of
// them: then put the new one here. If it fails on only one, look for a product and a sum that have been fused.
func TestFramesAreTheSameOnEveryProcessor(t *testing.T) {
	const want = 0x6795e2df
	textures, r, frame, digest := charts(), newTestRenderer(t, 1), NewFrame(200, 120), crc32.NewIEEE()
	for seed := range uint64(30) {
		rng := rand.New(rand.NewPCG(seed, 9))
		scene := NewScene(randomWorld(rng, withLamps), textures)
		for range 4 {
			r.Draw(frame, scene, randomCamera(rng, scene.world))
			digest.Write(frame.RGBA().Pix)
		}
	}
	if got := digest.Sum32(); got != want {
		t.Errorf("the digest is %#x, want %#x", got, want)
	}
}

// hostileCamera is anywhere at all: in walls, on their faces and corners, off the map, with any lens.
func hostileCamera(rng *rand.Rand, size float64) dda.Camera {
	number := func(unit, count float64) float64 {
		switch whole := math.Floor((rng.Float64()*1.2-0.1)*count) * unit; rng.IntN(40) {
		case 0:
			return []float64{math.NaN(), math.Inf(1), -1e300, 1e-300}[rng.IntN(4)]
		case 1, 2, 3, 4, 5, 6, 7, 8:
			return whole
		case 9, 10, 11, 12:
			return whole + 0.064*float64(2*rng.IntN(2)-1)
		default:
			return whole + unit*rng.Float64()
		}
	}
	return dda.Camera{
		Position: dda.Vec{X: number(dda.TileSize, size), Y: number(dda.TileSize, size)}, Z: number(16, 8),
		Angle: number(45, 8), Pitch: number(30, 4) - 60, FOV: number(30, 12), Lens: dda.Lens(rng.IntN(int(dda.Lenses))),
	}
}

func TestAnyCameraDrawsEveryPixel(t *testing.T) {
	const undrawn, perWorld = 0xff123456, 500 // The renderer never sets the top byte.
	poses := 100_000
	if testing.Short() {
		poses = 20_000
	}
	textures := charts()
	for half := range 2 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			r := newTestRenderer(t, 1)
			for seed := half; seed < poses/perWorld; seed += 2 {
				rng := rand.New(rand.NewPCG(uint64(seed), 0))
				scene := NewScene(randomWorld(rng, features(seed)%allFeatures), textures)
				frame := NewFrame(1+rng.IntN(1+rng.IntN(48)), 1+rng.IntN(30))
				for range perWorld {
					camera := hostileCamera(rng, float64(scene.world.Bounds().Dx()))
					for i := range frame.Pix {
						frame.Pix[i] = undrawn
					}
					r.Draw(frame, scene, camera)
					for y := range frame.Height {
						if x := slices.Index(frame.Row(y), undrawn); x >= 0 {
							t.Fatalf("seed %d, %+v: (%d, %d) was not drawn", seed, camera, x, y)
						}
					}
				}
			}
		})
	}
}

func TestFrameDoesNotAllocate(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	scene, frame, r := NewScene(randomWorld(rng, withLamps), charts()), NewFrame(320, 200), newTestRenderer(t, 2)
	camera, lamp := randomCamera(rng, scene.world), scene.world.Lamps()[0]
	lamp.Position = camera.Position
	turn := func() {
		for camera.Angle = 0; camera.Angle < 360; camera.Angle += 20 {
			camera.Pitch, lamp.Radius = camera.Angle/20, 100+camera.Angle
			scene.world.SetLamp(0, lamp)
			r.Draw(frame, scene, camera)
		}
	}
	turn()
	if n := testing.AllocsPerRun(3, turn); n != 0 {
		t.Errorf("a turn on the spot allocates %v times", n)
	}
}

// distance returns the greatest difference in any channel.
func distance(a, b texture.Color) (most float64) {
	for c := range 3 {
		most = max(most, math.Abs(paintOf(a)[c]-paintOf(b)[c]))
	}
	return most
}

func TestASlopeStartsAfreshInEachCellOfAWall(t *testing.T) {
	l := level.New(12, 12)
	l.Tiles[level.OpenTile].Sky = "sky"
	l.Tiles = append(l.Tiles, level.Tile{Floor: "planks", FloorHeight: 0.25, FloorSlope: level.Point{Y: 0.5}, CeilingHeight: 1})
	ramps := level.Map{Width: 12, Height: 12, Cells: make([]level.TileID, len(l.Map.Cells))}
	for y := range 12 {
		l.Map.Set(8, y, level.WallTile)
		ramps.Set(8, y, level.TileID(len(l.Tiles)-1))
	}
	l.Storeys = append(l.Storeys, level.Storey{Z: 1, Map: ramps})
	scene, r, got, want := NewScene(world.New(l), charts()), newTestRenderer(t, 1), NewFrame(320, 200), NewFrame(320, 200)
	camera := scene.world.CameraAt(level.Pose{X: 2.5, Y: 6.3, Angle: 5})
	r.Draw(got, scene, camera)
	r.job.lens.narrow = false // which walks every ray
	r.Draw(want, scene, camera)
	if !slices.Equal(got.Pix, want.Pix) {
		t.Error("the frame differs from that of walking every ray")
	}
}

// Strides, and strips that see many cells of one wall, only come into play on large, open maps.
func TestFarWallsMatchWalkingEveryRay(t *testing.T) {
	textures, r := charts(), newTestRenderer(t, 1)
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		side := 40 + rng.IntN(200)
		l := level.New(side, side)
		for i := range side {
			for _, edge := range []int{0, side - 1} {
				l.Map.Set(i, edge, level.WallTile)
				l.Map.Set(edge, i, level.WallTile)
			}
		}
		for range rng.IntN(40) {
			l.Map.Set(rng.IntN(side), min(rng.IntN(side*3/2), side-1), level.TileID(rng.IntN(4)))
		}
		l.Look.Falloff, l.Lights = level.NoFalloff, []level.Light{{X: 5, Y: float64(side) / 2, Color: texture.White, Radius: 40}}
		scene, got, want := NewScene(world.New(l), textures), NewFrame(320, 40), NewFrame(320, 40)
		camera := randomCamera(rng, scene.world)
		camera.Pitch = 0
		r.Draw(got, scene, camera)
		r.job.lens.narrow = false
		r.Draw(want, scene, camera)
		r.job.lens = lens{}
		// Light is probed on other lanes, and so rounds differently.
		for i := range got.Pix {
			if distance(got.Pix[i], want.Pix[i]) > 8 {
				t.Fatalf("seed %d: (%d, %d) is %v, not %v", seed, i%got.Stride, i/got.Stride, got.Pix[i], want.Pix[i])
			}
		}
	}
}
