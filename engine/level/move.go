package level

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

// MoveTo sets Path, and rewrites Pack and Next so that they lead from there to the same files. It writes nothing.
func (l *Level) MoveTo(path string) {
	l.Pack, l.Next, l.Path = rebasePack(l.Pack, l.Path, path), rebase(l.Next, ".toml", l.Path, path), path
}

// rebasePack returns what a level at the path to must say to mean the pack that a level at the path from does.
func rebasePack(pack, from, to string) string {
	if texture.IsBuiltIn(pack) {
		return pack
	}
	return rebase(pack, "", from, to)
}

// rebase is for a name that may leave out an extension. One without a folder that leads to no file may be that of
// something shipped, and stays as it is.
func rebase(name, extension, from, to string) string {
	fromDir, fromErr := filepath.Abs(filepath.Dir(from))
	toDir, toErr := filepath.Abs(filepath.Dir(to))
	if name == "" || filepath.IsAbs(name) || fromErr != nil || toErr != nil || fromDir == toDir {
		return name
	}
	target := texture.Locate(name, fromDir)
	if _, err := os.Stat(target); err != nil && !file.IsFile(target+extension) && !strings.ContainsAny(name, `/\`) {
		return name
	}
	relative, err := filepath.Rel(toDir, target)
	if err != nil {
		relative = target // on another drive
	}
	if relative = filepath.ToSlash(relative); texture.IsBuiltIn(relative) {
		return "./" + relative
	}
	return relative
}
