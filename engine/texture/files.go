package texture

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/gridcast/gridcast/engine/file"
)

// The limits of a pack.
const (
	// MaxFiles counts every file and folder in a pack, whatever it holds.
	MaxFiles = 50_000
	// MaxUnpacked is the most bytes that a zip may unpack to.
	MaxUnpacked = 2 << 30
	// MaxPictureBytes and MaxSoundBytes are the sizes of the largest files that are read.
	MaxPictureBytes = 300 << 20
	MaxSoundBytes   = 16 << 20
)

// A packFile is one that a pack has a use for, wherever the pack is kept.
type packFile struct {
	path  string // Within the pack, with slashes.
	label string // For messages.
	size  int64
	// version changes when the content does.
	version int64
	open    func() (io.ReadCloser, error)
}

// A listing is what was found in a folder or a zip.
type listing struct {
	files    []*packFile
	folders  []string
	warnings []Warning
}

var errTooManyFiles = fmt.Errorf("it holds more than %d files, which is the limit of a pack", MaxFiles)

// isHidden reports whether a file or folder is one that systems and tools leave behind.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func isSound(file string) bool    { return strings.EqualFold(path.Ext(file), ".wav") }
func isManifest(file string) bool { return strings.EqualFold(path.Base(file), ManifestName) }

// IsPackFile reports whether a pack has a use for a file of that name.
func IsPackFile(file string) bool {
	file = filepath.ToSlash(file)
	return !isHidden(path.Base(file)) && (IsPicture(file) || isSound(file) || isManifest(file))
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
		if seen++; seen > MaxFiles+1 {
			return errTooManyFiles
		}
		switch {
		case name == "." && err != nil:
			return err
		case err != nil:
			l.warnings = append(l.warnings, Warning{File: fileLabel, Message: file.Cause(err).Error()})
		case d.IsDir() && name != "." && isHidden(d.Name()):
			return fs.SkipDir
		case d.IsDir():
			l.folders = append(l.folders, fileLabel)
		case IsPackFile(name):
			info, err := d.Info()
			if d.Type() == fs.ModeSymlink {
				info, err = fs.Stat(fsys, name)
			}
			if err != nil {
				l.warnings = append(l.warnings, Warning{File: fileLabel, Message: "it leads to no file inside the pack"})
			} else if info.Mode().IsRegular() { // Opening a pipe would wait for ever.
				l.files = append(l.files, &packFile{
					path: name, label: fileLabel, size: info.Size(), version: info.ModTime().UnixNano(),
					open: func() (io.ReadCloser, error) { return open(name) },
				})
			}
		}
		return nil
	})
	return l, err
}

// listZip reads only the zip's index. Package zip holds each file to the size that the index gives.
func listZip(name string, size int64) (*listing, error) {
	a := &archive{path: name}
	if err := a.acquire(); err != nil {
		return nil, err
	}
	defer a.release()
	index, err := zip.NewReader(a, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is neither a folder nor a whole zip file")
	}
	if len(index.File) > MaxFiles {
		return nil, errTooManyFiles
	}
	l := &listing{}
	var unpacked uint64
	for _, member := range index.File {
		if unpacked += min(member.UncompressedSize64, MaxUnpacked+1); unpacked > MaxUnpacked {
			return nil, fmt.Errorf("it unpacks to more than %d GB, which is the limit of a zip", MaxUnpacked>>30)
		}
		memberPath, ok := zipPath(member.Name)
		if !ok || !member.Mode().IsRegular() {
			continue
		}
		l.files = append(l.files, &packFile{
			path: memberPath, label: filepath.Join(name, filepath.FromSlash(memberPath)),
			size: int64(member.UncompressedSize64), version: int64(member.CRC32),
			open: func() (io.ReadCloser, error) { return a.open(member) },
		})
	}
	return l, nil
}

// zipPath tidies the name of a zip's member, and reports whether a pack has a use for it.
func zipPath(name string) (string, bool) {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // The zip format's own encoding, in which every byte is valid.
	}
	name = path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:]
	for part := range strings.SplitSeq(name, "/") {
		if isHidden(part) {
			return "", false
		}
	}
	return name, IsPackFile(name)
}

// An archive is a zip file that is open only while it is being read. So a pack needs no closing, and Windows lets the
// file be replaced while a program uses the pack.
type archive struct {
	path    string
	mu      sync.Mutex
	file    *os.File
	readers int
}

func (a *archive) acquire() (err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.readers == 0 {
		if a.file, err = os.Open(a.path); err != nil {
			return err
		}
	}
	a.readers++
	return nil
}

func (a *archive) release() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.readers--; a.readers == 0 {
		a.file.Close()
	}
}

// ReadAt may be called between acquire and release.
func (a *archive) ReadAt(p []byte, offset int64) (int, error) { return a.file.ReadAt(p, offset) }

func (a *archive) open(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, errors.New("it needs a password; unpack the zip and use the folder")
	}
	if err := a.acquire(); err != nil {
		return nil, err
	}
	r, err := member.Open()
	if err != nil {
		a.release()
		return nil, err
	}
	return memberReader{r, a}, nil
}

type memberReader struct {
	io.ReadCloser
	archive *archive
}

func (m memberReader) Close() error {
	defer m.archive.release()
	return m.ReadCloser.Close()
}

func (f *packFile) same(other *packFile) bool {
	return f.path == other.path && f.size == other.size && f.version == other.version
}

// reader opens the file, unless it has more than limit bytes.
func (f *packFile) reader(limit int64) (io.ReadCloser, error) {
	if f.size > limit {
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", limit>>20)
	}
	r, err := f.open()
	return r, file.Cause(err)
}

// bytes returns the whole file, unless it has more than limit bytes.
func (f *packFile) bytes(limit int64) ([]byte, error) {
	r, err := f.reader(limit)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, limit))
	return data, file.Cause(err)
}
