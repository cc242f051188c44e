// Package dungeon holds the recipes of the default pack: cold stone, dark oak and iron, by torchlight.
package dungeon

import (
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/music"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/story"
)

// The palette.
var (
	granite = paint.NewRamp(0x0f0e18, 0x32354a, 0x5d6375, 0x90949a, 0xd6d2c0)
	lime    = paint.NewRamp(0x15111a, 0x3d3640, 0x6d645f, 0xa19781, 0xe0d6b4)
	clay    = paint.NewRamp(0x1a0d17, 0x4e202a, 0x873c33, 0xb86a47, 0xe8ac78)
	oak     = paint.NewRamp(0x160d12, 0x3e2420, 0x6e452a, 0xa1713c, 0xdab068)
	iron    = paint.NewRamp(0x090a12, 0x222838, 0x434e62, 0x7a8898, 0xd8e2e4)
	rust    = paint.NewRamp(0x120b10, 0x35222a, 0x603c32, 0x96623f, 0xd09c66)
	moss    = paint.NewRamp(0x0b1516, 0x1b382a, 0x3b6231, 0x72913c, 0xc2cc6a)
	daub    = paint.NewRamp(0x241a20, 0x5e4c48, 0x978267, 0xc6b48c, 0xf2e8c4)
	gold    = paint.NewRamp(0x2a1410, 0x74401a, 0xbf8424, 0xf0c648, 0xfff8c8)
	silver  = paint.NewRamp(0x161a2c, 0x48547a, 0x8c9cba, 0xc8d8e8, 0xffffff)
	crimson = paint.NewRamp(0x180816, 0x480f26, 0x86182e, 0xc03a38, 0xf08860)
	royal   = paint.NewRamp(0x0a0a20, 0x18224e, 0x26478a, 0x4480c0, 0xa0dcf0)
	jade    = paint.NewRamp(0x071214, 0x12332f, 0x26594a, 0x549078, 0xc0e4c4)
	bone    = paint.NewRamp(0x1c141c, 0x584a48, 0x9c8c74, 0xd4c8a4, 0xfffae4)
	soot    = paint.NewRamp(0x0c0810, 0x2a1c2a, 0x4e3644, 0x80585c, 0xc09488)
	fire    = paint.NewRamp(0x30060c, 0x901410, 0xe85010, 0xffb028, 0xfffcd0)
	violet  = paint.NewRamp(0x0e0820, 0x2c1450, 0x562a8c, 0x9058c8, 0xe8c8ff)
	spirit  = paint.NewRamp(0x06141c, 0x0c4448, 0x18946c, 0x60e898, 0xecffe0)
)

// Pack returns the recipes.
func Pack() pack.Pack {
	pictures := slices.Concat(
		walls(), floors(), sheets(), devices(), decals(), props(), enemies(), weapons(), []pack.Picture{pack.Sky(sky)},
	)
	pictures = append(pictures, story.Pages(pictures, story.Setting{Toward: 0.85, Ground: "cobble"})...)
	pictures = append(pictures, story.Logo(brick, gold.At(6)))
	return pack.Pack{Name: "dungeon", Sounds: sounds(), Tunes: music.Tunes(), Pictures: pictures}
}
