package synth

import (
	"math"
	"testing"
)

func TestToneHasItsPitch(t *testing.T) {
	tone, cycles := Tone(Sine, 1, 440), 0
	for i := 1; i < len(tone); i++ {
		if tone[i-1] > 0 && tone[i] <= 0 {
			cycles++
		}
	}
	if cycles != 440 {
		t.Errorf("a second of 440 Hz has %d cycles", cycles)
	}
}

func TestRoundingIsFarBelowTheSound(t *testing.T) {
	var sound, fault float64
	for _, sample := range Strike(0.4, 440, 2, 3).Level(0.3) {
		sound += sample * sample
		fault += math.Pow(float64(coarse(sample))/(1<<15)-sample, 2)
	}
	if margin := 10 * math.Log10(sound/fault); margin < 35 {
		t.Errorf("the error is %.1f dB below the sound", margin)
	}
}

func TestWAV(t *testing.T) {
	const want = "RIFF\x2a\x00\x00\x00WAVE" +
		"fmt \x10\x00\x00\x00\x01\x00\x01\x00\x22\x56\x00\x00\x44\xac\x00\x00\x02\x00\x10\x00" +
		"data\x06\x00\x00\x00\x00\x00\xff\x7f\x00\x80"
	if got := string(Sound{0, 1, -2}.WAV()); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
