// Package xpm reads X PixMap pictures, which cub3D projects use.
//
// An XPM picture is C source that holds an array of strings: a header, a string for each colour, and one for each row.
//
//	"2 2 2 1",         width, height, colours, characters a pixel
//	". c #ff0000",
//	"  c None",
//	". ",
//	" ."
package xpm

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
)

const (
	maxColors     = 1 << 20
	maxCharacters = 8       // A pixel.
	maxString     = 1 << 16 // Bytes.
)

// Preamble is how many bytes of a file [Is] needs. The format has no signature to rely on.
const Preamble = 4096

// Is reports whether a file that begins so may be an XPM picture.
func Is(start []byte) bool {
	return bytes.Contains(start, []byte("XPM")) || bytes.Contains(start, []byte("char"))
}

// DecodeConfig reads only the size.
func DecodeConfig(r io.Reader) (image.Config, error) {
	x := &reader{source: bufio.NewReader(r), line: 1}
	h, err := x.header()
	return image.Config{ColorModel: color.NRGBAModel, Width: h.width, Height: h.height}, x.located(err)
}

// Decode reads a picture, in memory that follows the length of the file whatever its header claims.
func Decode(r io.Reader) (image.Image, error) {
	x := &reader{source: bufio.NewReader(r), line: 1}
	picture, err := x.picture()
	return picture, x.located(err)
}

type header struct{ width, height, colors, characters int }

type reader struct {
	source *bufio.Reader
	line   int
	text   []byte
}

// located adds the line to an error.
func (x *reader) located(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("XPM line %d: %w", x.line, err)
}

func (x *reader) header() (h header, err error) {
	text, err := x.next()
	if err != nil {
		return h, err
	}
	if _, err := fmt.Sscanf(string(text), "%d %d %d %d", &h.width, &h.height, &h.colors, &h.characters); err != nil {
		return h, fmt.Errorf("%.40q is not a width, a height, a number of colours and the characters a pixel", text)
	}
	if h.colors < 1 || h.colors > maxColors || h.characters < 1 || h.characters > maxCharacters {
		return h, fmt.Errorf("a picture has 1 to %d colours and 1 to %d characters a pixel", maxColors, maxCharacters)
	}
	return h, nil
}

func (x *reader) picture() (image.Image, error) {
	h, err := x.header()
	if err != nil {
		return nil, err
	}
	width, height, characters := h.width, h.height, h.characters
	if min(width, height) < 1 || max(width, height) > maxString {
		return nil, fmt.Errorf("a picture cannot be %d x %d pixels", width, height)
	}
	palette, err := x.palette(h.colors, characters)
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
			c, ok := palette[keyOf(code)]
			if !ok {
				return nil, fmt.Errorf("%q is not among the picture's colours", code)
			}
			pixels = append(pixels, c.R, c.G, c.B, c.A)
		}
	}
	return &image.NRGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}, nil
}

func (x *reader) palette(colors, characters int) (map[uint64]color.NRGBA, error) {
	palette := map[uint64]color.NRGBA{}
	for range colors {
		text, err := x.next()
		if err != nil {
			return nil, err
		}
		if len(text) < characters {
			return nil, fmt.Errorf("%q defines no colour", text)
		}
		name := colorName(string(text[characters:]))
		c, ok := parseColor(name)
		if !ok {
			return nil, fmt.Errorf("%.60q defines no known colour", text)
		}
		palette[keyOf(text[:characters])] = c
	}
	return palette, nil
}

func keyOf(code []byte) (key uint64) {
	for _, b := range code {
		key = key<<8 | uint64(b)
	}
	return key
}

// next returns the next string of the source, passing over comments. It is valid until the next call.
func (x *reader) next() ([]byte, error) {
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
func (x *reader) restOfString() ([]byte, error) {
	x.text = x.text[:0]
	for len(x.text) <= maxString {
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
