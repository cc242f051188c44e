package file

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Exists reports whether there is anything at a path, if only a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsFile reports whether a path leads to an ordinary file.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsAmong reports whether a path leads to the same file as one of some others, by whatever links or letter case.
func IsAmong(path string, others []string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(others, func(other string) bool {
		otherInfo, err := os.Stat(other)
		return err == nil && os.SameFile(info, otherInfo)
	})
}

// Absolute returns a path that holds from any folder. It leaves the empty one alone, and so it does any path when there
// is no working folder, in which case no relative one opens anyway.
func Absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil && path != "" {
		return full
	}
	return path
}

// Stem returns a file's name without its folder and its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// HasExtension reports whether a path ends, in any letter case, in one of some extensions such as ".png".
func HasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// IsHidden reports whether a file or folder is one that systems and tools leave behind.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// Resolve returns a path as the system finds it: absolute, and without symbolic links as far as it exists. A ".." in it
// leaves the folder that a link leads to, and not the one that holds the link.
func Resolve(path string) string {
	if working, err := os.Getwd(); err == nil && !filepath.IsAbs(path) && filepath.VolumeName(path) == "" && !strings.HasPrefix(path, `\`) {
		path = working + string(filepath.Separator) + path // Joining would cancel ".." against a link's name.
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return Absolute(resolved)
	}
	folder, name := filepath.Split(strings.TrimRightFunc(path, isSeparator))
	if folder == "" || name == "" {
		return Absolute(path)
	}
	return filepath.Join(Resolve(folder), name)
}

// IsWithin reports whether a path, once its links are followed, is a folder or lies below it. Neither need exist.
func IsWithin(path, folder string) bool {
	relative, err := filepath.Rel(Resolve(folder), Resolve(path))
	return err == nil && filepath.IsLocal(relative)
}

// IsHomeOrAbove reports whether a path leads to the user's home folder, or to a folder that holds it.
func IsHomeOrAbove(path string) bool {
	path = Resolve(path)
	folders := []string{filepath.VolumeName(path) + string(filepath.Separator)}
	if home, err := os.UserHomeDir(); err == nil {
		for folder := Resolve(home); !slices.Contains(folders, folder); folder = filepath.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	return IsAmong(path, folders)
}

// Beside returns the path that a file means by a name, which may have been typed on another system. If the file's folder
// is a link, ".." leads where it does in a shell, unless only cancelling it against the link's name leads anywhere.
func Beside(file, name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name
	}
	plain := filepath.Join(filepath.Dir(file), name)
	if !strings.Contains(name, "..") {
		return plain
	}
	folder, _ := filepath.Split(file)
	followed := Resolve(folder + "." + string(filepath.Separator) + name)
	if Resolve(plain) == followed || Exists(plain) && !Exists(followed) {
		return plain
	}
	return followed
}

// NameFor is the opposite of [Beside]: it returns what a file must say, with plain slashes, to mean a path.
func NameFor(file, path string) string {
	folder := filepath.Dir(file)
	name, err := filepath.Rel(Absolute(folder), Absolute(path))
	if err != nil || Resolve(folder+string(filepath.Separator)+name) != Resolve(path) {
		name, err = filepath.Rel(Resolve(folder), filepath.Join(Resolve(filepath.Dir(path)), filepath.Base(path)))
	}
	if err != nil {
		name = Absolute(path) // It is on another drive.
	}
	return filepath.ToSlash(name)
}

func isSeparator(r rune) bool { return r == '/' || r == filepath.Separator }
