package assets

import (
	"context"
	"maps"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
)

// A Watcher says when files may have changed.
type Watcher interface {
	// Follow watches some files and packs, which need not exist, and the folders within those packs, and nothing else.
	// Its error is to be told to the user.
	Follow(roots, folders []string) error
	// Run calls changed after each change, until the context ends.
	Run(ctx context.Context, changed func())
}

// ownFiles returns the state of each file on disk that the level or its game names by its path.
func (s *Scene) ownFiles() map[string]stamp {
	files := s.Needs().Files
	if g := s.Level.Game; g != nil && !s.Source.IsTitleScreen() {
		files = append(files, (&Scene{Level: g.EmptyLevel(), Source: TitleScreenOf(g), Chain: s.Chain}).Needs().Files...)
	}
	states := map[string]stamp{}
	for _, f := range files {
		if name := f.Tree.OnDisk(f.Name); name != "" {
			states[name] = stampOf(name)
		}
	}
	return states
}

// startFollowing notes the states of a new scene's files. That must come before the program can read any of them, or a
// change in between would never be seen.
func (l *Loader) startFollowing(s *Scene) followed {
	f := followed{file: s.Source.File, stamps: s.reading.stamps}
	if l.options.Watcher != nil {
		f.ownFiles = s.ownFiles()
	}
	return f
}

// follow points the watcher at all that the scene is made from, and reports whether any of its own files has changed.
func (a *attempt) follow() (changed bool) {
	watcher, s := a.loader.options.Watcher, a.scene
	if watcher == nil {
		return false
	}
	last := a.ownFiles
	a.ownFiles = s.ownFiles()
	roots := []string{a.file, gameFile(s.Level.Game)}
	var folders []string
	for name := range a.ownFiles {
		roots = append(roots, name)
	}
	for _, place := range s.places {
		if place.Tree == nil && filepath.IsAbs(place.Name) { // Also one that is not there yet.
			roots = append(roots, place.Name)
		}
	}
	for _, p := range s.Chain {
		roots, folders = append(roots, p.Path), append(folders, p.Folders()...)
	}
	if g := s.Level.Game; g != nil && g.Files.Folder() != "" { // A file that it names may be about to arrive.
		roots, folders = append(roots, g.Files.Folder()), append(folders, g.Files.Folder())
	}
	if err := watcher.Follow(roots, folders); err != nil {
		a.fail(file.Errorf(s.Level.Path, 0, "changes on disk will not be seen: %v", err))
	}
	return !maps.EqualFunc(last, a.ownFiles, stamp.same)
}

// mayUseOtherFiles reports whether the attempt's scene has another game, level or pack than an earlier one. An edit that
// is being shown does not count as another level.
func (a *attempt) mayUseOtherFiles(old *Scene) bool {
	s := a.scene
	return s.Level.Game != old.Level.Game || a.show == nil && s.Level != old.Level ||
		!slices.Equal(s.Chain, old.Chain) || !slices.Equal(s.places, old.places)
}
