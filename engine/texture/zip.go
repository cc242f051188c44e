package texture

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// An opener opens one file, each time that it is called.
type opener func() (fs.File, error)

// listZip reads only the zip's index. Package zip holds each file to the size that the index gives.
func listZip(name string, size int64, open opener) (*listing, error) {
	a := &archive{reopen: open}
	if err := a.acquire(); err != nil {
		return nil, err
	}
	defer a.release()
	index, err := zip.NewReader(a, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is neither a folder, a picture nor a whole zip file")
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
		l.add(&packFile{
			path: memberPath, label: filepath.Join(name, filepath.FromSlash(memberPath)),
			size: int64(member.UncompressedSize64), version: int64(member.CRC32),
			open: func() (io.ReadCloser, error) { return a.open(member) },
		})
	}
	return l, nil
}

// zipPath tidies the name of a zip's member, and reports whether it is in sight.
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
	return name, true
}

// An archive is a zip file that is open only while it is being read. So a pack needs no closing, and Windows lets the
// file be replaced while a program uses the pack.
type archive struct {
	reopen  opener
	mu      sync.Mutex
	file    fs.File
	content io.ReaderAt
	readers int
}

func (a *archive) acquire() (err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.readers == 0 {
		if a.file, err = a.reopen(); err != nil {
			return err
		}
		if direct, ok := a.file.(io.ReaderAt); ok {
			a.content = direct
		} else if a.content == nil { // It is inside another zip, and is unpacked once.
			data, err := io.ReadAll(io.LimitReader(a.file, MaxUnpacked))
			if err != nil {
				a.file.Close()
				return err
			}
			a.content = bytes.NewReader(data)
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
func (a *archive) ReadAt(p []byte, offset int64) (int, error) { return a.content.ReadAt(p, offset) }

func (a *archive) open(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, errors.New("it needs a password; unpack the zip and use the folder")
	}
	if member.Method != zip.Store && member.Method != zip.Deflate {
		return nil, errors.New("the zip packs it in a way that is not read, such as Deflate64; unpack the zip and use the folder")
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
