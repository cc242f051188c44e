package music

import (
	"maps"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/tools/artgen/synth"
)

func TestThereIsAScoreForEachStockTune(t *testing.T) {
	if got, want := slices.Sorted(maps.Keys(Tunes())), slices.Sorted(slices.Values(texture.StockTunes())); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALineIsReadAgainstItsChords(t *testing.T) {
	var got [][3]int
	for _, n := range over("Am | F G7").notes(backing(harp, 0, "E3", "C#4 - . 12 | r f R -"), 8) {
		got = append(got, [3]int{n.pitch, n.start, n.end})
	}
	want := [][3]int{{61, 0, 4}, {52, 6, 8}, {57, 6, 8}, {53, 8, 10}, {60, 10, 12}, {67, 12, 16}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestInstrumentsAreInTune(t *testing.T) {
	for i, instrument := range []instrument{harp, lute, bass, blip, bell, marimba, guitar, flute, reed, horn, violins, choir, organ, lead} {
		power, binWidth := spectrum(instrument(hertz(pitchOf("A4")), 1), 8192)
		near := power[int(330/binWidth):int(660/binWidth)]
		if peak := float64(slices.Index(power, slices.Max(near))) * binWidth; math.Abs(peak-440) > 4 {
			t.Errorf("instrument %d plays A at %.0f Hz", i, peak)
		}
	}
}

// A slip in a score shows as a melody of the wrong length, or one that leans on a note outside its chord.
func TestMelodiesFitTheirChords(t *testing.T) {
	const bar = 240
	for name, tune := range Tunes() {
		for i, s := range tune.sections {
			for _, p := range s.parts {
				if !p.isMelody {
					continue
				}
				if bars := strings.Count(p.line, "|") + 1; bars != s.bars() {
					t.Errorf("%s, section %d: a melody of %d bars over %d", name, i, bars, s.bars())
				}
				for _, n := range s.notes(p, bar) {
					if (n.start%bar == 0 || n.end-n.start >= bar/2) && !n.chord.has(n.pitch) {
						t.Errorf("%s, section %d, bar %d: %s is not in the chord", name, i, n.start/bar+1, n.text)
					}
				}
			}
		}
	}
}

func TestLevelSeamAndSpectrum(t *testing.T) {
	for name, tune := range Tunes() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			loop := tune.Loop()
			checkLevel(t, loop)
			checkSeam(t, loop)
			checkSpectrum(t, loop)
		})
	}
}

func decibels(strength float64) float64 { return 20 * math.Log10(strength) }

func checkLevel(t *testing.T, loop synth.Sound) {
	t.Helper()
	var stretches []float64
	for stretch := range slices.Chunk(loop[:len(loop)/24*24], len(loop)/24) {
		stretches = append(stretches, decibels(rms(stretch)))
	}
	level, peak := decibels(rms(loop)), decibels(max(slices.Max(loop), -slices.Min(loop)))
	contrast := slices.Max(stretches) - slices.Min(stretches)
	t.Logf("level %.1f dB, peak %.1f dB, contrast %.1f dB", level, peak, contrast)
	if !(math.Abs(level+18) < 1 && peak < -2 && 2 < contrast && contrast < 12) {
		t.Error("want a level of -18 dB, 2 dB of headroom, and quieter and louder passages that are all heard")
	}
}

// A click is a sharper bend in the wave than those beside it, and a gap is a hush before the first beat.
func checkSeam(t *testing.T, loop synth.Sound) {
	t.Helper()
	const side = synth.Rate / 50
	joined := slices.Concat(loop[len(loop)-side:], loop[:side])
	var bends []float64
	for i := range len(joined) - 2 {
		bends = append(bends, math.Abs(joined[i]-2*joined[i+1]+joined[i+2]))
	}
	if seam, beside := max(bends[side-2], bends[side-1]), slices.Max(bends[:side-2]); seam > 1.5*beside {
		t.Errorf("the wave bends by %.4f at the seam, and by at most %.4f before it", seam, beside)
	}
	if before := decibels(rms(joined[:side])); before < -36 {
		t.Errorf("the tune falls to %.1f dB before it repeats", before)
	}
}

func checkSpectrum(t *testing.T, loop synth.Sound) {
	t.Helper()
	power, binWidth := spectrum(loop, 2048)
	sum := func(from, to float64) (sum float64) {
		for _, p := range power[int(from/binWidth):int(to/binWidth)] {
			sum += p
		}
		return sum
	}
	for _, band := range []struct{ from, to, least, most float64 }{
		{0, 30, -100, -22}, {30, 200, -11, -2}, {200, 800, -9, -1}, {800, 3000, -16, -5}, {3000, 11000, -36, -16},
	} {
		share := decibels(sum(band.from, band.to)/sum(0, 11000)) / 2
		t.Logf("%v to %v Hz: %.1f dB", band.from, band.to, share)
		if !(band.least <= share && share <= band.most) {
			t.Errorf("want from %v to %v dB", band.least, band.most)
		}
	}
}

// spectrum returns the power at each frequency, summed over stretches of a size.
func spectrum(s synth.Sound, size int) (power []float64, binWidth float64) {
	power = make([]float64, size/2)
	for ; len(s) >= size; s = s[size:] {
		x := make([]complex128, size)
		for i := range x {
			x[i] = complex(s[i]*(1-math.Cos(2*math.Pi*float64(i)/float64(size))), 0)
		}
		synth.Fourier(x)
		for k := range power {
			power[k] += real(x[k] * cmplx.Conj(x[k]))
		}
	}
	return power, synth.Rate / float64(size)
}
