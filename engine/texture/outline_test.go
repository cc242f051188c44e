package texture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
)

func TestAnOutlineBoundsWhatIsSeenAndWhatIsSolid(t *testing.T) {
	solidRows := 0
	for seed := range uint64(50) {
		rng, picture := rand.New(rand.NewPCG(seed, 1)), image.NewNRGBA(image.Rect(0, 0, 16, 32))
		for range 5 {
			x, y, alpha := rng.IntN(16), rng.IntN(32), []uint8{255, 255, 255, 100, 0}[rng.IntN(5)]
			for i := range 8 * 12 {
				picture.SetNRGBA(x+i%8, y+i/8, color.NRGBA{R: 200, A: alpha})
			}
		}
		tex := New(picture)
		m := tex.Mips[3+rng.IntN(3)]
		first := rng.IntN(1 << m.LogWidth)
		last := min(first+rng.IntN(3), 1<<m.LogWidth-1)
		outline := tex.Outline(m, uint32(first), uint32(last))
		for x := first; x <= last; x++ {
			for y := range uint16(1) << m.LogHeight {
				has := func(r Rows) bool { return r.Top <= y && y < r.Bottom }
				if texel := tex.Texel(m, x, int(y)); texel != 0 && !has(outline.Filled) || texel < Black && has(outline.Solid) {
					t.Fatalf("seed %d: texel %d, %d is %#x, in the outline %v", seed, x, y, uint32(texel), outline)
				}
			}
		}
		solidRows += max(int(outline.Solid.Bottom)-int(outline.Solid.Top), 0)
	}
	if solidRows == 0 {
		t.Error("no outline has solid rows")
	}
}
