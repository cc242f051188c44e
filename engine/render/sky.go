package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// panoramaAspect is the shape of a picture that goes once round the compass. A narrower one repeats.
const panoramaAspect = 4

// A sky is a panorama that stands on the horizon, infinitely far away. Its top row goes on up to the zenith.
type sky struct {
	picture world.Picture

	// These are for the frame in hand.
	repeats float64
	width   int
	texels  []texture.Color
	rows    []kernel.SmoothRow
}

// keptSkyMips is the most that a scene keeps laid out when its textures change, so that swapping packs back and forth is quick.
const keptSkyMips = 8

type skyMip struct {
	texture *texture.Texture
	mip     texture.Mip
}

// surveySkies finds the world's skies, and how high anything under them reaches.
func (s *Scene) surveySkies() {
	w := s.world
	if !slices.ContainsFunc(w.Tiles, func(t world.Tile) bool { return t.Spec.Sky != "" }) {
		return
	}
	railing := 0.0
	for i := range w.Level.Segments {
		railing = max(railing, w.Level.Segments[i].Height*dda.TileSize)
	}
	s.highest = math.Inf(-1)
	for c := range w.Columns {
		for i := range w.Columns[c].Spaces {
			space := &w.Columns[c].Spaces[i]
			if s.highest = max(s.highest, space.Floor.Highest()); !space.Roof {
				s.highest = max(s.highest, space.Floor.Highest()+railing, space.Top.Highest())
			}
			if space.Ceiling.IsSky() && s.skyOf(space.Ceiling.Picture) == nil {
				s.skies = append(s.skies, sky{picture: space.Ceiling.Picture})
			}
		}
	}
}

func (s *Scene) skyOf(p world.Picture) *sky {
	for i := range s.skies {
		if s.skies[i].picture == p {
			return &s.skies[i]
		}
	}
	return nil
}

// prepareSkies picks, for each sky, the sharpest mip whose texels are no narrower than a pixel.
func (s *Scene) prepareSkies(v *dda.View) {
	for i := range s.skies {
		sky := &s.skies[i]
		t := s.frameOf(sky.picture)
		sky.repeats = max(math.Round(panoramaAspect/t.Aspect), 1)
		width := 2 * math.Pi * v.Distance / sky.repeats
		m := t.Mips[min(detailWithin(width), s.maxDetail())]
		if s.skyMips[skyMip{t, m}] == nil {
			s.skyMips[skyMip{t, m}] = inRows(t, m)
		}
		height := 1 << m.LogHeight
		sky.width, sky.texels, sky.rows = 1<<m.LogWidth, s.skyMips[skyMip{t, m}], sky.rows[:0]
		perRow := float64(height) * t.Aspect / width
		for y := range v.Height {
			at := min(max(int(256*(float64(height)-0.5+float64((float64(y)+0.5-v.Horizon)*perRow))), 0), (height-1)<<8)
			sky.rows = append(sky.rows, kernel.SmoothRow{Upper: uint32(at >> 8), Down: kernel.SharesAt(uint8(at))})
		}
	}
}

// inRows copies a mip row by row. Each row goes on into its own start, and the last has a black one to blend none of.
func inRows(t *texture.Texture, m texture.Mip) []texture.Color {
	width, height := 1<<m.LogWidth, 1<<m.LogHeight
	stride := width + kernel.SmoothPadding
	texels := make([]texture.Color, stride*(height+1))
	const band = 16 // Turning so many rows at once reads each cache line of a column once.
	for top := 0; top < height; top += band {
		for x := range stride {
			for y, texel := range t.Texels[int(m.Offset)+x&(width-1)*int(m.Stride)+top:][:min(band, height)] {
				texels[(top+y)*stride+x] = texel &^ texture.Black
			}
		}
	}
	return texels
}

// drawSky draws a span of a sky. Below the horizon it shows the level's gradient.
func (s *strip) drawSky(span *kernel.Span, sky *sky) {
	p, part := &s.flats.sky, &s.flats.part
	turns, heading, perTurn := s.job.lens.turns[s.left:][:lanes], s.view.Angle/360, float64(sky.width*256)*sky.repeats
	across := func(lane int) int64 { return int64((heading-math.Floor(heading)+1+turns[lane])*perTurn) - 128 }
	first := across(0) &^ 0xff
	for i := range lanes {
		at := uint32(across(i) - first)
		p.Column[i], p.Across[i] = min(at>>8, p.Column[max(i-1, 0)]+1, uint32(i)), kernel.SharesAt(uint8(at))
	}
	p.Rows, p.Texels, p.Stride = sky.rows, sky.texels[int(first>>8)&(sky.width-1):], sky.width+kernel.SmoothPadding

	horizon := int32(min(max(s.view.Horizon+rounding, 0), float64(s.view.Height)))
	var below kernel.Mask
	*part = *span
	for i := range lanes {
		below |= maskIf(span.Bottom[i] > horizon, i)
		part.Bottom[i] = min(span.Bottom[i], horizon)
	}
	s.kernels.Smooth(&s.target, part, p)
	if below&span.Lanes != 0 {
		for i := range lanes {
			part.Top[i], part.Bottom[i] = max(span.Top[i], horizon), span.Bottom[i]
		}
		s.kernels.Fill(&s.target, part, s.air.ambientGradient, nil)
	}
}
