package figure

import (
	"image"

	"github.com/gridcast/gridcast/textures/internal/pack"
	"github.com/gridcast/gridcast/textures/internal/paint"
	"github.com/gridcast/gridcast/textures/internal/sculpt"
)

// A Gun is the player's weapon.
type Gun struct {
	// Model adds the gun, which points along y with z upward. Its grip is below the origin, and its muzzle at y = 60.
	// Kick is 1 at the moment of the shot and falls back to 0.
	Model         func(f sculpt.Frame, kick float64)
	Glove, Sleeve paint.Ink
	Flash         *paint.Ramp
}

// Sheets returns the gun at rest and firing, seen from behind.
func (g Gun) Sheets() []pack.Picture {
	kicks, flares := []float64{0.6, 1, 0.55, 0.2}, []float64{34, 21, 0, 0}
	return []pack.Picture{
		{Folder: "weapon", Name: "gun", Frames: 1, Facings: 1, Draw: func(int, int) *image.NRGBA { return g.draw(0, 0) }},
		{
			Folder: "weapon", Name: "gun-fire", Frames: len(kicks), Facings: 1, FPS: 14, Once: true,
			Draw: func(frame, _ int) *image.NRGBA { return g.draw(kicks[frame], flares[frame]) },
		},
	}
}

func (g Gun) draw(kick, flare float64) *image.NRGBA {
	view := sculpt.View{Width: 128, Height: 128, Eye: sculpt.V(0, 150, 190)}
	return view.Draw(func(f sculpt.Frame) {
		held := f.At(17, 38-2*kick, 9*kick).Yaw(15).Pitch(-91 + 9*kick).Scale(1.5)
		g.Model(held, kick)
		g.hand(held.At(0, -3, -13))
		if flare > 0 {
			Flare(held.At(0, 68, 3).Pitch(70).Roll(40*kick), g.Flash, flare)
		}
	})
}

// hand adds a right fist closed round a grip at the origin, and the arm behind it.
func (g Gun) hand(f sculpt.Frame) {
	leather := sculpt.Mottled(g.Glove, 0.6, 2.5)
	wrist := sculpt.V(6, -15, -7)
	f.Cover(sculpt.Egg(4.5, -2, -2, 7, 10, 9).Blend(sculpt.Rod(sculpt.V(3, -5, -3), wrist, 7, 6.5), 3), leather)
	f.Cover(sculpt.Horn(4.6, 2.8, sculpt.V(0, -8, -1), sculpt.V(-6.5, -2, 3), sculpt.V(-7.5, 7, 5)), leather)
	f.Cover(sculpt.Horn(3.4, 2.5, sculpt.V(7, 2, 4), sculpt.V(8, 12, 5), sculpt.V(4, 17, 4)), leather)
	for _, z := range []float64{-1, -6, -11} {
		f.Cover(sculpt.Horn(3, 2.6, sculpt.V(7, 5, z), sculpt.V(0, 11, z), sculpt.V(-7, 7, z)), leather)
	}
	arm := f.Along(wrist, sculpt.V(16, -45, -22))
	arm.Add(sculpt.Lathe(8, 0, 10, 7), g.Glove.Plus(-1))
	arm.Cover(sculpt.Lathe(9, 6, 12, 40).Lumpy(1, 5), sculpt.Mottled(g.Sleeve, 0.5, 3))
}
