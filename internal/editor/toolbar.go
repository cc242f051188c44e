package editor

import (
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

var (
	iconSave     = widget.Icon{{2.5, 2.5, 11, 2.5, 13.5, 5, 13.5, 13.5, 2.5, 13.5, 2.5, 2.5}, {5.5, 2.5, 5.5, 5.5, 9.5, 5.5}, {5, 13.5, 5, 9.5, 11, 9.5, 11, 13.5}}
	iconUndo     = widget.Icon{{5.5, 3, 2.5, 6, 5.5, 9}, {2.5, 6, 10, 6, 12.3, 6.9, 13.5, 9.2, 12.6, 11.7, 10.2, 12.8, 6.5, 12.8}}
	iconRedo     = widget.Icon{{10.5, 3, 13.5, 6, 10.5, 9}, {13.5, 6, 6, 6, 3.7, 6.9, 2.5, 9.2, 3.4, 11.7, 5.8, 12.8, 9.5, 12.8}}
	iconMaximise = widget.Icon{{9.5, 2.5, 13.5, 2.5, 13.5, 6.5}, {13.5, 2.5, 9.5, 6.5}, {6.5, 13.5, 2.5, 13.5, 2.5, 9.5}, {2.5, 13.5, 6.5, 9.5}}
	iconRestore  = widget.Icon{{9.5, 2.5, 9.5, 6.5, 13.5, 6.5}, {13.5, 2.5, 9.5, 6.5}, {6.5, 13.5, 6.5, 9.5, 2.5, 9.5}, {2.5, 13.5, 6.5, 9.5}}
	iconToStart  = widget.Icon{{2, 8, 8, 2.5, 14, 8}, {3.5, 7, 3.5, 13.5, 12.5, 13.5, 12.5, 7}, {6.5, 13.5, 6.5, 9.5, 9.5, 9.5, 9.5, 13.5}}
	iconAcross   = widget.Icon{{6, 3.5, 6, 12.5, 1.5, 12.5, 6, 3.5}, {10, 3.5, 10, 12.5, 14.5, 12.5, 10, 3.5}}
	iconDown     = widget.Icon{{3.5, 6, 12.5, 6, 12.5, 1.5, 3.5, 6}, {3.5, 10, 12.5, 10, 12.5, 14.5, 3.5, 10}}
	iconRotate   = widget.Icon{{13.3, 9.5, 11.6, 12.3, 8.4, 13.5, 5, 12.6, 2.8, 9.8, 2.8, 6.2, 5, 3.4, 8.4, 2.5, 11.3, 3.6, 13.5, 6}, {13.5, 2.5, 13.5, 6, 10, 6}}
)

func (e *Editor) menuBar(r image.Rectangle) {
	c := &e.gui
	c.Fill(r, widget.Panel)
	menus := make([]widget.Menu, len(e.menus))
	for i, m := range e.menus {
		menus[i] = widget.Menu{Title: m.title, Items: func() []widget.Item { return e.items(m) }}
	}
	bar := c.Pad(r, 6, 3)
	c.MenuBar(bar, menus)
	e.gameSwitch(&bar)
	if name := e.workName(); r.Dx() > c.Px(1160) {
		c.TextIn(widget.Column(r, 1, 3, 0), ui.AlignCenter, c.Body(), widget.Muted, name+e.unsavedMark(" — unsaved"))
	}
}

func (e *Editor) toolbar(r image.Rectangle) {
	c := &e.gui
	c.Fill(r, widget.Panel)
	r = c.Pad(r, 8, 5)
	button := func(name string, icon widget.Icon) {
		e.commandButton(widget.CutLeft(&r, c.Px(30)), name, icon)
		widget.CutLeft(&r, c.Px(2))
	}
	divider := func() {
		c.Fill(widget.Centered(widget.CutLeft(&r, c.Px(13)), image.Pt(c.Hairline(), c.Px(18))), widget.Outline)
	}

	play := widget.Button{Label: "Play", Icon: widget.IconPlay, Primary: true, Tip: playFromStart, Keys: "F5"}
	if c.Button(c.Pad(widget.CutRight(&r, c.ButtonWidth(play)), 0, 1), play) {
		e.run(e.command(playFromStart))
	}
	if r.Dx() > c.Px(980) || e.onGamePage {
		button(newLevel, browser.IconFile)
		button(openLevel, browser.IconFolder)
		button(save, iconSave)
		divider()
	}
	button(undo, iconUndo)
	button(redo, iconRedo)
	if e.onGamePage {
		for _, name := range []string{playGame, exportCommand} {
			b := widget.Button{Label: name, Keys: e.command(name).keysLabel(), Tip: map[string]string{playGame: "From its title. Quit, or the same keys, come back", exportCommand: "As one web page or one program"}[name]}
			widget.CutRight(&r, c.Px(6))
			if c.Button(c.Pad(widget.CutRight(&r, c.ButtonWidth(b)), 0, 1), b) {
				e.run(e.command(name))
			}
		}
		return
	}
	divider()
	for id, t := range tool.All() {
		if tool.ID(id) == tool.Start {
			divider()
		}
		button(t.Name, t.Icon)
	}
	divider()
	button(addStorey, iconStoreys)
	widget.CutLeft(&r, c.Px(8))
	if e.workspace.Tool == tool.Select && r.Dx() > c.Px(320) {
		button(flipAcross, iconAcross)
		button(flipDown, iconDown)
		button(rotate, iconRotate)
		divider()
	}
	e.toolOptions(c.Pad(r, 4, 3))
}

// commandButton shows a command as an icon.
func (e *Editor) commandButton(r image.Rectangle, name string, icon widget.Icon) {
	cmd := e.command(name)
	b := widget.Button{
		Label: strings.TrimSuffix(name, "…"), Icon: icon, Bare: true, Keys: cmd.keysLabel(),
		On: cmd.isChecked() && name != maximise, Disabled: !cmd.isEnabled(),
	}
	if e.gui.Button(r, b) {
		e.run(cmd)
	}
}

func (e *Editor) toolOptions(r image.Rectangle) {
	c, ws := &e.gui, e.workspace
	next := func(label string, points float64) image.Rectangle {
		if label != "" {
			c.Label(widget.CutLeft(&r, c.TextWidth(c.Body(), label)+c.Px(8)), widget.Muted, label)
		}
		defer widget.CutLeft(&r, c.Px(12))
		return widget.CutLeft(&r, c.Px(points))
	}
	if form := int(ws.Form); ws.Tool == tool.Shapes && c.Choice("form", next("", 180), tool.FormNames(), &form) {
		ws.Form = tool.Form(form)
	}
	stairs := 0
	if ws.Stairs {
		stairs = 1
	}
	if ws.Tool == tool.Ramp && c.Choice("flight", next("", 130), []string{"Ramp", "Stairs"}, &stairs) {
		ws.Stairs = stairs == 1
	}
	if ws.UsesBrushSize() {
		c.IntField("brush size", next("Size", 46), &ws.BrushSize, widget.Range{Min: 1, Max: tool.MaxBrushSize, Step: 1})
	}
	grids, snaps := []float64{1, 0.5, 0.25, 0.125, 0}, ws.Tool == tool.Select || ws.Tool.Class() != document.Nothing
	if grid := slices.Index(grids, ws.Snap); snaps && c.Choice("snap", next("Snap", 156), []string{"Cell", "½", "¼", "⅛", "Off"}, &grid) {
		ws.Snap = grids[grid]
	}
}
