package ui

import (
	"cmp"
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Font is one of the Go typefaces at some size. Make one with [Regular], [Bold] or [Mono].
type Font struct {
	typeface typeface
	size     fixed.Int26_6
}

// A typeface points to the file of a font. Only a program that asks for one links it.
type typeface *[]byte

// Regular returns the ordinary font, so many pixels to the em.
func Regular(size float64) Font { return newFont(&goregular.TTF, size) }

// Bold returns the bold font, so many pixels to the em.
func Bold(size float64) Font { return newFont(&gobold.TTF, size) }

// Mono returns the font whose characters all have one width, so many pixels to the em.
func Mono(size float64) Font { return newFont(&gomono.TTF, size) }

// newFont keeps sizes to half pixels, so that a window being resized does not fill the cache.
func newFont(t typeface, size float64) Font {
	const largest = 512
	return Font{t, fixed.Int26_6(clampToInt(size*2+0.5, 2, 2*largest) * 32)}
}

// Size returns the pixels to the em.
func (f Font) Size() float64 { return float64(f.size) / 64 }

// Height returns the distance from one line of text to the next.
func (f Font) Height() int { return int(math.Ceil(f.Size() * 1.35)) }

// baseline returns the baseline that puts capitals in the middle of a box of some height.
func (f Font) baseline(height int) int {
	const capitals = 0.72 // Of an em, in all three typefaces.
	return int(math.Round((float64(height) + f.Size()*capitals) / 2))
}

const (
	// phases is how many places within a pixel a glyph is drawn at, which keeps small text evenly spaced.
	phases = 4
	// maxFaces bounds the cache, which starts afresh beyond it.
	maxFaces = 48
)

// fontCache holds every glyph that has been drawn. Nothing is parsed or rasterised until it is needed.
type fontCache struct {
	typefaces map[typeface]*opentype.Font
	faces     map[Font]*face
}

// A face is the glyphs of one font.
type face struct {
	source font.Face
	ascii  [128]*glyph
	others map[rune]*glyph
}

type glyph struct {
	advance fixed.Int26_6
	masks   [phases]*image.Alpha // Their bounds are relative to the pen.
}

func (cache *fontCache) face(f Font) *face {
	if found := cache.faces[f]; found != nil {
		return found
	}
	if cache.faces == nil || len(cache.faces) >= maxFaces {
		cache.faces, cache.typefaces = map[Font]*face{}, map[typeface]*opentype.Font{}
	}
	// The fonts are compiled in, so neither step can fail.
	if cache.typefaces[f.typeface] == nil {
		cache.typefaces[f.typeface], _ = opentype.Parse(*cmp.Or(f.typeface, &goregular.TTF))
	}
	source, _ := opentype.NewFace(cache.typefaces[f.typeface], &opentype.FaceOptions{Size: f.Size(), DPI: 72})
	cache.faces[f] = &face{source: source, others: map[rune]*glyph{}}
	return cache.faces[f]
}

func (f *face) glyph(r rune) *glyph {
	isASCII := uint32(r) < uint32(len(f.ascii))
	if isASCII && f.ascii[r] != nil {
		return f.ascii[r]
	}
	g := f.others[r]
	if g == nil {
		g = new(glyph)
		g.advance, _ = f.source.GlyphAdvance(printable(r))
		f.others[r] = g
	}
	if isASCII {
		f.ascii[r] = g
	}
	return g
}

// mask returns the coverage of a glyph whose pen stands so many phases into a pixel.
func (f *face) mask(r rune, g *glyph, phase int) *image.Alpha {
	if g.masks[phase] == nil {
		bounds, shared, at, _, _ := f.source.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, printable(r))
		mask := image.NewAlpha(bounds)
		if shared != nil {
			draw.Draw(mask, bounds, shared, at, draw.Src)
		}
		// Blending ignores gamma, which thins light text on a dark ground; fuller edges make up for it.
		for i, cover := range mask.Pix {
			mask.Pix[i] += uint8(int(cover) * int(255-cover) / 512)
		}
		g.masks[phase] = mask
	}
	return g.masks[phase]
}

// printable turns tabs, newlines and other control characters into spaces.
func printable(r rune) rune { return max(r, ' ') }
