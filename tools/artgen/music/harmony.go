package music

import (
	"math"
	"slices"
	"strings"
)

// A chord is its root, third, fifth and any seventh, in semitones above a C.
type chord []int

// chordOf reads a name such as "Bb", "F#m" or "Gsus4".
func chordOf(name string) (c chord) {
	root, quality := cutNoteName(name)
	for _, interval := range map[string][]int{
		"": {0, 4, 7}, "m": {0, 3, 7}, "dim": {0, 3, 6}, "sus4": {0, 5, 7},
		"7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11},
	}[quality] {
		c = append(c, root+interval)
	}
	return c
}

func (c chord) has(pitch int) bool {
	return slices.ContainsFunc(c, func(note int) bool { return (pitch-note)%12 == 0 })
}

// count returns the nth note of the chord from a pitch up. Counting from a fixed pitch picks the inversions that move
// least from one chord to the next.
func (c chord) count(n, from int) int {
	for pitch := from; ; pitch++ {
		if c.has(pitch) {
			n--
			if n <= 0 {
				return pitch
			}
		}
	}
}

// pitchOf reads a name such as "C#4".
func pitchOf(name string) int {
	semitone, octave := cutNoteName(name)
	return semitone + 12*int(octave[0]-'0'+1)
}

func cutNoteName(text string) (semitone int, rest string) {
	semitone = strings.IndexByte("C D EF G A B", text[0])
	if rest, sharp := strings.CutPrefix(text[1:], "#"); sharp {
		return semitone + 1, rest
	}
	if rest, flat := strings.CutPrefix(text[1:], "b"); flat {
		return semitone - 1, rest
	}
	return semitone, text[1:]
}

func hertz(pitch int) float64 { return 440 * math.Exp2(float64(pitch-69)/12) }
