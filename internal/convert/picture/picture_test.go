package picture_test

import (
	"bytes"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

// draw makes a picture of letters for black, white, nearly white, red, green and blue, and spaces for clear.
func draw(sketch string, scale int) maptest.Files {
	colors := map[byte]color.NRGBA{
		'k': {A: 255}, 'w': {255, 255, 255, 255}, 'n': {250, 250, 250, 255}, 'r': maptest.Red, 'g': maptest.Green, 'b': maptest.Blue,
	}
	rows := strings.Split(sketch, "/")
	return maptest.Files{"a.png": maptest.PNG(len(rows[0])*scale, len(rows)*scale, func(x, y int) color.NRGBA { return colors[rows[y/scale][x/scale]] })}
}

func TestTheEnclosedColourIsTheFloor(t *testing.T) {
	for sketch, want := range map[string]string{
		"kkkkk/kwwwk/kwkwk/kkkkk":                         maptest.Room,
		"wwwww/wkkkw/wkwkw/wwwww":                         maptest.Room,
		"rrrrr/g   b/g g b/rrrrr":                         maptest.Room,
		"kkkkkk/kwwwwk/kwrwnk/kwwwwk/kkkkkk":              "######/#....#/#....#/#....#/######",
		"kkkkkk/kwwwwk/kwrrwk/kwwwwk/kkkkkk":              "######/#....#/#.##.#/#....#/######",
		"kwkkkkk/kwwwwwk/kkkwkwk/kwwwkwk/kkkkkwk":         "#.#####/#.....#/###.#.#/#...#.#/#####.#",
		"       / kkkkk / krrrk / krrrk / kkkkk /       ": "#######/#######/##...##/##...##/#######/#######",
	} {
		im := draw(sketch, 1).Open(t, "a.png")
		maptest.ExpectMap(t, im, want)
		for _, sign := range im.Legend {
			maptest.ExpectWarnings(t, im, `"`+sign.Name+`" is read as`)
		}
	}
}

func TestTheUserSaysWhatColoursMean(t *testing.T) {
	im := draw("kkkkkk/kwrgbk/kkkkkk", 1).OpenWith(t, "a.png", convert.Options{Choices: map[string]convert.Meaning{
		"#FFFFFF": {Role: draft.Floor}, "ff0000": {Role: draft.Start}, "#00ff00": {Role: draft.Door}, "#0000ff": {Role: draft.Exit},
	}})
	maptest.ExpectMap(t, im, "######/#..DX#/######")
	maptest.ExpectStart(t, im, level.Pose{X: 2.5, Y: 1.5})
}

func TestAnEnlargedPictureIsReadByItsSquares(t *testing.T) {
	files := draw("kkkkk/kwwwk/kwkwk/kkkkk", 8)
	im := files.Open(t, "a.png")
	maptest.ExpectMap(t, im, maptest.Room)
	maptest.ExpectWarnings(t, im, "squares of 8 pixels", "--width 40")
	if got := files.OpenWith(t, "a.png", convert.Options{Width: 40}).Level.Map.Width; got != 40 {
		t.Errorf("it is %d wide", got)
	}
}

func TestWhatIsNoMapIsRefused(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	noise := func(shades int) string {
		return maptest.PNG(64, 64, func(int, int) color.NRGBA {
			return color.NRGBA{uint8(dice.IntN(shades) * 255 / shades), uint8(dice.IntN(shades) * 255 / shades), 0, 255}
		})
	}
	maptest.ExpectRefusal(t, "photo.png", noise(64), "photograph")
	maptest.ExpectRefusal(t, "photo", noise(64), "photograph")
	maptest.ExpectRefusal(t, "texture.png", noise(3), "--floor")
	maptest.ExpectRefusal(t, "plain.png", maptest.PlainPNG(maptest.Red), "--floor")
	maptest.ExpectRefusal(t, "cut.png", noise(3)[:200])
	maptest.ExpectRefusal(t, "wide.png", maptest.PNG(level.MaxSide+1, 3, func(int, int) color.NRGBA { return maptest.Red }), "limit of 4096")
	if doubt := draw("wwwwwww/wkwkwkw/wwwwwww/wkwkwkw/wwwwwww", 1).Doubt(t, "a.png", convert.Options{}); len(doubt.Legend) != 2 {
		t.Errorf("the legend is %+v", doubt.Legend)
	}
}

// FuzzPicture uses the formats without a checksum, so that changes reach the map.
func FuzzPicture(f *testing.F) {
	var small bytes.Buffer
	room, _ := png.Decode(strings.NewReader(draw("kkkkk/kwrwk/kwkwk/kkkkk", 1)["a.png"]))
	if err := bmp.Encode(&small, room); err != nil {
		f.Fatal(err)
	}
	maptest.Fuzz(f, "a.bmp", small.String(), "/* XPM */\nstatic char *a[] = {\"4 3 2 1\", \"a c #000000\", \"b c None\", \"aaaa\", \"abba\", \"aaaa\"};")
}
