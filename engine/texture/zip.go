package texture

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
)

// An opener opens one file, each time that it is called.
type opener func() (fs.File, error)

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
