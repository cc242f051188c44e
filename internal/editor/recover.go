package editor

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/editor/store"
)

// offerRecovery asks about work that an editor left unsaved: that on the file just opened, or failing that, if any will
// do, the latest.
func (e *Editor) offerRecovery(anyWillDo bool) {
	all, path := e.folder.Abandoned(), cmp.Or(e.file.File, e.file.Source)
	i := slices.IndexFunc(all, func(work store.Abandoned) bool {
		return path != "" && cmp.Or(work.File, work.Source) == path || e.game != nil && work.GameFile() == e.game.file.File
	})
	if len(all) == 0 || i < 0 && !anyWillDo {
		return
	}
	work := all[max(i, 0)]
	name, warning := "an untitled level", ""
	if path := cmp.Or(work.File, work.Source); path != "" {
		name = filepath.Base(path)
	}
	if work.GameFile() != "" {
		name = "the game in " + filepath.Base(filepath.Dir(work.GameFile()))
	}
	if work.IsContested() {
		warning = " The file on disk has other changes, which they lack."
	}
	e.ask("Recover unsaved work?",
		fmt.Sprintf("The editor stopped without saving changes to %s, made on %s.%s", name, work.Written.Format("2 January at 15:04"), warning),
		answer{"Discard", func() { e.warn(work.Discard()); e.offerRecovery(anyWillDo) }},
		answer{"Later", nil},
		answer{"Recover", func() {
			e.whenSaved(func() {
				if err := e.restore(work); err != nil {
					e.tell("The work cannot be recovered", err)
				}
			})
		}})
}

func (e *Editor) restore(abandoned store.Abandoned) error {
	work, err := abandoned.Load()
	if err != nil {
		return err
	}
	l, f := work.Level, openFile{fileState: fileState{Origin: work.Origin, differs: !work.LevelSaved, changedOnDisk: work.LevelSaved}}
	var scene *assets.Scene
	if work.Source != "" { // Its pictures are still in the foreign map.
		if v := convertMap(work.Source, optionsOf(work.Origin)); v.err == nil {
			scene, _ = e.loader.Open(desktop.SourceOf(work.Source, v.imported), e.pack)
		}
	}
	if scene != nil {
		f.imported = desktop.ImportOf(scene)
		e.adopt(scene, l, f)
		e.takeSnapshot()
	} else if err := e.begin(l, f); err != nil {
		return err
	}
	if g := work.Game; g.Game != nil {
		e.game = &openGame{project.New(g.Game, g.Renames...), fileState{Origin: work.GameOrigin, differs: true}}
		e.connectGamePage()
		e.turnTo(work.LevelSaved)
	}
	e.say("Recovered. It is not saved yet.")
	return e.recovery.Adopt(abandoned)
}
