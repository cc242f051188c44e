package paint

import (
	"math"
	"testing"
)

func grey() *Ramp { return NewRamp(0x000000, 0xffffff) }

// A drawing made across the canvas's edges must be the same drawing, light and shadow included, rolled round.
func TestDrawingsTileWithoutASeam(t *testing.T) {
	ramp, random := grey(), Seeded("shifts")
	draw := func(dx, dy float64) *Canvas {
		c := NewCanvas(64, 64, "")
		c.Fill(ramp.At(4))
		c.Lay(Star(32, 32, 20, 9, 5).Move(dx, dy), ramp.At(5), 5, 3)
		c.Emboss(Line(3, 10, 12, 50, 40).Move(dx, dy), -2, 1)
		return c
	}
	want := draw(0, 0).Picture()
	for range 20 {
		dx, dy := random.IntN(128)-64, random.IntN(128)-64
		got := draw(float64(dx), float64(dy)).Picture()
		for i := range 64 * 64 {
			if x, y := i%64, i/64; got.At((x+dx)&63, (y+dy)&63) != want.At(x, y) {
				t.Fatalf("moved by %d, %d: pixel %d, %d changed", dx, dy, x, y)
			}
		}
	}
}

func TestNoiseRepeatsWithTheCanvas(t *testing.T) {
	c := NewCanvas(64, 32, "noise")
	noise := c.Noise(5, 3, 3)
	c.Each(func(x, y float64, _ *Pixel) {
		if here := noise(x, y); math.Abs(here-noise(x+64, y)) > 1e-9 || math.Abs(here-noise(x, y-32)) > 1e-9 {
			t.Fatalf("noise at %v, %v does not repeat", x, y)
		}
	})
}

func TestCellsCoverEachPixelOnce(t *testing.T) {
	c := NewCanvas(64, 64, "cells")
	for _, cell := range c.Cells(4, 6, 0.42) {
		c.Shade(cell, 1)
	}
	c.Each(func(x, y float64, p *Pixel) {
		if p.Tone != 1 {
			t.Fatalf("pixel %v, %v is in %v cells", x, y, p.Tone)
		}
	})
}

func TestLightComesFromTheUpperLeft(t *testing.T) {
	c, ramp := NewCanvas(32, 32, ""), grey()
	c.Fill(ramp.At(5))
	c.Lay(Rect(8, 8, 12, 12), ramp.At(5), 3, 0)
	picture := c.Picture()
	for _, test := range []struct {
		what string
		x, y int
		sign float64
	}{
		{"top edge", 14, 8, 1}, {"left edge", 8, 14, 1}, {"bottom edge", 14, 19, -1}, {"right edge", 19, 14, -1},
		{"ground below", 14, 20, -1}, {"ground above", 14, 7, 0}, {"face", 14, 14, 0},
	} {
		change := float64(picture.NRGBAAt(test.x, test.y).R) - float64(ramp[5].R)
		if Clamp(change, -1, 1) != test.sign {
			t.Errorf("%s: brightness changes by %v, want the sign of %v", test.what, change, test.sign)
		}
	}
}
