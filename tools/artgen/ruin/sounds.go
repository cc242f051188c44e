package ruin

import (
	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// sounds replace those of the default pack that would not suit crossbows, bones and open air.
func sounds() map[string]synth.Sound {
	pluck := func(pitch float64) synth.Sound {
		return synth.Tone(synth.Saw, 0.4, pitch).Muffle(0.2, 7*pitch, pitch).Decay(4)
	}
	knock := func(pitch float64) synth.Sound { return synth.Strike(0.06, pitch, 2.3, 3.7) }
	whoosh := synth.Noise(0.28).Muffle(0.6, 4200, 700).Decay(2.5)
	return map[string]synth.Sound{
		"shot":      synth.Mix(knock(240), pluck(98).Gain(1.4), whoosh).Drive(1.6).Level(0.8),
		"attack":    synth.Mix(whoosh, synth.Tone(synth.Sine, 0.2, 220, 70).Decay(3)).Level(0.6),
		"repeater":  synth.Mix(knock(330), synth.Tone(synth.Saw, 0.12, 147).Muffle(0.2, 1400, 200).Decay(4), synth.Noise(0.1).Muffle(0.6, 4500, 1200).Decay(3)).Level(0.55),
		"shotgun":   synth.Mix(synth.Tune(pluck, 0.012, 73, 0, 7, 3, 10), knock(180), whoosh.Gain(2), knock(420).Gain(0.4).After(0.5)).Drive(2.4).Level(0.9),
		"key":       synth.Tune(pluck, 0.07, 440, 0, 3, 7, 12).Level(0.5),
		"exit":      synth.Tune(pluck, 0.08, 294, 0, 2, 5, 7, 9, 12, 14, 17, 24).Level(0.55),
		"step":      synth.Noise(0.1).Muffle(0.1, 2600, 700).Flutter(60).Decay(3).Level(0.15),
		"enemy-die": synth.Tune(knock, 0.055, 520, 0, 5, -2, 3, -5, -1, -8, -6, -12).Echo(0.2).Level(0.6),
	}
}
