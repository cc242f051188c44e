package imagefile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"
)

// isRunLength reports whether the file has a palette and runs of equal pixels, as ImageMagick writes pictures of few colours.
func (h bmpHeader) isRunLength() bool {
	return h.Compression == runsOf8 && h.Bits == 8 || h.Compression == runsOf4 && h.Bits == 4
}

// decodeRuns reads what follows the header. Pixels that the runs skip have the first colour.
func (h bmpHeader) decodeRuns(r *bufio.Reader) (image.Image, error) {
	palette, err := h.readPalette(r)
	if err != nil {
		return nil, err
	}
	picture := image.NewPaletted(image.Rectangle{Max: h.size()}, palette)
	const endOfRow, endOfPicture, jump = 0, 1, 2
	perByte := 8 / int(h.Bits)
	var buffer [256]byte
	for at := image.Pt(0, h.size().Y-1); at.Y >= 0; { // The bottom row comes first.
		if _, err := io.ReadFull(r, buffer[:2]); err != nil {
			return nil, err
		}
		count, value := int(buffer[0]), buffer[1]
		var packed []byte
		switch {
		case count > 0:
			packed = bytes.Repeat([]byte{value}, count)
		case value == endOfRow:
			at = image.Pt(0, at.Y-1)
		case value == endOfPicture:
			return picture, nil
		case value == jump:
			_, err = io.ReadFull(r, buffer[:2])
			at = at.Add(image.Pt(int(buffer[0]), -int(buffer[1])))
		default: // So many pixels as they are, padded to an even number of bytes.
			count = int(value)
			packed = buffer[:((count+perByte-1)/perByte+1)&^1]
			_, err = io.ReadFull(r, packed)
		}
		if err != nil {
			return nil, err
		}
		for i := range min(count, h.size().X-at.X) {
			picture.SetColorIndex(at.X+i, at.Y, packed[i/perByte]<<(4*(i%perByte))>>(8-h.Bits))
		}
		at.X += count
	}
	return picture, nil
}

// readPalette reads up to the pixels. The colours that the file leaves out are black.
func (h bmpHeader) readPalette(r io.Reader) (color.Palette, error) {
	const fileHeaderSize = 14
	start := fileHeaderSize + int64(h.InfoSize)
	if _, err := io.CopyN(io.Discard, r, start-bmpHeaderSize); err != nil {
		return nil, err
	}
	var colors [256]struct{ B, G, R, _ uint8 }
	given := min(max(int64(h.PixelsAt)-start, 0)/4, 256)
	if err := binary.Read(r, binary.LittleEndian, colors[:given]); err != nil {
		return nil, err
	}
	var palette color.Palette
	for _, c := range colors {
		palette = append(palette, color.NRGBA{c.R, c.G, c.B, 0xff})
	}
	_, err := io.CopyN(io.Discard, r, int64(h.PixelsAt)-start-4*given)
	return palette, err
}
