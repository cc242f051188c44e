package file

import (
	"io/fs"
	"slices"
	"sync"
	"time"
)

// A listing is the names in one folder.
type listing struct {
	modified time.Time
	names    map[string]bool
	// folded has the first name that has each [Fold].
	folded map[string]string
}

// find returns a name as the folder spells it.
func (l *listing) find(typed string) (name string, found bool) {
	if l.names[typed] {
		return typed, true
	}
	name, found = l.folded[Fold(typed)]
	return name, found
}

// listings keeps those of a tree's folders, so that a search need not read the whole of a large folder again.
type listings struct {
	mu       sync.Mutex
	byFolder map[string]*listing
}

// list returns what a folder of the tree now holds. One that cannot be read holds nothing.
func (t *Tree) list(folder string) *listing {
	info, err := fs.Stat(t.fsys, folder)
	if err != nil {
		return &listing{}
	}
	t.listings.mu.Lock()
	defer t.listings.mu.Unlock()
	if l := t.listings.byFolder[folder]; l != nil && l.modified.Equal(info.ModTime()) {
		return l
	}
	// A folder that has only just changed may do so again within one tick of its clock, and then its time would not tell.
	const coarsestTick = 2 * time.Second
	isSettled := t.Disk != "" && time.Since(info.ModTime()) > coarsestTick

	entries, err := fs.ReadDir(t.fsys, folder)
	l := &listing{modified: info.ModTime(), names: map[string]bool{}, folded: map[string]string{}}
	for _, entry := range slices.Backward(entries) {
		l.names[entry.Name()], l.folded[Fold(entry.Name())] = true, entry.Name()
	}
	if isSettled && err == nil {
		t.listings.byFolder[folder] = l
	}
	return l
}

func newListings() *listings { return &listings{byFolder: map[string]*listing{}} }
