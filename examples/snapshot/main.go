// Snapshot draws what a level's start sees into snapshot.png.
//
//	go run ./examples/snapshot levels/showcase.toml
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
	if len(os.Args) != 2 {
		log.Fatal("usage: snapshot LEVEL")
	}
	l, problems := level.Load(os.Args[1])
	check(problems.Err())
	textures, problems := l.LoadTextures()
	check(problems.Err())

	w := world.New(l)
	frame, renderer := render.NewFrame(1280, 800), render.New(0)
	renderer.Draw(frame, render.NewScene(w, textures), w.CameraAt(l.StartPose()))
	renderer.Close()

	file, err := os.Create("snapshot.png")
	check(err)
	check(png.Encode(file, frame))
	check(file.Close())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
