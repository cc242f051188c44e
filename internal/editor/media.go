package editor

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/cutter"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/editor/store"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// browseMedia asks for a picture or a sound to add, or a sheet to cut up.
func (e *Editor) browseMedia(sheet bool) {
	options := browser.Options{Title: "Add a picture or a sound", Verb: "Add", Extension: ".png", Also: project.IsMediaFile}
	home, _ := os.UserHomeDir() // Without one, or without its Pictures, the dialog starts further up.
	options.Folder = cmp.Or(e.mediaFolder, filepath.Join(home, "Pictures"))
	if sheet {
		options.Title = "Cut up a sprite sheet or an atlas"
		options.Verb = "Choose"
		options.Also = imagefile.IsPicture
	}
	e.browse(options, func(path string) { e.addMediaFile(path, sheet) })
}

// addMediaFile copies a picture or a sound to where the level can use it. It first asks how to cut up a picture that may be
// a sheet, or that the user says is one.
func (e *Editor) addMediaFile(path string, isSheet bool) {
	const largeFile = 2 << 20
	e.mediaFolder = filepath.Dir(path)
	e.await("Reading "+filepath.Base(path)+"…", store.VersionOf(path).Size > largeFile, func() func() {
		m, err := project.ReadMediaFile(path)
		if err != nil {
			return func() { e.tell(filepath.Base(path)+" cannot be used", err) }
		}
		if m.Picture == nil {
			return func() { e.copyMediaFile(m, func() string { return e.give(level.ToSound, m.Name) }) }
		}
		d := &cutter.Dialog{Sheet: cutter.Guess(m.Picture), Name: m.Name, Gives: true}
		d.IsMap = convert.IsForeign(path) && convertMap(path, convert.Options{}).err == nil
		return func() {
			taker, _ := e.wants(level.ToArtwork)
			isArtwork := taker != "" && (d.Purpose == cutter.Whole || d.Purpose == cutter.Animation) // A logo's letters look like frames.
			if !isSheet && (isArtwork || d.IsSingle && !d.IsMap) {
				d.Purpose = cutter.Whole
				e.copyMediaFile(m, func() string { return e.usePicture(m, d) })
			} else {
				e.askToCut(m, d)
			}
		}
	})
}

func (e *Editor) askToCut(m *project.MediaFile, d *cutter.Dialog) {
	kind, _ := e.wants(level.ToKind)
	weapon, _ := e.wants(level.ToWeapon)
	d.Takers = map[cutter.Purpose]string{cutter.Enemy: kind, cutter.Animation: kind, cutter.Whole: cmp.Or(kind, weapon), cutter.Weapon: weapon}
	if d.IsFigure() && d.Purpose != cutter.Whole && weapon != "" {
		d.Repurpose(cutter.Weapon)
	}
	e.push(func(c *widget.Context) (over bool, then func()) {
		answer := d.Build(c)
		switch answer {
		case cutter.AsMap:
			then = func() { e.askToOpen(m.Path) }
		case cutter.Add:
			m.Name = project.Slug(d.Name)
			m.Cuts, _ = d.Cuts() // The dialog has seen to that.
			if picture := d.Rearranged(); picture != nil {
				m.Redraw(picture)
			}
			then = func() { e.copyMediaFile(m, func() string { return e.usePicture(m, d) }) }
		}
		return answer != "", then
	})
}

// wants is [panel.GamePage.Wants], while that is on show.
func (e *Editor) wants(what level.Referent) (taker string, give func(string)) {
	if !e.onGamePage {
		return "", nil
	}
	return e.gamePage.Wants(what)
}

// give hands a name to whatever on the game's page wants one, and says what that was.
func (e *Editor) give(what level.Referent, name string) (outcome string) {
	taker, give := e.wants(what)
	if give == nil {
		return ""
	}
	give(name)
	if what == level.ToKind || what == level.ToWeapon {
		taker = "the sprite of " + taker
	}
	return "It is " + taker + " now."
}

// usePicture does the likeliest thing with a picture that has been added, and says what that was.
func (e *Editor) usePicture(m *project.MediaFile, d *cutter.Dialog) (outcome string) {
	for _, what := range []level.Referent{level.ToArtwork, level.ToKind, level.ToWeapon} {
		if d.Gives && (d.Purpose == cutter.Whole || what != level.ToArtwork && d.Takers[d.Purpose] != "") {
			outcome += e.give(what, m.Name)
		}
	}
	var owner interface {
		AddKind(like, sprite string)
		AddWeapon(like, sprite string)
	} = &e.inspector
	if e.game != nil {
		owner = e.gamePage
	}
	workspace, name := e.workspace, m.Name
	switch {
	case outcome != "":
		return outcome
	case d.Purpose == cutter.Enemy:
		owner.AddKind("guard", name)
		*tool.Held[level.Thing](workspace) = level.Thing{Kind: name}
		workspace.Choose(tool.Thing)
		return "The enemy " + name + " is in the palette, under Things."
	case d.Purpose == cutter.Weapon:
		owner.AddWeapon("gun", name)
		e.turnTo(true)
		return "It is the sprite of the weapon " + name + "."
	case d.Purpose == cutter.Tiles:
		return "Its tiles are in the palette, under From the pack."
	case e.onGamePage:
		return "It is in the palette, under From the pack."
	case d.IsFigure():
		*tool.Held[level.Thing](workspace) = level.Thing{Sprite: name}
		workspace.Choose(tool.Thing)
	default:
		workspace.Take(name)
	}
	return "It is in hand, to put in the level."
}

// copyMediaFile copies a file into the pack of the game, or else of the level. Use says what it has then done with it.
func (e *Editor) copyMediaFile(m *project.MediaFile, use func() (outcome string)) {
	e.withOwnPack(func(folder string, link func()) {
		finish := func(replace bool) func() {
			return func() {
				if err := m.CopyInto(folder, replace); err != nil {
					e.tell(filepath.Base(m.Path)+" was not copied", err)
					return
				}
				link()
				outcome := use()
				e.commit()
				e.say("Copied %s to %s, as %s. %s", filepath.Base(m.Path), filepath.Base(folder), m.Name, outcome)
				e.notice.lasts *= 3
			}
		}
		if !m.Displaces(folder) {
			finish(false)()
			return
		}
		e.ask("Replace "+m.FileName()+"?", filepath.Base(folder)+" has another file of that name. Replacing cannot be undone.",
			answer{"Replace", finish(true)}, answer{"Cancel", nil}, answer{"Keep both", finish(false)})
	})
}

// withOwnPack finds the folder that new pictures and sounds go to, which need not exist. Link makes that the pack of the
// game, or of a level that is in none.
func (e *Editor) withOwnPack(then func(folder string, link func())) {
	if e.game == nil && e.file.File == "" {
		e.ask("Save the level first?", "Its pictures and sounds are kept in a folder beside it.",
			answer{"Cancel", nil}, answer{"Save…", func() { e.saveAs(func() { e.withOwnPack(then) }) }})
		return
	}
	owner := e.packOwner()
	packs, _ := owner.level.Packs()
	if len(packs) > 0 && filepath.IsAbs(packs[0].Name) && !file.IsFile(packs[0].Name) {
		then(packs[0].Name, func() {})
		return
	}
	begin := func() {
		then(owner.newFolder, func() {
			*owner.key = filepath.Base(owner.newFolder)
			owner.history.Touch("Choose pack")
		})
	}
	if *owner.key == "" || strings.EqualFold(*owner.key, texture.DefaultPack) {
		begin()
		return
	}
	e.ask("Give the "+owner.noun+" a pack of its own?",
		fmt.Sprintf("Its pack is %s, which cannot take files. With the folder %s in its place, all else has the default look. "+
			"In a game, a level can still choose %[1]s for itself.", *owner.key, filepath.Base(owner.newFolder)),
		answer{"Cancel", nil}, answer{"Make the folder", begin})
}

// A packOwner is what new pictures and sounds are added to: the game, or else the level.
type packOwner struct {
	noun string
	// level finds the owner's packs, and key is the setting that names the first.
	level   *level.Level
	key     *string
	history *history.History
	// newFolder is where a pack of its own would be made.
	newFolder string
}

func (e *Editor) packOwner() packOwner {
	if g := e.game; g != nil {
		return packOwner{noun: "game", level: g.Game.EmptyLevel(), key: &g.Game.Pack, history: g.History, newFolder: g.Game.Files.OnDisk("art")}
	}
	doc := e.workspace.Doc
	return packOwner{
		noun: "level", level: &level.Level{Path: doc.Level.Path, Pack: doc.Level.Pack}, key: &doc.Level.Pack,
		history: doc.History, newFolder: convert.PackFolder(e.file.File),
	}
}
