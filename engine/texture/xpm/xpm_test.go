package xpm

import (
	"image"
	"image/color"
	"strings"
	"testing"
)

const cleanXPM = `/* XPM */
static char *picture[] = {
/* columns rows colors chars-per-pixel */
"3 2 3 1 ",
"  c None",
". c #C80000",
"X c blue",
/* pixels */
" .X",
"X. "
};
`

func pixelsOf(picture image.Image) (pixels []color.NRGBA) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			pixels = append(pixels, picture.At(x, y).(color.NRGBA))
		}
	}
	return pixels
}

func TestXPMAsPeopleAndProgramsWriteIt(t *testing.T) {
	red, blue := color.NRGBA{200, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}
	want := []color.NRGBA{{}, red, blue, blue, red, {}}
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanXPM) }
	for name, text := range map[string]string{
		"clean":               cleanXPM,
		"Windows":             "\ufeff" + replace("\n", "\r\n"),
		"indented":            replace("\n\"", "\n\t  \""),
		"one line":            replace("\n", " "),
		"no signature":        replace("/* XPM */\n", ""),
		"a long licence":      "/* " + strings.Repeat("Free to use. ", 200) + "*/\n" + cleanXPM,
		"quotes in a comment": replace("/* pixels */", "/* the \"pixels\" **/ // and \"more\n"),
		"a hot spot":          replace("3 2 3 1 ", " 3\t2  3 1 0 0 XPMEXT"),
		"leading zeros":       replace("3 2 3 1 ", "03 02 03 01"),
		"other displays":      replace(". c #C80000", ".\ts fire m black\tc #c8c800000000", "c None", "s none"),
		"two characters":      `/* XPM */ "3 2 3 2" "// c none" "/* c #c80000" "*/ c #00f" "///**/" "*//*//"`,
		"a backslash":         replace("X c", `\ c`, `.X"`, `.\"`, `"X.`, `"\.`),
	} {
		picture, err := Decode(strings.NewReader(text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := pixelsOf(picture); picture.Bounds().Dx() != 3 || [6]color.NRGBA(got) != [6]color.NRGBA(want) {
			t.Errorf("%s: pixels are %v, want %v", name, got, want)
		}
	}
}

func TestXPMColors(t *testing.T) {
	for definition, want := range map[string]color.NRGBA{
		"c gray50":           {127, 127, 127, 255},
		"c Grey100":          {255, 255, 255, 255},
		"c gray0":            {0, 0, 0, 255},
		"c gray":             {190, 190, 190, 255},
		"c light slate grey": {119, 136, 153, 255},
		"c green":            {0, 255, 0, 255},
		"c red3":             {205, 0, 0, 255},
		"c tan1":             {255, 165, 79, 255},
		"c SlateGray3":       {159, 182, 205, 255},
		"c maroon4":          {140, 28, 98, 255},
		"g #808080 m white":  {128, 128, 128, 255},
		"c #11223344":        {0x11, 0x22, 0x33, 0x44},
	} {
		if got, ok := parseColor(colorName(definition)); !ok || got != want {
			t.Errorf("%q is %v, %v; want %v", definition, got, ok, want)
		}
	}
}

func TestBrokenXPMNamesTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"X. "`, `"X."`, "line 10: the row has 2 pixels"},
		{`"X. "`, `"X.?"`, `line 10: "?" is not among`},
		{`" .X",`, `" .X,`, "line 9: the string has no closing quote"},
		{`"X. "`, ``, "EOF"},
		{"blue", "blurple", `line 7: "X c blurple"`},
		{"3 2 3 1", "3 2", "line 4"},
		{"3 2 3 1", "-3 2 3 1", "cannot be -3 x 2"},
		{"3 2 3 1", "3 2 3 99", "1 to 8 characters"},
	} {
		_, err := Decode(strings.NewReader(strings.Replace(cleanXPM, c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s the error is %v, want %q", c.new, err, c.want)
		}
	}
}

func FuzzXPM(f *testing.F) {
	f.Add(cleanXPM)
	f.Add(`/* XPM */ "2 1 2 2" "ab c gray50 m white" "cd s None" // c` + "\n" + `"abcd"`)
	f.Add(`XPM "8192 8192 1 1" "a c red4" "a"`)
	f.Fuzz(func(t *testing.T, text string) {
		picture, err := Decode(strings.NewReader("/* XPM */" + text))
		if err != nil {
			return
		}
		if size := picture.Bounds().Size(); size.X < 1 || size.Y < 1 || size.X*size.Y > len(text) {
			t.Fatalf("%d bytes gave %v pixels", len(text), size)
		}
	})
}
