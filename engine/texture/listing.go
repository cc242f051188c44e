package texture

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// The limits of a pack.
const (
	// MaxFiles counts every file and folder in a pack, whatever it holds.
	MaxFiles = 50_000
	// MaxSoundBytes is the size of the largest sound or tune that is read.
	MaxSoundBytes = 128 << 20
)

// A listing is what was found in a folder or a zip.
type listing struct {
	files       []*packFile
	folders     []string
	warnings    []Warning
	unsupported []unsupportedFile
}

// add keeps a file if a pack has a use for it.
func (l *listing) add(f *packFile) {
	if IsPackFile(f.path) {
		l.files = append(l.files, f)
	} else if u, ok := asUnsupported(f.label); ok {
		l.unsupported = append(l.unsupported, u)
	}
}

var errTooManyFiles = fmt.Errorf("it holds more than %d files, which is the limit of a pack", MaxFiles)

func isManifest(file string) bool { return strings.EqualFold(path.Base(file), ManifestName) }

// IsPackFile reports whether a pack has a use for a file of that name.
func IsPackFile(name string) bool {
	name = filepath.ToSlash(name)
	return !file.IsHidden(path.Base(name)) && (imagefile.IsPicture(name) || audio.IsSound(name) || isManifest(name))
}

// listFolder lists a folder on disk. Neither it nor its files follow a symbolic link out of the folder.
func listFolder(folder string) (*listing, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return listFS(root.FS(), folder, func(name string) (io.ReadCloser, error) {
		return os.OpenInRoot(folder, filepath.FromSlash(name))
	})
}

func listFS(fsys fs.FS, label string, open func(name string) (io.ReadCloser, error)) (*listing, error) {
	l := &listing{}
	seen := 0
	err := fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		fileLabel := filepath.Join(label, filepath.FromSlash(name))
		seen++
		if seen > MaxFiles+1 {
			return errTooManyFiles
		}
		_, isUnsupported := asUnsupported(name)
		switch {
		case name == "." && err != nil:
			return err
		case err != nil:
			l.warnings = append(l.warnings, Warning{File: fileLabel, Message: file.Cause(err).Error()})
		case d.IsDir() && name != "." && file.IsHidden(d.Name()):
			return fs.SkipDir
		case d.IsDir():
			l.folders = append(l.folders, fileLabel)
		case file.IsHidden(d.Name()):
		case IsPackFile(name) || isUnsupported:
			info, err := d.Info()
			if d.Type() == fs.ModeSymlink {
				info, err = fs.Stat(fsys, name)
			}
			if err != nil {
				l.warnings = append(l.warnings, Warning{File: fileLabel, Message: "it leads to no file inside the pack"})
			} else if info.Mode().IsRegular() { // Opening a pipe would wait for ever.
				l.add(&packFile{
					path: name, label: fileLabel, size: info.Size(), version: info.ModTime().UnixNano(),
					open: func() (io.ReadCloser, error) { return open(name) },
				})
			}
		}
		return nil
	})
	return l, err
}

// An opener opens one file, each time that it is called.
type opener func() (fs.File, error)

// listFile lists a pack that is one file: a picture, or a zip.
func listFile(label string, info fs.FileInfo, open opener) (*listing, error) {
	switch {
	case !info.Mode().IsRegular():
		return nil, errors.New("it is neither a folder nor a zip file")
	case imagefile.IsPicture(info.Name()):
		return &listing{files: []*packFile{{
			path: info.Name(), label: label, size: info.Size(), version: info.ModTime().UnixNano(),
			open: func() (io.ReadCloser, error) { return open() },
		}}}, nil
	}
	if u, ok := asUnsupported(info.Name()); ok {
		return nil, errors.New(u.Message)
	}
	return listZip(label, info.Size(), open)
}

// listZip reads only the zip's index.
func listZip(name string, size int64, open opener) (*listing, error) {
	z, err := file.OpenZip(open, size)
	switch {
	case errors.Is(err, file.ErrNotZip):
		return nil, errors.New("it is neither a folder, a picture nor a whole zip file")
	case err != nil:
		return nil, err
	case len(z.Members) > MaxFiles:
		return nil, errTooManyFiles
	}
	l := &listing{}
	for _, member := range z.Members {
		l.add(&packFile{
			path: member.Name, label: filepath.Join(name, filepath.FromSlash(member.Name)),
			size: int64(member.UncompressedSize64), version: int64(member.CRC32),
			open: func() (io.ReadCloser, error) { return z.Open(member.Name) },
		})
	}
	return l, nil
}
