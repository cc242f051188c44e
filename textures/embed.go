// Package textures holds the built-in texture packs: plain folders of pictures and sounds, each with a pack.toml.
//
// The files are generated. To change one, edit its recipe in tools/artgen and run go generate.
package textures

import "embed"

//go:generate go run ../tools/artgen

// FS holds one folder for each built-in pack.
//
//go:embed dungeon station ruin
var FS embed.FS
