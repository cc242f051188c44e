package main

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/alecthomas/kong"
)

// drawn runs leveltool render on a room with red walls, and returns the file that it writes.
func drawn(t *testing.T, out string, flags ...string) []byte {
	folder := t.TempDir()
	room, out := filepath.Join(folder, "room.toml"), filepath.Join(folder, out)
	const text = "map = '''\nrrrrrr\nr....r\nr....r\nrrrrrr\n'''\n[tiles]\nr = { wall = '#ff0000' }\n"
	if err := os.WriteFile(room, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	command, err := kong.Must(&commands{}).Parse(append([]string{"render", room, "-o", out}, flags...))
	if err == nil {
		err = command.Run()
	}
	file, errRead := os.ReadFile(out)
	if err != nil || errRead != nil {
		t.Fatal(err, errRead)
	}
	return file
}

func TestRenderDrawsEachView(t *testing.T) {
	// Each view is known by where its red walls are.
	for _, c := range []struct {
		flags       []string
		size        image.Point
		red, notRed []image.Point
	}{
		{nil, image.Pt(320, 200), []image.Point{{160, 100}}, []image.Point{{160, 195}}},
		{[]string{"--view=plan", "--size=600x400"}, image.Pt(600, 400), []image.Point{{50, 50}, {550, 350}}, []image.Point{{350, 250}}},
		{[]string{"--view=split", "--column=0"}, image.Pt(1280, 666), []image.Point{{60, 200}, {950, 210}}, []image.Point{{950, 600}}},
		{[]string{"--view=light", "--size=600x400"}, image.Pt(600, 400), []image.Point{{50, 50}}, []image.Point{{350, 250}}},
		{[]string{"--view=wire", "--size=600x400"}, image.Pt(600, 400), nil, []image.Point{{50, 50}, {300, 200}}},
	} {
		picture, _, err := image.Decode(bytes.NewReader(drawn(t, "out.png", c.flags...)))
		if err != nil || picture.Bounds().Size() != c.size {
			t.Fatalf("%v: %v, %v", c.flags, picture.Bounds(), err)
		}
		for _, p := range slices.Concat(c.red, c.notRed) {
			if r, g, _, _ := picture.At(p.X, p.Y).RGBA(); (r > 3*g) != slices.Contains(c.red, p) {
				t.Errorf("%v: pixel %v is %v", c.flags, p, picture.At(p.X, p.Y))
			}
		}
	}
}

func TestRenderAnimatesAWander(t *testing.T) {
	flags := []string{"--size=64x40", "--seconds=1.5"}
	file := drawn(t, "out.GIF", flags...)
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	frames := animation.Image
	if len(frames)*animation.Delay[0] != 150 || animation.LoopCount != 0 || bytes.Equal(frames[0].Pix, frames[len(frames)-1].Pix) {
		t.Errorf("%d frames of %d hundredths, loop count %d, or nothing moves", len(frames), animation.Delay[0], animation.LoopCount)
	}
	if !bytes.Equal(file, drawn(t, "again.gif", flags...)) || bytes.Equal(file, drawn(t, "other.gif", append(flags, "--seed=2")...)) {
		t.Error("the seed does not decide the wander")
	}
}
