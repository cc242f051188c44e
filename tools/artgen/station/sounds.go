package station

import (
	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// sounds replace those of the default pack that would not suit a space station.
func sounds() map[string]synth.Sound {
	beep := func(pitch float64) synth.Sound { return synth.Tone(synth.Square, 0.11, pitch).Decay(1.5) }
	buzz := func(pitch float64) synth.Sound { return synth.Tone(synth.Saw, 0.13, pitch).Muffle(0.3, 1400).Swell() }
	return map[string]synth.Sound{
		"shot":   synth.Mix(zap(0.3, 2400), synth.Tone(synth.Sine, 0.18, 170, 50).Decay(3)).Drive(1.8).Echo(0.2).Level(0.8),
		"attack": zap(0.22, 1300).Flutter(70).Echo(0.2).Level(0.6),
		"door": synth.Mix(
			synth.Noise(0.5).Muffle(0.4, 5200, 1500).Decay(2), synth.Tone(synth.Saw, 0.55, 90, 190, 170).Muffle(0.5, 700).Swell().Gain(0.5),
		).Level(0.45),
		"shotgun":     synth.Mix(zap(0.4, 1500), zap(0.35, 2100), synth.Noise(0.35).Muffle(0.2, 5000, 400).Decay(4), beep(660).Gain(0.1).After(0.5)).Drive(2.6).Level(0.9),
		"repeater":    synth.Mix(zap(0.11, 3000), synth.Tone(synth.Sine, 0.08, 220, 80).Decay(3)).Drive(1.8).Level(0.55),
		"fireball":    synth.Tone(synth.Saw, 0.4, 160, 700, 240).Muffle(0.8, 600, 2600, 800).Flutter(60).Swell().Level(0.5),
		"launcher":    synth.Mix(synth.Tone(synth.Sine, 0.2, 200, 45).Decay(3), synth.Tone(synth.Saw, 0.55, 110, 520).Muffle(0.6, 700, 3000).Decay(2).Gain(0.5), synth.Noise(0.55).Muffle(0.3, 4500, 900).Decay(2)).Drive(1.8).Level(0.8),
		"gate":        synth.Mix(synth.Tone(synth.Saw, 0.8, 70, 105, 105, 60).Muffle(0.6, 900).Flutter(33).Swell(), synth.Noise(0.3).Muffle(0.3, 5000, 1500).Decay(3), synth.Strike(0.2, 120, 2.4, 4.1).After(0.72)).Level(0.5),
		"boss-alert":  synth.Mix(synth.Tone(synth.Saw, 1, 55, 110, 104), synth.Tone(synth.Square, 1, 78, 156, 147)).Muffle(0.7, 400, 1900, 700).Flutter(41).Drive(1.5).Swell().Level(0.8),
		"switch":      synth.Mix(synth.Strike(0.06, 300, 2.4), synth.Tune(beep, 0.08, 660, 0, 7).Gain(0.4).After(0.05)).Level(0.45),
		"lift":        synth.Mix(synth.Tone(synth.Saw, 1.3, 60, 120, 120, 110), synth.Tone(synth.Sine, 1.3, 240, 480, 480, 440).Gain(0.2)).Muffle(0.4, 800).Swell().Level(0.35),
		"message":     synth.Tune(beep, 0.06, 1175, 0, 0).Level(0.14),
		"flyer-alert": synth.Tune(beep, 0.06, 1400, 0, 6, 0, 6, 12).Level(0.3),
		"flyer-die":   synth.Mix(synth.Tone(synth.Saw, 0.5, 1400, 90).Flutter(40).Decay(1), synth.Strike(0.15, 260, 1.6, 2.7).After(0.4)).Level(0.5),
		"locked":      synth.Tune(buzz, 0.16, 130, 0, 0).Level(0.45),
		"key":         synth.Tune(beep, 0.07, 880, 0, 5, 12).Level(0.35),
		"menu":        beep(990).Level(0.2),
		"step":        synth.Mix(synth.Strike(0.1, 140, 2.4, 4.1), synth.Noise(0.03).Muffle(0, 3000).Decay(4)).Level(0.18),
		"alert":       synth.Tone(synth.Square, 0.36, 420, 840, 420, 840).Flutter(55).Swell().Level(0.4),
		"enemy-hurt":  synth.Mix(synth.Strike(0.2, 410, 1.6, 2.7), zap(0.12, 900).Flutter(90)).Level(0.5),
		"enemy-die":   synth.Mix(synth.Tone(synth.Square, 0.7, 700, 240, 35).Flutter(24).Decay(1.5), synth.Noise(0.4).Muffle(0, 3000, 200).Decay(4)).Level(0.6),
	}
}

func zap(length, pitch float64) synth.Sound {
	return synth.Tone(synth.Saw, length, pitch, pitch/6, pitch/16).Muffle(0.5, 5000, 900).Decay(3)
}
