package windowtest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"os"
	"time"
)

// Screenshot returns what is on the screen.
func (d *Desktop) Screenshot() *image.RGBA {
	d.t.Helper()
	dump, err := os.ReadFile(d.screen)
	d.check(err)
	// The file is an X window dump: a header of big-endian words, a table of colours, then rows of B, G, R, nothing.
	const headerSize, width, height, bytesPerLine, colors, bytesPerColor = 0, 4, 5, 12, 19, 12
	word := func(index int) int { return int(binary.BigEndian.Uint32(dump[4*index:])) }
	shot := &image.RGBA{
		Pix:    dump[word(headerSize)+word(colors)*bytesPerColor:][:word(height)*word(bytesPerLine)],
		Stride: word(bytesPerLine),
		Rect:   image.Rect(0, 0, word(width), word(height)),
	}
	for p := shot.Pix; len(p) >= 4; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	return shot
}

// Difference returns the fraction of pixels that differ between two screenshots.
func Difference(a, b *image.RGBA) float64 {
	differing := 0
	for i := 0; i < len(a.Pix); i += 4 {
		if !bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			differing++
		}
	}
	return float64(differing) / float64(len(a.Pix)/4)
}

// Share returns the fraction of the screen that has about some colour.
func (d *Desktop) Share(c color.RGBA) float64 {
	d.t.Helper()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 12 }
	count, pixels := 0, d.Screenshot().Pix
	for p := pixels; len(p) >= 4; p = p[4:] {
		if near(p[0], c.R) && near(p[1], c.G) && near(p[2], c.B) {
			count++
		}
	}
	return float64(count) / float64(len(pixels)/4)
}

// WaitForPicture waits until a window has drawn something on the black screen, and returns a screenshot.
func (d *Desktop) WaitForPicture() *image.RGBA {
	d.t.Helper()
	black := d.Screenshot()
	copy(black.Pix, bytes.Repeat([]byte{0, 0, 0, 0xff}, len(black.Pix)/4))
	return d.WaitForChange(black, 0.01)
}

// WaitForChange waits until more than a fraction of the screen differs from before, and returns a screenshot.
func (d *Desktop) WaitForChange(before *image.RGBA, fraction float64) (after *image.RGBA) {
	d.t.Helper()
	d.WaitFor("the picture to change", func() bool {
		after = d.Screenshot()
		return Difference(before, after) > fraction
	})
	return after
}

// WaitForRest waits until at most a fraction of the screen changes in a quarter of a second, and returns a screenshot.
func (d *Desktop) WaitForRest(fraction float64) (after *image.RGBA) {
	d.t.Helper()
	after = d.Screenshot()
	d.WaitFor("the picture to come to rest", func() bool {
		before := after
		time.Sleep(250 * time.Millisecond)
		after = d.Screenshot()
		return Difference(before, after) <= fraction
	})
	return after
}
