package pack

import "github.com/gridcast/gridcast/tools/artgen/paint"

// Devices are the recipes for what triggers work.
type Devices struct {
	// Switch has the random numbers of the wall "stone" in both its states, so that it can be painted on that wall.
	Switch        func(c *paint.Canvas, on bool)
	Teleporter    func(c *paint.Canvas, phase float64)
	Lift, Railing Recipe
}

// Pictures gives them their stock names and sizes.
func (d Devices) Pictures() []Picture {
	switched := func(name string, on bool) Picture {
		return Painted("walls", name, Side, Side, func(c *paint.Canvas) {
			c.Rand = paint.Seeded("stone")
			d.Switch(c, on)
		})
	}
	return []Picture{
		switched("switch-off", false),
		switched("switch-on", true),
		Painted("floors", "lift", Side, Side, d.Lift),
		Liquid("teleporter", 10, d.Teleporter),
		Painted("sheets", "railing", Side, Side/2, d.Railing),
	}
}
