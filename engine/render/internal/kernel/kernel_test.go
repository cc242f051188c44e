package kernel

import (
	"image"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

const testRows = 70

// inputs are random arguments for every kernel, with rubbish in the lanes that a span leaves out.
type inputs struct {
	strip   Strip
	wall    Wall
	texture *texture.Texture
	colors  []texture.Color
	rows    []FlatRow
	lights  []Lights
	probe   Probe
}

func randomTexture(rng *rand.Rand) *texture.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, 1<<rng.IntN(8), 1<<rng.IntN(8)))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(min(max(rng.IntN(400)-70, 0), 255))
	}
	return texture.New(picture)
}

func randomTable(rng *rand.Rand) light.Table {
	const pages, patches = 4, 50
	const pageSize, patchSize = light.PageSide * light.PageSide, light.PatchSide * light.PatchSide
	t := light.Table{PagesAcross: 2, LastX: 2<<light.LogPage - 1, LastY: 2<<light.LogPage - 1}
	for page := range uint32(pages) {
		t.Data = append(t.Data, pages+page*pageSize)
	}
	for range pages * pageSize {
		t.Data = append(t.Data, pages+pages*pageSize+rng.Uint32N(patches)*patchSize)
	}
	for range patches*patchSize + light.Slack {
		t.Data = append(t.Data, rng.Uint32()&rgb)
	}
	return t
}

func randomInputs(rng *rand.Rand) *inputs {
	in := &inputs{texture: randomTexture(rng)}
	in.strip = Strip{Stride: 3 * Lanes, U: rng.Uint32(), V: rng.Uint32(), Fog: texture.Color(rng.Uint32() & rgb)}
	for range testRows * in.strip.Stride {
		in.strip.Pix = append(in.strip.Pix, texture.Color(rng.Uint32()))
	}
	in.probe = Probe{
		Table: randomTable(rng), X: rng.Int32N(1 << 16), Y: rng.Int32N(1 << 16),
		FractionX: rng.Float32(), FractionY: rng.Float32(), Reach: rng.Float32() / float32(int(1)<<rng.IntN(8)) * 4, Horizon: -0.5,
	}

	w := &in.wall
	w.Texels, w.Lanes = in.texture.Texels, []Mask{1<<Lanes - 1, Mask(rng.Uint32N(1 << Lanes))}[rng.IntN(2)]
	// Rays are sometimes close together, as they are in a frame, and sometimes far apart.
	dirX, dirY, spread := rng.Int32N(1<<17)-1<<16, rng.Int32N(1<<17)-1<<16, int32(1)<<rng.IntN(18)
	for i := range Lanes {
		in.strip.DirX[i], in.strip.DirY[i] = dirX+rng.Int32N(spread), dirY-rng.Int32N(spread)
		m := in.texture.Mips[rng.IntN(len(in.texture.Mips))]
		w.Column[i], w.Wrap[i] = m.Offset+rng.Uint32N(1<<m.LogWidth)*m.Stride, 1<<m.LogHeight-1
		w.V[i], w.Step[i] = rng.Uint32(), min(rng.Uint32N(MaxStep*5/4), MaxStep)
		w.Light[i], w.Keep[i] = light.Level(rng.Uint32()&rgb), rng.Uint32N(Clear+1)
		w.Top[i], w.Bottom[i] = rng.Int32N(testRows/2), testRows-rng.Int32N(testRows*3/4)
		if w.Lanes>>i&1 == 0 {
			w.Column[i], w.Wrap[i], w.Top[i], w.Bottom[i] = rng.Uint32(), rng.Uint32(), rng.Int32N(8192), rng.Int32N(8192)
		}
	}
	gain := func() uint16 { return uint16(rng.IntN(257)) }
	var logRamp uint32
	for y := range uint32(testRows + 1<<MaxLogRamp) {
		if y%(1<<logRamp) == 0 {
			logRamp = min(rng.Uint32N(MaxLogRamp+1), uint32(bits.TrailingZeros32(y)))
		}
		var lights Lights
		for i := range lights {
			lights[i] = light.Level(rng.Uint32() & rgb)
		}
		in.colors, in.lights = append(in.colors, texture.Color(rng.Uint32())), append(in.lights, lights)
		in.rows = append(in.rows, FlatRow{
			Gain: [4]uint16{gain(), gain(), gain()}, Fog: texture.Color(rng.Uint32() & rgb),
			Depth: rng.Uint32() >> rng.IntN(20), Detail: rng.Uint32N(texture.MaxDetail + 1), LogRamp: logRamp,
		})
	}
	if rng.IntN(2) == 0 { // Grey light, and fog to match, as most levels have.
		for i := range Lanes {
			w.Light[i] = w.Light[i] & 0xff * 0x010101
		}
		for y := range in.rows {
			r := &in.rows[y]
			r.Gain[1], r.Gain[2], r.Fog = r.Gain[0], r.Gain[0], r.Fog&0x3f3f3f
		}
	}
	return in
}

func TestAssemblyMatchesGo(t *testing.T) {
	if Best() == Portable {
		t.Skip("this build has no assembly")
	}
	kernels := map[string]func(Set, *inputs){
		"wall":     func(k Set, in *inputs) { k.Wall(&in.strip, &in.wall) },
		"blend":    func(k Set, in *inputs) { k.Blend(&in.strip, &in.wall) },
		"fill":     func(k Set, in *inputs) { k.Fill(&in.strip, &in.wall.Span, in.colors, nil) },
		"lit fill": func(k Set, in *inputs) { k.Fill(&in.strip, &in.wall.Span, in.colors, in.lights) },
		"flat":     func(k Set, in *inputs) { k.Flat(&in.strip, &in.wall.Span, in.texture, in.rows, nil) },
		"lit flat": func(k Set, in *inputs) { k.Flat(&in.strip, &in.wall.Span, in.texture, in.rows, in.lights) },
		"light": func(k Set, in *inputs) {
			k.Light(&in.strip, &in.wall.Span, &in.probe, in.rows, in.lights)
			k.Fill(&in.strip, &in.wall.Span, slices.Repeat([]texture.Color{0x808080}, testRows), in.lights)
		},
	}
	for name, run := range kernels {
		for seed := range uint64(150) {
			want := randomInputs(rand.New(rand.NewPCG(seed, 1)))
			run(Portable, want)
			for k := AVX2; k <= Best(); k++ {
				got := randomInputs(rand.New(rand.NewPCG(seed, 1)))
				run(k, got)
				if !slices.Equal(got.strip.Pix, want.strip.Pix) {
					t.Fatalf("%s in %v differs from Go with seed %d", name, k, seed)
				}
			}
		}
	}
}

// The generator cannot import these, so it has them as numbers.
func TestLayoutIsWhatTheAssemblyExpects(t *testing.T) {
	got := []uintptr{unsafe.Sizeof(FlatRow{}), unsafe.Sizeof(texture.Mip{}), TexelShift, light.LogSample, light.LogCell, light.LogPage}
	if want := []uintptr{24, 16, 20, 8, 11, 15}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v: change ./gen to match", got, want)
	}
}
