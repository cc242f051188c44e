package texture

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

func distance(a, b Color) (most int) {
	for shift := 0; shift < 32; shift += 8 {
		difference := int(a>>shift&0xff) - int(b>>shift&0xff)
		most = max(most, difference, -difference)
	}
	return most
}

func TestAPictureOfAnySizeCoversTheTileOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []image.Point{{24, 24}, {64, 64}, {96, 40}, {248, 17}, {300, 500}, {3000, 20}, {20, 4100}} {
		picture := paint(size.X, size.Y, func(x, y int) color.Color { return RGB(uint8(255*x/size.X), uint8(255*y/size.Y), 0) })
		texture := New(picture)
		if want := float64(size.X) / float64(size.Y); texture.Aspect != want || !texture.Opaque {
			t.Errorf("%v: aspect %v, opaque %v", size, texture.Aspect, texture.Opaque)
		}
		for range 200 {
			x, y := random.IntN(size.X), random.IntN(size.Y)
			u, v := (float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y)
			if got, want := texture.Sample(u+2, v-1, MaxDetail), ColorOf(picture.At(x, y)); distance(got, want) > 255/min(size.X, size.Y)/2+1 {
				t.Fatalf("%v: pixel %d, %d is %v, want %v", size, x, y, got, want)
			}
		}
	}
}

func TestEveryMipRepeatsAtItsEdges(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	texture := New(paint(32, 4, func(int, int) color.Color { return Black | Color(random.Uint32()) }))
	for _, m := range texture.Mips {
		width, height := 1<<m.LogWidth, 1<<m.LogHeight
		for x := range width + WrapColumns {
			for y := range height + WrapRows {
				if texture.Texel(m, x, y) != texture.Texel(m, x%width, y%height) {
					t.Fatalf("%+v does not repeat at %d, %d", m, x, y)
				}
			}
		}
	}
}

func TestALargePictureIsAveragedNotSampled(t *testing.T) {
	stripes := paint(imagefile.MaxSide, 2, func(x, _ int) color.Color { return [4]Color{White, Black, Black, Black}[x%4] })
	texture := New(stripes)
	for x := range 1 << MaxDetail {
		if got := texture.Texel(texture.Mips[MaxDetail], x, 0); got != RGB(64, 64, 64) {
			t.Fatalf("texel %d is %v", x, got)
		}
	}
}

func TestHolesLastInEveryMip(t *testing.T) {
	for _, side := range []int{64, 48, 600} {
		texture := New(paint(side, side, func(x, _ int) color.Color {
			if x*16/side%4 == 0 {
				return White
			}
			return color.NRGBA{R: 255} // The colour of a hole must not seep into the bars.
		}))
		if texture.Opaque {
			t.Errorf("bars of %d are opaque", side)
		}
		for detail, m := range texture.Mips {
			cover := 0.0
			for x := range 1 << m.LogWidth {
				r, g, _, a := texture.Texel(m, x, 0).Channels()
				cover += float64(a) / 255 / float64(int(1)<<m.LogWidth)
				if r != a || g != a {
					t.Fatalf("bars of %d at detail %d are tinted", side, detail)
				}
			}
			if math.Abs(cover-0.25) > 0.02 {
				t.Errorf("bars of %d cover %.2f at detail %d", side, cover, detail)
			}
		}
	}
}

func TestEachTexelOfAMipIsTheMeanOfThoseThatItCovers(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		plain := New(paint(1<<random.IntN(7), 1<<random.IntN(7), func(int, int) color.Color { return Black | Color(random.Uint32()) }))
		for _, texture := range []*Texture{plain, plain.InProportion()} {
			for detail, small := range texture.Mips[:MaxDetail] {
				large := texture.Mips[detail+1]
				dx, dy := int(large.LogWidth-small.LogWidth), int(large.LogHeight-small.LogHeight)
				x, y := random.IntN(1<<small.LogWidth), random.IntN(1<<small.LogHeight)
				var want Color
				for shift := 0; shift < 32; shift += 8 {
					sum := Color(2)
					for i := range 4 {
						sum += texture.Texel(large, x<<dx+i%2*dx, y<<dy+i/2*dy) >> shift & 0xff
					}
					want |= sum / 4 << shift
				}
				if got := texture.Texel(small, x, y); got != want {
					t.Fatalf("%d, %d of %+v is %v, want %v", x, y, small, got, want)
				}
			}
		}
	}
}

func TestTheMipsOfABannerKeepItsShape(t *testing.T) {
	banner := New(paint(64, 8, func(x, _ int) color.Color { return [2]Color{White, Black}[x/8%2] })).InProportion()
	for x := range 8 {
		if got := banner.Texel(banner.Mips[0], x, 0); got != [2]Color{White, Black}[x%2] {
			t.Errorf("stripe %d is %v", x, got)
		}
	}
}
