package draft

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// ProjectDepth is how many folders above a map's own belong to its project.
const ProjectDepth = 3

// A project is where a map may read files. A map is often a stranger's, and what it names ends up in a level that may be
// passed on. Its paths have no symbolic links.
type project struct {
	// folder is the map's own.
	folder string
	// roots are the folders that may be read, with all that is below them.
	roots []string
}

// projectOf never takes in the home folder or one above it, unless the user names that as the wider project.
func projectOf(source, wider string) project {
	p := project{folder: file.Resolve(filepath.Dir(source))}
	for folder := p.folder; len(p.roots) <= ProjectDepth && !file.IsHomeOrAbove(folder); folder = filepath.Dir(folder) {
		p.roots = append(p.roots, folder)
	}
	if wider != "" {
		p.roots = append(p.roots, file.Resolve(wider))
	}
	return p
}

// holds also lets a map that lies in the home folder read the files right beside it.
func (p project) holds(path string) bool {
	path = file.Resolve(path)
	return filepath.Dir(path) == p.folder || slices.ContainsFunc(p.roots, func(root string) bool { return file.IsWithin(path, root) })
}

var (
	errNotFound = errors.New("there is no such file")
	errOutside  = errors.New("it lies outside the map's project; leveltool import --project FOLDER allows it")
)

// Locate finds the ordinary file that a map refers to, from a folder or else from up to so many of its parents.
// Maps made on Windows or macOS may have backslashes and the wrong letter case. The file is within the map's project.
func (d *Draft) Locate(folder, ref string, parents int) (string, error) {
	const longest = 4096 // Bytes. No system has longer paths.
	ref = strings.ReplaceAll(ref, `\`, "/")
	if isRemote := strings.HasPrefix(ref, "//"); isRemote || len(ref) > longest {
		return "", errOutside
	}
	ref = filepath.FromSlash(ref)
	var paths []string
	if filepath.IsAbs(ref) {
		paths = append(paths, ref)
	}
	for up := range parents + 1 {
		paths = append(paths, filepath.Join(folder, strings.Repeat("../", up), ref))
	}
	err := errNotFound
	for _, spell := range []func(string) string{filepath.Clean, inAnyCase} {
		for _, path := range paths {
			path = spell(path)
			if !file.IsFile(path) {
				continue
			}
			if d.project.holds(path) {
				return path, nil
			}
			err = errOutside
		}
	}
	return "", err
}

// inAnyCase respells the parts of a path that are not there as they are written, or returns "".
func inAnyCase(path string) string {
	if file.Exists(path) {
		return path
	}
	folder := filepath.Dir(path)
	if folder == path {
		return ""
	}
	folder = inAnyCase(folder)
	if folder == "" {
		return ""
	}
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed has no match.
	i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == filepath.Base(path) })
	if i < 0 {
		i = slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), filepath.Base(path)) })
	}
	if i < 0 {
		return ""
	}
	return filepath.Join(folder, entries[i].Name())
}

// ReadText reads a file that [Draft.Locate] has found.
func (d *Draft) ReadText(path string) (string, error) {
	d.sources = append(d.sources, path)
	return file.ReadText(path, level.MaxFileBytes)
}

// Read is [Draft.ReadText] for a file that is not text.
func (d *Draft) Read(path string) ([]byte, error) {
	d.sources = append(d.sources, path)
	return file.Read(path, level.MaxFileBytes)
}

// ReadLinked finds and decodes a file of text that one in a folder refers to, such as a tileset, and returns its path.
// With an error, decode gives the line or 0.
func (d *Draft) ReadLinked(folder, ref string, decode func(text string) (line int, err error)) (string, error) {
	path, err := d.Locate(folder, ref, 0)
	if err != nil {
		return "", err
	}
	text, err := d.ReadText(path)
	if err != nil {
		return "", err
	}
	line, err := decode(text)
	if line > 0 {
		err = fmt.Errorf("line %d: %w", line, err)
	}
	return path, err
}
