package kernel

import "github.com/gridcast/gridcast/engine/texture"

// probe finds all the positions and then the light at each, which keeps more loads under way than doing both at once.
func probe(s *Strip, p *Probe, plane *Plane, pixels []Pixel, levels []texture.Color) {
	for ; len(pixels) > 0; pixels, levels = pixels[min(Lanes, len(pixels)):], levels[Lanes:] {
		var xs, ys [Lanes]int32
		count := min(Lanes, len(pixels))
		for n, pixel := range pixels[:count] {
			i := int(pixel.Lane & (Lanes - 1))
			reach := float32(plane.Depth(i, int32(pixel.Row)) * probePerDepth)
			xs[n], ys[n] = p.X+int32(reach*s.Rays.X[i]), p.Y+int32(reach*s.Rays.Y[i])
		}
		for n := range count {
			levels[n] = texture.Color(p.Table.At(xs[n], ys[n]))
		}
	}
}
