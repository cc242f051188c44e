package music

// Tunes returns the stock tunes by name. The title's theme comes back in the crater, and again against the boss.
func Tunes() map[string]Tune {
	return map[string]Tune{
		"tune-title": title(), "tune-cellar": cellar(), "tune-garden": garden(), "tune-ring": reactor(),
		"tune-forge": forge(), "tune-crater": crater(), "tune-boss": boss(),
	}
}

// title is a slow march in D minor, for horns.
func title() Tune {
	const (
		verse = "Dm | Bb | F | C | Dm | Bb | Gm A | Dm"
		theme = `D4 - - A4 A4 - G4 A4 | Bb4 - - - F4 - - . | A4 - - C5 C5 - Bb4 A4 | G4 - - - - - E4 . |
			D4 - - A4 A4 - G4 A4 | Bb4 - - C5 D5 - - F5 | D5 - Bb4 G4 E5 - C#5 A4 | D5 - - - - - . .`
		descant = "F5 - - E5 | D5 - F5 G5 | F5 - A5 - | E5 G5 C6 Bb5 | A5 - F5 - | F5 G5 Bb5 - | Bb5 - A5 G5 | F5 E5 D5 -"
		bridge  = "Bb | C | Am | Dm | Gm | C | F | A"
		answer  = `F5 - - - D5 - F5 - | E5 - - D5 C5 - G4 - | E5 - - - C5 - E5 - | D5 - - C5 A4 - F4 - |
			Bb4 - D5 - G5 - - F5 | E5 - C5 - G5 - - E5 | A5 - - G5 F5 - C5 - | E5 - - - C#5 - A4 -`
	)
	ripple := backing(harp, -7, "D3", "1 2 3 4 5 4 3 2")
	strings := backing(violins, -14, "A3", "123 -")
	drum := beat(tom(73, 0.7), -2, withFill("x . . o x . . .", "x . . o x o x o"))
	return Tune{tempo: 96, beats: 4, hall: 2.2, sections: []section{
		over("Dm | Asus4 A", ripple, backing(violins, -7, "G2", "r r"), melody(bell, -6, 0, "D5 A5 | A5 E5")),
		over(verse, melody(horn, 0, 0, theme), ripple, backing(violins, -6, "G2", "r r"), drum),
		over(bridge, melody(flute, -1, 0, answer), backing(harp, -7, "F3", "1 3 2 4 3 5 4 2"), strings, backing(bass, -4, "E2", "r - - f")),
		over(verse, melody(horn, 1, 0, theme), melody(violins, -6, 0, descant), ripple, backing(choir, -13, "F3", "123 123"),
			backing(bass, -3, "E2", "r - - r r - r -"), drum, beat(cymbal(), -14, "x | . | . | ."),
			beat(snare(), -13, withFill(". . . . x . o o . . o o x . . .", ". . . . x . o o x o o o x o x o"))),
	}}
}

// cellar is an uneasy waltz in A minor, for a lute and a music box, with water dripping.
func cellar() Tune {
	const (
		verse = "Am | Am | F | E | Am | Dm | E | Am"
		theme = `E5 - - - A5 B5 | C6 - B5 - A5 - | A5 - - - F5 A5 | G#5 - - - E5 - |
			E5 - - - A5 B5 | D6 - C6 - A5 F5 | E5 - G#5 - B5 - | A5 - - - . .`
		under  = "C4 - - | E4 D4 C4 | C4 - A3 | B3 - D4 | C4 - E4 | F4 - D4 | B3 - D4 | C4 - ."
		bridge = "F | G | Em | Am | Dm | Bb | E | E7"
		answer = `C5 - - D5 C5 A4 | B4 - - - D5 - | E5 - - D5 B4 G4 | A4 - - - C5 - |
			F5 - - E5 D5 A4 | Bb4 - D5 - F5 - | E5 - - - B4 - | G#4 - B4 - D5 -`
	)
	picked, low := backing(lute, -5, "E3", "1 2 3 4 3 2"), backing(bass, -3, "E2", "r")
	drips := beat(drip(), -19, ". . . x . . | . | . o . . . . | . | . | . . . . . x | . . o . . . | .")
	return Tune{tempo: 92, beats: 3, hall: 2.8, sections: []section{
		over("Am | Bb | Am | E", picked, low, drips),
		over(verse, melody(bell, -1, 0, theme), picked, low, drips),
		over(bridge, melody(reed, -2, 0, answer), backing(lute, -9, "G3", ". 123 123"), low, backing(violins, -15, "E3", "12")),
		over(verse, melody(bell, -1, 0, theme), melody(violins, -6, 0, under), picked, low, drips, beat(tom(82, 0.5), -7, "x o . . . .")),
	}}
}

// garden is a lilting air in G, in six-eight, for a flute and a harp.
func garden() Tune {
	const (
		verse = "G | F | C | G | Em | C | Am D | G"
		theme = `D5 - G5 G5 A5 B5 | A5 - F5 C5 - - | E5 - G5 C6 B5 A5 | B5 - G5 D5 - - |
			E5 - G5 B5 - A5 | G5 - E5 C5 D5 E5 | A5 - E5 F#5 - A5 | G5 - - - - .`
		under  = "B4 G4 | F4 A4 | G4 E4 | G4 B4 | B4 G4 | E4 G4 | C5 A4 | B4 -"
		bridge = "Em | Bm | C | G | Am | Em | F | D"
		answer = `B4 - E5 G5 - E5 | F#5 - - D5 - B4 | C5 - E5 G5 - A5 | B5 - - - A5 G5 |
			A5 - - E5 - C5 | B4 - E5 G5 - - | A5 - F5 C6 - A5 | F#5 - - A5 - -`
	)
	ripple, low := backing(harp, -6, "G3", "1 2 3 4 3 2 | 1 3 2 4 3 5"), backing(bass, -3, "E2", "r - - f - r")
	hands := beat(tom(196, 0.2), -9, withFill("x . o x . .", "x . o x o o"))
	shake := beat(shaker(), -21, "x o o x o o")
	return Tune{tempo: 68, beats: 2, hall: 1.7, sections: []section{
		over("G | Fmaj7 | C | Dsus4 D", ripple, backing(bass, -4, "E2", "r"), melody(marimba, -5, 0, "D5 . G5 . . . | C5 . A5 . . . | E5 . G5 . . . | A5 G5 D5 F#5 . .")),
		over(verse, melody(flute, 0, 0, theme), ripple, low, hands),
		over(bridge, melody(reed, -2, -1, answer), backing(marimba, -8, "B4", ". 1 2 . 3 2"), backing(violins, -14, "E3", "123"), low, shake),
		over(verse, melody(flute, 0, 0, theme), melody(violins, -7, 0, under), ripple, low, hands, shake),
		over("C | G | Am7 | D7", melody(bell, -4, 0, "E5 - G5 C6 B5 A5 | B5 - G5 D5 - - | C5 - E5 A5 G5 E5 | F#5 - - - - -"), ripple, low),
	}}
}

// reactor is a pulse of synthesizers in E minor.
func reactor() Tune {
	const (
		verse = "Em | Bm | Cmaj7 | D | Em | G | Am | B7"
		theme = `B4 - - E5 - - G5 - | F#5 - E5 - B4 - - . | C5 - - E5 - - B5 - | A5 - G5 - F#5 - D5 - |
			B4 - - E5 - - G5 - | B5 - A5 - G5 - D5 - | E5 - - A5 - - C6 - | B5 - - - F#5 - D#5 -`
		bridge = "C | D | Bm | Em | C | D | Bsus4 | B"
		answer = `G5 - - - - - E5 G5 | A5 - - - - - F#5 A5 | B5 - - - F#5 - D5 - | G5 - - F#5 E5 - - . |
			E5 - G5 - C6 - B5 C6 | D6 - - - A5 - F#5 - | E5 - - - F#5 - B5 - | D#5 - - - F#5 - - .`
	)
	pulse := backing(blip, -9, "E4", "1 2 3 1 2 3 4 3 1 2 3 1 2 4 3 2")
	low, pad := backing(bass, -3, "B1", "r r R r r R r R"), backing(violins, -15, "G3", "123")
	floor, hats := beat(kick(), 0, "x x x x"), beat(hat(), -20, ". x . x . x o x")
	back := beat(snare(), -8, withFill(". x . x", ". . . . x . . . . . o . x . x o"))
	return Tune{tempo: 120, beats: 4, hall: 1.5, sections: []section{
		over("Em | Em | Cmaj7 | Bm", pulse, low, hats),
		over(verse, melody(lead, -2, 0, theme), pulse, low, floor, hats, back),
		over(bridge, melody(bell, -1, 0, answer), backing(blip, -9, "B3", "1 . 3 2 . 4 . 3"), pad, backing(bass, -3, "B1", "r - - r - - f -"),
			beat(kick(), -1, "x . . x . . . ."), beat(snare(), -10, ". . x .")),
		over(verse, melody(lead, -2, 0, theme), melody(organ, -10, -1, theme), pulse, pad, low, floor, hats, back, beat(cymbal(), -15, "x | . | . | .")),
	}}
}

// forge is heavy work in C, with a flattened second, for low brass and anvils.
func forge() Tune {
	const (
		verse = "Cm | Cm | Db | Cm | Fm | Ab | Db | G"
		theme = `C4 - - C4 Eb4 - G4 - | G4 - F4 Eb4 C4 - - . | Db4 - - Db4 F4 - Ab4 - | G4 - - - - - . . |
			F4 - - F4 Ab4 - C5 - | C5 - Bb4 Ab4 Eb4 - - . | F4 - Ab4 - Db5 - C5 Db5 | B4 - - - G4 - - .`
		bridge = "Ab | Bb | Gm | Cm | Ab | Fm | Gsus4 | G"
		answer = "Eb5 - C5 - | D5 - F5 - | D5 - Bb4 G4 | C5 - - - | C5 - Eb5 Ab5 | Ab5 G5 F5 C5 | D5 - C5 - | B4 - - -"
		riff   = "r - . r r . r . r - . r R . f ."
	)
	grind, low := backing(guitar, -7, "F2", riff), backing(bass, -4, "A1", riff)
	hammer := beat(anvil(), -11, ". . x . . . x o | . . x . . o x .")
	drum := beat(tom(65, 0.6), 0, withFill("x . . o x . . .", "x . . o x o x x"))
	return Tune{tempo: 104, beats: 4, hall: 2, sections: []section{
		over("Cm | Cm Db", grind, hammer, drum),
		over(verse, melody(horn, 0, 0, theme), grind, low, hammer, drum),
		over(bridge, melody(choir, -1, 0, answer), backing(organ, -15, "G3", "123"), backing(lute, -9, "C3", "1 2 3 2 4 3 2 3"),
			backing(bass, -3, "D2", "r - - r"), beat(tom(65, 0.6), -3, "x . . ."), beat(anvil(), -16, ". | . . x .")),
		over(verse, melody(horn, 0, 0, theme), melody(violins, -6, 1, theme), backing(choir, -14, "G3", "123"), grind, low, hammer, drum,
			beat(snare(), -9, ". x . x"), beat(cymbal(), -14, "x | . | . | .")),
	}}
}

// crater is the title's theme in B minor and five-four, under an open sky.
func crater() Tune {
	const (
		verse = "Bm | G | D | A | Bm | G | Em | F#"
		theme = `B3 - - F#4 - - F#4 - E4 F#4 | G4 - - - - - D4 - - . | F#4 - - A4 - - A4 - G4 F#4 | E4 - - - - - C#4 - - . |
			B3 - - F#4 - - F#4 - E4 F#4 | G4 - - B4 - - D5 - - - | E5 - - B4 - - G4 - B4 - | A#4 - - - - - F#4 - - .`
		bridge = "G | Bb | D | F# | G | Em | C | F#"
		answer = `D5 - - - - - B4 - D5 - | F5 - - - - - D5 - Bb4 - | A4 - - D5 - - F#5 - - - | F#5 - - - - - C#5 - A#4 - |
			B4 - - D5 - - G5 - - - | G5 - - F#5 - - E5 - B4 - | C5 - - E5 - - G5 - E5 - | F#5 - - - - - - - . .`
	)
	restless, low := backing(violins, -8, "A2", "r r f r r f R f r f"), backing(bass, -3, "B1", "r - - r - - r - f -")
	drum := beat(tom(62, 0.8), -1, withFill("x . . x . . o . o .", "x . . x . o x o x o"))
	stars := backing(bell, -14, "F#5", "3 . . 2 . . 1 . 2 .")
	return Tune{tempo: 126, beats: 5, hall: 3, sections: []section{
		over("Bm | Bm", restless, stars, drum),
		over(verse, melody(flute, -1, 1, theme), restless, low, backing(choir, -15, "F#3", "123"), drum),
		over(bridge, melody(choir, 0, 0, answer), backing(harp, -7, "D3", "1 2 3 4 5 6 5 4 3 2"), backing(violins, -6, "F#2", "r"), stars),
		over(verse, melody(horn, 1, 0, theme), melody(violins, -6, 1, theme), restless, low, backing(organ, -16, "F#3", "123"), drum,
			beat(snare(), -13, "x . o x . o x o x o"), beat(cymbal(), -14, "x | . | . | .")),
	}}
}

// boss is the title's theme at a gallop, for an organ.
func boss() Tune {
	const (
		verse = "Dm | Dm | Eb | Dm | Dm | Bb | Gm | A"
		theme = `D5 - - A5 A5 - G5 A5 | F5 E5 D5 E5 F5 - D5 - | Eb5 - - Bb5 Bb5 - A5 Bb5 | A5 - F5 - D5 - . . |
			D5 - - A5 A5 - G5 A5 | Bb5 - F5 - D6 - C6 Bb5 | G5 - Bb5 - D6 - Bb5 G5 | A5 G5 E5 D5 C#5 - A4 -`
		bridge = "Gm | Dm | Edim | A | Bb | C | C#dim | A7"
		answer = "Bb4 - D5 G5 | F5 - A5 - | G5 - Bb5 G5 | E5 - C#5 - | D5 - F5 Bb5 | G5 - C6 - | C#6 - G5 E5 | A5 - - -"
	)
	gallop, low := backing(guitar, -7, "G2", "r - r r r - r r r - r r R - f f"), backing(bass, -3, "A1", "r r r r r r R r")
	feet, crash := beat(kick(), 0, "x . . x x . . ."), beat(cymbal(), -13, "x | . | . | .")
	back := beat(snare(), -6, withFill(". x . x", ". . . . x . . . x . o o x o x x"))
	return Tune{tempo: 152, beats: 4, hall: 1.6, sections: []section{
		over("Dm | Eb | Dm | A", gallop, low, backing(horn, -8, "A3", "123 . . 123 . . 123 ."), beat(tom(73, 0.5), 0, withFill("x . . x . . x .", "x o x o x x x x"))),
		over(verse, melody(horn, 0, -1, theme), gallop, low, feet, back, crash),
		over(bridge, melody(choir, 0, 0, answer), backing(organ, -9, "D4", "1 2 3 2 4 3 2 3"), backing(guitar, -9, "G2", "rf"), backing(bass, -3, "A1", "r r"),
			beat(tom(73, 0.5), -1, "x . . x . . x ."), beat(snare(), -8, ". . x .")),
		over(verse, melody(organ, -1, 0, theme), melody(horn, -4, -1, theme), backing(choir, -13, "A3", "123"), gallop, low, feet, back, crash,
			beat(hat(), -19, "x o x o x o x o")),
	}}
}
