package ruin

import (
	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func weapon() []pack.Picture {
	return append(figure.Gun{Model: sunBow, Glove: terra.At(7), Sleeve: chalk.At(6.6), Flash: fire}.Sheets(), figure.Spark(gold))
}

// sunBow is a bronze crossbow that shoots bolts of light.
func sunBow(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 12, -4, 10, 32, 5, 3).Blend(sculpt.Box(0, 48, -4, 6, 12, 5, 2.4), 3), func(p sculpt.Vec) paint.Ink {
		return driftwood.At(3.8 + 1.2*sculpt.Grain(sculpt.V(p.X, p.Y/9, p.Z)))
	})
	f.Metal(sculpt.Box(2.6, 34, 1, 0.8, 24, 0.8, 0.4).Pair(), bronze.At(5.4))
	f.Metal(sculpt.Box(0, 5, -2, 10.6, 6.5, 4.6, 2.6), patina.At(4.4))
	f.At(0, 5, 2.8).Metal(sculpt.Plate(paint.Star(0, 0, 5.6, 3.2, 10), 1.6), gold.At(5.4))
	f.Metal(sculpt.Ball(0, 5, 3, 2.2), poppy.At(5))
	f.Metal(sculpt.Box(0, 54, -2, 8, 3, 4.6, 1.4), patina.At(4.6))

	loosed := min(2*kick, 1)
	tip := sculpt.V(34+4*loosed, 38+9*loosed, 2)
	f.Metal(sculpt.Horn(3.2, 1.3, sculpt.V(4, 55, 0), sculpt.V(16, 53+loosed, 1), sculpt.V(27, 46+5*loosed, 2), tip).Pair(), bronze.At(5.4))
	f.Metal(sculpt.Ball(tip.X, tip.Y, tip.Z, 2.2).Pair(), patina.At(5.6))
	f.Add(sculpt.Rod(tip, sculpt.V(0, 14+30*loosed, 2.6), 0.5, 0.4).Pair(), chalk.Lit(7.6))
	if kick == 0 {
		f.Add(sculpt.Rod(sculpt.V(0, 15, 2.6), sculpt.V(0, 58, 3.4), 1, 1), fire.Lit(8))
		f.Add(sculpt.Rod(sculpt.V(0, 58, 3.6), sculpt.V(0, 70, 3.6), 3, 0.4), fire.Lit(7.4))
	}
}
