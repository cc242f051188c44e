// Package ruin holds the recipes of the sunlit ruin pack: warm sandstone, white marble, bronze and creepers.
package ruin

import (
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/story"
)

// The palette.
var (
	sand      = paint.NewRamp(0x3a2430, 0x855546, 0xc4925e, 0xe8c888, 0xfff6d0)
	chalk     = paint.NewRamp(0x34304a, 0x767088, 0xb8aea8, 0xe6dcc6, 0xfffef0)
	terra     = paint.NewRamp(0x30142a, 0x70302e, 0xb45838, 0xe09058, 0xfcd49c)
	slate     = paint.NewRamp(0x161c28, 0x3c4a50, 0x6c7c70, 0xa4ac8c, 0xe8e8c0)
	driftwood = paint.NewRamp(0x22161e, 0x54392e, 0x8a6644, 0xbc9a68, 0xf0dcac)
	bronze    = paint.NewRamp(0x22121a, 0x5c3420, 0x9c6428, 0xd4a048, 0xfff0b0)
	patina    = paint.NewRamp(0x0e202c, 0x1c5458, 0x349084, 0x70ccac, 0xdcfce0)
	lapis     = paint.NewRamp(0x10143a, 0x1c3474, 0x2c64ac, 0x5ca4d8, 0xccf0f8)
	leaf      = paint.NewRamp(0x0e2420, 0x22542c, 0x4c8c30, 0x94c040, 0xe8f08c)
	poppy     = paint.NewRamp(0x280c20, 0x70142c, 0xc02c34, 0xf06848, 0xffc8a0)
	gold      = paint.NewRamp(0x381810, 0x8c4c14, 0xd89820, 0xfcd848, 0xffffd8)
	silver    = paint.NewRamp(0x1c2038, 0x505c84, 0x94a4c4, 0xd0e0f0, 0xffffff)
	fire      = paint.NewRamp(0x400c0c, 0xa42410, 0xf46c14, 0xffc438, 0xffffe0)
	lagoon    = paint.NewRamp(0x08284c, 0x106488, 0x20a8b8, 0x70e8d8, 0xf4fff4)
)

// Pack returns the recipes.
func Pack() pack.Pack {
	pictures := slices.Concat(
		walls(), floors(), sheets(), devices(), decals(), props(), enemies(), weapons(), []pack.Picture{pack.Sky(sky)},
	)
	pictures = append(pictures, story.Pages(pictures, story.Setting{Toward: 0.7, Ground: "grass", Daylight: 1})...)
	pictures = append(pictures, story.Logo(brick, patina.At(5)))
	return pack.Pack{Name: "ruin", Sounds: sounds(), Pictures: pictures}
}
