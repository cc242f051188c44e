package figure

import (
	"image"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// A Hand is the player's, in which every weapon of a pack is held.
type Hand struct{ Glove, Sleeve paint.Ink }

// A Gun is one of the player's weapons.
type Gun struct {
	Hand
	// Model adds the gun, which points along y with z upward. The picture's bottom edge cuts it near y = 0,
	// a hand holds it from below at y = 32, and its muzzle is at y = 60. Kick rises to about 1 with the shot and falls back.
	Model func(f sculpt.Frame, kick float64)
	// Butt is the part behind that, which is seen only while the gun lies on the floor.
	Butt  paint.Ink
	Flash *paint.Ramp
}

// A recoil is how a weapon moves and flashes in each frame of a shot.
type recoil struct {
	fps           float64
	kicks, flares []float64
}

func recoilOf(weapon string) recoil {
	switch weapon {
	case "repeater":
		return recoil{22, []float64{0.45, 0.25, 0.1}, []float64{42, 20, 0}}
	case "shotgun", "launcher":
		return recoil{12, []float64{0.7, 1.4, 1.2, 0.85, 0.5, 0.2}, []float64{54, 38, 0, 0, 0, 0}}
	}
	return recoil{14, []float64{0.6, 1, 0.55, 0.2}, []float64{52, 32, 0, 0}}
}

// Sheets returns the gun at rest and firing, seen from behind, and as an item.
func (g Gun) Sheets(name string) []pack.Picture {
	r := recoilOf(name)
	return []pack.Picture{
		{Folder: "weapon", Name: name, Frames: 1, Facings: 1, Draw: func(int, int) *image.NRGBA { return g.draw(0, 0) }},
		{
			Folder: "weapon", Name: name + "-fire", Frames: len(r.kicks), Facings: 1, FPS: r.fps, Once: true,
			Draw: func(frame, _ int) *image.NRGBA { return g.draw(r.kicks[frame], r.flares[frame]) },
		},
		pack.Prop(name+"-item", 32, g.lying),
	}
}

func (g Gun) draw(kick, flare float64) *image.NRGBA {
	view := sculpt.View{Width: 128, Height: 128, Eye: sculpt.V(0, 112, 110)}
	return view.Draw(func(f sculpt.Frame) {
		held := f.At(15, 21-2*kick, 32+6*kick).Yaw(6).Pitch(-88 + 7*kick).Scale(1.85)
		g.Model(held, kick)
		g.hand(held.At(0, 30, -7))
		if flare > 0 {
			Flare(held.At(0, 70, 2).Pitch(70).Roll(40*kick), g.Flash, flare/1.85)
		}
	})
}

// lying shows the gun from the side and a little above, with its muzzle raised.
func (g Gun) lying(f sculpt.Frame) {
	f = f.At(-8, 15, 0).Roll(80).Yaw(-58).Scale(0.56)
	g.Model(f, 0)
	f.Add(sculpt.Box(0, -14, -5, 5, 12, 4.5, 3).Blend(sculpt.Box(0, -30, -9, 4.5, 8, 9, 3), 6), g.Butt)
	f.Add(sculpt.Rod(sculpt.V(0, 2, -6), sculpt.V(0, -3, -21), 4, 4.4), g.Butt.Plus(-1))
}

// hand adds a left hand cupped under the origin, and the arm behind it.
func (g Hand) hand(f sculpt.Frame) {
	leather := sculpt.Mottled(g.Glove, 0.6, 2)
	wrist := sculpt.V(-14, -13, -6)
	f.Cover(sculpt.Egg(-8, -3, -3, 8, 9, 6).Blend(sculpt.Rod(sculpt.V(-9, -5, -4), wrist, 6, 5.4), 3), leather)
	f.Cover(sculpt.Horn(4.4, 2.6, sculpt.V(-12, -5, 0), sculpt.V(-14, 2, 4.5), sculpt.V(-12, 9, 7.5)), leather)
	for y := -7.0; y < 10; y += 5.4 {
		f.Cover(sculpt.Horn(3, 2.4, sculpt.V(4, y, -4), sculpt.V(13.5, y+2, 1), sculpt.V(12.5, y+2, 8)), leather)
	}
	arm := f.Along(wrist, sculpt.V(-27, -40, -12))
	arm.Add(sculpt.Lathe(6.4, 0, 7.6, 4), g.Glove.Plus(-1.2))
	arm.Cover(sculpt.Lathe(6.8, 4, 10, 40).Lumpy(0.9, 3.5), sculpt.Mottled(g.Sleeve, 0.5, 3))
}
