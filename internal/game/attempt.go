package game

import (
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
)

// An attempt is a game of a level, and the scene that it is drawn in. Any goroutine may make one.
type attempt struct {
	game  *play.Game
	scene *render.Scene
}

// newAttempt begins a level with what the player left the last one with, which may be nil.
func newAttempt(scene *assets.Scene, carried *play.Inventory) attempt {
	var options play.Options
	if carried != nil {
		options.Inventory = new(carried.Onward(scene.Level.Catalog()))
	}
	g := play.New(scene.Level, options)
	return attempt{g, litScene(g.World, scene.Textures)}
}

// litScene returns a scene for which the window never waits. What light is not ready in a moment comes over the next frames.
func litScene(w *world.World, textures *texture.Set) *render.Scene {
	const atFirst, inEachFrame = 60 * time.Millisecond, 3 * time.Millisecond
	scene := render.NewScene(w, textures)
	scene.LightBudget = atFirst
	scene.LightAt(dda.Vec{}, 0)
	scene.LightBudget = inEachFrame
	return scene
}
