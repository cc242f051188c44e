// Package pane is the editor's two views of a level: the map from above, and the view from inside it.
package pane

import (
	"image"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
)

// fieldOfView is wider than the game's, because the pane is small.
const fieldOfView = 75

// lightBudget is how long a frame may spend on light. The rest is done in the frames that follow.
const lightBudget = 4 * time.Millisecond

// A Viewer is what the panes share: the level in a workspace come alive, and a camera in it.
type Viewer struct {
	Workspace *tool.Workspace
	// Reach is where the player could get to when the level was last checked, or nil.
	Reach *reach.Report
	// Report is told of edits that could not be made.
	Report func(error)

	Viewpoint

	scene    *render.Scene
	revision uint64
	corner   image.Point
}

// A Viewpoint is where the camera is.
type Viewpoint struct {
	// Eye is in tiles.
	Eye level.Pose
	// lift is how far the camera has flown above a standing player's eyes, in world units.
	lift, pitch float64
	// climbing is whether the camera has yet to find a floor on its storey.
	climbing bool
}

// Set puts the workspace's document in the viewer. The camera stays where it is.
func (v *Viewer) Set(textures *texture.Set) {
	doc := v.Workspace.Doc
	doc.TakeDirty()
	v.corner = doc.Corner()
	v.scene, v.revision, v.Reach = render.NewScene(revealed(doc.Level), textures), doc.Revision(), nil
	v.scene.LightBudget = lightBudget
}

// revealed returns a world that also shows what its level hides.
func revealed(l *level.Level) *world.World {
	w := world.New(l)
	w.Revealed = true
	w.Update(image.Rectangle{})
	return w
}

// SetTextures changes the pictures that the level is drawn with.
func (v *Viewer) SetTextures(textures *texture.Set) { v.scene.SetTextures(textures) }

// World returns the level as it is now.
func (v *Viewer) World() *world.World {
	w, doc := v.scene.World(), v.Workspace.Doc
	if v.revision != doc.Revision() {
		v.revision = doc.Revision()
		w.Update(doc.TakeDirty())
	}
	if by := doc.Corner().Sub(v.corner); by != (image.Point{}) { // The camera stays on its cell as the map is resized.
		v.Eye.X, v.Eye.Y, v.corner, v.Reach = v.Eye.X-float64(by.X), v.Eye.Y-float64(by.Y), doc.Corner(), nil
	}
	return w
}

// Verdict returns what the last check said of a floor.
func (v *Viewer) Verdict(cell dda.Cell, storey int) reach.Verdict {
	if v.Reach == nil {
		return reach.NoFloor
	}
	return v.Reach.At(world.Place{Cell: cell, Storey: storey})
}

// Stand puts the camera where a player would be at a pose.
func (v *Viewer) Stand(pose level.Pose) { v.Viewpoint = Viewpoint{Eye: pose} }

// Camera returns the point of view, which keeps to the map, above its lowest floor and under its highest ceiling.
func (v *Viewer) Camera() dda.Camera {
	const clearance, highest = 4, 2 * level.MaxHeight * dda.TileSize // world units
	w, size := v.World(), v.Workspace.Doc.Bounds().Size()
	v.Eye.X = min(max(v.Eye.X, 0.01), float64(size.X)-0.01)
	v.Eye.Y = min(max(v.Eye.Y, 0.01), float64(size.Y)-0.01)
	v.Eye.Storey = min(v.Eye.Storey, len(w.Level.Storeys))
	if here := document.CellAt(level.Point{X: v.Eye.X, Y: v.Eye.Y}); v.climbing && !v.Workspace.Doc.Pending() {
		floor, found := v.Workspace.Doc.NearestFloor(v.Eye.Storey, here)
		v.climbing = !found
		if found && floor != here {
			v.Eye.X, v.Eye.Y = document.Middle(floor).X, document.Middle(floor).Y
		}
	}
	camera := w.CameraAt(v.Eye)
	cell := camera.Position.Cell()
	if spaces := w.Column(cell).Spaces; len(spaces) > 0 {
		floor, ceiling := spaces[0].Floor.At(cell, camera.Position), min(spaces[len(spaces)-1].Ceiling.At(cell, camera.Position), highest)
		v.lift = min(max(v.lift, min(floor+clearance-camera.Z, 0)), max(ceiling-clearance-camera.Z, 0))
	}
	camera.Z += v.lift
	camera.Pitch = v.pitch
	camera.FOV = fieldOfView
	return camera
}

// Climb takes the camera to the nearest floor of a storey, as soon as that has one.
func (v *Viewer) Climb(storey int) { v.Eye.Storey, v.lift, v.climbing = storey, 0, true }

func (v *Viewer) report(err error) {
	if err != nil {
		v.Report(err)
	}
}

func tilesOf(v dda.Vec) level.Point { return level.Point{X: v.X / dda.TileSize, Y: v.Y / dda.TileSize} }
