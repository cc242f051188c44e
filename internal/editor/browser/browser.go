// Package browser is the dialog in which a file or a folder is chosen.
package browser

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
)

// Options say what is to be chosen.
type Options struct {
	Title string
	// Verb is the label of the button that chooses.
	Verb string
	// Folder is where to start, and Name what to suggest.
	Folder, Name string
	// Extension, in lower case with its dot, is that of the files that are listed. Also, if set, picks more by their names.
	// Any other can still be typed.
	Extension string
	Also      func(name string) bool
	// Saving takes a file that is not there yet, and gives the extension to a name that lacks it.
	Saving bool
	// Folders takes a folder too.
	Folders bool
	// Places are offered beside the list.
	Places []Place
}

// A Place is a short cut to a folder.
type Place struct{ Name, Path string }

// A Browser is the state of the dialog.
type Browser struct {
	Options
	entries    []entry
	folderName string
	// problem is why the last thing that was tried did not work.
	problem string
	// at is the index of the highlighted entry, or -1.
	at int
	// moved is whether the folder has changed since the last pass, and picked whether the highlight has.
	moved, picked bool
}

type entry struct {
	name   string
	folder bool
}

// New returns a browser that shows the first folder that can be read, from the one asked for upwards.
func New(options Options) *Browser {
	b := &Browser{Options: options}
	folder, _ := filepath.Abs(options.Folder) // Without a working folder, it ends at "." and says so.
	for !b.enter(folder) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	b.Name = options.Name
	return b
}

// enter lists a folder, and reports whether it could.
func (b *Browser) enter(folder string) bool {
	found, err := os.ReadDir(folder)
	if err != nil {
		b.problem = describe(folder, err)
		return false
	}
	b.Folder = folder
	b.entries = nil
	b.problem = ""
	b.at = -1
	b.moved = true
	if !b.Saving {
		b.Name = ""
	}
	for _, f := range found {
		isFolder := f.IsDir() || f.Type()&fs.ModeSymlink != 0 && file.IsFolder(filepath.Join(folder, f.Name()))
		if !strings.HasPrefix(f.Name(), ".") && (isFolder || extension(f.Name()) == b.Extension || b.Also != nil && b.Also(f.Name())) {
			b.entries = append(b.entries, entry{f.Name(), isFolder})
		}
	}
	slices.SortFunc(b.entries, func(x, y entry) int {
		switch {
		case x.folder && !y.folder:
			return -1
		case y.folder && !x.folder:
			return 1
		}
		return strings.Compare(strings.ToLower(x.name), strings.ToLower(y.name))
	})
	return true
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func describe(path string, err error) string {
	return fmt.Sprintf("%s: %v", filepath.Base(path), file.Cause(err))
}

// highlight picks an entry. While saving, a folder leaves the name as it was typed.
func (b *Browser) highlight(i int) {
	b.at, b.picked = i, true
	if e := b.entries[i]; !e.folder || !b.Saving {
		b.Name = e.name
	}
}

// typed returns the path that the name means.
func (b *Browser) typed() string {
	name := strings.Trim(b.Name, " \"")
	if rest, ok := strings.CutPrefix(name, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			name = home + rest
		}
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(b.Folder, name)
}

// accept returns the path that has been chosen, or "" after entering a folder or finding a problem.
func (b *Browser) accept() string {
	path := b.typed()
	if b.Saving && b.at >= 0 && b.entries[b.at].folder {
		b.enter(filepath.Join(b.Folder, b.entries[b.at].name))
		return ""
	}
	if file.IsFolder(path) && (!b.Saving || path == b.Folder || filepath.Base(path) != b.Name) {
		if b.Folders {
			return path
		}
		if b.enter(path) {
			b.Name = ""
		}
		return ""
	}
	needed := path
	if b.Saving {
		needed = filepath.Dir(path)
		if extension(path) != b.Extension {
			path += b.Extension
		}
	}
	if _, err := os.Stat(needed); err != nil {
		b.problem = describe(needed, err)
		return ""
	}
	return path
}

// makeFolder makes a folder with the name that has been typed, and enters it.
func (b *Browser) makeFolder(name string) {
	path := filepath.Join(b.Folder, strings.TrimSpace(name))
	if err := os.MkdirAll(path, 0o777); err != nil {
		b.problem = describe(path, err)
		return
	}
	b.enter(path)
}
