package dungeon

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/figure"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

func weapon() []pack.Picture {
	return append(figure.Gun{Model: fowlingPiece, Glove: rust.At(6.4), Sleeve: royal.At(4), Flash: fire}.Sheets(), figure.Spark(fire))
}

// fowlingPiece has two barrels, two hammers and a brass breech.
func fowlingPiece(f sculpt.Frame, kick float64) {
	f.Cover(sculpt.Box(0, 18, -5, 11, 28, 4.5, 4), func(p sculpt.Vec) paint.Ink {
		return oak.At(5 + 1.2*sculpt.Grain(sculpt.V(p.X, p.Y/9, p.Z)))
	})
	f.Metal(sculpt.Box(0, 38, 2.4, 0.9, 22, 1.2, 0.4), iron.At(2))
	f.Metal(sculpt.Ball(0, 58, 5.2, 1.4), gold.At(7.5))
	for _, side := range []float64{-1, 1} {
		barrel := f.At(4.9*side, 0, 0)
		barrel.Cover(sculpt.Lathe(5, 14, 4.3, 56, 5, 60), blued)
		barrel.Metal(sculpt.Drum(5.1, 42, 44.5), gold.At(4.4))
		barrel.Metal(sculpt.Lathe(3, 10, 5.5, 12.5, 5.5, 17), gold.At(4.4))
		hammer := f.At(7*side, 5, 0).Pitch(-55 * kick)
		hammer.Metal(sculpt.Horn(2, 1.3, sculpt.Vec{}, sculpt.V(0, -1, 5), sculpt.V(0, 2.5, 8)), iron.At(6))
	}
	f.Metal(sculpt.Box(0, 2, -1.5, 8.5, 10, 4.5, 3), iron.At(4))
	f.At(0, 6, 3).Metal(sculpt.Plate(paint.Star(0, 0, 4.4, 1.8, 4), 1.4), gold.At(5.4))
}

// blued is a dark barrel with a long glint down its upper left.
func blued(p sculpt.Vec) paint.Ink {
	return iron.At(3.4 + 4.5*max(1-math.Abs(p.X+1.6)/1.5, 0) + 0.5*sculpt.Grain(sculpt.V(p.X, p.Y/6, p.Z)))
}
