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

		"shotgun": synth.Mix(
			synth.Mix(blast(0.5, 4200), thud(0.35, 110).Gain(1.8)).Drive(4).Echo(0.3), click(700).After(0.48).Gain(0.5), click(900).After(0.6).Gain(0.5),
		).Level(0.95),
		"repeater":  synth.Mix(blast(0.14, 7000), thud(0.09, 210), click(1300).After(0.04).Gain(0.3)).Drive(2.2).Level(0.6),
		"launcher":  synth.Mix(thud(0.22, 130).Gain(1.5), synth.Noise(0.6).Muffle(0.5, 900, 3200, 700).Decay(2)).Drive(1.6).Level(0.8),
		"fireball":  synth.Mix(synth.Noise(0.45).Muffle(0.65, 350, 1900, 500).Flutter(38).Swell(), thud(0.2, 170).Gain(0.3)).Level(0.55),
		"explosion": synth.Mix(blast(1, 2600).Gain(2), thud(0.7, 85).Gain(1.5), grind(0.8, 300).Gain(0.3).After(0.15)).Drive(3).Level(0.95),
		"break":     synth.Mix(blast(0.25, 5000), thud(0.12, 160), synth.Tune(click, 0.045, 420, 0, 7, -3, 4, -6).Gain(0.5)).Level(0.65),
		"weapon":    synth.Mix(click(520), synth.Noise(0.1).Muffle(0.5, 1500, 3500).Swell().Gain(0.25), click(820).After(0.12)).Level(0.45),

		"switch":    synth.Mix(click(900).Gain(0.6), click(380).After(0.09), thud(0.14, 130).After(0.09)).Echo(0.2).Level(0.6),
		"gate":      synth.Mix(chain(13, 0.06), grind(0.8, 520), thud(0.2, 95).Gain(1.4).After(0.75)).Level(0.55),
		"lift":      synth.Mix(thud(0.15, 100), chain(11, 0.11).Gain(0.4), synth.Tone(synth.Saw, 1.3, 42, 58, 58, 55).Muffle(0.5, 300).Swell()).Level(0.45),
		"lift-stop": synth.Mix(thud(0.22, 90).Gain(1.5), click(310)).Level(0.55),
		"teleport":  synth.Mix(shimmer(0.7, 180, 1500, 700), synth.Noise(0.6).Muffle(0.7, 400, 4500).Swell().Gain(0.4)).Level(0.55),
		"appear":    synth.Mix(shimmer(0.35, 160, 900), thud(0.15, 140).After(0.27)).Level(0.45),
		"vanish":    shimmer(0.35, 900, 160).Level(0.4),
		"message":   synth.Tune(bell, 0.07, 587, 0, 5).Level(0.22),
		"secret":    synth.Tune(bell, 0.1, 523, 0, 6, 7, 11, 14).Level(0.5),
		"save":      synth.Tune(coin, 0.08, 880, 7, 0).Level(0.3),
		"burn":      synth.Mix(synth.Noise(0.35).Muffle(0.3, 7000, 3000).Flutter(53).Swell(), cry(0.2, 190, 140).Gain(0.5)).Level(0.5),

		"flyer-alert": synth.Mix(cry(0.16, 900, 1500), cry(0.22, 1100, 1600, 800).After(0.17)).Flutter(70).Level(0.45),
		"flyer-die":   synth.Mix(cry(0.45, 1500, 900, 300).Flutter(48), thud(0.12, 140).After(0.4)).Level(0.55),
		"mage-alert":  synth.Tune(func(pitch float64) synth.Sound { return cry(0.12, pitch, 0.85*pitch) }, 0.13, 230, 0, -1, -3, -6).Echo(0.4).Level(0.55),
		"mage-die":    synth.Mix(cry(0.6, 320, 380, 120), shimmer(0.6, 1200, 150).Gain(0.3).After(0.1)).Level(0.65),
		"boss-alert":  roar(1, 48, 70, 52).Level(0.85),
		"boss-rage":   synth.Mix(roar(1.3, 55, 105, 115, 60), blast(0.5, 2500)).Level(0.95),
		"boss-die":    synth.Mix(roar(1.3, 110, 80, 28), blast(0.7, 1500).Gain(2).After(1), thud(0.6, 70).Gain(2).After(1)).Level(0.95),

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

func roar(length float64, pitches ...float64) synth.Sound {
	return synth.Mix(cry(length, pitches...), synth.Tone(synth.Square, length, pitches...).Swell().Gain(0.4)).Flutter(23).Drive(2).Echo(0.35)
}

// chain is so many links running over a wheel.
func chain(links int, step float64) (rattle synth.Sound) {
	for link := range links {
		rattle = synth.Mix(rattle, click(600+70*float64(link*5%7)).Gain(0.5).After(step*float64(link)))
	}
	return rattle
}

func shimmer(length float64, pitches ...float64) synth.Sound {
	return synth.Mix(synth.Tone(synth.Sine, length, pitches...), synth.Tone(synth.Square, length, pitches...).Gain(0.3).After(0.013)).Flutter(28).Swell()
}
