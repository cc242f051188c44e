package editor

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/store"
)

// offerRecovery asks about work that an editor left unsaved: that on the file being opened, or else the latest.
func (e *Editor) offerRecovery() {
	all := e.folder.Abandoned()
	if len(all) == 0 {
		return
	}
	work := all[0]
	for _, other := range all {
		if other.Origin == e.file.Origin {
			work = other
			break
		}
	}
	name, warning := "an untitled level", ""
	if path := cmp.Or(work.File, work.Source); path != "" {
		name = filepath.Base(path)
	}
	known := versionOf(work.File)
	if known != nil && known.ModTime().After(work.Written) {
		known, warning = nil, " The file has been changed since then."
	}
	e.ask("Recover unsaved work?",
		fmt.Sprintf("The editor stopped without saving changes to %s, made on %s.%s", name, work.Written.Format("2 January at 15:04"), warning),
		answer{"Discard", func() { e.warn(work.Discard()); e.offerRecovery() }},
		answer{"Later", nil},
		answer{"Recover", func() {
			if err := e.restore(work, known); err != nil {
				e.tell("The work cannot be recovered", err)
			}
		}})
}

func (e *Editor) restore(work store.Abandoned, known fs.FileInfo) error {
	l, err := work.Load()
	if err != nil {
		return err
	}
	f := file{Origin: work.Origin, differs: true, known: known}
	var scene *assets.Scene
	if work.Source != "" { // Its pictures are still in the foreign map.
		scene, _ = e.loader.Open(work.Source, e.pack)
	}
	if scene != nil {
		f.imported = scene.Import
		e.adopt(scene, l, f)
		e.takeSnapshot()
	} else if err := e.begin(l, f); err != nil {
		return err
	}
	e.say("Recovered. It is not saved yet.")
	return e.recovery.Adopt(work)
}
