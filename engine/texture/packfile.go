package texture

import (
	"bytes"
	"errors"
	"image"
	"io"
	"sync/atomic"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// A packFile is one that a pack has a use for, wherever the pack is kept.
type packFile struct {
	path  string // Within the pack, with slashes.
	label string // For messages.
	size  int64
	// version changes when the content does.
	version int64
	open    func() (io.ReadCloser, error)
	// measured is the size of its picture, once that has been read.
	measured atomic.Pointer[image.Point]
	// playable is set once it has been found to be a sound.
	playable atomic.Bool
}

// A fileVersion tells a file from others, and from what it held before.
type fileVersion struct {
	path          string
	size, version int64
}

func (f *packFile) fileVersion() fileVersion { return fileVersion{f.path, f.size, f.version} }

func (f *packFile) same(other *packFile) bool { return f.fileVersion() == other.fileVersion() }

// reader opens the file, unless it has more than limit bytes.
func (f *packFile) reader(limit int64) (io.ReadCloser, error) {
	if f.size > limit {
		return nil, file.TooLarge(int(limit))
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
	const trusted = 1 << 20 // A zip may claim any size.
	data := bytes.NewBuffer(make([]byte, 0, min(max(f.size, 0), trusted)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(r, limit))
	return data.Bytes(), file.Cause(err)
}

func (f *packFile) warning(err error) *Warning { return &Warning{File: f.label, Message: err.Error()} }

// pictureSize reads no more than the header of the file's picture.
func (f *packFile) pictureSize() (image.Point, error) {
	if size := f.measured.Load(); size != nil {
		return *size, nil
	}
	r, err := f.reader(imagefile.MaxBytes)
	if err != nil {
		return image.Point{}, err
	}
	defer r.Close()
	size, err := imagefile.Size(r)
	if err == nil {
		f.measured.Store(&size)
	}
	return size, err
}

// picture decodes the file, which then has the size that pictureSize gave.
func (f *packFile) picture() (image.Image, error) {
	r, err := f.reader(imagefile.MaxBytes)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	whole, err := imagefile.Decode(r)
	if size, _ := f.pictureSize(); err == nil && whole.Bounds().Size() != size {
		f.measured.Store(nil)
		return nil, errors.New("the picture changed while it was being read")
	}
	return whole, err
}
