package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"
)

// wav returns a file with an odd-sized chunk of notes before its format, as editors write them.
func wav(encoding, channels, rate, bits int, samples []byte) []byte {
	file := []byte("RIFF\x00\x00\x00\x00WAVELIST\x03\x00\x00\x00abc\x00fmt \x28\x00\x00\x00")
	format := make([]byte, 40)
	for at, v := range map[int]int{0: extensible, 2: channels, 4: rate, 6: rate >> 16, 14: bits, 24: encoding} {
		binary.LittleEndian.PutUint16(format[at:], uint16(v))
	}
	return slices.Concat(file, format, []byte("data\xff\xff\xff\xff"), samples)
}

func TestEveryUncompressedEncodingGivesTheSameSound(t *testing.T) {
	le := binary.LittleEndian
	for name, data := range map[string][]byte{
		"8 bits":     wav(integers, 1, 8000, 8, []byte{0x40}),
		"16 bits":    wav(integers, 1, 22050, 16, []byte{0, 0xc0}),
		"24 bits":    wav(integers, 1, 96000, 24, []byte{0, 0, 0xc0}),
		"32 bits":    wav(integers, 1, 48000, 32, []byte{0, 0, 0, 0xc0}),
		"stereo":     wav(integers, 2, 44100, 16, []byte{0, 0xc0, 0, 0xc0}),
		"4 channels": wav(integers, 4, 44100, 8, []byte{0, 0, 0x80, 0x80}),
		"floats":     wav(floats, 1, 44100, 32, le.AppendUint32(nil, math.Float32bits(-0.5))),
		"doubles":    wav(floats, 1, 44100, 64, le.AppendUint64(nil, math.Float64bits(-0.5))),
	} {
		if samples, _, err := DecodeWAV(data); err != nil || !slices.Equal(samples, []int16{-fullScale / 2, -fullScale / 2}) {
			t.Errorf("%s: got %v and %v", name, samples, err)
		}
	}
}

func TestABadWAVFileNamesTheCause(t *testing.T) {
	for cause, data := range map[string][]byte{
		"not a WAV": []byte("fLaC and so on"), "cut short": wav(integers, 1, 8000, 8, nil)[:40],
		"compressed": wav(2, 1, 8000, 4, []byte{1}), "0 channels": wav(integers, 0, 8000, 8, []byte{1}),
	} {
		if _, err := Length(data); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzDecodeWAV(f *testing.F) {
	f.Add(wav(integers, 2, 8000, 16, make([]byte, 64)))
	f.Add(wav(floats, 1, 1000, 32, slices.Repeat([]byte{0xff}, 50_000)))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _, decodeErr := DecodeWAV(data)
		if _, err := Length(data); FormatOf(data) == WAV && (err == nil) != (decodeErr == nil) {
			t.Errorf("measuring gives %v, and decoding %v", err, decodeErr)
		}
	})
}
