package game

import (
	"image"
	"strconv"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// logo is the game's name as a map, with # for a wall.
var logo = [...]string{
	".####.#####..##.#####...####..####...####.######",
	"##....##..##.##.##..##.##....##..##.##......##..",
	"##....##..##.##.##..##.##....##..##.##......##..",
	"##.##.#####..##.##..##.##....######..###....##..",
	"##.##.##.##..##.##..##.##....##..##....##...##..",
	"##.##.##..##.##.##..##.##....##..##....##...##..",
	".####.##..##.##.#####...####.##..##.####....##..",
}

// drawLogo draws the name in blocks so many pixels wide, and returns the y at which it ends.
func drawLogo(p pen, at image.Point, side int) int {
	side = max(side, 2)
	eachBlock := func(draw func(r image.Rectangle, color texture.Color)) {
		for y, row := range logo {
			color := amber.Mix(paper, 0.25).Mix(ember, float64(y)/float64(len(logo)-1))
			for x := range row {
				if row[x] == '#' {
					draw(box(at.X+x*side, at.Y+y*side, side, side), color)
				}
			}
		}
	}
	depth, joint := side/2, side/8
	eachBlock(func(r image.Rectangle, _ texture.Color) {
		for d := 1; d <= depth; d++ {
			p.Fill(r.Add(image.Pt(d, d)), ember.Mix(night, 0.72))
		}
	})
	eachBlock(func(r image.Rectangle, color texture.Color) {
		p.Fill(r, color.Mix(night, 0.35))
		r.Max = r.Max.Sub(image.Pt(joint, joint))
		p.Fill(r, color)
		p.Fill(box(r.Min.X, r.Min.Y, r.Dx(), joint), ui.Fade(texture.White, 0.35))
	})
	return at.Y + len(logo)*side + depth
}

// digits are 0 to 9 in the logo's style. They read at a glance, which the text font's slashed zero does not.
var digits = [...]string{
	".####....##....####...####.....##..######..####..######..####...####..",
	"##..##..###...##..##.##..##...###..##.....##.........##.##..##.##..##.",
	"##..##...##.......##.....##..####..#####..#####.....##..##..##.##..##.",
	"##..##...##......##....###..##.##......##.##..##...##....####...#####.",
	"##..##...##.....##.......##.######.....##.##..##...##...##..##.....##.",
	"##..##...##....##....##..##....##..##..##.##..##...##...##..##.....##.",
	".####...####..######..####.....##...####...####....##....####...####..",
}

// A digit is so many blocks wide, with the gap after it.
const digitWidth = 7

// drawNumber draws a number that is not negative in blocks so many pixels wide, half way down a box from its left.
func drawNumber(p pen, r image.Rectangle, side int, color texture.Color, number int) {
	var buffer [20]byte
	top := r.Min.Y + (r.Dy()-len(digits)*side)/2
	for place, digit := range strconv.AppendInt(buffer[:0], int64(number), 10) {
		for y, row := range digits {
			for x, block := range row[int(digit-'0')*digitWidth:][:digitWidth] {
				if block == '#' {
					p.Fill(box(r.Min.X+(place*digitWidth+x)*side, top+y*side, side, side), color)
				}
			}
		}
	}
}

func numberWidth(side, number int) int {
	var buffer [20]byte
	return len(strconv.AppendInt(buffer[:0], int64(number), 10)) * digitWidth * side
}
