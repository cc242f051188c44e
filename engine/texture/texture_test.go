package texture

import (
	"bytes"
	"encoding/hex"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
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
	stripes := paint(MaxPictureSide, 2, func(x, _ int) color.Color { return [4]Color{White, Black, Black, Black}[x%4] })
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
				if cover += float64(a) / 255 / float64(int(1)<<m.LogWidth); r != a || g != a {
					t.Fatalf("bars of %d at detail %d are tinted", side, detail)
				}
			}
			if math.Abs(cover-0.25) > 0.02 {
				t.Errorf("bars of %d cover %.2f at detail %d", side, cover, detail)
			}
		}
	}
}

// tealWebP is a lossless picture of one pixel: its five prefix codes each hold one symbol, so the pixel takes no bits.
func tealWebP() string {
	var stream []byte
	length := 0
	put := func(value, bits int) {
		for i := range bits {
			if length%8 == 0 {
				stream = append(stream, 0)
			}
			stream[length/8] |= byte(value >> i & 1 << (length % 8))
			length++
		}
	}
	put(0x2f, 8)
	put(0, 14+14+1+3+3) // The size less one, alpha, version; no transform, cache or meta codes.
	for _, symbol := range []int{160, 10, 150, 255, 0} {
		put(0b101, 3)
		put(symbol, 8)
	}
	stream = append(stream, make([]byte, 16-len(stream))...)
	return "RIFF\x1c\x00\x00\x00WEBPVP8L\x10\x00\x00\x00" + string(stream)
}

// tealInEveryFormat returns a pack of pictures that all look the same.
func tealInEveryFormat() tree {
	var asJPEG, asGIF, asBMP bytes.Buffer
	must(0, jpeg.Encode(&asJPEG, plain(teal), nil))
	must(0, gif.Encode(&asGIF, image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{teal}), nil))
	must(0, bmp.Encode(&asBMP, plain(teal)))
	return tree{
		"a.png": plainPNG(teal), "b.JPG": asJPEG.String(), "c.jpeg": asJPEG.String(), "d.gif": asGIF.String(),
		"e.bmp": asBMP.String(), "f.webp": tealWebP(), "g.xpm": `/* XPM */ "1 1 1 1" ". c #0aa096" "."`,
		"lossy.webp": string(must(hex.DecodeString("524946463c000000574542505650382030000000d001009d012a1000100000c01225a00274ba" +
			"01f80003b000feed072ffc94e35c43ad7fff6009f6009f6009ff5f0c0000"))),
		"misnamed.png": asJPEG.String(),
	}
}

func TestEveryFormat(t *testing.T) {
	files := tealInEveryFormat()
	c := chainOf(files.folder(t))
	set, warnings := load(t, c, walls(c[0].Names()...))
	if len(warnings) > 0 || len(c[0].Names()) != len(files) {
		t.Fatal(warnings, c[0].Names())
	}
	for _, name := range c[0].Names() {
		if got := set.Get(name).First().Average(); distance(got, teal) > 2 {
			t.Errorf("%s is %v", name, got)
		}
	}
}

func TestAGIFKeepsItsClearMargins(t *testing.T) {
	var data bytes.Buffer
	frame := image.NewPaletted(image.Rect(2, 0, 4, 4), color.Palette{red})
	must(0, gif.EncodeAll(&data, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 4, Height: 4}}))
	texture := New(must(Decode(&data)))
	if left, right := texture.Sample(0.2, 0.5, 2), texture.Sample(0.7, 0.5, 2); left != 0 || right != red {
		t.Errorf("left is %v and right %v", left, right)
	}
}

func TestUnreadablePicturesNameTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                  "empty",
		"<html>404</html>":  "not a PNG",
		plainPNG(teal)[:40]: "cut short",
		encode(image.NewGray(image.Rect(0, 0, MaxPictureSide+1, 1))): "8193 x 1 pixels, and the limit is 8192 x 8192",
	} {
		if _, err := Decode(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, content := range tealInEveryFormat() {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		var promised image.Point
		picture, _ := decode(strings.NewReader(content), func(size image.Point) bool {
			promised = size
			return size.X*size.Y < 1<<16 // Larger ones only slow the search.
		})
		if picture != nil && New(picture).Aspect != float64(promised.X)/float64(promised.Y) {
			t.Fatalf("the header says %v, and the picture is %v", promised, picture.Bounds())
		}
	})
}
