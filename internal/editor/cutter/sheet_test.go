package cutter

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/texture"
)

// figures returns a sheet with a row of so many figures for each number, in cells of 24 pixels, on a backdrop.
func figures(backdrop texture.Color, frames ...int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 24*slices.Max(frames), 24*len(frames)))
	draw.Draw(picture, picture.Rect, image.NewUniform(backdrop), image.Point{}, draw.Src)
	for row, count := range frames {
		for column := range count {
			draw.Draw(picture, image.Rect(5, 3, 19, 21).Add(image.Pt(column, row).Mul(24)), image.NewUniform(texture.RGB(90, 90, 200)), image.Point{}, draw.Src)
		}
	}
	return picture
}

func describe(s *Sheet) string {
	cuts, err := s.Cuts()
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, ending := range slices.Sorted(maps.Keys(cuts)) {
		parts = append(parts, fmt.Sprint(ending, cuts[ending].First, cuts[ending].Frames, cuts[ending].Rows))
	}
	return strings.Join(parts, "; ")
}

func TestRowsAreGuessed(t *testing.T) {
	for want, frames := range map[string][]int{
		"(0,0) 3 []": {3},
		"(0,0) 1 [0 1 3 2]; -walk(0,0) 3 [0 1 3 2]":                      {3, 3, 3, 3},
		"(0,0) 1 []; -attack(0,1) 2 []; -die(0,2) 5 []; -walk(0,0) 4 []": {4, 2, 5},
	} {
		for _, backdrop := range []texture.Color{0, texture.RGB(255, 0, 255)} {
			if got := describe(Guess(figures(backdrop, frames...))); got != want {
				t.Errorf("%v on %v: got %s, want %s", frames, backdrop, got, want)
			}
		}
	}
}

// Whatever the rows are said to be, either that is refused or a pack loads all of it without a warning.
func TestEveryCutLoads(t *testing.T) {
	picture, random := figures(0, 4, 4, 3, 4), rand.New(rand.NewPCG(1, 2))
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	loaded := 0
	for range 100 {
		s := Guess(picture)
		s.Repurpose(Purpose(random.IntN(int(Whole))))
		for i := range s.strips {
			s.strips[i].action, s.strips[i].facing = random.IntN(len(s.Purpose.actions())+1)-1, random.IntN(8)
		}
		cuts, err := s.Cuts()
		if err != nil {
			continue
		}
		named := map[string]texture.Definition{}
		for ending, cut := range cuts {
			cut.Files = []string{"a.png"}
			named["a"+ending] = cut
		}
		manifest, _ := texture.Define("", nil, named)
		pack, err := texture.OpenFS(fstest.MapFS{"a.png": {Data: data.Bytes()}, texture.ManifestName: {Data: manifest}}, "a")
		if err != nil {
			t.Fatal(err)
		}
		infos, _ := pack.Inspect(t.Context(), 0, texture.Options{})
		if len(pack.Warnings) > 0 || len(infos) != len(cuts) || slices.ContainsFunc(infos, func(i texture.Info) bool { return i.Fault != nil }) {
			t.Fatalf("%s\ngave %v, %+v", manifest, pack.Warnings, infos)
		}
		loaded++
	}
	if loaded < 50 {
		t.Errorf("only %d were not refused", loaded)
	}
}

func TestAnAtlasWhoseGridIsNotPlainIsStillTakenForTiles(t *testing.T) {
	picture, random := image.NewGray(image.Rect(0, 0, 256, 128)), rand.New(rand.NewPCG(1, 2))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(100 + random.IntN(100))
	}
	if cuts, err := Guess(picture).Cuts(); len(cuts) != 8 {
		t.Errorf("got %d tiles and %v, want 8", len(cuts), err)
	}
}
