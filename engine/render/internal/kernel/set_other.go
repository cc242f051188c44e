//go:build !amd64 || purego

package kernel

import "github.com/gridcast/gridcast/engine/texture"

// Best returns the fastest set that this processor runs.
func Best() Set { return Portable }

// Wall runs wallPortable.
func (Set) Wall(s *Strip, w *Wall) {
	wallPortable(s, w)
}

// Blend runs blendPortable.
func (Set) Blend(s *Strip, w *Wall) {
	blendPortable(s, w)
}

// Fill runs fillPortable.
func (Set) Fill(s *Strip, span *Span, colors []texture.Color, lights []Lights) {
	fillPortable(s, span, colors, lights)
}

// Flat runs flatPortable.
func (Set) Flat(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, lights []Lights) {
	flatPortable(s, span, t, rows, lights)
}

// Light runs lightPortable.
func (Set) Light(s *Strip, span *Span, p *Probe, rows []FlatRow, lights []Lights) {
	lightPortable(s, span, p, rows, lights)
}
