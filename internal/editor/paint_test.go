package editor

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

const features, emptyHall = "palette/Doors, keys and exits/", "...... ...... ...... ......"

func TestALitLevelWithALockedDoorIsMadeAndPlayed(t *testing.T) {
	atHome(t)
	u := launch(t, "")
	u.stroke(8, 1, 8, 14)
	u.choose(features + "Gold door")
	u.Click(u.cell(8, 3))
	u.choose(features + "Exit")
	u.Click(u.cell(12, 3))
	want(t, "the exit is said to be out of reach", strings.HasPrefix(u.problems(), "the exit at cell 12, 3 cannot be reached"), true)

	u.choose(features + "Gold key")
	u.Click(u.cell(4, 3))
	want(t, "problems", u.problems(), "")
	u.choose("Lamp")
	u.Click(u.cell(5, 5))
	u.choose("Dim it")
	want(t, "the ambient light is white", u.level().Look.Ambient == texture.White, false)
	u.Click(u.cell(11, 5))
	want(t, "a second offer to dim", u.shows("Dim it"), false)

	before := u.text()
	u.Tap(ui.KeyF5)
	want(t, "the game has the mouse", u.Driver.Output.CaptureMouse, true)
	u.Hold(ui.KeyW, time.Second)
	u.Tap(ui.KeyEscape)
	want(t, "playing", u.e.playtest != nil, false)
	want(t, "the level after playing", u.text(), before)

	u.ctrl(ui.KeyS)
	u.Type("first")
	u.Tap(ui.KeyEnter)
	want(t, "the file", read(t, assets.UserLevels()[0].Name), before)
}

func TestPlayingFromThePointerNeedsAnOpenCell(t *testing.T) {
	u := inHall(t)
	for cell, playing := range map[image.Point]bool{{0, 0}: false, {5, 4}: true} {
		u.Move(u.cell(cell.X, cell.Y))
		u.Tap(ui.KeyLeftShift, ui.KeyF5)
		want(t, "playing", u.e.playtest != nil, playing)
		u.Tap(ui.KeyEscape)
	}
}

func TestAStrokeIsUnbrokenAndOneStep(t *testing.T) {
	u := inHall(t)
	u.Send(ui.Event{Kind: ui.Move, Pos: u.cell(2, 1)}, uitest.PressOf(ui.MouseLeft),
		ui.Event{Kind: ui.Move, Pos: u.cell(6, 1)}, ui.Event{Kind: ui.Move, Pos: u.cell(6, 4)}, uitest.ReleaseOf(ui.MouseLeft))
	u.wantInside(".##### .....# .....# .....#")
	u.ctrl(ui.KeyZ)
	u.wantInside(emptyHall)
	want(t, "unsaved", u.titleSaysUnsaved(), false)
	u.ctrl(ui.KeyY)
	u.Drag(ui.MouseRight, u.cell(3, 1), u.cell(4, 1))
	u.wantInside(".#..## .....# .....# .....#")
}

func TestTheBrushIsUnderThePointerAtTwoPixelsAPoint(t *testing.T) {
	atHome(t, "hall.toml", hall)
	u := launchSized(t, "hall.toml", image.Pt(2000, 1200), 2)
	at := u.cell(4, 3).Add(image.Pt(int(u.e.plan.View.Zoom/2)-6, 0))
	u.Click(at)
	u.Move(image.Point{})
	u.wantInside("...... ...... ...#.. ......")
	red, _, _, _ := u.Frame().Row(at.Y)[at.X].Channels()
	want(t, "the pixel under the pointer is bright, as walls are", red > 80, true)
}

func TestNothingNeedsAMiddleButtonOrARightDrag(t *testing.T) {
	u := inHall(t)
	from, angle := u.cell(3, 3), u.e.viewer.Eye.Angle
	u.Press(ui.KeySpace)
	u.Drag(ui.MouseLeft, from, from.Add(image.Pt(40, 30)))
	u.Drag(ui.MouseLeft, u.at("preview"), u.at("preview").Add(image.Pt(40, 0)))
	u.Release(ui.KeySpace)
	want(t, "the cell after panning", u.cell(3, 3), from.Add(image.Pt(40, 30)))
	want(t, "the camera has turned right", u.e.viewer.Eye.Angle > angle, true)

	u.stroke(2, 1, 4, 1)
	u.Tap(ui.KeyE)
	u.stroke(2, 1, 3, 1)
	u.wantInside("...#.. ...... ...... ......")
}

func TestTheWheelZoomsAtThePointer(t *testing.T) {
	u := inHall(t)
	at, zoom := u.cell(2, 4), u.e.plan.View.Zoom
	u.Move(at)
	u.Scroll(3)
	want(t, "zoomed in", u.e.plan.View.Zoom > 1.5*zoom, true)
	want(t, "the cell has stayed", ui.PointOf(u.cell(2, 4).Sub(at)).Len() <= 3, true)
}

func TestAzertyFliesByPositionAndUndoesByLetter(t *testing.T) {
	u := inHall(t)
	u.stroke(5, 1, 6, 1)
	down, up := ui.Event{Kind: ui.Press, Key: ui.KeyW, Letter: 'z'}, ui.Event{Kind: ui.Release, Key: ui.KeyW, Letter: 'z'}
	u.Move(u.at("preview"))
	u.Send(down)
	u.Wait(200 * time.Millisecond)
	u.Send(up)
	want(t, "the camera has flown east", u.e.viewer.Eye.X > 2, true)
	u.Send(uitest.PressOf(ui.KeyLeftCtrl), down, up, uitest.ReleaseOf(ui.KeyLeftCtrl))
	u.wantInside(emptyHall)
}

func TestShapesLeaveNoTrailAndEscapeCancelsThem(t *testing.T) {
	u := inHall(t)
	u.Tap(ui.KeyP)
	u.Drag(ui.MouseLeft, u.cell(2, 1), u.cell(6, 4), u.cell(5, 3))
	u.wantInside(".####. .#..#. .####. ......")
	u.Tap(ui.KeyP)
	u.Move(u.cell(1, 1))
	u.Press(ui.MouseLeft)
	u.Move(u.cell(3, 4))
	u.wantInside("#####. ###.#. #####. ###...")
	u.Tap(ui.KeyEscape)
	u.Move(u.cell(6, 4))
	u.Release(ui.MouseLeft)
	u.wantInside(".####. .#..#. .####. ......")
}

func TestLayersChangeOnlyTheirOwnPartOfACell(t *testing.T) {
	u := inHall(t)
	u.stroke(4, 1, 4, 4)
	u.choose(features + "Door")
	u.Click(u.cell(4, 2))
	u.choose("palette/Height")
	u.Click(u.cell(2, 2))
	u.choose("palette/Floor", "palette/Floors and ceilings/grass", "Fill")
	u.Click(u.cell(1, 1))
	l := u.level()
	want(t, "the step", *l.TileAt(2, 2), level.Tile{Char: l.TileAt(2, 2).Char, Auto: true, Floor: "grass", FloorHeight: 0.25, CeilingHeight: 1})
	want(t, "the doorway", l.TileAt(4, 2).Floor+" "+l.TileAt(4, 2).Door, "grass door")
	want(t, "beyond the door", l.TileAt(5, 2).Char, '.')
	want(t, "the wall", l.TileAt(4, 1).Char, '#')

	u.choose("palette/Tiles", "Eraser")
	u.Click(u.cell(4, 4))
	want(t, "the floor under an erased wall", l.TileAt(4, 4).Floor, "grass")
}

func TestAltClickPicks(t *testing.T) {
	u := inHall(t)
	u.choose("palette/Walls/wood", "Eraser")
	u.Press(ui.KeyLeftAlt)
	u.Click(u.cell(0, 0))
	u.Release(ui.KeyLeftAlt)
	u.Click(u.cell(2, 1))
	u.wantInside(".#.... ...... ...... ......")
}

func TestSelectionsMoveTurnAndPaste(t *testing.T) {
	u := inHall(t)
	u.stroke(2, 1, 3, 1)
	u.Click(u.cell(2, 2))
	u.Tap(ui.KeyT)
	u.Click(u.cell(3, 2))
	u.Tap(ui.KeyR)
	u.stroke(2, 1, 3, 2)
	u.stroke(2, 1, 4, 1)
	u.wantInside("...##. ...#.. ...... ......")
	u.Tap(ui.KeyZ)
	u.wantInside("...##. ....#. ...... ......")
	u.Tap(ui.KeyY)
	u.wantInside("....#. ...##. ...... ......")
	want(t, "the key", level.CellOf(u.level().Things[0].X, u.level().Things[0].Y), level.Cell{X: 4, Y: 1})

	u.ctrl(ui.KeyX)
	u.wantInside(emptyHall)
	for _, x := range []int{3, 6} {
		u.ctrl(ui.KeyV)
		u.Click(u.cell(x, 4))
	}
	u.wantInside("...... ...... ..#..# .##.##")
	want(t, "keys", len(u.level().Things), 2)

	u.Clipboard = "some = 'other text'"
	u.ctrl(ui.KeyV)
	want(t, "pasting what is no level", u.e.workspace.Piece, nil)
}

func TestASelectionPassesOverCellsAndThingsWithoutHarm(t *testing.T) {
	u := inHall(t)
	u.stroke(4, 1, 4, 4)
	u.choose("palette/Walls/wood")
	u.stroke(2, 3, 2, 4)
	u.Tap(ui.KeyT)
	u.Click(u.cell(3, 3))
	u.Tap(ui.KeyR)
	u.stroke(2, 3, 2, 4)
	u.Tap(ui.KeyRight)
	u.Tap(ui.KeyRight)
	u.stroke(4, 4, 6, 4)
	u.wantInside("...#.. ...#.. ...#.2 ...#.2")
	want(t, "the key's x", u.level().Things[0].X, 3.5)
}

func TestObjectsArePlacedDraggedAndInspected(t *testing.T) {
	u := inHall(t)
	l := u.level()
	u.choose("palette/Things", "palette/Enemies/guard")
	u.Click(u.cell(3, 3))
	u.stroke(4, 3, 4, 1)
	want(t, "the second guard's heading", l.Things[1].Angle, 270)
	u.choose("snap/½")
	u.Drag(ui.MouseLeft, u.cell(3, 3), u.cell(3, 3).Add(image.Pt(0, int(u.e.plan.View.Zoom*0.6))))
	want(t, "the first guard's y", l.Things[0].Y, 4)
	u.enter("Height", "1.25")
	u.choose("Angle")
	u.Type("45")
	u.Tap(ui.KeyEscape)
	want(t, "its heading after Escape", l.Things[0].Angle, 0)
	u.choose("Solid/No")
	want(t, "its own values", l.Things[0].Scale == 1.25 && !*l.Things[0].Solid, true)

	u.ctrl(ui.KeyC)
	u.ctrl(ui.KeyV)
	u.Click(u.cell(6, 1))
	want(t, "a copy's height", l.Things[2].Scale, 1.25)
	u.Drag(ui.MouseRight, u.cell(4, 3))
	want(t, "things", len(l.Things), 2)

	u.Tap(ui.KeyG)
	u.stroke(1, 1, 2, 4)
	want(t, "the segment", l.Segments[0], level.Segment{From: level.Point{X: 1.5, Y: 1.5}, To: level.Point{X: 2.5, Y: 4.5}, Texture: "bars"})
	u.Tap(ui.KeyS)
	u.stroke(5, 2, 2, 2)
	want(t, "the start", *l.Start, level.Pose{X: 5.5, Y: 2.5, Angle: 180})
}

func TestAClickInTheFirstPersonViewPaintsThatSurface(t *testing.T) {
	u := inHall(t)
	u.choose("palette/Walls/banner", "preview")
	want(t, "the far wall", u.level().TileAt(7, 2).West+" on "+u.level().TileAt(7, 2).Wall, "banner on brick")
	u.Tap(ui.KeyM)
	u.choose("palette/Floor")
	view, _ := u.e.gui.Locate("preview")
	u.Click(image.Pt(u.at("preview").X, view.Max.Y-5))
	want(t, "the floor ahead", u.level().TileAt(2, 2).Floor, "slab")
	u.Tap(ui.KeyEscape)
	want(t, "the map is back", u.shows("map"), true)
}

func TestTheInspectorEditsACellOrItsTile(t *testing.T) {
	u := inHall(t)
	u.Tap(ui.KeyR)
	u.stroke(3, 0, 4, 2)
	tiles := len(u.level().Tiles)
	field := u.at("Floor height")
	u.Drag(ui.MouseLeft, field, field.Add(image.Pt(6, 0)), field.Add(image.Pt(24, 0)), field.Add(image.Pt(12, 0)))
	u.wantInside("..==.. ..==.. ...... ......")
	want(t, "new tiles", len(u.level().Tiles)-tiles, 1)

	u.Click(u.cell(3, 1))
	u.choose("Change/All 4 like it", "Floor")
	u.Type("lava")
	u.choose("pictures/Floors and ceilings/lava")
	u.enter("Character", "~")
	want(t, "the tile is in the file", strings.Contains(u.text(), `"~" = { floor = "lava", floor_height = 0.25`), true)
	for range 3 {
		u.ctrl(ui.KeyZ)
	}
	want(t, "the level after three undos", u.text(), hall)
}

func TestTheLevelsOwnValuesAreEdited(t *testing.T) {
	u := inHall(t)
	u.choose("inspector/Level")
	u.enter("Name", "Best hall")
	want(t, "the tool after typing its letters", u.e.workspace.Tool, tool.Brush)
	u.choose("Pack", "item station")
	u.until("the pack is loaded", func() bool { return strings.Contains(strings.ToLower(u.e.scene.PackTitle()), "station") })
	u.enter("New note", "author")
	u.Type("Me")
	u.choose("inspector/Look", "Fog")
	u.enter("Fog/code", "#102030")
	u.Tap(ui.KeyEscape)
	u.choose("Falloff/Linear")
	for _, line := range []string{`name = "Best hall"`, `pack = "station"`, "[meta]\nauthor = \"Me\"", `fog = "#102030"`, `falloff = "linear"`} {
		want(t, line, strings.Contains(u.text(), line), true)
	}
	for range 5 {
		u.ctrl(ui.KeyZ)
	}
	want(t, "the level after five undos", u.text(), hall)
}

func TestALevelsOwnKindAppearsInThePalette(t *testing.T) {
	u := inHall(t)
	u.Tap(ui.KeyT)
	u.choose("palette/Enemies/guard")
	u.Click(u.cell(3, 1))
	u.choose("inspector/Kinds", "New kind", "item Like guard")
	u.Click(u.cell(5, 3))
	u.choose("inspector/Kinds", "Name")
	u.Type("guard") // on the way, it has a stock kind's name
	u.Type("ian")
	u.Tap(ui.KeyEnter)
	want(t, "the things", u.level().Things[0].Kind+" "+u.level().Things[1].Kind, "guard guardian")
	want(t, "in the palette", u.shows("palette/Your own/guardian"), true)
	want(t, "problems", u.problems(), "")
}

func TestResizingFromTheLeft(t *testing.T) {
	u := inHall(t)
	u.ctrl(ui.KeyR)
	u.enter("Left", "2")
	u.wantInside("##...... ##...... ##...... ##......")
	want(t, "the start's x", u.level().Start.X, 3.5)
}

func TestAProblemLeadsToItsCell(t *testing.T) {
	u := inHall(t)
	u.Drag(ui.MouseRight, u.cell(7, 3))
	want(t, "problems", u.problems(), "the border is open at cell 7, 3")
	u.choose("problem 0")
	want(t, "the selection", u.e.workspace.Cells, image.Rect(7, 3, 8, 4))
}

func TestItSleepsWhenIdle(t *testing.T) {
	u := inHall(t)
	u.stroke(2, 1, 4, 4)
	u.until("it sleeps", func() bool { return u.Driver.Output.Sleep == ui.Forever })
}
