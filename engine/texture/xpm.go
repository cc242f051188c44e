package texture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// An XPM picture is C source that holds an array of strings: a header, a string for each colour, and one for each row.
//
//	"2 2 2 1",         width, height, colours, characters a pixel
//	". c #ff0000",
//	"  c None",
//	". ",
//	" ."

const (
	xpmMaxColors     = 1 << 20
	xpmMaxCharacters = 8    // A pixel.
	xpmMaxPreamble   = 4096 // Bytes before the word XPM or the first brace.
)

var errNoPicture = errors.New("the file is not a PNG, JPEG, GIF, BMP, WebP or XPM picture")

// decodeXPM reads the pixels only if admit accepts their number.
func decodeXPM(r *bufio.Reader, admit func(size image.Point) (bool, error)) (image.Image, error) {
	start, _ := r.Peek(xpmMaxPreamble) // A shorter file gives what it has.
	if len(start) == 0 {
		return nil, errors.New("the file is empty")
	}
	if !bytes.Contains(start, []byte("XPM")) && !bytes.Contains(start, []byte("char")) {
		return nil, errNoPicture
	}
	x := &xpmReader{source: r, line: 1}
	picture, err := x.picture(admit)
	if errors.Is(err, io.EOF) {
		return nil, damaged(err)
	} else if err != nil {
		return nil, fmt.Errorf("XPM line %d: %w", x.line, err)
	}
	return picture, nil
}

type xpmReader struct {
	source *bufio.Reader
	line   int
	text   []byte
}

func (x *xpmReader) picture(admit func(size image.Point) (bool, error)) (image.Image, error) {
	header, err := x.next()
	if err != nil {
		return nil, err
	}
	var width, height, colors, characters int
	if _, err := fmt.Sscanf(string(header), "%d %d %d %d", &width, &height, &colors, &characters); err != nil {
		return nil, fmt.Errorf("%.40q is not a width, a height, a number of colours and the characters a pixel", header)
	}
	if colors < 1 || colors > xpmMaxColors || characters < 1 || characters > xpmMaxCharacters {
		return nil, fmt.Errorf("a picture has 1 to %d colours and 1 to %d characters a pixel", xpmMaxColors, xpmMaxCharacters)
	}
	if ok, err := admit(image.Pt(width, height)); !ok {
		return nil, err
	}
	palette, err := x.palette(colors, characters)
	if err != nil {
		return nil, err
	}

	var pixels []byte // Grown as rows arrive, so that a header alone costs nothing.
	for range height {
		row, err := x.next()
		if err != nil {
			return nil, err
		}
		if len(row) < width*characters {
			return nil, fmt.Errorf("the row has %d pixels, and the picture is %d wide", len(row)/characters, width)
		}
		if cap(pixels)-len(pixels) < 4*width {
			pixels = slices.Grow(pixels, min(len(pixels)+4*width, 4*width*height-len(pixels)))
		}
		for code := range slices.Chunk(row[:width*characters], characters) {
			c, ok := palette[xpmKey(code)]
			if !ok {
				return nil, fmt.Errorf("%q is not among the picture's colours", code)
			}
			pixels = append(pixels, c.R, c.G, c.B, c.A)
		}
	}
	return &image.NRGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}, nil
}

func (x *xpmReader) palette(colors, characters int) (map[uint64]color.NRGBA, error) {
	palette := map[uint64]color.NRGBA{}
	for range colors {
		text, err := x.next()
		if err != nil {
			return nil, err
		}
		if len(text) < characters {
			return nil, fmt.Errorf("%q defines no colour", text)
		}
		name := xpmColorName(string(text[characters:]))
		c, ok := xpmColor(name)
		if !ok {
			return nil, fmt.Errorf("%.60q defines no known colour", text)
		}
		palette[xpmKey(text[:characters])] = c
	}
	return palette, nil
}

func xpmKey(code []byte) (key uint64) {
	for _, b := range code {
		key = key<<8 | uint64(b)
	}
	return key
}

// next returns the next string of the source, passing over comments. It is valid until the next call.
func (x *xpmReader) next() ([]byte, error) {
	var previous byte
	var comment string // What ends the comment that the reader is in.
	for {
		b, err := x.source.ReadByte()
		if err != nil {
			return nil, err
		}
		if b == '\n' {
			x.line++
		}
		switch {
		case comment == "*/" && previous == '*' && b == '/', comment == "\n" && b == '\n':
			comment, b = "", 0
		case comment != "":
		case previous == '/' && b == '*':
			comment, b = "*/", 0
		case previous == '/' && b == '/':
			comment = "\n"
		case b == '"':
			return x.restOfString()
		}
		previous = b
	}
}

// restOfString reads up to the closing quote. As in libXpm, a backslash is a character like any other.
func (x *xpmReader) restOfString() ([]byte, error) {
	x.text = x.text[:0]
	for len(x.text) <= MaxPictureSide*xpmMaxCharacters {
		part, err := x.source.ReadSlice('"')
		x.text = append(x.text, part...)
		switch {
		case bytes.IndexByte(part, '\n') >= 0:
			return nil, errors.New("the string has no closing quote")
		case err == nil:
			return x.text[:len(x.text)-1], nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return nil, err
		}
	}
	return nil, errors.New("the string is longer than any row may be")
}

// xpmColorName picks from a definition such as "m white c light blue s sky" the name for the best kind of display,
// in lower case and without its spaces.
func xpmColorName(definition string) string {
	displays := []string{"c", "g", "g4", "m", "s"} // Colour, two kinds of grey, monochrome; and a symbol, which is no colour.
	names := make([]string, len(displays))
	display := -1
	for word := range strings.FieldsSeq(strings.ToLower(definition)) {
		if i := slices.Index(displays, word); i >= 0 && (display < 0 || names[display] != "") {
			display = i
		} else if display >= 0 && len(names[display]) < 64 {
			names[display] += word
		}
	}
	for _, name := range names[:len(names)-1] {
		if name != "" {
			return name
		}
	}
	return names[len(names)-1] // Some programs write only "s None".
}

// xpmColor reads a colour as X11 does.
func xpmColor(name string) (color.NRGBA, bool) {
	if name == "none" || name == "transparent" {
		return color.NRGBA{}, true
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		return xpmHexColor(digits)
	}
	name = strings.ReplaceAll(name, "grey", "gray")
	base := strings.TrimRight(name, "0123456789")
	number, err := strconv.Atoi(name[len(base):])
	if err == nil && base == "gray" && number <= 100 {
		level := uint8((number*255 + 49) / 100)
		return color.NRGBA{level, level, level, 255}, true
	}
	c, ok := x11Color(base)
	switch {
	case base == name:
		return color.NRGBA(c), ok
	case ok && 1 <= number && number <= 4:
		// X11 has four shades of many colours, which are close to these parts of the colour at its brightest.
		scale := []float64{255, 238, 205, 139}[number-1] / float64(max(c.R, c.G, c.B, 1))
		shade := func(channel uint8) uint8 { return uint8(math.Round(float64(channel) * scale)) }
		return color.NRGBA{shade(c.R), shade(c.G), shade(c.B), 255}, true
	}
	return color.NRGBA{}, false
}

// x11Color returns the colour with a name. Those of the web are X11's, but for these few.
func x11Color(name string) (color.RGBA, bool) {
	rgb := func(r, g, b uint8) (color.RGBA, bool) { return color.RGBA{r, g, b, 255}, true }
	switch name {
	case "gray":
		return rgb(190, 190, 190)
	case "green":
		return rgb(0, 255, 0)
	case "maroon":
		return rgb(176, 48, 96)
	case "purple":
		return rgb(160, 32, 240)
	case "navyblue":
		return rgb(0, 0, 128)
	case "lightgoldenrod":
		return rgb(238, 221, 130)
	case "lightslateblue":
		return rgb(132, 112, 255)
	case "violetred":
		return rgb(208, 32, 144)
	}
	c, ok := colornames.Map[name]
	return c, ok
}

// xpmHexColor reads three channels of one to four digits each, or the four channels that ImageMagick may write.
func xpmHexColor(digits string) (color.NRGBA, bool) {
	channels := [4]uint8{3: 255}
	count := 3
	if len(digits) == 8 || len(digits) == 16 {
		count = 4
	}
	each := len(digits) / count
	if each < 1 || each > 4 || each*count != len(digits) {
		return color.NRGBA{}, false
	}
	for i := range count {
		value, err := strconv.ParseUint(digits[i*each:][:each], 16, 16)
		if err != nil {
			return color.NRGBA{}, false
		}
		if each == 1 {
			channels[i] = uint8(value * 0x11)
		} else {
			channels[i] = uint8(value >> (4*each - 8))
		}
	}
	return color.NRGBA{channels[0], channels[1], channels[2], channels[3]}, true
}
