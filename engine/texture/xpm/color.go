package xpm

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// colorName picks from a definition such as "m white c light blue s sky" the name for the best kind of display,
// in lower case and without its spaces.
func colorName(definition string) string {
	displays := []string{"c", "g", "g4", "m", "s"} // Colour, two kinds of grey, monochrome; and a symbol, which is no colour.
	names := make([]string, len(displays))
	display := -1
	for word := range strings.FieldsSeq(strings.ToLower(definition)) {
		if i := slices.Index(displays, word); i >= 0 && (display < 0 || names[display] != "") {
			display = i
		} else if display >= 0 && len(names[display]) < 64 {
			names[display] += word
		}
	}
	for _, name := range names[:len(names)-1] {
		if name != "" {
			return name
		}
	}
	return names[len(names)-1] // Some programs write only "s None".
}

// parseColor reads a colour as X11 does.
func parseColor(name string) (color.NRGBA, bool) {
	if name == "none" || name == "transparent" {
		return color.NRGBA{}, true
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		return hexColor(digits)
	}
	name = strings.ReplaceAll(name, "grey", "gray")
	base := strings.TrimRight(name, "0123456789")
	number, err := strconv.Atoi(name[len(base):])
	if err == nil && base == "gray" && number <= 100 {
		level := uint8((number*255 + 49) / 100)
		return color.NRGBA{level, level, level, 255}, true
	}
	c, ok := x11Color(base)
	switch {
	case base == name:
		return color.NRGBA(c), ok
	case ok && 1 <= number && number <= 4:
		if rgb, differs := firstShades[base]; differs {
			c = color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}
		}
		part := []float64{1, 0.932, 0.804, 0.548}[number-1]
		shade := func(channel uint8) uint8 { return uint8(math.Round(float64(channel) * part)) }
		return color.NRGBA{shade(c.R), shade(c.G), shade(c.B), 255}, true
	}
	return color.NRGBA{}, false
}

// firstShades has the colours whose brightest shade, such as tan1, is not the colour itself. Shades 2 to 4 are parts of it.
var firstShades = map[string]uint32{
	"antiquewhite": 0xffefdb, "brown": 0xff4040, "burlywood": 0xffd39b, "cadetblue": 0x98f5ff, "chocolate": 0xff7f24,
	"coral": 0xff7256, "darkgoldenrod": 0xffb90f, "darkolivegreen": 0xcaff70, "darkorange": 0xff7f00, "darkorchid": 0xbf3eff,
	"darkseagreen": 0xc1ffc1, "darkslategray": 0x97ffff, "firebrick": 0xff3030, "goldenrod": 0xffc125, "hotpink": 0xff6eb4,
	"indianred": 0xff6a6a, "khaki": 0xfff68f, "lightblue": 0xbfefff, "lightgoldenrod": 0xffec8b, "lightpink": 0xffaeb9,
	"lightskyblue": 0xb0e2ff, "lightsteelblue": 0xcae1ff, "maroon": 0xff34b3, "mediumorchid": 0xe066ff, "mediumpurple": 0xab82ff,
	"olivedrab": 0xc0ff3e, "orchid": 0xff83fa, "palegreen": 0x9aff9a, "paleturquoise": 0xbbffff, "palevioletred": 0xff82ab,
	"pink": 0xffb5c5, "plum": 0xffbbff, "purple": 0x9b30ff, "rosybrown": 0xffc1c1, "royalblue": 0x4876ff,
	"salmon": 0xff8c69, "seagreen": 0x54ff9f, "sienna": 0xff8247, "skyblue": 0x87ceff, "slateblue": 0x836fff,
	"slategray": 0xc6e2ff, "steelblue": 0x63b8ff, "tan": 0xffa54f, "thistle": 0xffe1ff, "turquoise": 0x00f5ff,
	"violetred": 0xff3e96, "wheat": 0xffe7ba,
}

// x11Color returns the colour with a name. Those of the web are X11's, but for these few.
func x11Color(name string) (color.RGBA, bool) {
	rgb := func(r, g, b uint8) (color.RGBA, bool) { return color.RGBA{r, g, b, 255}, true }
	switch name {
	case "gray":
		return rgb(190, 190, 190)
	case "green":
		return rgb(0, 255, 0)
	case "maroon":
		return rgb(176, 48, 96)
	case "purple":
		return rgb(160, 32, 240)
	case "navyblue":
		return rgb(0, 0, 128)
	case "lightgoldenrod":
		return rgb(238, 221, 130)
	case "lightslateblue":
		return rgb(132, 112, 255)
	case "violetred":
		return rgb(208, 32, 144)
	}
	c, ok := colornames.Map[name]
	return c, ok
}

// hexColor reads three channels of one to four digits each, or the four channels that ImageMagick may write.
func hexColor(digits string) (color.NRGBA, bool) {
	channels := [4]uint8{3: 255}
	count := 3
	if len(digits) == 8 || len(digits) == 16 {
		count = 4
	}
	each := len(digits) / count
	if each < 1 || each > 4 || each*count != len(digits) {
		return color.NRGBA{}, false
	}
	for i := range count {
		value, err := strconv.ParseUint(digits[i*each:][:each], 16, 16)
		if err != nil {
			return color.NRGBA{}, false
		}
		if each == 1 {
			channels[i] = uint8(value * 0x11)
		} else {
			channels[i] = uint8(value >> (4*each - 8))
		}
	}
	return color.NRGBA{channels[0], channels[1], channels[2], channels[3]}, true
}
