// Package audio knows the files that hold sounds and music. It decodes WAV, and checks Ogg Vorbis and MP3 as far as their
// framing allows; those are decoded by the system that plays them.
package audio

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
)

// MaxLength is the longest sound that is played. A minute takes 10 MB once it is decoded.
const MaxLength = 20 * time.Minute

// A Format is a kind of sound file. The zero value is none that can be played.
type Format string

// The formats.
const (
	WAV Format = "WAV"
	Ogg Format = "Ogg"
	MP3 Format = "MP3"
)

// Rank returns the place of a file's extension among those of sounds, or -1. Of two files that differ in nothing else,
// the one with the lower rank has the name.
func Rank(file string) int {
	return slices.Index([]string{".wav", ".ogg", ".oga", ".mp3"}, strings.ToLower(path.Ext(file)))
}

// IsSound reports whether a file has the name of a sound.
func IsSound(file string) bool { return Rank(file) >= 0 }

// FormatOf goes by how a file begins, whatever it is called.
func FormatOf(data []byte) Format {
	switch {
	case len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WAVE":
		return WAV
	case bytes.HasPrefix(data, []byte("OggS")):
		return Ogg
	case bytes.HasPrefix(data, []byte("ID3")) || len(data) > 1 && data[0] == 0xff && data[1]>>5 == 7:
		return MP3
	}
	return ""
}

// Length returns how long a file plays, or why it cannot be played.
func Length(data []byte) (time.Duration, error) {
	seconds, err := 0.0, errors.New("the file is not a WAV, Ogg Vorbis or MP3 sound")
	switch FormatOf(data) {
	case WAV:
		seconds, err = wavSeconds(data)
	case Ogg:
		seconds, err = oggSeconds(data)
	case MP3:
		seconds, err = mp3Seconds(data)
	}
	if err != nil {
		return 0, err
	}
	if seconds > MaxLength.Seconds() && FormatOf(data) != WAV { // A WAV file is just cut off there.
		return 0, fmt.Errorf("it plays for more than %v minutes", MaxLength.Minutes())
	}
	return time.Duration(min(seconds, MaxLength.Seconds()) * float64(time.Second)), nil
}
