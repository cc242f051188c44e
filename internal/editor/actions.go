package editor

import (
	"cmp"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/panel"
)

// copy puts the selection on the clipboard as the text of a small level, so that it can go to another window too.
func (e *Editor) copy() (copied bool) {
	piece := e.workspace.Copy()
	if piece == nil {
		return false
	}
	text, err := piece.Encode()
	e.warn(err)
	if err != nil {
		return false
	}
	e.gui.Output.Copy = string(text)
	e.say("Copied")
	return true
}

func (e *Editor) paste() {
	// A copy earlier in this same frame has not reached the clipboard yet.
	piece, _ := level.Parse("", []byte(cmp.Or(e.gui.Output.Copy, e.gui.Input.Clipboard())))
	if piece == nil || piece.RowLine(0) == 0 {
		e.warn(errors.New("there is nothing to paste: select some cells and copy them first"))
		return
	}
	e.preview.Maximised = false
	e.workspace.StartPasting(piece)
}

// goTo shows and selects a cell.
func (e *Editor) goTo(cell image.Point) {
	e.preview.Maximised = false
	e.plan.GoTo(cell)
	e.workspace.SelectCells(document.Square(cell, 1))
}

func (e *Editor) resize(frame image.Rectangle, fill level.Tile) {
	lost := panel.Tally(e.workspace.Doc.CutOff(frame))
	if err := e.workspace.Doc.Resize(frame, fill); err != nil {
		e.warn(err)
		return
	}
	if lost != "" {
		e.say("Cut off %s", lost)
	}
	e.workspace.Deselect()
	e.viewer.Reach = nil
	e.plan.Fit()
}

// packList is the packs that were found, and when. A menu asks for them in every pass.
type packList struct {
	choices []assets.Choice
	listed  time.Time
}

func (e *Editor) packs() []assets.Choice {
	if time.Since(e.packList.listed) > 2*time.Second {
		e.packList = packList{assets.Packs(nil), time.Now()}
	}
	return e.packList.choices
}

// packKey spells out what a level without a pack uses.
func (e *Editor) packKey(key string) string {
	if e.file.imported != nil && e.file.imported.Pictures != nil {
		return cmp.Or(key, "The imported pictures")
	}
	return cmp.Or(key, texture.DefaultPack)
}

// choosePack makes a pack the level's own, in place of any that the command line gave.
func (e *Editor) choosePack(name string) {
	_, err := assets.OpenPack(nil, name)
	if err == nil && e.game != nil && !texture.IsBuiltIn(name) {
		name, err = e.game.AddPack(name)
	}
	if err != nil {
		e.tell("The pack cannot be used", err)
		return
	}
	e.interrupt()
	if doc, key := e.workspace.Doc, assets.PackKey(e.workspace.Doc.Level, name); e.packKey(key) != e.packKey(doc.Level.Pack) {
		doc.Level.Pack = key
		doc.Touch("Choose pack")
		doc.Commit()
	}
	if e.pack != "" {
		e.pack = ""
		e.loader.SetPack("")
	}
}

func (e *Editor) browsePacks() {
	e.browse(browser.Options{Title: "Choose a pack: a folder or a zip of pictures", Verb: "Choose", Extension: ".zip", Folders: true}, e.choosePack)
}

func (e *Editor) browseNext() {
	e.browse(browser.Options{Title: "Choose the level that the exit leads to", Verb: "Choose", Extension: levelExtension}, func(path string) {
		doc := e.workspace.Doc
		doc.Level.Next = relativeTo(doc.Level.Path, path)
		doc.Touch("Set next level")
	})
}

// levelsBeside returns the other levels in the level's folder.
func (e *Editor) levelsBeside() (names []string) {
	if e.file.File == "" {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Dir(e.file.File)) // A name can still be typed.
	for _, entry := range entries {
		name := entry.Name()
		if filepath.Ext(name) == levelExtension && !slices.Contains([]string{filepath.Base(e.file.File), level.GameFile, texture.ManifestName}, name) {
			names = append(names, name)
		}
	}
	return names
}

// relativeTo returns how a level file names an absolute path. One that has no place yet must use the whole path.
func relativeTo(levelFile, path string) string {
	if levelFile == "" {
		return filepath.ToSlash(path)
	}
	return file.NameFor(levelFile, path)
}
