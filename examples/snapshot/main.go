// Snapshot draws the showcase from its start: go run ./examples/snapshot > view.png
package main

import (
	"image/png"
	"log"
	"os"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
)

func main() {
	l, problems := level.Load("levels/showcase.toml")
	if problems.HasErrors() {
		log.Fatal(problems)
	}
	textures, problems := l.LoadTextures()
	if problems.HasErrors() {
		log.Fatal(problems)
	}
	w, frame := world.New(l), render.NewFrame(1280, 800)
	render.New(1).Draw(frame, render.NewScene(w, textures), w.CameraAt(l.StartPose()))
	if err := png.Encode(os.Stdout, frame); err != nil {
		log.Fatal(err)
	}
}
