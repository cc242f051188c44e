package station

import (
	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func weapon() []pack.Picture {
	return append(figure.Gun{Model: pulseRifle, Glove: steel.At(5), Sleeve: orange.At(5.4), Flash: neon}.Sheets(), figure.Spark(neon))
}

// pulseRifle has a coil down its middle that flares with each shot.
func pulseRifle(f sculpt.Frame, kick float64) {
	f.Metal(sculpt.Box(0, 22, -3.5, 9, 30, 4, 2), steel.At(3.6))
	f.Add(sculpt.Drum(3.8, 16, 54), neon.Lit(6+3*kick))
	for y := 23.0; y < 48; y += 6 {
		f.Metal(sculpt.Ring(y, 4.2, 1), copper.At(5.4))
	}
	f.Metal(sculpt.Box(7.4+kick, 42, 0, 1.9, 18, 3.6, 1.3).Pair(), hull.At(6))
	f.Metal(sculpt.Box(7.4+kick, 50, 0.3, 2.2, 3, 3.7, 1).Pair(), orange.At(5.4))
	f.Metal(sculpt.Box(0, 53, 1, 5.5, 2.5, 4.4, 1.6), steel.At(4.4))
	f.Add(sculpt.Box(0, 54, 6.4, 0.6, 1, 1.8, 0.3), red.Lit(7))

	f.Metal(sculpt.Box(0, 5, -0.5, 10.5, 14, 6, 3.2).Minus(sculpt.Box(0, 7, 6, 5.6, 5.6, 1.4, 1)), hull.At(6))
	f.Add(sculpt.Box(0, 7, 4.2, 5.6, 5.6, 0.6, 0), neon.Lit(1.6))
	for x := -3.0; x <= 3; x += 3 {
		f.Add(sculpt.Box(x, 7.5, 4.6, 0.9, 3.4-2*kick, 0.5, 0), neon.Lit(7))
	}
	f.Metal(sculpt.Box(0, 15.5, -0.4, 10.7, 1.2, 6.2, 1.1).Minus(sculpt.Box(11, 15, 6, 2, 3, 2, 1).Pair()), orange.At(5.4))
}
