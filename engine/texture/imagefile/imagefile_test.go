package imagefile

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

var (
	teal = color.NRGBA{10, 160, 150, 255}
	red  = color.NRGBA{255, 0, 0, 255}
	blue = color.NRGBA{0, 0, 255, 255}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func paint(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	return picture
}

func encoded(encode func(io.Writer, image.Image) error, picture image.Image) string {
	var data bytes.Buffer
	must(0, encode(&data, picture))
	return data.String()
}

func asJPEG(w io.Writer, picture image.Image) error { return jpeg.Encode(w, picture, nil) }

func colorAt(picture image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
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

func tealInEveryFormat() map[string]string {
	plain := paint(8, 8, func(int, int) color.NRGBA { return teal })
	return map[string]string{
		"PNG": encoded(png.Encode, plain), "JPEG": encoded(asJPEG, plain), "BMP": encoded(bmp.Encode, plain),
		"GIF": encoded(func(w io.Writer, _ image.Image) error {
			return gif.Encode(w, image.NewPaletted(plain.Rect, color.Palette{teal}), nil)
		}, nil),
		"WebP": tealWebP(), "XPM": `/* XPM */ "1 1 1 1" ". c #0aa096" "."`,
		"lossy WebP": string(must(hex.DecodeString("524946463c000000574542505650382030000000d001009d012a1000100000c01225a00274ba" +
			"01f80003b000feed072ffc94e35c43ad7fff6009f6009f6009ff5f0c0000"))),
	}
}

func TestEveryFormat(t *testing.T) {
	for name, content := range tealInEveryFormat() {
		if got := colorAt(must(Decode(strings.NewReader(content))), 0, 0); !(colorKey{teal, 2}).matches(got) {
			t.Errorf("%s is %v", name, got)
		}
	}
}

// redOverBlue returns pictures of 1 x 2 pixels in the formats that this package reads itself.
func redOverBlue() map[string]string {
	tga := func(h tgaHeader, rest ...byte) string {
		h.Width, h.Height = 1, 2
		return string(append(must(binary.Append(nil, binary.LittleEndian, h)), rest...))
	}
	fields := func(h bmpHeader, words ...uint32) string {
		h.Signature, h.Width, h.PixelsAt = [2]byte{'B', 'M'}, 1, uint32(bmpHeaderSize+4*(len(words)-2))
		return string(slices.Concat(must(binary.Append(nil, binary.LittleEndian, h)), must(binary.Append(nil, binary.LittleEndian, words))))
	}
	return map[string]string{
		"TGA":               tga(tgaHeader{Kind: trueColor, Bits: 24, RemarkLength: 1}, '!', 255, 0, 0, 0, 0, 255),
		"TGA without alpha": tga(tgaHeader{Kind: trueColor, Bits: 32, Flags: topDown}, 0, 0, 255, 0, 255, 0, 0, 0),
		"TGA of 16 bits":    tga(tgaHeader{Kind: trueColor, Bits: 16}, 0x1f, 0, 0, 0x7c),
		"TGA in runs":       tga(tgaHeader{Kind: trueColor + inRuns, Bits: 24}, 0x80, 255, 0, 0, 0, 0, 0, 255),
		"TGA with a palette": tga(tgaHeader{Kind: paletted + inRuns, HasPalette: 1, FirstColor: 4, Colors: 2, ColorBits: 24, Bits: 8},
			0, 0, 255, 255, 0, 0, 1, 5, 4),
		"BMP 555":  fields(bmpHeader{InfoSize: 40, Height: 2, Bits: 16}, 0x1f, 0x7c00),
		"BMP 565":  fields(bmpHeader{InfoSize: 40, Height: -2, Bits: 16, Compression: bitFields}, 0xf800, 0x7e0, 0x1f, 0xf800, 0x1f),
		"BMP RGBX": fields(bmpHeader{InfoSize: 56, Height: 2, Bits: 32, Compression: bitFields}, 0xff000000, 0xff0000, 0xff00, 0, 0xff00, 0xff000000),
	}
}

func TestTGAAndBitFields(t *testing.T) {
	for name, content := range redOverBlue() {
		if picture, err := Decode(strings.NewReader(content)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if top, bottom := colorAt(picture, 0, 0), colorAt(picture, 0, 1); top != red || bottom != blue {
			t.Errorf("%s is %v over %v", name, top, bottom)
		}
		if _, err := Decode(strings.NewReader(content[:len(content)-1])); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s without its last byte: %v", name, err)
		}
	}
}

func TestAGIFKeepsItsClearMargins(t *testing.T) {
	var data bytes.Buffer
	frame := image.NewPaletted(image.Rect(2, 0, 4, 4), color.Palette{red})
	must(0, gif.EncodeAll(&data, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 4, Height: 4}}))
	if picture := must(Decode(&data)); colorAt(picture, 1, 1).A != 0 || colorAt(picture, 2, 1) != red {
		t.Errorf("left is %v and right %v", picture.At(1, 1), picture.At(2, 1))
	}
}

func TestUnreadablePicturesNameTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                               "empty",
		"<html>404</html>":               "not a PNG",
		"version https://git-lfs.github": "git lfs pull",
		tealInEveryFormat()["PNG"][:40]:  "cut short",
		`/* XPM */ "1 1 1 1" ". c red"`:  "cut short",
		`/* XPM */ "9000 1 1 1"`:         "8192",
		`/* XPM */ "-3 1 1 1"`:           "no pixels",
		encoded(png.Encode, image.NewGray(image.Rect(0, 0, MaxSide+1, 1))): "8193 x 1 pixels, and the limit is 8192 x 8192",
	} {
		if _, err := Decode(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestOnlyAUsualBackdropIsCutOut(t *testing.T) {
	black, magenta, cyan := color.NRGBA{A: 255}, color.NRGBA{252, 0, 252, 255}, color.NRGBA{0, 255, 255, 255}
	figure := func(backdrop, body color.NRGBA, where image.Rectangle) image.Image {
		return paint(64, 64, func(x, y int) color.NRGBA {
			if image.Pt(x, y).In(where) {
				return body
			}
			return backdrop
		})
	}
	standing := image.Rect(24, 16, 40, 64)
	for name, c := range map[string]struct {
		picture image.Image
		cut     bool
	}{
		"on black":        {figure(black, teal, standing), true},
		"on magenta":      {figure(magenta, teal, standing), true},
		"on cyan":         {figure(cyan, red, standing), true},
		"in a JPEG":       {must(Decode(strings.NewReader(encoded(asJPEG, figure(magenta, teal, standing))))), true},
		"on red":          {figure(red, teal, standing), false},
		"with alpha":      {figure(black, color.NRGBA{}, standing), false},
		"outlined":        {figure(black, teal, image.Rect(1, 1, 63, 63)), false},
		"half and half":   {figure(cyan, red, image.Rect(0, 32, 64, 64)), false},
		"just the colour": {figure(magenta, magenta, standing), false},
	} {
		cutOut, ok := CutOut(c.picture, c.picture.Bounds())
		if ok != c.cut || ok && (colorAt(cutOut, 8, 40).A != 0 || colorAt(cutOut, 32, 40).A != 255) {
			t.Errorf("%s: cut out is %v", name, ok)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seeds := range []map[string]string{tealInEveryFormat(), redOverBlue(), runLengthBMPs()} {
		for _, content := range seeds {
			f.Add(content)
		}
	}
	f.Fuzz(func(t *testing.T, content string) {
		size, err := Size(strings.NewReader(content))
		if err != nil || size.X*size.Y > 1<<16 { // Larger ones only slow the search.
			return
		}
		if picture, err := Decode(strings.NewReader(content)); err == nil && picture.Bounds().Size() != size {
			t.Fatalf("the header says %v, and the picture is %v", size, picture.Bounds())
		}
	})
}

// runLengthBMP returns a file of 5 x 2 pixels whose colours have 0, 1 and 2 for their red.
func runLengthBMP(bits uint16, compression uint32, runs string) string {
	header, _ := binary.Append(nil, binary.LittleEndian, bmpHeader{
		Signature: [2]byte{'B', 'M'}, PixelsAt: bmpHeaderSize + 12, InfoSize: 40, Width: 5, Height: 2, Bits: bits, Compression: compression,
	})
	return string(header) + "\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x02\x00" + runs
}

// runLengthBMPs each have three pixels as they are and a run that is too long, and above those a jump and a run.
func runLengthBMPs() map[string]string {
	return map[string]string{
		"8 bits": runLengthBMP(8, runsOf8, "\x00\x03\x01\x02\x01\x00\x09\x02\x00\x00"+"\x00\x02\x02\x00\x01\x01\x01\x02\x00\x01"),
		"4 bits": runLengthBMP(4, runsOf4, "\x00\x03\x12\x10\x09\x22\x00\x00"+"\x00\x02\x02\x00\x02\x12\x00\x01"),
	}
}

func TestRunLengthBMP(t *testing.T) {
	for name, content := range runLengthBMPs() {
		picture, err := Decode(strings.NewReader(content))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var reds []byte
		for i := range 10 {
			red, _, _, _ := picture.At(i%5, i/5).RGBA()
			reds = append(reds, '0'+byte(red))
		}
		if want := "00120" + "12122"; string(reds) != want {
			t.Errorf("%s: the pixels are %s, want %s", name, reds, want)
		}
		if _, err := Decode(strings.NewReader(content[:len(content)-3])); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s, cut short: %v", name, err)
		}
	}
}
