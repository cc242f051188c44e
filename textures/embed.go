//go:build !player

package textures

import (
	"embed"
	"io/fs"
)

//go:embed dungeon station ruin
var packs embed.FS

// FS holds one folder for each built-in pack.
var FS fs.FS = packs
