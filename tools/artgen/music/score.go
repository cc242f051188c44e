// Package music holds the stock game's tunes, as scores, and the instruments that play them.
//
// A line of a score is bars between "|" signs. The words of a bar share its time equally, and a line that is shorter than
// its section repeats. A word is one of these:
//
//	F#4 Bb3  a note
//	1 2 135  the chord's first, second or several notes, counted up from the part's lowest pitch
//	r f R    the chord's root, the fifth above it, and its octave
//	x o      a hard or a soft stroke on a drum
//	-        the word before goes on
//	.        a rest
package music

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// A Tune is sections that are played in order, for ever.
type Tune struct {
	// tempo is in beats a minute, and beats is how many a bar has.
	tempo, beats int
	// hall is how many seconds the room rings for.
	hall     float64
	sections []section
}

// A section is a line of chords, as in "Dm | Gm A7", and the parts that are played over it.
type section struct {
	chords string
	parts  []part
}

func over(chords string, parts ...part) section { return section{chords, parts} }

// A part is a line for one instrument. Pitches are in semitones, with middle C at 60.
type part struct {
	instrument instrument
	decibels   float64
	line       string
	// shift is added to named notes, and lowest is where the notes of chords begin.
	shift, lowest int
	isMelody      bool
}

func melody(i instrument, decibels float64, octaves int, line string) part {
	return part{instrument: i, decibels: decibels, line: line, shift: 12 * octaves, isMelody: true}
}

func backing(i instrument, decibels float64, lowest, line string) part {
	return part{instrument: i, decibels: decibels, line: line, lowest: pitchOf(lowest)}
}

func beat(drum synth.Sound, decibels float64, line string) part {
	return part{instrument: func(_, _ float64) synth.Sound { return drum }, decibels: decibels, line: line}
}

// withFill returns a line that plays one bar three times, and then another.
func withFill(bar, fill string) string { return strings.Repeat(bar+" | ", 3) + fill }

// A word is one of a line's, and the samples that it lasts for.
type word struct {
	text       string
	start, end int
}

// read returns the words of so many bars of a line, without its rests.
func read(line string, bars, barLength int) (words []word) {
	written := strings.Split(line, "|")
	for bar := range bars {
		texts := strings.Fields(written[bar%len(written)])
		for i, text := range texts {
			if text != "-" {
				words = append(words, word{text: text, start: bar*barLength + i*barLength/len(texts)})
			}
			words[len(words)-1].end = bar*barLength + (i+1)*barLength/len(texts)
		}
	}
	return slices.DeleteFunc(words, func(w word) bool { return w.text == "." })
}

func (s section) bars() int { return strings.Count(s.chords, "|") + 1 }

// A note is a word with its pitch worked out, and the chord that it is played over.
type note struct {
	word
	pitch int
	chord chord
}

func (s section) notes(p part, barLength int) (notes []note) {
	chords := read(s.chords, s.bars(), barLength)
	for _, w := range read(p.line, s.bars(), barLength) {
		c := chordOf(chords[slices.IndexFunc(chords, func(c word) bool { return c.end > w.start })].text)
		for _, pitch := range p.pitches(w.text, c) {
			notes = append(notes, note{w, pitch, c})
		}
	}
	return notes
}

func (p part) pitches(text string, c chord) (pitches []int) {
	if 'A' <= text[0] && text[0] <= 'G' {
		return []int{pitchOf(text) + p.shift}
	}
	root := p.lowest + (c[0]-p.lowest%12+12)%12
	for _, sign := range text {
		switch sign {
		case 'r', 'x', 'o':
			pitches = append(pitches, root)
		case 'f':
			pitches = append(pitches, root+c[2]-c[0])
		case 'R':
			pitches = append(pitches, root+12)
		default:
			pitches = append(pitches, c.count(int(sign-'0'), p.lowest))
		}
	}
	return pitches
}
