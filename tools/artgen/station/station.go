// Package station holds the recipes of the space station pack: white plating, dark steel and coloured lights.
package station

import (
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/story"
)

// The palette.
var (
	hull   = paint.NewRamp(0x141a2c, 0x45526e, 0x8494ac, 0xc2ced8, 0xfcfcf4)
	steel  = paint.NewRamp(0x070914, 0x1b2338, 0x364660, 0x657c94, 0xc0d4dc)
	teal   = paint.NewRamp(0x06141e, 0x0f3a48, 0x1f6a74, 0x4ca49c, 0xc0f0d4)
	orange = paint.NewRamp(0x240c14, 0x6c2818, 0xbc5418, 0xf09030, 0xffe0a0)
	yellow = paint.NewRamp(0x241410, 0x6c4814, 0xc09418, 0xf4d038, 0xfffcc0)
	red    = paint.NewRamp(0x1c0818, 0x5c1028, 0xb02030, 0xf05848, 0xffd0b0)
	blue   = paint.NewRamp(0x080a24, 0x162460, 0x2850a8, 0x5890e0, 0xc8e8ff)
	copper = paint.NewRamp(0x140c14, 0x40242a, 0x7c4634, 0xb87c50, 0xf8d4a0)
	basalt = paint.NewRamp(0x0c0a16, 0x2c2438, 0x544860, 0x887890, 0xd0c0c8)
	leaf   = paint.NewRamp(0x061418, 0x0e4030, 0x248038, 0x70c040, 0xe0f888)
	neon   = paint.NewRamp(0x04101e, 0x083c60, 0x0c90b8, 0x50e4f0, 0xf0ffff)
	plasma = paint.NewRamp(0x18062c, 0x540c68, 0xb81ca0, 0xff68c0, 0xfff0f8)
	flame  = paint.NewRamp(0x30060c, 0x9c1c14, 0xf06418, 0xffc038, 0xfffce0)
	toxin  = paint.NewRamp(0x06180c, 0x145418, 0x40a818, 0xa0f030, 0xf8ffc8)
)

// Pack returns the recipes.
func Pack() pack.Pack {
	pictures := slices.Concat(
		walls(), floors(), sheets(), devices(), decals(), props(), enemies(), weapons(), []pack.Picture{pack.Sky(sky)},
	)
	pictures = append(pictures, story.Pages(pictures, story.Setting{Toward: 0.84, Ground: "dirt", Daylight: 0.3})...)
	pictures = append(pictures, story.Logo(deck, orange.At(6)))
	return pack.Pack{Name: "station", Glowing: []string{"panel", "carving", "bars"}, Sounds: sounds(), Pictures: pictures}
}
