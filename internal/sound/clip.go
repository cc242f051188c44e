// Package sound reads sound files and mixes them: effects that pan and fade with their place on the map, over music that
// loops.
package sound

import (
	"bytes"
	"errors"
	"time"

	"github.com/gridcast/gridcast/internal/ui"
)

// MaxLength is how much of a file is kept.
const MaxLength = 10 * time.Minute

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
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")):
		return decodeWAV(data)
	case !bytes.HasPrefix(data, []byte("OggS")) && !isMP3(data):
		return nil, errors.New("it is not a WAV, Ogg or MP3 file")
	case decoder == nil:
		return nil, errors.New("this program plays only WAV files")
	}
	samples, err := decoder(data)
	if err != nil {
		return nil, err
	}
	return &Clip{samples[:min(len(samples), 2*pairsIn(MaxLength, ui.SampleRate))], ui.SampleRate}, nil
}

// isMP3 looks for a tag, or for the eleven set bits with which a frame begins.
func isMP3(data []byte) bool {
	return bytes.HasPrefix(data, []byte("ID3")) || len(data) > 1 && data[0] == 0xff && data[1] >= 0xe0
}

func pairsIn(d time.Duration, rate int) int { return int(d/time.Second) * rate }
