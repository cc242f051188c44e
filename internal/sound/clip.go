// Package sound reads sound files and mixes them: effects that pan and fade with their place on the map, over music that
// loops.
package sound

import (
	"errors"
	"time"

	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Clip is a sound in two channels. It never changes once made.
type Clip struct {
	// samples are left, right, left, right.
	samples []int16
	rate    int
}

// Length returns how long the clip plays.
func (c *Clip) Length() time.Duration {
	return time.Duration(len(c.samples)/2) * time.Second / time.Duration(c.rate)
}

// A Decoder turns a whole Ogg or MP3 file into samples at [ui.SampleRate]: left, right, left, right.
type Decoder func(data []byte) ([]int16, error)

// Decode reads a WAV file itself, and hands an Ogg or MP3 file to a decoder. It goes by what a file holds, not by its name.
func Decode(data []byte, decoder Decoder) (*Clip, error) {
	var err error
	c := &Clip{rate: ui.SampleRate}
	switch audio.FormatOf(data) {
	case audio.WAV:
		c.samples, c.rate, err = audio.DecodeWAV(data)
	case audio.Ogg, audio.MP3:
		if decoder == nil {
			return nil, errors.New("this program plays only WAV files")
		}
		c.samples, err = decoder(data)
	default:
		err = errors.New("it is not a WAV, Ogg or MP3 file")
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}
