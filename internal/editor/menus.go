package editor

import (
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/pane"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// The commands that also have buttons.
const (
	newLevel      = "New level…"
	exportCommand = "Export…"
	openLevel     = "Open…"
	save          = "Save"
	undo          = "Undo"
	redo          = "Redo"
	flipAcross    = "Flip left to right"
	flipDown      = "Flip top to bottom"
	rotate        = "Rotate clockwise"
	maximise      = "Maximise the 3D view"
	cameraToStart = "Camera to the start"
	playFromStart = "Play from the start"
)

// commands returns the menus, which between them have every command.
func (e *Editor) commands() []menu {
	return []menu{
		{"File", []command{
			{name: newLevel, keys: letter(ui.Ctrl, 'n'), do: e.askNew},
			{name: "New game…", keys: letter(ui.Ctrl|ui.Shift, 'n'), do: func() { e.askNewGame(false) }},
			{name: openLevel, keys: letter(ui.Ctrl, 'o'), do: e.browseLevels},
			{},
			{name: save, keys: letter(ui.Ctrl, 's'), do: func() { e.save(nil) }},
			{name: "Save as…", keys: letter(ui.Ctrl|ui.Shift, 's'), do: func() { e.saveAs(nil) }},
			{name: exportCommand, keys: letter(ui.Ctrl, 'e'), do: func() { e.fromSavedFiles("An export is made", e.askExport) }},
			{name: "Legend of the import…", enabled: func() bool { return e.file.Source != "" }, do: e.reimport},
			{},
			{more: e.recentItems},
			{name: "Quit", keys: letter(ui.Ctrl, 'q'), do: e.askToQuit},
		}},
		{"Edit", e.editCommands()},
		{"Tools", e.onTheMap(e.toolCommands())},
		{"View", e.onTheMap(e.viewCommands())},
		{"Level", append([]command{{name: playFromStart, keys: key(0, ui.KeyF5), do: func() { e.startPlaying(nil) }}}, e.onTheMap([]command{
			{name: "Play from the pointer", keys: key(ui.Shift, ui.KeyF5), do: func() { e.startPlaying(new(e.pointedPose())) }},
			{},
			{name: "Resize map…", keys: letter(ui.Ctrl, 'r'), do: e.askSize},
			{name: "Crop to selection", enabled: e.hasCells, do: func() { e.resize(e.workspace.Cells, level.PlainTile()) }},
			{},
			{more: func() []widget.Item { return e.packItems("Pack: ") }},
		})...)},
		{"Storey", e.onTheMap(e.storeyCommands())},
		{"Game", e.gameCommands()},
		{"Help", []command{{name: "Getting started", keys: key(0, ui.KeyF1), do: e.showHelp}}},
	}
}

// onTheMap turns some commands off while the game's page hides the level.
func (e *Editor) onTheMap(commands []command) []command {
	for i, c := range commands {
		commands[i].enabled = func() bool { return !e.onGamePage && c.isEnabled() }
	}
	return commands
}

// travel undoes or redoes a step of what is on show.
func (e *Editor) travel(move func(*history.History) string) string {
	if e.onGamePage {
		return move(e.game.History)
	}
	return e.workspace.UndoOrRedo(move)
}

func (e *Editor) hasCells() bool { return !e.workspace.Cells.Empty() }

func (e *Editor) editCommands() []command {
	ws := e.workspace
	travel := func(name string, keys []shortcut, next, move func(*history.History) string) command {
		return command{
			name: name, keys: keys, repeats: true,
			enabled: func() bool { return next(e.history()) != "" },
			detail:  func() string { return strings.ToLower(next(e.history())) },
			do:      func() { e.say("%s: %s", name, strings.ToLower(e.travel(move))) },
		}
	}
	turn := func(name string, keys []shortcut, turn document.Turn) command {
		return command{
			name: name, keys: keys, do: func() { e.warn(ws.Turn(name, turn)) },
			enabled: func() bool { return ws.HasSelection() || ws.Piece != nil },
		}
	}
	return append([]command{
		travel(undo, letter(ui.Ctrl, 'z'), (*history.History).NextUndo, (*history.History).Undo),
		travel(redo, slices.Concat(letter(ui.Ctrl, 'y'), letter(ui.Ctrl|ui.Shift, 'z')), (*history.History).NextRedo, (*history.History).Redo),
	}, e.onTheMap([]command{
		{},
		{name: "Cut", keys: letter(ui.Ctrl, 'x'), enabled: ws.HasSelection, do: func() {
			if e.copy() {
				e.warn(ws.Delete())
			}
		}},
		{name: "Copy", keys: letter(ui.Ctrl, 'c'), enabled: ws.HasSelection, do: func() { e.copy() }},
		{name: "Paste", keys: letter(ui.Ctrl, 'v'), do: e.paste},
		{name: "Delete", keys: slices.Concat(key(0, ui.KeyDelete), key(0, ui.KeyBackspace)), enabled: ws.HasSelection, do: func() { e.warn(ws.Delete()) }},
		{},
		{name: "Select all", keys: letter(ui.Ctrl, 'a'), do: func() { ws.SelectCells(ws.Doc.Bounds()) }},
		{name: "Select nothing", keys: key(0, ui.KeyEscape), do: func() {
			e.preview.Maximised = e.preview.Maximised && ws.HasSelection()
			ws.Deselect()
			ws.Spots, ws.TagRequest = nil, tool.TagRequest{}
		}},
		{},
		turn(flipAcross, letter(0, 'x'), document.FlipAcross),
		turn(flipDown, letter(0, 'y'), document.FlipDown),
		turn(rotate, letter(0, 'z'), document.Clockwise),
		turn("Rotate anticlockwise", letter(ui.Shift, 'z'), document.Anticlockwise),
	})...)
}

func (e *Editor) toolCommands() (commands []command) {
	ws := e.workspace
	for i, t := range tool.All() {
		id := tool.ID(i)
		commands = append(commands, command{
			name: t.Name, keys: letter(0, t.Letter), checked: func() bool { return ws.Tool == id },
			do: func() {
				if id == tool.Shapes && ws.Tool == id {
					ws.Form = (ws.Form + 1) % tool.Form(len(tool.FormNames()))
				}
				ws.Stairs = ws.Stairs != (id == tool.Ramp && ws.Tool == id)
				ws.Choose(id)
			},
		})
	}
	commands = append(commands, command{})
	for tab, name := range panel.PaletteTabs() {
		commands = append(commands, command{name: name + " palette", keys: key(0, ui.Key1+ui.Key(tab)), do: func() { e.palette.ChooseTab(tab) }})
	}
	resize := func(name string, arrow ui.Key, sign rune, by int) command {
		return command{name: name, keys: slices.Concat(key(ui.Shift, arrow), letter(0, sign)), repeats: true, do: func() { ws.BrushSize = min(max(ws.BrushSize+by, 1), tool.MaxBrushSize) }}
	}
	return append(commands,
		command{name: "Search the palette", keys: letter(ui.Ctrl, 'f'), do: func() { e.gui.Focus(panel.SearchField) }},
		command{}, resize("Larger brush", ui.KeyUp, ']', 1), resize("Smaller brush", ui.KeyDown, '[', -1))
}

func (e *Editor) viewCommands() []command {
	toggle := func(name string, keys []shortcut, flag *bool, checkedWhen bool) command {
		return command{name: name, keys: keys, do: func() { *flag = !*flag }, checked: func() bool { return *flag == checkedWhen }}
	}
	return []command{
		{name: "Zoom in", keys: slices.Concat(letter(0, '+'), letter(0, '='), key(0, ui.KeyNumPlus), key(ui.Ctrl, ui.KeyUp)), repeats: true, do: func() { e.plan.Zoom(pane.ZoomStep) }},
		{name: "Zoom out", keys: slices.Concat(letter(0, '-'), key(0, ui.KeyNumMinus), key(ui.Ctrl, ui.KeyDown)), repeats: true, do: func() { e.plan.Zoom(1 / pane.ZoomStep) }},
		{name: "Fit the map", keys: key(0, ui.KeyHome), do: e.plan.Fit},
		{},
		toggle("Grid", letter(ui.Ctrl, 'g'), &e.plan.HideGrid, false),
		toggle("Hatch traps, and what cannot be reached", nil, &e.plan.HideReach, false),
		toggle("Tags and arrows", nil, &e.plan.HideWires, false),
		{},
		toggle(maximise, letter(0, 'm'), &e.preview.Maximised, true),
		toggle("Orbit", letter(0, 'o'), &e.preview.Orbiting, true),
		{name: "Camera to the pointer", keys: letter(0, 'c'), do: e.plan.Aim},
		{name: cameraToStart, keys: letter(ui.Shift, 'c'), do: func() { e.viewer.Stand(e.workspace.Doc.Level.StartPose()) }},
	}
}

func arrow(key ui.Key) (by image.Point, ok bool) {
	by, ok = map[ui.Key]image.Point{ui.KeyLeft: {X: -1}, ui.KeyRight: {X: 1}, ui.KeyUp: {Y: -1}, ui.KeyDown: {Y: 1}}[key]
	return by, ok
}

// recentItems lists the recent files, and then the shipped levels to learn from.
func (e *Editor) recentItems() (items []widget.Item) {
	open := func(name string) func() { return func() { e.interrupt(); e.askToOpen(name) } }
	for _, path := range e.recent {
		items = append(items, widget.Item{Label: filepath.Base(path), Keys: filepath.Base(filepath.Dir(path)), Do: open(path)})
	}
	if len(items) > 0 {
		items = append(items, widget.Item{})
	}
	return append(items, widget.Item{Label: "Open the showcase", Do: open("showcase")}, widget.Item{})
}

// packItems lists the packs that the level can be given.
func (e *Editor) packItems(prefix string) (items []widget.Item) {
	l := e.workspace.Doc.Level
	for _, pack := range e.packs() {
		items = append(items, widget.Item{
			Label: prefix + pack.Title, Checked: e.packKey(l.Pack) == e.packKey(assets.PackKey(l, pack.Name)),
			Do: func() { e.choosePack(pack.Name) },
		})
	}
	return append(items, widget.Item{Label: "Another pack…", Do: e.browsePacks})
}
