package file

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// MaxUnpacked is the most bytes that a zip may unpack to.
const MaxUnpacked = 2 << 30

// ErrNotZip is the error for a file that is no zip, or only part of one.
var ErrNotZip = errors.New("it is not a whole zip file")

// A Zip is the files in a zip. It is open only while one of them is being read, so it needs no closing, and Windows
// lets it be replaced while a program uses it.
type Zip struct {
	// Members are its ordinary files that are not hidden, each named as an [fs.FS] would name it.
	Members []*zip.File

	index  *zip.Reader
	byName map[string]*zip.File
	reopen func() (fs.File, error)

	mu      sync.Mutex
	file    fs.File
	content io.ReaderAt
	readers int
}

// StartsAsZip reports whether a file begins as zips do.
func StartsAsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// OpenZip reads the index of a zip of some size, which a function opens each time that it is called.
func OpenZip(open func() (fs.File, error), size int64) (*Zip, error) {
	z := &Zip{reopen: open, byName: map[string]*zip.File{}}
	if err := z.acquire(); err != nil {
		return nil, err
	}
	defer z.release()
	index, err := zip.NewReader(zipContent{z}, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, ErrNotZip
	}
	var unpacked uint64 // Package zip holds each file to the size that the index gives.
	for _, member := range index.File {
		unpacked += min(member.UncompressedSize64, MaxUnpacked+1)
		if unpacked > MaxUnpacked {
			return nil, fmt.Errorf("it unpacks to more than %d GB, which is the limit of a zip", MaxUnpacked>>30)
		}
		name, visible := zipPath(member.Name)
		if visible && member.Mode().IsRegular() && !strings.HasSuffix(member.Name, `\`) && z.byName[name] == nil {
			member.Name = name
			z.byName[name] = member
			z.Members = append(z.Members, member)
		}
	}
	index.File, z.index = z.Members, index
	return z, nil
}

// zipPath tidies the name of a zip's member, and reports whether no part of it is hidden.
func zipPath(name string) (string, bool) {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // The zip format's own encoding, in which every byte is valid.
	}
	name = path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:]
	for part := range strings.SplitSeq(name, "/") {
		if IsHidden(part) {
			return "", false
		}
	}
	return name, name != ""
}

// Open opens a member or a folder.
func (z *Zip) Open(name string) (fs.File, error) {
	member := z.byName[name]
	if member == nil {
		return z.index.Open(name)
	}
	opened, err := z.openMember(member)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: Cause(err)}
	}
	return opened, nil
}

func (z *Zip) openMember(member *zip.File) (fs.File, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, errors.New("it needs a password; unpack the zip and use the folder")
	}
	if member.Method != zip.Store && member.Method != zip.Deflate {
		return nil, errors.New("the zip packs it in a way that is not read, such as Deflate64; unpack the zip and use the folder")
	}
	if err := z.acquire(); err != nil {
		return nil, err
	}
	content, err := member.Open()
	if err != nil {
		z.release()
		return nil, err
	}
	return zipMember{content, member, sync.OnceFunc(z.release)}, nil
}

// Stat describes a member or a folder from the index alone.
func (z *Zip) Stat(name string) (fs.FileInfo, error) {
	if member := z.byName[name]; member != nil {
		return member.FileInfo(), nil
	}
	return fs.Stat(z.index, name)
}

// acquire opens the zip itself for its first reader, and release closes it after its last.
func (z *Zip) acquire() (err error) {
	z.mu.Lock()
	defer z.mu.Unlock()
	if z.readers == 0 {
		if z.file, err = z.reopen(); err != nil {
			return err
		}
		if direct, ok := z.file.(io.ReaderAt); ok {
			z.content = direct
		} else if z.content == nil { // It is inside another zip, and is unpacked once.
			data, err := io.ReadAll(io.LimitReader(z.file, MaxUnpacked))
			if err != nil {
				z.file.Close()
				return err
			}
			z.content = bytes.NewReader(data)
		}
	}
	z.readers++
	return nil
}

func (z *Zip) release() {
	z.mu.Lock()
	defer z.mu.Unlock()
	z.readers--
	if z.readers == 0 {
		z.file.Close()
	}
}

// A zipContent may be read between acquire and release.
type zipContent struct{ zip *Zip }

func (c zipContent) ReadAt(p []byte, offset int64) (int, error) {
	return c.zip.content.ReadAt(p, offset)
}

type zipMember struct {
	io.ReadCloser
	member *zip.File
	// release acts once, so that closing a member twice does not close the zip under another.
	release func()
}

func (m zipMember) Stat() (fs.FileInfo, error) { return m.member.FileInfo(), nil }

func (m zipMember) Close() error {
	defer m.release()
	return m.ReadCloser.Close()
}
