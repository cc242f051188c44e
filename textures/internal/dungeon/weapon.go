package dungeon

import (
	"github.com/gridcast/gridcast/textures/internal/figure"
	"github.com/gridcast/gridcast/textures/internal/pack"
	"github.com/gridcast/gridcast/textures/internal/paint"
	"github.com/gridcast/gridcast/textures/internal/sculpt"
)

func weapon() []pack.Picture {
	return append(figure.Gun{Model: blunderbuss, Glove: rust.At(5.6), Sleeve: royal.At(4), Flash: fire}.Sheets(), figure.Spark(fire))
}

func blunderbuss(f sculpt.Frame, kick float64) {
	walnut := func(p sculpt.Vec) paint.Ink {
		return oak.At(4 + 1.2*sculpt.Grain(sculpt.V(p.X, p.Y/9, p.Z)))
	}
	f.Cover(sculpt.Box(0, 21, -4, 6, 23, 4.5, 3.5).Blend(sculpt.Rod(sculpt.V(0, 0, -3), sculpt.V(0, -7, -16), 5.4, 4.6), 3), walnut)
	f.Metal(sculpt.Lathe(3, 3, 5.4, 6, 5.2, 22, 4.4, 24, 4.4, 46), iron.At(4.4))
	f.Metal(sculpt.Lathe(4.8, 45, 5.8, 53, 9, 60), gold.At(4.6))
	f.Metal(sculpt.Ring(60, 8.6, 1.2), gold.At(5.4))
	for _, y := range []float64{8, 23, 38} {
		f.Metal(sculpt.Box(0, y, -1.5, 6.6, 1.3, 7.4, 1.2).Minus(sculpt.Box(8, y, 7, 4, 3, 4, 3).Pair()), gold.At(4.8))
	}
	f.Metal(sculpt.Ball(0, 59, 10, 1.4), gold.At(7))
	f.Metal(sculpt.Egg(0, -1.5, 1, 2, 5, 1.8), gold.At(5))
	f.Metal(sculpt.Box(-6, 11, -3, 0.9, 10, 2.6, 0.8), iron.At(5.6))
	hammer := f.At(-6.8, 4, -2).Pitch(-50 * kick)
	hammer.Metal(sculpt.Horn(1.7, 1.3, sculpt.Vec{}, sculpt.V(0, -3, 6), sculpt.V(0, -1, 10), sculpt.V(0, 3, 11)), iron.At(6))
}
