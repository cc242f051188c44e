//go:build !linux

package render

import "github.com/gridcast/gridcast/engine/texture"

func preferHugePages([]texture.Color) {}
