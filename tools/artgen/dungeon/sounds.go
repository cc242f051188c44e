package dungeon

import "github.com/gridcast/gridcast/tools/artgen/synth"

// sounds are all the stock sounds. The other packs replace a few and fall back on the rest.
func sounds() map[string]synth.Sound {
	bell := func(pitch float64) synth.Sound { return synth.Strike(0.4, pitch, 2, 3.01) }
	coin := func(pitch float64) synth.Sound { return synth.Strike(0.18, pitch, 1.48, 2.3) }
	horn := func(pitch float64) synth.Sound {
		return synth.Tone(synth.Saw, 0.45, pitch).Muffle(0.2, 5*pitch, 2*pitch).Decay(1.5)
	}
	return map[string]synth.Sound{
		"shot":   synth.Mix(blast(0.42, 6000), thud(0.25, 150).Gain(1.3)).Drive(2.5).Echo(0.3).Level(0.9),
		"attack": synth.Mix(blast(0.26, 3200), thud(0.16, 190)).Drive(2).Echo(0.3).Level(0.7),
		"empty":  synth.Mix(click(1500), click(1100).After(0.06)).Level(0.4),

		"door": synth.Mix(
			click(500), grind(0.62, 420).After(0.03), thud(0.16, 110).After(0.56),
			synth.Tone(synth.Saw, 0.45, 55, 85, 64).Muffle(0.9, 700, 1100).Swell().Gain(0.12).After(0.06),
		).Level(0.55),
		"locked": synth.Mix(click(620), thud(0.1, 140), click(540).After(0.11), thud(0.12, 120).After(0.11)).Echo(0.2).Level(0.55),
		"push":   synth.Mix(thud(0.2, 90), grind(1.2, 260).Gain(2), thud(0.25, 75).After(1.05)).Drive(1.5).Level(0.75),

		"pickup":   synth.Mix(synth.Tone(synth.Sine, 0.09, 380, 720).Decay(1), synth.Tone(synth.Sine, 0.14, 620, 1150).Decay(2).After(0.07)).Level(0.45),
		"key":      synth.Tune(bell, 0.09, 784, 0, 7, 12).Level(0.55),
		"treasure": synth.Tune(coin, 0.055, 1568, 0, 4, 2, 7, 12).Level(0.45),
		"exit":     synth.Tune(horn, 0.13, 262, 0, 4, 7, 12, 7, 12).Echo(0.35).Level(0.6),
		"menu":     synth.Strike(0.08, 660, 2.7).Level(0.3),

		"step": synth.Mix(thud(0.08, 120), blast(0.08, 1500).Gain(0.6)).Level(0.2),
		"jump": synth.Mix(cry(0.13, 125, 165).Gain(0.4), synth.Noise(0.16).Muffle(0.4, 500, 1500).Swell()).Level(0.28),
		"land": synth.Mix(thud(0.16, 105), blast(0.13, 1100)).Level(0.42),
		"hurt": synth.Mix(thud(0.1, 130), cry(0.24, 175, 150, 105)).Level(0.65),
		"die":  synth.Mix(cry(0.9, 190, 200, 120, 60), thud(0.25, 90).Gain(1.5).After(0.7)).Echo(0.3).Level(0.75),

		"alert":      cry(0.42, 80, 135, 105).Flutter(31).Echo(0.3).Level(0.65),
		"enemy-hurt": cry(0.2, 250, 290, 170).Flutter(45).Level(0.55),
		"enemy-die":  synth.Mix(cry(0.6, 210, 150, 55).Flutter(27), thud(0.2, 95).After(0.48)).Echo(0.25).Level(0.7),
	}
}

func thud(length, pitch float64) synth.Sound {
	return synth.Tone(synth.Sine, length, pitch, pitch/3).Decay(3)
}

func blast(length, brightness float64) synth.Sound {
	return synth.Noise(length).Muffle(0.1, brightness, brightness/5, brightness/12).Decay(4)
}

func click(pitch float64) synth.Sound {
	return synth.Mix(synth.Strike(0.07, pitch, 1.7, 2.9).Gain(0.4), blast(0.025, 5000))
}

func grind(length, pitch float64) synth.Sound {
	return synth.Noise(length).Muffle(0.6, pitch, 1.4*pitch, pitch).Flutter(19).Swell().Gain(2)
}

// cry is a voice: a buzz through two resonances that open and close like a mouth.
func cry(length float64, pitches ...float64) synth.Sound {
	throat := synth.Mix(synth.Tone(synth.Saw, length, pitches...), synth.Noise(length).Gain(0.35))
	return synth.Mix(throat.Muffle(0.85, 520, 760, 380), throat.Muffle(0.9, 1100, 1250, 850).Gain(0.5)).Drive(0.8).Swell()
}
