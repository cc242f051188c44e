package editor

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/ui"
)

// withLoft adds a storey, with a floor over the hall's last column.
func withLoft(u *user) *user {
	u.choose(addStorey)
	u.stroke(6, 1, 6, 4)
	return u
}

// tileOn returns the zero tile where a storey adds nothing.
func (u *user) tileOn(storey, x, y int) level.Tile {
	if id, adds := u.level().TileOn(storey, x, y); adds {
		return u.level().Tiles[id]
	}
	return level.Tile{}
}

func TestToolsWorkOnThePresentStorey(t *testing.T) {
	u := inHall(t)
	want(t, "a switch without storeys", u.shows("storey G"), false)
	withLoft(u)
	u.Tap(ui.KeyT)
	u.Click(u.cell(6, 2))
	u.wantInside(emptyHall)
	want(t, "the loft's floor", u.tileOn(1, 6, 3).Floor, "slab")
	want(t, "the thing's storey", u.level().Things[0].Storey, 1)

	u.choose("storey G")
	u.Drag(ui.MouseRight, u.cell(6, 2))
	want(t, "things after erasing below one", len(u.level().Things), 1)
	u.ctrl(ui.KeyZ)
	u.ctrl(ui.KeyZ)
	want(t, "the storey that an undo shows", u.e.workspace.Doc.Storey, 1)
	u.ctrl(ui.KeyZ)
	want(t, "the level", u.text(), hall)
}

func TestCellsAreCopiedBetweenStoreys(t *testing.T) {
	u := withLoft(inHall(t))
	u.Tap(ui.KeyPageDown)
	u.e.workspace.SelectCells(image.Rect(0, 1, 3, 4))
	u.ctrl(ui.KeyC)
	u.Tap(ui.KeyPageUp)
	u.ctrl(ui.KeyV)
	u.Click(u.cell(3, 2))
	want(t, "the wall", u.tileOn(1, 2, 2).Wall, "brick")
	want(t, "the ground's floor is a floor upstairs", u.tileOn(1, 3, 2).CeilingHeight, 1)

	u.e.workspace.SelectCells(image.Rect(4, 1, 7, 2))
	u.ctrl(ui.KeyX)
	want(t, "what is cut leaves nothing", u.tileOn(1, 6, 1), level.Tile{})
	u.ctrl(ui.KeyV)
	u.Click(u.cell(2, 4))
	want(t, "nothing is pasted as nothing", u.tileOn(1, 2, 4), level.Tile{})
	want(t, "the floor beside it", u.tileOn(1, 3, 4).Floor, "slab")
}

func TestStoreysMoveAndGoWithWhatStandsOnThem(t *testing.T) {
	u := withLoft(inHall(t))
	u.Tap(ui.KeyL)
	u.Click(u.cell(6, 2))
	u.choose("Leave it", "storey +", "menu Storey", "item Move this storey down")
	want(t, "the loft's floor", u.tileOn(2, 6, 3).Floor, "slab")
	want(t, "the lamp's storey", u.level().Lights[0].Storey, 2)
	u.choose("menu Storey", "item Remove this storey")
	want(t, "the lamp's storey after that below is removed", u.level().Lights[0].Storey, 1)
	u.choose("storey 1", "menu Storey", "item Remove this storey")
	want(t, "the level", u.text(), hall)
}

func TestAFlightThatIsTooSteepSaysSo(t *testing.T) {
	u := withLoft(inHall(t))
	u.Tap(ui.KeyU)
	u.stroke(4, 1, 6, 1)
	want(t, "the notice", strings.Contains(u.e.notice.text, "at least 2 cells"), true)
}

func TestADoorHasTheUsualHeightUnderALintel(t *testing.T) {
	atHome(t, "hall.toml", hall+"[tiles]\n'.' = { sky = 'sky', floor_height = 0.5, ceiling_height = 4 }")
	u := launch(t, "hall.toml")
	u.stroke(4, 1, 4, 4)
	u.choose(features + "Door")
	u.Click(u.cell(4, 2))
	door := u.tileOn(0, 4, 2)
	want(t, "its height", door.CeilingHeight-door.FloorHeight, 1)
	want(t, "its lintel", door.Side+door.Sky, "brick")
}

func TestTheFirstPersonViewPaintsTheStoreyThatIsHit(t *testing.T) {
	atHome(t, "hall.toml", hall+"[tiles]\n'.' = { ceiling_height = 4 }\n[[storeys]]\nz = 0.25\nmap = '''\n.\n.\n....1\n'''")
	u := launch(t, "hall.toml")
	u.choose("palette/Walls/wood", "preview")
	want(t, "the face", u.tileOn(1, 4, 2).West, "wood")
	u.wantInside(emptyHall)
}

func TestAFloorIsDraggedUpInTheFirstPersonView(t *testing.T) {
	u := inHall(t)
	u.Tap(ui.KeyR)
	view, _ := u.e.gui.Locate("preview")
	near := image.Pt(u.at("preview").X, view.Max.Y-5)
	u.Drag(ui.MouseLeft, near, near.Sub(image.Pt(0, 20)), near.Sub(image.Pt(0, 60)))
	want(t, "the floor ahead", u.tileOn(0, 2, 2).FloorHeight, 0.25)
	u.ctrl(ui.KeyZ)
	want(t, "the level", u.text(), hall)
}

func TestDecalsGoOnWallsAndFloors(t *testing.T) {
	u := inHall(t)
	u.Tap(ui.KeyD)
	u.Click(u.cell(3, 0))
	u.enter("Text", "Way out")
	u.Click(u.cell(3, 3))
	u.choose("preview")
	for i, on := range []level.Surface{level.OnSouth, level.OnFloor, level.OnWest} {
		want(t, "its surface", u.level().Decals[i].On, on)
	}
	want(t, "the text", u.level().Decals[0].Text, "Way out")
	want(t, "problems", u.problems(), "")
	u.Drag(ui.MouseRight, u.at("preview"))
	want(t, "decals after a right click on one", len(u.level().Decals), 2)
}

func TestALiftRaisesTheCeilingOfItsRoomAndOfNoOther(t *testing.T) {
	atHome(t, "two.toml", "map = '''\n#########\n#....#..#\n#....D..#\n#########\n'''\n[tiles]\nD = { door = \"door\" }\n")
	u := launch(t, "two.toml")
	u.wire("Lift", 2, 1, 3, 1)
	for x, height := range map[int]float64{1: 1.75, 4: 1.75, 5: 1, 6: 1} {
		want(t, fmt.Sprint("the ceiling in column ", x), u.level().TileAt(x, 2).CeilingHeight, height)
	}
}

func TestTheCameraGoesToTheFirstFloorOfANewStorey(t *testing.T) {
	u := inHall(t)
	u.choose(addStorey)
	u.Click(u.cell(5, 3))
	want(t, "the camera", u.e.viewer.Eye, level.Pose{X: 5.5, Y: 3.5, Storey: 1})
}
