package figure

import (
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// Fronds adds so many long leaves that spring from the origin and arch over.
func Fronds(f sculpt.Frame, ink paint.Ink, count int, length float64) {
	const leaflets = 9
	for i := range count {
		droop := float64(i+1) / float64(count)
		stem := f.Yaw(137.5 * float64(i)).Pitch(4 + 34*droop)
		for leaflet := range leaflets {
			step, width := length/leaflets, 1+float64(min(leaflet, leaflets-leaflet))*length/36
			tone := ink.Plus(1.2 - 1.6*droop + 0.6*float64(leaflet%2))
			stem.Add(sculpt.Rod(sculpt.Vec{}, sculpt.V(0, step, 0), 0.8, 0.7), ink.Plus(-1))
			stem.Add(sculpt.Rod(sculpt.V(0, step/3, 0), sculpt.V(width, step, 1), 1.3, 0.6).Pair(), tone)
			stem = stem.At(0, step, 0).Pitch(3 + 12*droop)
		}
	}
}
