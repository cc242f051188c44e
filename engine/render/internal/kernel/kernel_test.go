package kernel

import (
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

const testRows = 140

// inputs are random arguments for every kernel, with rubbish in the lanes that a span leaves out.
type inputs struct {
	strip   Strip
	wall    Wall
	texture *texture.Texture
	colors  []texture.Color
	rows    []FlatRow
	ramp    Ramp
	slope   Slope
	smooth  Smooth
	meeting Meeting
	probe   Probe
	pixels  []Pixel
	pasting Pasting
}

func randomTexture(rng *rand.Rand) *texture.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, 1<<rng.IntN(8), 1<<rng.IntN(8)))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(min(max(rng.IntN(400)-70, 0), 255))
	}
	for i, cutOut := 3, rng.IntN(3) == 0; cutOut && i < len(picture.Pix); i += 4 {
		picture.Pix[i] = picture.Pix[i] / 128 * 255
	}
	return texture.New(picture)
}

func randomTable(rng *rand.Rand) *light.Table {
	const pages, patches = 4, 20
	const pageSize, patchSize = light.PageSide * light.PageSide, light.PatchSide * light.PatchSide
	t := &light.Table{PagesAcross: 2, LastX: 2<<light.LogPage - 1, LastY: 2<<light.LogPage - 1}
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
	strips := []int{3, 3, 33}[rng.IntN(3)] // The assembly has a loop of its own for small frames.
	in.strip = Strip{Stride: strips * Lanes, U: rng.Uint32() &^ 1, V: rng.Uint32(), Fog: texture.Color(rng.Uint32() & rgb * rng.Uint32N(2))}
	for range testRows * in.strip.Stride {
		in.strip.Pix = append(in.strip.Pix, texture.Color(rng.Uint32()&rgb))
	}

	w, longest := &in.wall, uint32(MaxStep*5/4)>>rng.IntN(6)
	w.Texels, w.Lanes = in.texture.Texels, []Mask{1<<Lanes - 1, Mask(rng.Uint32N(1 << Lanes))}[rng.IntN(2)]
	for i := range Lanes {
		in.ramp.TopLight[i], in.ramp.Share[i], in.ramp.Step[i] = light.Level(rng.Uint32()&rgb), rng.Int32N(2*WholeShare), -rng.Int32N(WholeShare/16)
		m := in.texture.Mips[rng.IntN(len(in.texture.Mips))]
		w.Column[i], w.Wrap[i] = m.Offset+rng.Uint32N(1<<m.LogWidth)*m.Stride, 1<<m.LogHeight-1
		w.V[i], w.Step[i] = rng.Uint32(), min(rng.Uint32N(longest), MaxStep)
		w.Light[i], w.Keep[i] = light.Level(rng.Uint32()&rgb), rng.Uint32N(Clear+1)
		w.Top[i], w.Bottom[i] = rng.Int32N(testRows/2), testRows-rng.Int32N(testRows*3/4)
		if w.Lanes>>i&1 == 0 {
			w.Column[i], w.Wrap[i], w.Top[i], w.Bottom[i] = rng.Uint32(), rng.Uint32(), rng.Int32N(8192), rng.Int32N(8192)
		}
	}
	if rng.IntN(2) == 0 { // One face, near enough that neighbours are alike.
		for i := 1; i < Lanes; i++ {
			if w.Lanes>>(i-1)&3 == 3 {
				w.V[i], w.Step[i] = w.V[i-1]+rng.Uint32N(1<<16), w.Step[i-1]-w.Step[i-1]>>(5+rng.IntN(8))
				if rng.IntN(4) > 0 {
					w.Column[i], w.Wrap[i], w.Light[i], w.Keep[i] = w.Column[i-1], w.Wrap[i-1], w.Light[i-1], w.Keep[i-1]
				}
			}
		}
	}
	depth, detail := rng.Uint32()>>(1+rng.IntN(20))+1<<10, rng.IntN(texture.MaxDetail+1)
	deeper, sharper := depth/testRows>>rng.IntN(8)*uint32(1-2*rng.IntN(2)), 1-2*rng.IntN(2)
	for range testRows {
		depth, detail = depth+deeper, min(max(detail+sharper*(rng.IntN(20)/19), 0), texture.MaxDetail)
		in.colors = append(in.colors, texture.Color(rng.Uint32()))
		keep := rng.Uint32N(Clear + 1)
		gain := func() uint16 { return uint16(min(rng.Uint32N(2*keep+1), keep)) }
		in.rows = append(in.rows, FlatRow{
			Gain: [4]uint16{gain(), gain(), gain()}, Fog: texture.Color(light.Level(rng.Uint32()).Dim(Clear - keep)),
			Depth: depth &^ 1, Detail: uint32(detail),
		})
	}
	if rng.IntN(2) == 0 { // Grey light, and fog to match, as most levels have.
		for i := range Lanes {
			w.Light[i] = w.Light[i] & 0xff * 0x010101
		}
		for y := range in.rows {
			r := &in.rows[y]
			r.Gain[1], r.Gain[2] = r.Gain[0], r.Gain[0]
		}
	}
	in.addGeometry(rng)
	return in
}

// addGeometry makes the arguments that are in floating point, and the smooth picture.
func (in *inputs) addGeometry(rng *rand.Rand) {
	signed := func() float32 { return 2*rng.Float32() - 1 }
	scaled := func(logMost int) float32 { return rng.Float32() * float32(int(1)<<rng.IntN(logMost)) }
	s, mip := &in.strip, in.texture.Mips[rng.IntN(len(in.texture.Mips))]
	s.ForwardX, s.ForwardY, s.Row, s.Half, s.Pitched = signed(), signed(), -rng.Int32N(testRows), float32(rng.IntN(2))/2, float32(rng.IntN(40)-20)
	falloff := []Falloff{{}, {Linear: 1 / (9 + scaled(12))}, {Square: 1 / (99 + scaled(22))}}[rng.IntN(3)]

	// Rays are sometimes close together, as they are in a frame, and sometimes far apart.
	var bearings Rays
	right, spread, horizon, tilt := signed(), 1/(4+scaled(13)), testRows*signed(), signed()*float32(rng.IntN(2))
	in.smooth.Stride = SmoothPadding + 3
	for y, upper := 0, uint32(0); y < testRows; y++ {
		upper = (upper + rng.Uint32N(4)/3 + rng.Uint32N(20)/19) % 20
		in.smooth.Rows = append(in.smooth.Rows, SmoothRow{upper, SharesAt(uint8(rng.Uint32()))})
	}
	for i := range Lanes {
		bearings.X[i], bearings.Y[i] = 1, right+float32(i)*spread
		in.slope.Rays.X[i], in.slope.Rays.Y[i], in.slope.Horizon[i] = 2000*signed(), 2000*signed(), horizon+tilt*float32(i)
		in.smooth.Column[i], in.smooth.Across[i] = min(in.smooth.Column[max(i-1, 0)]+rng.Uint32N(2), uint32(i)), SharesAt(uint8(rng.Uint32()))
	}
	for range 22 * in.smooth.Stride {
		in.smooth.Texels = append(in.smooth.Texels, texture.Color(rng.Uint32()&rgb))
	}
	aim(s, &bearings)
	p := &in.slope
	p.Light, p.Reach, p.U, p.V, p.Mip, p.Falloff, p.Texels = in.wall.Light, signed()*(1+scaled(16)), rng.Uint32(), rng.Uint32(), mip, falloff, in.texture.Texels

	in.probe = Probe{randomTable(rng), rng.Int32N(1 << 16), rng.Int32N(1 << 16)}
	for range 3 * Lanes {
		in.pixels = append(in.pixels, Pixel{int16(rng.IntN(Lanes)), int16(rng.IntN(testRows))})
	}

	gap := 1 + scaled(12)
	in.meeting = Meeting{Lanes: in.wall.Lanes, TangentX: signed(), TangentY: signed(), Gap: gap, PerGap: 277 / gap, Horizon: testRows * rng.Float32()}
	meet(s, &in.meeting)
	in.pasting = Pasting{mip, rng.Uint32(), scaled(11), rng.Uint32(), scaled(18), in.wall.Light[0], falloff, in.wall.Lanes}
}

// of returns the values of the lanes that the inputs' span has.
func of[T any](in *inputs, values [Lanes]T) (chosen []T) {
	for m := in.wall.Lanes; m != 0; m &= m - 1 {
		chosen = append(chosen, values[m.First()])
	}
	return chosen
}

// drawings are the ways to draw with a set.
var drawings = []struct {
	name string
	draw func(*Set, *inputs)
}{
	{"wall", func(k *Set, in *inputs) { k.Wall(&in.strip, &in.wall) }},
	{"ramped wall", func(k *Set, in *inputs) { k.RampedWall(&in.strip, &in.wall, &in.ramp) }},
	{"blend", func(k *Set, in *inputs) { k.Blend(&in.strip, &in.wall) }},
	{"fill", func(k *Set, in *inputs) { k.Fill(&in.strip, &in.wall.Span, in.colors, nil) }},
	{"lit fill", func(k *Set, in *inputs) { k.Fill(&in.strip, &in.wall.Span, in.colors, &in.smooth) }},
	{"flat", func(k *Set, in *inputs) { k.Flat(&in.strip, &in.wall.Span, in.texture, in.rows, nil) }},
	{"lit flat", func(k *Set, in *inputs) { k.Flat(&in.strip, &in.wall.Span, in.texture, in.rows, &in.smooth) }},
	{"slope", func(k *Set, in *inputs) { k.Slope(&in.strip, &in.wall.Span, &in.slope, nil) }},
	{"lit slope", func(k *Set, in *inputs) { k.Slope(&in.strip, &in.wall.Span, &in.slope, &in.smooth) }},
	{"stain", func(k *Set, in *inputs) { k.Stain(&in.strip, &in.wall.Span, &in.slope, nil) }},
	{"lit stain", func(k *Set, in *inputs) { k.Stain(&in.strip, &in.wall.Span, &in.slope, &in.smooth) }},
	{"smooth", func(k *Set, in *inputs) { k.Smooth(&in.strip, &in.wall.Span, &in.smooth) }},
}

func TestEverySetMatchesPlainGo(t *testing.T) {
	// Each returns what it has made, apart from pixels.
	kernels := map[string]func(*Set, *inputs) any{
		"aim": func(k *Set, in *inputs) any {
			k.Aim(&in.strip, &in.slope.Rays)
			return []any{in.strip.Rays, in.strip.DirX, in.strip.DirY}
		},
		"meet": func(k *Set, in *inputs) any {
			m := &in.meeting
			m.TangentX, m.TangentY = m.TangentY, m.TangentX
			k.Meet(&in.strip, m)
			return [][]float32{of(in, m.Depth), of(in, m.Scale), of(in, m.Along)}
		},
		"cut": func(k *Set, in *inputs) any {
			var rows Rows
			w := &in.wall
			for i := range Lanes {
				w.Bottom[i] = max(w.Bottom[i], w.Top[i]+1)
			}
			above, below := k.Cut(&in.meeting, &w.Top, &w.Bottom, &rows, w.Lanes, 40*in.strip.ForwardX, in.strip.Half*in.strip.ForwardY)
			return []any{above, below, of(in, rows)}
		},
		"extent": func(k *Set, in *inputs) any {
			top, bottom := k.Extent(&in.wall.Span)
			return [2]int32{top, bottom}
		},
		"probe": func(k *Set, in *inputs) any {
			levels, count := make([]texture.Color, len(in.pixels)), 1+int(in.probe.X)%len(in.pixels)
			k.Probe(&in.strip, &in.probe, &in.slope.Plane, in.pixels[:count], levels)
			return levels[:count]
		},
		"paste": func(k *Set, in *inputs) any {
			w := in.wall
			w.Lanes = AllLanes &^ w.Lanes
			k.Paste(&in.strip, &in.meeting, &in.pasting, &in.wall.Bottom, &in.wall.Top, &w)
			return w
		},
	}
	for _, d := range drawings {
		kernels[d.name] = func(k *Set, in *inputs) any { d.draw(k, in); return in.strip.Pix }
	}

	sets := Sets()
	if len(sets) == 1 {
		t.Skip("this build has only plain Go")
	}
	for seed := range uint64(100) {
		in := randomInputs(rand.New(rand.NewPCG(seed, 1)))
		for name, run := range kernels {
			want := run(&sets[0], in.clone())
			for _, set := range sets[1:] {
				if !reflect.DeepEqual(run(&set, in.clone()), want) {
					t.Errorf("%s in %s differs from plain Go with seed %d", name, set.Name, seed)
					delete(kernels, name)
				}
			}
		}
	}
}

func TestOnlyBlankRowsArePaintedOutsideASpan(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 2))
		in := randomInputs(rng)
		in.strip.BlankTop, in.strip.BlankBottom = rng.IntN(2)*rng.IntN(testRows/2), testRows-rng.IntN(2)*rng.IntN(testRows/2)
		for _, d := range drawings {
			want := in.clone()
			d.draw(&Sets()[0], want)
			for _, set := range Sets()[1:] {
				got := in.clone()
				d.draw(&set, got)
				for at, pixel := range got.strip.Pix {
					if pixel == want.strip.Pix[at] {
						continue
					}
					i, y := at%in.strip.Stride, at/in.strip.Stride
					wasBlank := i < Lanes && in.strip.BlankTop <= y && y < in.strip.BlankBottom
					if !wasBlank || in.wall.Lanes>>i&1 != 0 && int(in.wall.Top[i]) <= y && y < int(in.wall.Bottom[i]) {
						t.Fatalf("%s in %s, with seed %d, spoils lane %d of row %d", d.name, set.Name, seed, i, y)
					}
				}
			}
		}
	}
}

func (in inputs) clone() *inputs {
	in.strip.Pix = slices.Clone(in.strip.Pix)
	return &in
}

// The generator cannot import these, so it has them as numbers.
func TestLayoutIsWhatTheAssemblyExpects(t *testing.T) {
	got := []uintptr{unsafe.Sizeof(FlatRow{}), unsafe.Sizeof(SmoothRow{}), unsafe.Sizeof(texture.Mip{}), TexelShift, Farthest, logRampSteps, logShares, light.LogSample, light.LogCell, light.LogPage}
	if want := []uintptr{20, 8, 16, 20, 1 << 19, 7, 6, 8, 11, 15}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v: change ./gen to match", got, want)
	}
}
