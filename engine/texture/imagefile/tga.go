package imagefile

import (
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
)

// A TGA file is a header, a remark, perhaps a palette, and rows of pixels, which may be packed in runs.

type tgaHeader struct {
	RemarkLength, HasPalette, Kind uint8
	FirstColor, Colors             uint16
	ColorBits                      uint8
	_                              [4]byte
	Width, Height                  uint16
	Bits, Flags                    uint8
}

const (
	// The kinds of picture, to which inRuns may be added.
	paletted, trueColor, grey = 1, 2, 3
	inRuns                    = 8
	// The flags.
	alphaBits, rightToLeft, topDown = 0x0f, 0x10, 0x20
)

// isTGA reports whether a file begins with a header that makes sense. The format has no signature there.
func isTGA(start []byte) bool {
	var h tgaHeader
	if _, err := binary.Decode(start, binary.LittleEndian, &h); err != nil || h.HasPalette > 1 {
		return false
	}
	isColor := func(bits uint8) bool { return bits == 15 || bits == 16 || bits == 24 || bits == 32 }
	switch h.Kind &^ inRuns {
	case paletted:
		return h.HasPalette == 1 && h.Bits == 8 && isColor(h.ColorBits)
	case trueColor:
		return isColor(h.Bits)
	case grey:
		return h.Bits == 8 || h.Bits == 16
	}
	return false
}

func tgaConfig(r io.Reader) (image.Config, error) {
	var h tgaHeader
	err := binary.Read(r, binary.LittleEndian, &h)
	return image.Config{Width: int(h.Width), Height: int(h.Height)}, err
}

func (h tgaHeader) packing(bits uint8) packing {
	p := packing{bytes: (int(bits) + 7) / 8, masks: [4]uint32{0xff0000, 0xff00, 0xff, 0xff000000}}
	switch {
	case h.Kind&^inRuns == grey:
		p.masks = [4]uint32{0xff, 0xff, 0xff, 0xff00}
	case p.bytes == 2:
		p.masks = [4]uint32{0x7c00, 0x3e0, 0x1f, uint32(min(h.Flags&alphaBits, 1)) << 15}
	}
	return p
}

func decodeTGA(r io.Reader) (image.Image, error) {
	var h tgaHeader
	if err := binary.Read(r, binary.LittleEndian, &h); err != nil {
		return nil, err
	}
	colors, pixels := h.packing(h.ColorBits), h.packing(h.Bits)
	preamble := make([]byte, int(h.RemarkLength)+int(h.HasPalette)*int(h.Colors)*colors.bytes)
	if _, err := io.ReadFull(r, preamble); err != nil {
		return nil, err
	}
	unpack := pixels.unpack
	if h.Kind&^inRuns == paletted {
		palette := colors.unpack(make([]byte, 4*int(h.FirstColor)), preamble[h.RemarkLength:])
		palette = append(palette, make([]byte, 4*256)...) // So that every index has a colour.
		unpack = func(channels, row []byte) []byte {
			for _, index := range row {
				channels = append(channels, palette[4*int(index):][:4]...)
			}
			return channels
		}
	}
	if h.Flags&rightToLeft != 0 {
		return nil, errors.New("the TGA file's rows run from right to left")
	}
	if h.Kind&inRuns != 0 {
		r = &runReader{source: r, pixel: pixels.bytes}
	}
	return readRows(r, image.Pt(int(h.Width), int(h.Height)), int(h.Width)*pixels.bytes, h.Flags&topDown == 0, unpack)
}

// A runReader unpacks runs. Each is a count and then so many pixels or, if the count's top bit is set, one to repeat.
type runReader struct {
	source io.Reader
	pixel  int // Bytes.
	buffer [128 * 4]byte
	unread []byte
}

func (r *runReader) Read(p []byte) (int, error) {
	if len(r.unread) == 0 {
		if _, err := io.ReadFull(r.source, r.buffer[:1]); err != nil {
			return 0, err
		}
		run := r.buffer[:(int(r.buffer[0]&0x7f)+1)*r.pixel]
		given := run
		if r.buffer[0]&0x80 != 0 {
			given = run[:r.pixel]
		}
		if _, err := io.ReadFull(r.source, given); err != nil {
			return 0, err
		}
		for pixel := range slices.Chunk(run[len(given):], r.pixel) {
			copy(pixel, given)
		}
		r.unread = run
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}
