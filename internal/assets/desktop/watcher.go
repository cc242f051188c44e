package desktop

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

// A watcher says when files may have changed. It watches their folders, since many programs save by renaming.
type watcher struct {
	events *fsnotify.Watcher // Nil if the system had none to give.

	mu     sync.Mutex
	failed error    // What Follow has yet to report.
	told   bool     // It has reported a failure, and will not nag.
	roots  []string // The absolute paths of the files and the packs.
}

func newWatcher() *watcher {
	events, err := fsnotify.NewWatcher()
	return &watcher{events: events, failed: err}
}

// Follow is that of an [assets.Watcher].
func (w *watcher) Follow(paths, folders []string) error {
	var roots, parents []string
	for _, path := range paths {
		if path != "" { // Events come under one path, however links lead to it.
			roots = append(roots, filepath.Join(file.Resolve(filepath.Dir(path)), filepath.Base(path)), file.Resolve(path))
		}
	}
	for _, root := range roots {
		parents = append(parents, filepath.Dir(root))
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
		folder = file.Resolve(folder)
		if wanted[folder] {
			continue
		}
		if err := w.watchNearest(folder, wanted); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			failed = err
		}
	}
	for _, folder := range w.events.WatchList() {
		if !wanted[folder] {
			_ = w.events.Remove(folder) // It fails for a folder that is gone, and its watch with it.
		}
	}
	return failed
}

// watchNearest watches a folder or, while that is gone, the nearest one above it, so as to see it come back.
func (w *watcher) watchNearest(folder string, watched map[string]bool) error {
	watched[folder] = true
	err := w.events.Add(folder)
	if parent := filepath.Dir(folder); errors.Is(err, fs.ErrNotExist) && parent != folder {
		err = w.watchNearest(parent, watched)
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			err = w.events.Add(folder) // It may have come back meanwhile.
		}
	}
	return err
}

// Run is that of an [assets.Watcher].
func (w *watcher) Run(ctx context.Context, changed func()) {
	if w.events == nil {
		return
	}
	defer w.events.Close()
	var due <-chan time.Time // Nil while there is nothing to report.
	var deadline time.Time
	note := func() {
		if due == nil {
			deadline = time.Now().Add(longestWait)
		}
		due = time.After(min(quiet, time.Until(deadline)))
	}
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if w.concerns(event) {
				note()
			}
		case err := <-w.events.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // Events were lost, so anything may have changed.
				note()
			}
		case <-due:
			due = nil
			changed()
		}
	}
}

// concerns reports whether an event is about a root or a folder on the way to one, or about a picture, sound, pack.toml
// or folder below one.
func (w *watcher) concerns(event fsnotify.Event) bool {
	w.mu.Lock()
	roots := w.roots
	w.mu.Unlock()
	holds := func(folder, path string) bool { return strings.HasPrefix(path, folder+string(filepath.Separator)) }
	cameOrWent := event.Has(fsnotify.Create | fsnotify.Remove | fsnotify.Rename)
	if slices.ContainsFunc(roots, func(root string) bool { return root == event.Name || cameOrWent && holds(event.Name, root) }) {
		return true
	}
	below := slices.ContainsFunc(roots, func(root string) bool { return holds(root, event.Name) })
	return below && (texture.IsPackFile(event.Name) || event.Has(fsnotify.Remove|fsnotify.Rename) || file.IsFolder(event.Name))
}
