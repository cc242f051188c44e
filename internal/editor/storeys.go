package editor

import (
	"fmt"
	"image"
	"strconv"

	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

const addStorey = "Add a storey above"

var iconStoreys = widget.Icon{{8, 2, 14, 5.5, 8, 9, 2, 5.5, 8, 2}, {2, 10, 8, 13.5, 14, 10}}

func (e *Editor) storeyCommands() []command {
	ws := e.workspace
	has := func(by, lowest int) func() bool {
		return func() bool {
			return min(ws.Doc.Storey, ws.Doc.Storey+by) >= lowest && ws.Doc.Storey+by <= len(ws.Doc.Level.Storeys)
		}
	}
	// then brings the selection and the camera to the storey that a change ends on.
	then := func(change func()) func() {
		return func() { ws.Deselect(); change(); e.viewer.Climb(ws.Doc.Storey) }
	}
	return []command{
		{name: addStorey, do: then(e.addStorey)},
		{name: "Go up a storey", keys: key(0, ui.KeyPageUp), enabled: has(1, 0), do: func() { e.goToStorey(ws.Doc.Storey + 1) }},
		{name: "Go down a storey", keys: key(0, ui.KeyPageDown), enabled: has(-1, 0), do: func() { e.goToStorey(ws.Doc.Storey - 1) }},
		{name: "Move this storey up", enabled: has(1, 1), do: then(func() { ws.Doc.MoveStorey(ws.Doc.Storey + 1) })},
		{name: "Move this storey down", enabled: has(-1, 1), do: then(func() { ws.Doc.MoveStorey(ws.Doc.Storey - 1) })},
		{name: "Remove this storey", enabled: has(0, 1), do: then(func() { ws.Doc.RemoveStorey() })},
	}
}

func (e *Editor) addStorey() {
	if err := e.workspace.Doc.AddStorey(); err != nil {
		e.warn(err)
		return
	}
	e.palette.ChooseTab(int(tool.Floors))
	e.say("Storey %d is empty. Paint its floor, and join it to the one below with the Ramp tool.", e.workspace.Doc.Storey)
	e.notice.lasts *= 3
}

func (e *Editor) goToStorey(storey int) {
	e.workspace.GoTo(storey)
	e.viewer.Climb(storey)
}

// storeySwitch cuts a column with a button for each storey off the map's side, if the level has any.
func (e *Editor) storeySwitch(r *image.Rectangle) {
	c, l := &e.gui, e.workspace.Doc.Level
	if len(l.Storeys) == 0 {
		return
	}
	column := widget.CutRight(r, c.Px(38))
	c.Fill(column, widget.Panel)
	column = c.Pad(column, 4, 6)
	height := min(c.Px(30), column.Dy()/(len(l.Storeys)+2))
	if c.Button(widget.CutTop(&column, height), widget.Button{Label: "storey +", Tip: addStorey, Icon: widget.IconPlus, Bare: true}) {
		e.run(e.command(addStorey))
	}
	for storey := len(l.Storeys); storey >= 0; storey-- {
		row, label, tip := widget.CutTop(&column, height), "G", "The ground"
		if storey > 0 {
			label, tip = strconv.Itoa(storey), fmt.Sprintf("Storey %d, at a height of %s", storey, widget.FormatNumber(l.StoreyZ(storey)))
		}
		t := c.ListRow("storey "+label, row, storey == e.workspace.Doc.Storey)
		c.Tip(t, tip, "Page Up, Page Down")
		c.TextIn(row, ui.AlignCenter, c.Strong(), widget.Ink, label)
		if t.Clicked {
			e.goToStorey(storey)
		}
	}
}
