// Package pack describes a texture pack as a list of recipes, and turns it into the pack's files.
package pack

import (
	"image"
	"sync"

	"github.com/gridcast/gridcast/tools/artgen/music"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// Side is the width and height of a wall or floor picture.
const Side = 64

// A Pack is the recipes for one folder of textures/.
type Pack struct {
	Name     string
	Pictures []Picture
	// Glowing names the pictures that ignore darkness, besides those that do in every pack.
	Glowing []string
	Sounds  map[string]synth.Sound
	Tunes   map[string]music.Tune
}

// A Picture is the recipe for one texture. Its file holds the frames across and the facings down.
type Picture struct {
	Folder, Name    string
	Frames, Facings int
	FPS             float64
	Once            bool
	// Photograph marks a picture with far more colours than it needs. Its file keeps 256.
	Photograph bool
	Draw       func(frame, facing int) *image.NRGBA
}

// A Recipe paints a canvas.
type Recipe func(*paint.Canvas)

// Surfaces returns a still picture, one tile in size, for each recipe.
func Surfaces(folder string, recipes map[string]Recipe) []Picture {
	var pictures []Picture
	for name, recipe := range recipes {
		pictures = append(pictures, Painted(folder, name, Side, Side, recipe))
	}
	return pictures
}

// Painted returns a still picture of any size.
func Painted(folder, name string, width, height int, recipe Recipe) Picture {
	return Picture{Folder: folder, Name: name, Frames: 1, Facings: 1, Draw: func(int, int) *image.NRGBA {
		c := paint.NewCanvas(width, height, name)
		recipe(c)
		return c.Picture()
	}}
}

// Sky returns the panorama, which goes once round the compass and has the horizon at its bottom edge. Its canvas is
// 1024 x 256. A view shows only a sixth of that, so it is painted finely and smoothly.
func Sky(recipe Recipe) Picture {
	draw := sync.OnceValue(func() *image.NRGBA {
		c := paint.NewFineCanvas(1024, 256, 4, "sky")
		recipe(c)
		return c.SmoothPicture()
	})
	return Picture{Name: "sky", Frames: 1, Facings: 1, Draw: func(int, int) *image.NRGBA { return draw() }}
}

// Decal returns a picture that is laid on a wall or a floor.
func Decal(name string, width, height int, recipe Recipe) Picture {
	return Painted("decals", name, width, height, recipe)
}

// Liquid returns a floor that moves in a loop. Each frame has the same random numbers, and a phase from 0 to 1.
func Liquid(name string, fps float64, recipe func(c *paint.Canvas, phase float64)) Picture {
	return Animated("floors", name, Side, 8, fps, recipe)
}

// Animated returns a square picture that changes as phase goes from 0 to 1. Each frame has the same random numbers.
func Animated(folder, name string, side, frames int, fps float64, recipe func(c *paint.Canvas, phase float64)) Picture {
	return Picture{Folder: folder, Name: name, Frames: frames, Facings: 1, FPS: fps, Draw: func(frame, _ int) *image.NRGBA {
		c := paint.NewCanvas(side, side, name)
		recipe(c, float64(frame)/float64(frames))
		return c.Picture()
	}}
}
