package imagefile

import (
	"bufio"
	"encoding/binary"
	"errors"
	"image"
	"io"
)

// Package bmp reads most BMP files. This reads the rest that paint programs write: those of 16 bits a pixel, those
// that give a mask for each channel, and those that are packed in runs.

type bmpHeader struct {
	Signature          [2]byte
	_                  [8]byte
	PixelsAt, InfoSize uint32
	Width, Height      int32
	_, Bits            uint16
	Compression        uint32
	_                  [20]byte
}

const (
	bmpHeaderSize = 54
	// The values of Compression.
	runsOf8, runsOf4          = 1, 2
	bitFields, alphaBitFields = 3, 6
)

func isOtherBMP(start []byte) bool {
	var h bmpHeader
	_, err := binary.Decode(start, binary.LittleEndian, &h)
	return err == nil && string(h.Signature[:]) == "BM" && h.InfoSize >= 40 &&
		(h.isRunLength() || h.Bits == 16 || h.Bits == 32 && (h.Compression == bitFields || h.Compression == alphaBitFields))
}

func (h bmpHeader) size() image.Point {
	return image.Pt(int(h.Width), max(int(h.Height), -int(h.Height))) // A negative height means that the top row comes first.
}

func otherBMPConfig(r io.Reader) (image.Config, error) {
	var h bmpHeader
	err := binary.Read(r, binary.LittleEndian, &h)
	return image.Config{Width: h.size().X, Height: h.size().Y}, err
}

func decodeOtherBMP(r io.Reader) (image.Image, error) {
	var h bmpHeader
	if err := binary.Read(r, binary.LittleEndian, &h); err != nil {
		return nil, err
	}
	if h.isRunLength() {
		return h.decodeRuns(bufio.NewReader(r))
	}
	p := packing{bytes: int(h.Bits) / 8, masks: [4]uint32{0x7c00, 0x3e0, 0x1f}}
	var masks []uint32
	switch {
	case h.Compression == alphaBitFields || h.Compression == bitFields && h.InfoSize >= 56:
		masks = p.masks[:4]
	case h.Compression == bitFields:
		masks = p.masks[:3]
	case h.Compression != 0:
		return nil, errors.New("the BMP file is compressed")
	}
	if err := binary.Read(r, binary.LittleEndian, masks); err != nil {
		return nil, err
	}
	if _, err := io.CopyN(io.Discard, r, int64(h.PixelsAt)-int64(bmpHeaderSize+4*len(masks))); err != nil {
		return nil, err
	}
	width := h.size().X * p.bytes
	return readRows(r, h.size(), (width+3)&^3, h.Height > 0, func(channels, row []byte) []byte { return p.unpack(channels, row[:width]) })
}
