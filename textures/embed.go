//go:build !player

package textures

import "embed"

// FS holds one folder for each built-in pack.
//
//go:embed dungeon station ruin
var FS embed.FS
