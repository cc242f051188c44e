// Package textures holds the built-in texture packs: plain folders of pictures and sounds, each with a pack.toml.
//
// The files are generated. To change one, edit its recipe in tools/artgen and run go generate.
package textures

//go:generate go run ../tools/artgen
