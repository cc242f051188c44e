package vorbis

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// phrase has held notes, silence and sharp attacks, so it takes both sizes of block and every class of residue.
func phrase() synth.Sound {
	struck := func(pitch float64) synth.Sound { return synth.Strike(0.3, pitch, 2, 5.4) }
	return synth.Mix(
		synth.Tone(synth.Sine, 1, 220).Swell(), synth.Tune(struck, 0.21, 440, 0, 4, 7, 12, 19, 24),
		synth.Noise(0.1).Decay(5).After(1.6).Gain(0.3), make(synth.Sound, 2*synth.Rate+17),
	).Level(0.7)
}

func TestTheFileIsAsLongAsTheLoop(t *testing.T) {
	for _, samples := range []int{1, short, long + 1, 30011} {
		length, err := audio.Length(Encode(phrase()[:samples]))
		if got := int(math.Round(length.Seconds() * synth.Rate)); err != nil || got != samples {
			t.Errorf("%d samples became %d (%v)", samples, got, err)
		}
	}
}

func TestTheReferenceDecoderGivesTheSoundBack(t *testing.T) {
	if _, err := exec.LookPath("oggdec"); err != nil {
		t.Skip("oggdec, from vorbis-tools, is not installed")
	}
	// The second is cut in the middle of a note, so it begins and ends loudly.
	for _, want := range []synth.Sound{phrase(), slices.Concat(phrase()[5000:], phrase()[:5000])} {
		decoder := exec.CommandContext(t.Context(), "oggdec", "--quiet", "--raw", "--output", "-", "-")
		decoder.Stdin = bytes.NewReader(Encode(want))
		got, err := decoder.Output()
		if err != nil || len(got) != 2*len(want) {
			t.Fatalf("%d samples became %d (%v)", len(want), len(got)/2, err)
		}
		for name, span := range map[string][2]int{"whole": {0, len(want)}, "seam": {len(want) - short, len(want) + short}} {
			var sound, fault float64
			for place := span[0]; place < span[1]; place++ {
				i := place % len(want)
				sound += want[i] * want[i]
				fault += math.Pow(float64(int16(binary.LittleEndian.Uint16(got[2*i:])))/(1<<15)-want[i], 2)
			}
			if fault > sound/30 {
				t.Errorf("%s: the error is only %.1f dB below the sound", name, 10*math.Log10(sound/fault))
			}
		}
	}
}

func TestNoCodeBeginsAnotherAndNoneIsWasted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		book := codebook{uses: make([]int, 2+random.IntN(60))}
		for i := range book.uses {
			book.uses[i] = random.IntN(1 << random.IntN(16))
		}
		book.assignCodes()
		share := 0.0
		for i, a := range book.codes {
			share += math.Exp2(-float64(a.width))
			for _, b := range book.codes[:i] {
				if (a.value^b.value)&(1<<min(a.width, b.width)-1) == 0 {
					t.Fatalf("uses %v: codes %v and %v clash", book.uses, a, b)
				}
			}
		}
		if share != 1 {
			t.Fatalf("uses %v: the codes fill %v of the tree", book.uses, share)
		}
	}
}
