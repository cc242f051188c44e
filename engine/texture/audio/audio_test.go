package audio

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// tones returns half a second of a sine wave, as Ogg Vorbis and as MP3.
func tones(t testing.TB) (ogg, mp3 []byte) {
	read := func(name string) []byte {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	return read("tone.ogg"), read("tone.mp3")
}

func TestLength(t *testing.T) {
	ogg, mp3 := tones(t)
	tagged := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x01\x00"), make([]byte, 128), mp3, []byte("TAG and a title"))
	for name, data := range map[string][]byte{"Ogg": ogg, "MP3": mp3, "tagged MP3": tagged} {
		if length, err := Length(data); err != nil || length < 500*time.Millisecond || length > 650*time.Millisecond {
			t.Errorf("%s: %v, %v", name, length, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	ogg, mp3 := tones(t)
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a WAV, Ogg"},
		{[]byte("fLaC\x00\x00\x00\x22"), "not a WAV, Ogg"},
		{[]byte("ID3\x03\x00\x00\x00\x00\x00\x00fLaC\x00\x00\x00\x22"), "damaged"},
		{ogg[:200], "cut short"},
		{bytes.Replace(ogg, []byte("\x01vorbis"), []byte("OpusHea"), 1), "Opus"},
		{bytes.Repeat(ogg, 2500), "20 minutes"},
		{bytes.Repeat(mp3, 2500), "20 minutes"},
	} {
		if _, err := Length(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzLength(f *testing.F) {
	ogg, mp3 := tones(f)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 200 {
		data := slices.Clone([][]byte{ogg, mp3}[i%2])
		data[random.IntN(100)] = byte(random.Uint32())
		f.Add(data[:random.IntN(len(data))])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if length, err := Length(data); err == nil && (length < 0 || length > MaxLength) {
			t.Fatalf("it plays for %v", length)
		}
	})
}
