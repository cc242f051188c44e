package assets

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	// A change is reported once the disk has been quiet for a moment, so that a file is seldom read half-written,
	// and at the latest after longestWait.
	quiet       = 80 * time.Millisecond
	longestWait = time.Second
	// maxFolders spares the system's own limit on watches.
	maxFolders = 1000
)

// A watcher says when a scene's files may have changed. It watches their folders, since many programs save by renaming.
type watcher struct {
	events  *fsnotify.Watcher // Nil if the system had none to give.
	changed func()

	mu     sync.Mutex
	failed error    // What follow has yet to report.
	told   bool     // It has reported a failure, and will not nag.
	roots  []string // The absolute paths of the level's file and of the packs.
}

func newWatcher(changed func()) *watcher {
	events, err := fsnotify.NewWatcher()
	return &watcher{events: events, failed: err, changed: changed}
}

// follow watches a level's file and a scene's packs, and nothing else.
func (w *watcher) follow(filename string, s *Scene) error {
	var roots, folders []string
	if filename != "" {
		roots = append(roots, file.Absolute(filename))
	}
	for _, name := range s.links {
		if filepath.IsAbs(name) { // Also one that is not there yet.
			roots = append(roots, name)
		}
	}
	for _, p := range s.Chain {
		if p.Path != "" {
			roots = append(roots, file.Absolute(p.Path))
			folders = append(folders, p.Folders()...)
		}
	}
	var parents []string
	for i, root := range roots {
		roots[i] = filepath.Join(resolved(filepath.Dir(root)), filepath.Base(root))
		roots = append(roots, resolved(root))
		parents = append(parents, filepath.Dir(root), filepath.Dir(resolved(root)))
	}
	folders = append(parents, folders[:min(len(folders), maxFolders)]...)

	w.mu.Lock()
	defer w.mu.Unlock()
	w.roots = roots
	if w.events != nil {
		w.failed = w.watchOnly(folders)
	}
	if w.told || w.failed == nil || len(folders) == 0 {
		return nil
	}
	w.told = true
	return w.failed
}

func (w *watcher) watchOnly(folders []string) (failed error) {
	wanted := map[string]bool{}
	for _, folder := range folders {
		wanted[resolved(folder)] = true
	}
	for _, folder := range w.events.WatchList() {
		if !wanted[folder] {
			_ = w.events.Remove(folder) // It fails for a folder that is gone, and its watch with it.
		}
	}
	for folder := range wanted {
		if err := w.events.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			failed = err
		}
	}
	return failed
}

// resolved returns the one path under which events about a file or folder come, however links lead to it.
func resolved(name string) string {
	if target, err := filepath.EvalSymlinks(file.Absolute(name)); err == nil {
		return target
	}
	return file.Absolute(name)
}

func (w *watcher) work(ctx context.Context) {
	if w.events == nil {
		return
	}
	defer w.events.Close()
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if !w.concerns(event) {
				continue
			}
		case err := <-w.events.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) { // Then events were lost, and anything may have changed.
				continue
			}
		case <-settled:
			settled, overdue = nil, nil
			w.changed()
			continue
		case <-overdue:
			settled, overdue = nil, nil
			w.changed()
			continue
		}
		if settled = time.After(quiet); overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}

// concerns reports whether an event is about a root, or about a picture, sound, pack.toml or folder below one.
func (w *watcher) concerns(event fsnotify.Event) bool {
	w.mu.Lock()
	roots := w.roots
	w.mu.Unlock()
	if slices.Contains(roots, event.Name) {
		return true
	}
	below := slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(event.Name, root+string(filepath.Separator)) })
	return below && (texture.IsPackFile(event.Name) || event.Has(fsnotify.Remove|fsnotify.Rename) || file.IsFolder(event.Name))
}
