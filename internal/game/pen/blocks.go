package pen

import (
	"image"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// BlockRows is the height of a block letter.
const BlockRows = 7

// blockLetters are drawn as a map is, with # for a wall, and their rows from the top down. The digits read at a glance,
// which the text font's slashed zero does not.
var blockLetters = [...]string{
	'0':  ".####. ##..## ##..## ##..## ##..## ##..## .####.",
	'1':  "..##.. .###.. ..##.. ..##.. ..##.. ..##.. .####.",
	'2':  ".####. ##..## ....## ...##. ..##.. .##... ######",
	'3':  ".####. ##..## ....## ..###. ....## ##..## .####.",
	'4':  "...##. ..###. .####. ##.##. ###### ...##. ...##.",
	'5':  "###### ##.... #####. ....## ....## ##..## .####.",
	'6':  ".####. ##.... #####. ##..## ##..## ##..## .####.",
	'7':  "###### ....## ...##. ..##.. ..##.. ..##.. ..##..",
	'8':  ".####. ##..## ##..## .####. ##..## ##..## .####.",
	'9':  ".####. ##..## ##..## .##### ....## ....## .####.",
	'A':  ".####. ##..## ##..## ###### ##..## ##..## ##..##",
	'B':  "#####. ##..## ##..## #####. ##..## ##..## #####.",
	'C':  ".#### ##... ##... ##... ##... ##... .####",
	'D':  "#####. ##..## ##..## ##..## ##..## ##..## #####.",
	'E':  "##### ##... ##... ####. ##... ##... #####",
	'F':  "##### ##... ##... ####. ##... ##... ##...",
	'G':  ".#### ##... ##... ##.## ##.## ##.## .####",
	'H':  "##..## ##..## ##..## ###### ##..## ##..## ##..##",
	'I':  "## ## ## ## ## ## ##",
	'J':  "...## ...## ...## ...## ...## ##.## .###.",
	'K':  "##..## ##.##. ####.. ###... ####.. ##.##. ##..##",
	'L':  "##... ##... ##... ##... ##... ##... #####",
	'M':  "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
	'N':  "##..## ###.## ###### ##.### ##..## ##..## ##..##",
	'O':  ".####. ##..## ##..## ##..## ##..## ##..## .####.",
	'P':  "#####. ##..## ##..## #####. ##.... ##.... ##....",
	'Q':  ".####. ##..## ##..## ##..## ##.### ##.##. .##.##",
	'R':  "#####. ##..## ##..## #####. ##.##. ##..## ##..##",
	'S':  ".#### ##... ##... .###. ...## ...## ####.",
	'T':  "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
	'U':  "##..## ##..## ##..## ##..## ##..## ##..## .####.",
	'V':  "##..## ##..## ##..## ##..## ##..## .####. ..##..",
	'W':  "##...## ##...## ##...## ##.#.## ####### ###.### ##...##",
	'X':  "##..## ##..## .####. ..##.. .####. ##..## ##..##",
	'Y':  "##..## ##..## ##..## .####. ..##.. ..##.. ..##..",
	'Z':  "###### ....## ...##. ..##.. .##... ##.... ######",
	' ':  ".. .. .. .. .. .. ..",
	'!':  "## ## ## ## ## .. ##",
	'?':  ".####. ##..## ....## ..###. ..##.. ...... ..##..",
	'.':  ".. .. .. .. .. .. ##",
	',':  ".. .. .. .. .. ## #.",
	':':  ".. .. ## .. .. ## ..",
	'-':  "... ... ... ### ... ... ...",
	'\'': "## ## .# .. .. .. ..",
}

func blockLetter(r rune) string {
	r = unicode.ToUpper(r)
	if int(r) < len(blockLetters) {
		return blockLetters[r]
	}
	return ""
}

// inBlocks reports whether every letter of a text can be drawn in blocks.
func inBlocks(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return blockLetter(r) == "" })
}

// blockColumns returns the width of a text in blocks, with a gap after each letter.
func blockColumns(text string) (columns int) {
	for _, r := range text {
		columns += strings.IndexByte(blockLetter(r), ' ') + 1
	}
	return columns
}

// eachBlock visits the squares of a text that is drawn in blocks so many pixels wide.
func eachBlock(text string, at image.Point, side int, visit func(r image.Rectangle, row int)) {
	for _, r := range text {
		letter := blockLetter(r)
		width := strings.IndexByte(letter, ' ') + 1
		for i := range len(letter) {
			if letter[i] == '#' {
				visit(Box(at.X+i%width*side, at.Y+i/width*side, side, side), i/width)
			}
		}
		at.X += width * side
	}
}

// bricks draws a text as a wall of glowing bricks, and returns the y at which it ends.
func (p Pen) bricks(text string, at image.Point, side int) int {
	depth, joint := side/2, side/8
	eachBlock(text, at, side, func(r image.Rectangle, _ int) {
		for d := 1; d <= depth; d++ {
			p.Fill(r.Add(image.Pt(d, d)), Ember.Mix(Night, 0.72))
		}
	})
	eachBlock(text, at, side, func(r image.Rectangle, row int) {
		color := Amber.Mix(Paper, 0.25).Mix(Ember, float64(row)/(BlockRows-1))
		p.Fill(r, color.Mix(Night, 0.35))
		r.Max = r.Max.Sub(image.Pt(joint, joint))
		p.Fill(r, color)
		p.Fill(Box(r.Min.X, r.Min.Y, r.Dx(), joint), ui.Fade(texture.White, 0.35))
	})
	return at.Y + BlockRows*side + depth
}

// Headline draws a name as large as fits across a box, from its top, and returns the y at which it ends. It is in
// bricks unless it is long, or has a letter that they lack.
func (p Pen) Headline(r image.Rectangle, align ui.Align, text string) int {
	side := min(p.Px(12), r.Dx()/max(blockColumns(text), 1))
	if inBlocks(text) && side >= max(p.Px(5), 2) {
		if align == ui.AlignCenter {
			r.Min.X += (r.Dx() - blockColumns(text)*side) / 2
		}
		return p.bricks(text, r.Min, side)
	}
	font := p.Bold(min(max(76*float64(r.Dx())/float64(p.TextWidth(p.Bold(76), text)+p.Px(20)), 36), 76))
	p.Paragraph(r.Add(image.Pt(p.Px(3), p.Px(3))), align, font, Ember.Mix(Night, 0.72), text)
	return p.Paragraph(r, align, font, Amber, text)
}

// Number draws a number in blocks so many pixels wide, half way down a box from its left.
func (p Pen) Number(r image.Rectangle, side int, color texture.Color, number int) {
	var buffer [20]byte
	at := image.Pt(r.Min.X, r.Min.Y+(r.Dy()-BlockRows*side)/2)
	eachBlock(string(strconv.AppendInt(buffer[:0], int64(number), 10)), at, side, func(r image.Rectangle, _ int) { p.Fill(r, color) })
}

// NumberWidth returns the pixels that [Pen.Number] takes.
func NumberWidth(side, number int) int {
	var buffer [20]byte
	return blockColumns(string(strconv.AppendInt(buffer[:0], int64(number), 10))) * side
}
