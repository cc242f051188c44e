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

// A Stage is what the panes share: the level on a desk come alive, and a camera in it.
type Stage struct {
	Desk *tool.Desk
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

// Set puts the desk's document on the stage. The camera stays where it is.
func (s *Stage) Set(textures *texture.Set) {
	doc := s.Desk.Doc
	doc.TakeDirty()
	s.corner = doc.Corner()
	s.scene, s.revision, s.Reach = render.NewScene(revealed(doc.Level), textures), doc.Revision(), nil
	s.scene.LightBudget = lightBudget
}

// revealed returns a world that also shows what its level hides.
func revealed(l *level.Level) *world.World {
	w := world.New(l)
	w.Revealed = true
	w.Update(image.Rectangle{})
	return w
}

// SetTextures changes the pictures that the level is drawn with.
func (s *Stage) SetTextures(textures *texture.Set) { s.scene.SetTextures(textures) }

// World returns the level as it is now.
func (s *Stage) World() *world.World {
	w, doc := s.scene.World(), s.Desk.Doc
	if s.revision != doc.Revision() {
		s.revision = doc.Revision()
		w.Update(doc.TakeDirty())
	}
	if by := doc.Corner().Sub(s.corner); by != (image.Point{}) { // The camera stays on its cell as the map is resized.
		s.Eye.X, s.Eye.Y, s.corner, s.Reach = s.Eye.X-float64(by.X), s.Eye.Y-float64(by.Y), doc.Corner(), nil
	}
	return w
}

// Verdict returns what the last check said of a floor.
func (s *Stage) Verdict(cell dda.Cell, storey int) reach.Verdict {
	if s.Reach == nil {
		return reach.NoFloor
	}
	return s.Reach.At(world.Place{Cell: cell, Storey: storey})
}

// Stand puts the camera where a player would be at a pose.
func (s *Stage) Stand(pose level.Pose) { s.Viewpoint = Viewpoint{Eye: pose} }

// Camera returns the point of view, which keeps to the map, above its lowest floor and under its highest ceiling.
func (s *Stage) Camera() dda.Camera {
	const clearance, highest = 4, 2 * level.MaxHeight * dda.TileSize // world units
	w, size := s.World(), s.Desk.Doc.Bounds().Size()
	s.Eye.X = min(max(s.Eye.X, 0.01), float64(size.X)-0.01)
	s.Eye.Y = min(max(s.Eye.Y, 0.01), float64(size.Y)-0.01)
	s.Eye.Storey = min(s.Eye.Storey, len(w.Level.Storeys))
	if here := document.CellAt(level.Point{X: s.Eye.X, Y: s.Eye.Y}); s.climbing && !s.Desk.Doc.Pending() {
		floor, found := s.Desk.Doc.NearestFloor(s.Eye.Storey, here)
		s.climbing = !found
		if found && floor != here {
			s.Eye.X, s.Eye.Y = document.Middle(floor).X, document.Middle(floor).Y
		}
	}
	camera := w.CameraAt(s.Eye)
	cell := camera.Position.Cell()
	if spaces := w.Column(cell).Spaces; len(spaces) > 0 {
		floor, ceiling := spaces[0].Floor.At(cell, camera.Position), min(spaces[len(spaces)-1].Ceiling.At(cell, camera.Position), highest)
		s.lift = min(max(s.lift, min(floor+clearance-camera.Z, 0)), max(ceiling-clearance-camera.Z, 0))
	}
	camera.Z += s.lift
	camera.Pitch = s.pitch
	camera.FOV = fieldOfView
	return camera
}

// Climb takes the camera to the nearest floor of a storey, as soon as that has one.
func (s *Stage) Climb(storey int) { s.Eye.Storey, s.lift, s.climbing = storey, 0, true }

func (s *Stage) report(err error) {
	if err != nil {
		s.Report(err)
	}
}

func tilesOf(v dda.Vec) level.Point { return level.Point{X: v.X / dda.TileSize, Y: v.Y / dda.TileSize} }
