package story

import (
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// Logo returns the name of the engine, cut from whatever wall paints, and edged with metal.
func Logo(wall pack.Recipe, metal paint.Ink) pack.Picture {
	const pitch, stroke = 31, 7
	// The strokes of each letter, through corners in a box of 18 x 40.
	letters := map[rune][][]float64{
		'G': {{18, 7, 18, 4, 14, 0, 4, 0, 0, 4, 0, 36, 4, 40, 14, 40, 18, 36, 18, 22, 11, 22}},
		'R': {{0, 40, 0, 0, 14, 0, 18, 4, 18, 17, 14, 21, 0, 21}, {11, 21, 18, 31, 18, 40}},
		'I': {{3, 0, 15, 0}, {9, 0, 9, 40}, {3, 40, 15, 40}},
		'D': {{0, 0, 12, 0, 18, 6, 18, 34, 12, 40, 0, 40, 0, 0}},
		'C': {{18, 7, 18, 4, 14, 0, 4, 0, 0, 4, 0, 36, 4, 40, 14, 40, 18, 36, 18, 33}},
		'A': {{0, 40, 0, 7, 7, 0, 11, 0, 18, 7, 18, 40}, {0, 24, 18, 24}},
		'S': {{18, 7, 18, 4, 14, 0, 4, 0, 0, 4, 0, 15, 4, 19, 14, 21, 18, 25, 18, 36, 14, 40, 4, 40, 0, 36, 0, 33}},
		'T': {{0, 0, 18, 0}, {9, 0, 9, 40}},
	}
	return pack.Painted("pages", "logo", 256, 64, func(c *paint.Canvas) {
		face := paint.NewCanvas(pack.Side, pack.Side, "logo")
		wall(face)
		var strokes []paint.Shape
		for i, letter := range "GRIDCAST" {
			for _, corners := range letters[letter] {
				strokes = append(strokes, paint.Line(stroke, corners...).Move(9.5+pitch*float64(i), 10.5))
			}
		}
		word := strokes[0]
		for _, next := range strokes[1:] {
			word = word.Or(next)
		}
		c.Lay(word.Grow(2.4).Move(1.5, 3), metal.Ramp.At(0.6), 0, 0)
		c.Lay(word.Grow(2), metal, 6, 1.5)
		c.Within(word, func(x, y float64, p *paint.Pixel) {
			*p = *face.At(x, y)
			p.Tone, p.Height = p.Tone+1.8-y/24, 3.5+p.Height/3
		})
	})
}
