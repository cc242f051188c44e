package editor

import (
	"image"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
)

const yard = `map = '''
########
#33....#
#......#
#..22..#
#......#
########
'''
start = { x = 1.5, y = 4.5 }
things = [{ kind = "barrel", x = 5.5, y = 3.5 }]
segments = [{ from = [5, 1], to = [6.5, 2], texture = "bars" }]
`

// inYard starts an editor on the yard, with its two cells of metal selected.
func inYard(t *testing.T) *user {
	atHome(t, "yard.toml", yard)
	u := launch(t, "yard.toml")
	u.Tap(ui.KeyR)
	u.stroke(1, 1, 2, 1)
	return u
}

func TestPastedCellsFloat(t *testing.T) {
	u := inYard(t)
	u.ctrl(ui.KeyC)
	u.ctrl(ui.KeyV)
	u.Click(u.cell(5, 3))
	u.wantInside("33.... ...... ..233. ......")
	u.Tap(ui.KeyDown)
	u.wantInside("33.... ...... ..22.. ...33.")
	want(t, "the barrel that they passed over", u.level().Things[0].Y, 3.5)
}

func TestFloatingCellsGiveBackWhatTheyHid(t *testing.T) {
	u := inYard(t)
	u.stroke(1, 1, 3, 3)
	u.Drag(ui.MouseLeft, u.cell(3, 3), u.cell(4, 2), u.cell(3, 3))
	u.wantInside("...... ...... ..33.. ......")
	u.Tap(ui.KeyDelete)
	u.wantInside("...... ...... ..22.. ......")
}

func TestUndoingAMoveLeavesNoOtherCellsSelected(t *testing.T) {
	u := inYard(t)
	u.stroke(1, 1, 3, 3)
	u.ctrl(ui.KeyZ)
	u.Tap(ui.KeyDelete)
	want(t, "the level", u.text(), yard)
}

func TestWhatIsBeingPastedHasItsPicturesLoaded(t *testing.T) {
	u := inYard(t)
	u.ctrl(ui.KeyX)
	u.ctrl(ui.KeyV)
	want(t, "metal is asked for", slices.ContainsFunc(u.e.inHand, func(use texture.Use) bool { return use.Name == "metal" }), true)
}

func TestASegmentIsCutAndPastedWhole(t *testing.T) {
	u := inYard(t)
	u.Tap(ui.KeyEscape)
	u.e.workspace.Object = document.Object{Class: document.Segment}
	u.ctrl(ui.KeyX)
	u.ctrl(ui.KeyV)
	u.Click(u.cell(4, 4))
	want(t, "segments", len(u.level().Segments), 1)
	want(t, "its ends", u.e.workspace.Doc.Stance(u.e.workspace.Object).Ends, [2]level.Point{{X: 3, Y: 3}, {X: 4.5, Y: 4}})
	u.wantInside("33.... ...... ..22.. ......")
}

func TestVeryLargeDragsAreOutlinedUntilTheyEnd(t *testing.T) {
	atHome(t)
	u := launch(t, "")
	must(t, u.e.begin(level.New(400, 400), openFile{}))
	drag := func(from, to image.Point) {
		t.Helper()
		u.Move(from)
		u.Press(ui.MouseLeft)
		u.Move(to)
		want(t, "painted on the way", u.e.workspace.Doc.Pending(), false)
		span := u.e.workspace.Span
		u.Release(ui.MouseLeft)
		want(t, "a wall at the outline's corner", u.level().TileAt(span.Max.X-1, span.Max.Y-1).Wall, "brick")
	}
	u.Tap(ui.KeyP)
	drag(u.cell(20, 20), u.cell(320, 320))
	u.Tap(ui.KeyR)
	u.stroke(20, 20, 320, 320)
	drag(u.cell(100, 100), u.cell(300, 300))
	want(t, "the selection stops at the edge", u.e.workspace.Cells.Max, image.Pt(400, 400))
}

func TestTheCameraKeepsItsCellThroughAResizeAndItsUndo(t *testing.T) {
	u := inHall(t)
	u.ctrl(ui.KeyR)
	u.enter("Left", "3")
	want(t, "the camera", u.e.viewer.Eye.X, 4.5)
	u.ctrl(ui.KeyZ)
	want(t, "the camera after undoing", u.e.viewer.Eye.X, 1.5)
}

func TestCroppingSaysWhatItRemoves(t *testing.T) {
	u := inYard(t)
	want(t, "a wider map removes", panel.Tally(u.e.workspace.Doc.CutOff(image.Rect(-1, 0, 9, 6))), "")
	u.choose("menu Level", "item Crop to selection")
	want(t, "the notice", u.e.notice.text, "Cut off the start, 1 segment and 1 thing")
}

func TestAClickInTheFirstPersonViewFindsTheThingThatShows(t *testing.T) {
	const column = "\n[[things]]\nkind = 'column'\ny = 2.5\nx = "
	atHome(t, "hall.toml", hall+column+"5.5"+column+"3.5"+column+"6.5")
	u := launch(t, "hall.toml")
	u.Tap(ui.KeyR)
	u.choose("preview")
	want(t, "the selection", u.e.workspace.Object, document.Object{Class: document.Thing, Index: 1})
	u.Drag(ui.MouseRight, u.at("preview"))
	want(t, "things left", len(u.level().Things), 2)

	u.Tap(ui.KeyEscape)
	u.e.workspace.Choose(tool.Brush)
	u.Click(u.cell(4, 2))
	u.e.workspace.Choose(tool.Select)
	u.choose("preview")
	want(t, "the wall that hides the rest", u.e.workspace.Cells, image.Rect(4, 2, 5, 3))
}

func TestErasingRemovesAnObjectByAClickButNotByADrag(t *testing.T) {
	u := inYard(t)
	u.Tap(ui.KeyE)
	u.Move(u.cell(5, 3))
	want(t, "the status bar names", panel.Name(u.level(), u.e.pointedObject()), "barrel")
	u.stroke(5, 3, 4, 3)
	u.wantInside("33.... ...... ..2... ......")
	want(t, "things after a drag", len(u.level().Things), 1)
	u.Tap(ui.KeyB)
	u.Drag(ui.MouseRight, u.cell(5, 3))
	want(t, "things after a right click", len(u.level().Things), 0)
}
