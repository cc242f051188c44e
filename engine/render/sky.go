package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// panoramaAspect is the shape of a picture that goes once round the compass. A narrower one repeats.
const panoramaAspect = 4

// drawSky draws a panorama that stands on the horizon, infinitely far away. Its top row goes on up to the zenith.
func (s *strip) drawSky(span *kernel.Span, t *texture.Texture) {
	repeats := max(math.Round(panoramaAspect/t.Aspect), 1)
	width := 2 * math.Pi * s.Distance / repeats
	height := width / t.Aspect
	p := pasting{texture: t, width: width, height: height, maxDetail: s.maxDetail}
	mip, _, _ := p.mip(surfaceSharpness * height)
	step := min(float64(int(1)<<mip.LogHeight)/height*(1<<kernel.TexelShift), kernel.MaxStep)
	summit, horizon := int32(max(s.Horizon-height+rounding, 0)), int32(max(s.Horizon+rounding, 0))

	w := &s.skyBox
	w.Texels, w.Lanes = t.Texels, span.Lanes
	v := uint32((float64(summit)+0.5-s.Horizon+height)*step) - uint32(summit)*uint32(step)
	for i := range lanes {
		u := fraction((s.Angle/360 + s.turns[s.left+i]) * repeats)
		w.Column[i], w.Wrap[i] = columnAt(mip, u), 1<<mip.LogHeight-1
		w.V[i], w.Step[i], w.Light[i], w.Keep[i] = v, uint32(step), light.Full, kernel.Clear
	}
	between := func(top, bottom int32) {
		for i := range lanes {
			w.Top[i], w.Bottom[i] = max(span.Top[i], top), min(span.Bottom[i], bottom)
		}
	}
	between(summit, horizon)
	s.kernels.Wall(&s.target, w)
	if summit > 0 {
		w.Wrap = [lanes]uint32{}
		w.Step = w.Wrap
		between(0, summit)
		s.kernels.Wall(&s.target, w)
	}
	between(horizon, int32(s.Height))
	s.kernels.Fill(&s.target, &w.Span, s.ambientGradient, nil)
}
