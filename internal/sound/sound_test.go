package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/ui"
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
		"8 bits":  wav(integers, 1, 8000, 8, []byte{0x40}),
		"16 bits": wav(integers, 1, 22050, 16, []byte{0, 0xc0}),
		"24 bits": wav(integers, 1, 96000, 24, []byte{0, 0, 0xc0}),
		"32 bits": wav(integers, 1, 48000, 32, []byte{0, 0, 0, 0xc0}),
		"stereo":  wav(integers, 2, 44100, 16, []byte{0, 0x80, 0, 0}),
		"floats":  wav(floats, 1, 44100, 32, le.AppendUint32(nil, math.Float32bits(-0.5))),
		"doubles": wav(floats, 1, 44100, 64, le.AppendUint64(nil, math.Float64bits(-0.5))),
	} {
		if clip, err := DecodeWAV(data); err != nil || !slices.Equal(clip.samples, []float32{-0.5}) {
			t.Errorf("%s: got %v and %v", name, clip, err)
		}
	}
}

func TestABadFileNamesTheCause(t *testing.T) {
	for cause, data := range map[string][]byte{
		"not a WAV": []byte("OggS and so on"), "cut short": wav(integers, 1, 8000, 8, nil)[:40],
		"compressed": wav(2, 1, 8000, 4, []byte{1}), "0 channels": wav(integers, 0, 8000, 8, []byte{1}),
	} {
		if _, err := DecodeWAV(data); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzDecodeWAV(f *testing.F) {
	f.Add(wav(integers, 2, 8000, 16, make([]byte, 64)))
	f.Add(wav(floats, 1, 1000, 32, slices.Repeat([]byte{0xff}, 50_000)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if clip, err := DecodeWAV(data); err == nil && clip.Length() > MaxLength {
			t.Errorf("it lasts %v", clip.Length())
		}
	})
}

// hum returns a steady half second.
func hum() *Clip { return &Clip{samples: slices.Repeat([]float32{0.5}, 4000), rate: 8000} }

func TestASoundPansAndFadesWithItsPlace(t *testing.T) {
	heard := func(x, y, angle float64) (left, right int16) {
		m, pair := Mixer{Volume: 1, Angle: angle}, make([]int16, 2)
		m.PlayAt(hum(), dda.Tiles(x, y))
		m.Mix(pair)
		return pair[0], pair[1]
	}
	near, same := heard(2, 0, 0)
	if far, _ := heard(12, 0, 0); near != same || far <= 0 || far > near/2 {
		t.Errorf("ahead: %d and %d, and from afar %d", near, same, far)
	}
	if left, right := heard(0, 2, 0); right < 2*left {
		t.Errorf("to the right: %d and %d", left, right)
	}
	if left, right := heard(0, 2, 180); left < 2*right {
		t.Errorf("after turning round: %d and %d", left, right)
	}
	if left, right := heard(100, 0, 0); left != 0 || right != 0 {
		t.Errorf("out of earshot: %d and %d", left, right)
	}
}

func TestManySoundsClipWithoutWrappingAndEndOnTime(t *testing.T) {
	m, clip, second := Mixer{Volume: 1}, hum(), make([]int16, 2*ui.SampleRate)
	if allocs := testing.AllocsPerRun(1, func() {
		for range 100 {
			m.Play(clip)
		}
		m.Mix(second)
	}); allocs > 0 {
		t.Errorf("%v allocations", allocs)
	}
	lasted := time.Duration(slices.Index(second, 0)) * time.Second / time.Duration(len(second))
	if second[0] != math.MaxInt16 || slices.Min(second) < 0 || (lasted-clip.Length()).Abs() > time.Millisecond {
		t.Errorf("it began at %d and lasted %v", second[0], lasted)
	}
}
