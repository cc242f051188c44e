package texture

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// The limits of a pack.
const (
	// MaxFiles counts every file and folder in a pack, whatever it holds.
	MaxFiles = 50_000
	// MaxUnpacked is the most bytes that a zip may unpack to.
	MaxUnpacked = 2 << 30
	// MaxSoundBytes is the size of the largest sound or tune that is read.
	MaxSoundBytes = 128 << 20
)

// A listing is what was found in a folder or a zip.
type listing struct {
	files    []*packFile
	folders  []string
	warnings []Warning
	// strangers are the pictures and sounds in formats that are not read.
	strangers []Warning
}

// add keeps a file if a pack has a use for it.
func (l *listing) add(f *packFile) {
	if IsPackFile(f.path) {
		l.files = append(l.files, f)
	} else if advice := adviceFor(f.path); advice != "" {
		l.strangers = append(l.strangers, Warning{File: f.label, Message: advice})
	}
}

// What is said of a format that is not read, after its name.
const (
	pictureAdvice = " pictures are not read; save it as a PNG"
	soundAdvice   = " sounds are not read; save it as WAV, Ogg Vorbis or MP3"
)

// adviceFor says what to do with a picture or a sound whose format is not read. It is empty for any other file.
func adviceFor(name string) string {
	extension := strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
	isAmong := func(extensions string) bool { return slices.Contains(strings.Fields(extensions), extension) }
	switch {
	case isAmong("tif tiff pcx dds ktx ktx2 ppm pgm pnm qoi exr hdr avif heic jxl svg ico lmp xpm42 psd xcf kra ase aseprite"):
		return strings.ToUpper(extension) + pictureAdvice
	case isAmong("flac opus m4a aac wma aif aiff au voc mid midi mod xm it s3m"):
		return strings.ToUpper(extension) + soundAdvice
	}
	return ""
}

var errTooManyFiles = fmt.Errorf("it holds more than %d files, which is the limit of a pack", MaxFiles)

// isHidden reports whether a file or folder is one that systems and tools leave behind.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func isManifest(file string) bool { return strings.EqualFold(path.Base(file), ManifestName) }

// IsPackFile reports whether a pack has a use for a file of that name.
func IsPackFile(file string) bool {
	file = filepath.ToSlash(file)
	return !isHidden(path.Base(file)) && (imagefile.IsPicture(file) || audio.IsSound(file) || isManifest(file))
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
		case isHidden(d.Name()):
		case IsPackFile(name) || adviceFor(name) != "":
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
