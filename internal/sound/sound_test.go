package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/ui"
)

// hum returns a steady half second.
func hum() *Clip { return &Clip{samples: slices.Repeat([]int16{fullScale / 2}, 8000), rate: 8000} }

func TestASoundPansAndFadesWithItsPlace(t *testing.T) {
	heard := func(x, y, angle float64) (left, right int16) {
		m := Mixer{Volume: 1, Angle: angle}
		m.PlayAt(hum(), dda.Tiles(x, y))
		pair := listen(&m, 0.1)
		return pair[1000], pair[1001]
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

func listen(m *Mixer, seconds float64) []int16 {
	samples := make([]int16, 2*int(seconds*ui.SampleRate))
	m.Mix(samples)
	return samples
}

// tone returns a second of a loud note that loops without a seam.
func tone(hertz float64) *Clip {
	c := &Clip{samples: make([]int16, 2*ui.SampleRate), rate: ui.SampleRate}
	for i := range c.samples {
		c.samples[i] = int16(0.9 * fullScale * math.Sin(2*math.Pi*hertz*float64(i/2)/ui.SampleRate))
	}
	return c
}

// steepest returns the greatest jump from one sample to the next in the same ear. A click is a great one.
func steepest(samples []int16) (jump int) {
	for i := 2; i < len(samples); i++ {
		jump = max(jump, int(samples[i])-int(samples[i-2]), int(samples[i-2])-int(samples[i]))
	}
	return jump
}

func TestManySoundsAtOnceKeepTheirShapeAndTheVolumeComesBack(t *testing.T) {
	m, note := Mixer{Volume: 1}, tone(440)
	m.Play(note)
	alone := slices.Max(listen(&m, 1.1))
	for range 20 {
		m.Play(note)
	}
	loud := listen(&m, 1)[ui.SampleRate/5 : ui.SampleRate]
	power := 0.0
	for _, sample := range loud {
		power += float64(sample) * float64(sample) / float64(len(loud))
	}
	// A sine's peak is the root of two times its mean size, and a clipped one's is less.
	if crest := float64(slices.Max(loud)) / math.Sqrt(power); crest < 1.38 || slices.Max(loud) < alone || slices.Max(loud) == math.MaxInt16 {
		t.Errorf("the peak is %d, which is %.2f times the mean", slices.Max(loud), crest)
	}
	listen(&m, 2)
	m.Play(note)
	if again := slices.Max(listen(&m, 1)); again < alone-10 {
		t.Errorf("a sound peaks at %d afterwards, and did at %d", again, alone)
	}
}

func TestASoundEndsOnTimeAndMixingDoesNotAllocate(t *testing.T) {
	m, clip, second := Mixer{Volume: 1}, hum(), make([]int16, 2*ui.SampleRate)
	if allocs := testing.AllocsPerRun(1, func() {
		for range 100 {
			m.Play(clip)
		}
		m.Mix(second)
	}); allocs > 0 {
		t.Errorf("%v allocations", allocs)
	}
	heard := len(slices.DeleteFunc(second, func(sample int16) bool { return sample <= 0 }))
	if lasted := time.Duration(heard) * time.Second / (2 * ui.SampleRate); (lasted - clip.Length()).Abs() > time.Millisecond {
		t.Errorf("it lasted %v", lasted)
	}
}

func TestMusicFadesInLoopsAndFadesOutWithoutAClick(t *testing.T) {
	m, first := Mixer{Volume: 1, MusicVolume: 1}, tone(100)
	m.PlayMusic(first)
	in := listen(&m, 0.1)
	m.PlayMusic(first)
	looping := listen(&m, 3)
	m.PlayMusic(tone(50))
	over := listen(&m, 2)
	m.PlayMusic(nil)
	out := listen(&m, 2)
	full := slices.Max(looping[len(looping)-2000:])
	if full < fullScale/2 || slices.Max(in) > full/10 || slices.Max(out[len(out)-2000:]) != 0 || m.HasMusic() {
		t.Errorf("it began at %d, played at %d and ended at %d", slices.Max(in), full, slices.Max(out[len(out)-2000:]))
	}
	if jump := steepest(slices.Concat(in, looping, over, out)); jump > steepest(first.samples) {
		t.Errorf("there is a jump of %d", jump)
	}
	m.MusicVolume = 0
	m.PlayMusic(first)
	m.Play(hum())
	if slices.Min(listen(&m, 0.4)) < 0 || m.HasMusic() {
		t.Error("music is heard at no volume")
	}
}

func TestOnlyOggAndMP3ReachTheDecoder(t *testing.T) {
	for start, reaches := range map[string]bool{"OggS": true, "ID3": true, "\xff\xfb": true, "fLaC": false, "MThd": false, "": false} {
		clip, err := Decode([]byte(start), func([]byte) ([]int16, error) { return make([]int16, 2*ui.SampleRate), nil })
		if err == nil != reaches || reaches && clip.Length() != time.Second {
			t.Errorf("%q: got %v", start, err)
		}
	}
}
