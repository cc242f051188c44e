package editor

import (
	"image"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
)

// wire makes a device by clicking on cells, given as x, y, x, y.
func (u *user) wire(device string, cells ...int) {
	u.Helper()
	u.Tap(ui.Key6)
	u.choose("search")
	u.Type(device)
	u.choose("palette/Ready made/"+device, "Clear search")
	for i := 0; i < len(cells); i += 2 {
		u.Click(u.cell(cells[i], cells[i+1]))
	}
}

func (u *user) triggers() string {
	var sentences []string
	for _, t := range u.level().Triggers {
		sentences = append(sentences, panel.Cause(&t)+": "+panel.Effect(&t))
	}
	return strings.Join(sentences, "; ")
}

// gated returns a hall that is cut in two by a gate, with its lever in the north wall.
func gated(t *testing.T, leverX int) *user {
	u := inHall(t)
	u.stroke(4, 1, 4, 4)
	u.choose(features + "Exit")
	u.Click(u.cell(6, 4))
	u.wire("Lever and gate", leverX, 0, 4, 2)
	return u
}

func TestEachDeviceIsSoundAndOneStep(t *testing.T) {
	for _, device := range tool.Devices() {
		t.Run(device.Name, func(t *testing.T) {
			u, cells := inHall(t), []int{3, 3, 4, 3}
			if strings.Contains(device.Prompts[0], "wall") {
				cells[1] = 0
			}
			u.wire(device.Name, cells[:2*len(device.Prompts)]...)
			want(t, "it is made", u.text() != hall, true)
			want(t, "problems", u.level().Check().String(), "")
			u.ctrl(ui.KeyZ)
			want(t, "the level after one undo", u.text(), hall)
		})
	}
}

func TestATriggerIsEditedWithoutTyping(t *testing.T) {
	u := gated(t, 2)
	u.Input.Size.Y = 1200
	u.Send()
	u.choose("action 0/Remove", "trigger/Repeat", "trigger/Only if", "name not gold", "Add action", "item Teleport to")
	u.Click(u.cell(5, 1))
	u.choose("action 1/Move up")
	want(t, "the trigger", u.triggers(), "Whenever lever is used, if not gold: Teleport to arrival, then open gate")
	want(t, "the marker", u.level().Things[0].Kind, "marker")

	u.choose("trigger/Tag/pick")
	u.Click(u.cell(0, 3))
	want(t, "the new cause", u.level().Triggers[0].Tag, u.tileOn(0, 0, 3).Tag)
}

func TestRenamingATagRenamesItsUses(t *testing.T) {
	u := gated(t, 2)
	u.Input.Size = image.Pt(1280, 1000)
	u.Send()
	u.choose("trigger 0", "group Tags")
	u.enter("rename gate", "portcullis")
	want(t, "the gate's tag", u.tileOn(0, 4, 2).Tag, "portcullis")

	u.Tap(ui.KeyR)
	u.Click(u.cell(2, 0).Add(u.cell(2, 1)).Div(2))
	u.choose("Tag")
	u.Type("handle")
	u.Tap(ui.KeyEnter)
	want(t, "the trigger", u.triggers(), "When handle is used: Change picture handle to switch-on, then open portcullis")
}

func TestAPastedGroupGetsTagsOfItsOwn(t *testing.T) {
	u := gated(t, 3)
	first := u.triggers()
	u.e.workspace.SelectCells(image.Rect(3, 0, 5, 3))
	u.ctrl(ui.KeyC)
	u.ctrl(ui.KeyV)
	u.Click(u.cell(6, 1))
	want(t, "the triggers", u.triggers(), first+"; "+strings.NewReplacer("lever", "lever-2", "gate", "gate-2").Replace(first))
	want(t, "the new gate", u.tileOn(0, 6, 2).Tag, "gate-2")

	both := u.triggers()
	u.ctrl(ui.KeyX)
	u.ctrl(ui.KeyV)
	u.Click(u.cell(6, 1))
	want(t, "the triggers after cutting and pasting", u.triggers(), both)
}

func TestArrowsFollowFlags(t *testing.T) {
	u := gated(t, 2)
	l, doc := u.level(), u.e.workspace.Doc
	l.Triggers = append(l.Triggers, level.Trigger{On: level.OnFlag, Tag: "power", Do: l.Triggers[0].Do[1:]})
	l.Triggers[0].Do = []level.Action{level.NewAction("set", "power")}
	links := doc.Links(doc.Sites())
	want(t, "links", len(links), 1)
	want(t, "its ends", [2]level.Point{links[0].From.At, links[0].To.At}, [2]level.Point{{X: 2.5, Y: 1}, {X: 4.5, Y: 2.5}})
}

func TestALeverHangsOnEachOpenSideOfItsWall(t *testing.T) {
	for _, c := range []struct{ x, y, levers int }{{2, 0, 1}, {2, 3, 4}, {0, 0, 0}} {
		u := inHall(t)
		u.wire("Lever and gate", c.x, c.y, 5, 2)
		want(t, "levers", len(u.level().Decals), c.levers)
		want(t, "the wall repeats a lever", u.tileOn(0, c.x, c.y).Wall == "switch-off", false)
		want(t, "problems", u.problems(), "")
	}
}

func TestASignTakesItsWordsAtOnce(t *testing.T) {
	u := inHall(t)
	u.wire("Sign", 3, 0)
	u.Type("Mind the gap")
	u.Tap(ui.KeyEnter)
	want(t, "the trigger", u.triggers(), "Whenever sign is used: Say “Mind the gap”")
}
