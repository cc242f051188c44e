// Air adds a rule that TOML cannot express: the player can hold their breath in gas for only so long.
//
//	go run ./examples/air
package main

import (
	"embed"
	"image"
	"image/color"
	"log"

	"github.com/gridcast/gridcast"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

//go:embed game
var files embed.FS

const lungs = 4 // seconds

// The breath that has been used is among the game's Numbers, so saves hold it.
func breathe(g *play.Game, seconds float64) {
	g.Numbers["used"] = min(max(g.Numbers["used"]-seconds, 0), lungs)
}

var hooks = gridcast.Hooks{
	Step: func(g *play.Game, in *gridcast.Input) {
		if g.Player.On != "gas" {
			breathe(g, 2.0/play.StepsPerSecond)
			return
		}
		breathe(g, -1.0/play.StepsPerSecond)
		if g.Numbers["used"] == lungs {
			in.Run = false
			if g.Steps%30 == 0 {
				g.Hurt(10)
			}
		}
	},
	Event: func(g *play.Game, e play.Event) {
		if e.Kind == play.Jumped {
			breathe(g, -0.5)
		}
	},
	Actions: []*level.Verb{gridcast.Action("air", func(g *play.Game, seconds float64) { // { air = 4 } in a trigger
		breathe(g, seconds)
		g.PlaySound("pickup")
	})},
	Draw: func(g *play.Game, s gridcast.Screen) {
		used, x := g.Numbers["used"]/lungs, s.Size().X/2
		s.Fill(image.Rectangle{Max: s.Size()}, color.NRGBA{70, 150, 40, uint8(110 * used)})
		s.Panel(image.Rect(x-150, 20, x+150, 60))
		s.Text(image.Rect(x-134, 28, x-90, 52), color.White, "Air")
		s.Meter(image.Rect(x-90, 35, x+134, 45), 1-used, color.RGBA{120, 200, 255, 255})
	},
}

func main() {
	if err := gridcast.Run(files, hooks); err != nil {
		log.Fatal(err)
	}
}
