package ui

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
)

// inked returns how many pixels' worth of white a black frame has gained.
func inked(frame *render.Frame) (area float64) {
	for _, pixel := range frame.Pix {
		area += float64(pixel&0xff) / 255
	}
	return area
}

func TestShapesCoverTheirAreas(t *testing.T) {
	const white = texture.White
	box := image.Rect(10, 20, 70, 60)
	rounded := func(w, h, r float64) float64 { return w*h - (4-math.Pi)*r*r }
	for name, shape := range map[string]struct {
		draw func(Canvas)
		area float64
	}{
		"fill":         {func(c Canvas) { c.Fill(box, Fade(white, 0.5)) }, 1200},
		"stroke":       {func(c Canvas) { c.Stroke(box, 2, Fade(white, 0.5)) }, (2400 - 56*36) / 2},
		"round":        {func(c Canvas) { c.FillRound(box, 12, white) }, rounded(60, 40, 12)},
		"round stroke": {func(c Canvas) { c.StrokeRound(box, 12, 3, white) }, rounded(60, 40, 12) - rounded(54, 34, 9)},
		"circle":       {func(c Canvas) { c.Circle(Pt(50.3, 49.6), 20, white) }, math.Pi * 400},
		"ring":         {func(c Canvas) { c.Ring(Pt(50.3, 49.6), 20, 5, white) }, math.Pi * (400 - 225)},
		"line":         {func(c Canvas) { c.Line(Pt(10, 10), Pt(70, 90), 4, white) }, 400 + math.Pi*4},
		"level line":   {func(c Canvas) { c.Line(Pt(-1e6, 9.3), Pt(1e6, 9.3), 1, white) }, 100},
		"triangle":     {func(c Canvas) { c.Polygon([]Point{{10, 10}, {90, 10}, {30, 60}}, white) }, 2000},
		"half plane":   {func(c Canvas) { c.Polygon([]Point{{-1e7, -1e7}, {1e7, 1e7}, {-1e7, 1e7}}, white) }, 5000},
		"texture":      {func(c Canvas) { c.TextureTinted(box, texture.Solid(white), Fade(white, 0.5)) }, 1200},
	} {
		c := NewCanvas(render.NewFrame(100, 100))
		shape.draw(c)
		if got := inked(c.Frame()); math.Abs(got-shape.area) > 0.015*shape.area {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, got, shape.area)
		}
	}
}

// scribble draws one of everything, at places that next gives.
func scribble(c Canvas, next func() float64, picture *render.Frame, tex *texture.Texture) {
	point := func() Point { return Pt(next(), next()) }
	whole := func() int { return clampToInt(next()+1000, 0, 2000) - 1000 }
	box := func() image.Rectangle { return image.Rectangle{image.Pt(whole(), whole()), image.Pt(whole(), whole())} }
	color := Fade(texture.White, 0.7)
	c.Fill(box(), color)
	c.Gradient(box(), color, texture.White)
	c.FillRound(box(), whole(), color)
	c.StrokeRound(box(), whole(), whole()/8, color)
	c.Line(point(), point(), next()/8, color)
	c.Ring(point(), next(), next(), color)
	c.Glow(point(), next(), color)
	c.Polygon([]Point{point(), point(), point(), point()}, color)
	c.PolygonGlow([]Point{point(), point(), point()}, point(), next(), color)
	c.Texture(box(), tex)
	c.Picture(box(), picture)
	c.Paragraph(box(), AlignCenter, Bold(14), color, "Zwölf Boxkämpfer\n\xff jagen 日本")
}

func TestNothingLeavesTheClip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	wild := []float64{0, 1e300, -1e300, math.NaN(), math.Inf(1), math.Inf(-1)}
	next := func() float64 {
		if random.IntN(20) == 0 {
			return wild[random.IntN(len(wild))]
		}
		return random.Float64()*140 - 40
	}
	c, clip := NewCanvas(render.NewFrame(64, 64)), image.Rect(10, 12, 50, 40)
	picture, tex := render.NewFrame(7, 5), texture.Solid(texture.White)
	for range 2000 {
		scribble(c.Clip(clip), next, picture, tex)
	}
	for i, pixel := range c.Frame().Pix {
		if at := image.Pt(i%c.Frame().Stride, i/c.Frame().Stride); pixel != 0 && !at.In(clip) {
			t.Fatalf("pixel %v was changed", at)
		}
	}
}

func TestWarmDrawingDoesNotAllocate(t *testing.T) {
	c, source := NewCanvas(render.NewFrame(64, 64)), rand.NewPCG(0, 0)
	picture, tex, random := render.NewFrame(7, 5), texture.Solid(texture.White), rand.New(source)
	if allocations := testing.AllocsPerRun(3, func() {
		source.Seed(3, 4)
		for range 20 {
			scribble(c, func() float64 { return random.Float64() * 64 }, picture, tex)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestPictureIsScaledCrisply(t *testing.T) {
	picture := render.NewFrame(2, 2)
	picture.Row(1)[0] = texture.White
	c := NewCanvas(render.NewFrame(10, 6))
	c.Picture(Fit(image.Pt(2, 2), c.Bounds()), picture)
	if f := c.Frame(); inked(f) != 9 || f.Row(3)[2] != texture.White || f.Row(5)[4] != texture.White {
		t.Errorf("pixels %v", f.Pix)
	}
}

func TestWrappingAndEliding(t *testing.T) {
	c, font := NewCanvas(render.NewFrame(200, 40)), Mono(10)
	width := c.TextWidth(font, "1234567")
	var lines []string
	for line, rest := "", "one two three\n\nextraordinary é"; rest != ""; lines = append(lines, line) {
		line, rest = c.wrapLine(font, rest, width)
	}
	if got, want := strings.Join(lines, "|"), "one two|three||extraor|dinary|é"; got != want {
		t.Errorf("wrapped as %q, want %q", got, want)
	}
	if got := c.ElideStart(font, "levels/keep.toml", width+1); got != "…p.toml" {
		t.Errorf("elided as %q", got)
	}
	c.TextIn(image.Rect(0, 0, width, 40), AlignLeft, font, texture.White, "far too long for its box")
	all := inked(c.Frame())
	if c.Fill(image.Rect(0, 0, width, 40), texture.Black); all == 0 || inked(c.Frame()) != 0 {
		t.Errorf("%v pixels of text, %v outside the box", all, inked(c.Frame()))
	}
}

func TestATranslucentFillLaysItsColourOverEachPixel(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 200 {
		pixels, color := make([]texture.Color, random.IntN(6)), Fade(texture.Color(random.Uint32())|texture.Black, random.Float64())
		var want []texture.Color
		for i := range pixels {
			pixels[i] = texture.Color(random.Uint32()) | texture.Black
			want = append(want, Over(color, pixels[i]))
		}
		if paint(pixels, color); !slices.Equal(pixels, want) {
			t.Fatalf("under %v: got %v, want %v", color, pixels, want)
		}
	}
}

func TestEachPixelOfATextureIsItsTintedTexelOverWhatWasThere(t *testing.T) {
	const under texture.Color = 0xff204060
	random, c := rand.New(rand.NewPCG(7, 8)), NewCanvas(render.NewFrame(60, 40))
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	for range 50 {
		for i := range picture.Pix {
			picture.Pix[i] = []uint8{0, 90, 255, 255}[random.IntN(4)]
		}
		sprite, tint := texture.New(picture), []texture.Color{texture.White, 0xff808080, Fade(texture.White, 0.5)}[random.IntN(3)]
		r := image.Rect(0, 0, 8+random.IntN(60), 8+random.IntN(40)).Sub(image.Pt(random.IntN(9)-4, random.IntN(9)-4))
		c.Fill(c.Bounds(), under)
		c.TextureTinted(r, sprite, tint)
		for i := range 60 * 40 {
			p, want := image.Pt(i%60, i/60), under
			if at := p.Sub(r.Min); p.In(r) {
				want = Over(multiply(sprite.Texel(sprite.Mips[texture.MaxDetail], nearest(at.X, r.Dx(), 8), nearest(at.Y, r.Dy(), 8)), tint), under)
			}
			if got := c.Frame().Row(p.Y)[p.X]; got != want {
				t.Fatalf("%v of a texture in %v is %v, want %v", p, r, got, want)
			}
		}
	}
}

func BenchmarkPageOfText(b *testing.B) {
	c := NewCanvas(render.NewFrame(1280, 800))
	text := strings.Repeat("Sphinx of black quartz, judge my vow. ", 220)
	for b.Loop() {
		c.Fill(c.Bounds(), texture.Black)
		c.Paragraph(c.Bounds(), AlignLeft, Regular(13), texture.White, text)
	}
}

func BenchmarkFirstText(b *testing.B) {
	frame := render.NewFrame(400, 20)
	for b.Loop() {
		NewCanvas(frame).Text(image.Point{}, Regular(13), texture.White, "Sphinx of black quartz, judge my vow.")
	}
}
