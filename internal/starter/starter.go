// Package starter writes a small game that plays at once, for a maker to begin from.
package starter

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

//go:embed files
var files embed.FS

// Write makes the game in a folder, which need not exist. An empty title stands for the folder's name.
// Without force, a file that is already there is an error that matches [fs.ErrExist]. If it fails, nothing has changed.
func Write(folder, title string, force bool) error {
	var batch file.Batch
	add := func(name string, data []byte) error {
		batch.WriteWithin(folder, name, data)
		path := filepath.Join(folder, filepath.FromSlash(name))
		if file.Exists(path) && !force {
			return fmt.Errorf("%s: %w", path, fs.ErrExist)
		}
		return nil
	}
	err := fs.WalkDir(files, "files", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := files.ReadFile(path)
		if err == nil && entry.Name() == level.GameFile {
			data, err = withIdentity(data, folder, title)
		}
		if err != nil {
			return err
		}
		return add(strings.TrimPrefix(path, "files/"), data)
	})
	if err == nil {
		err = add("art/poster.png", poster())
	}
	if err != nil {
		return err
	}
	return batch.Commit()
}

// withIdentity returns the text of a game's file with another title, and saves of its own.
func withIdentity(data []byte, folder, title string) ([]byte, error) {
	g, problems := level.NewGame(folder).Parse(data)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	g.Title = cmp.Or(title, level.NewGame(folder).Name())
	g.SaveID = fmt.Sprintf("%08x", rand.Uint32())
	return g.Encode()
}

// poster returns a PNG of a sunset in a frame: something to paint over.
func poster() []byte {
	const side, frame = 48, 3
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y := i%side, i/side
		c := color.RGBA{uint8(70 + 5*min(y, 36)), uint8(40 + 3*y), uint8(110 - y), 255}
		switch fx, fy := float64(x), float64(y); {
		case min(x, y, side-1-x, side-1-y) < frame:
			c = color.RGBA{88, 58, 30, 255}
		case fy > 33+3*math.Sin(fx/6):
			c = color.RGBA{34, 30, 52, 255}
		case math.Hypot(fx-29, fy-27) < 8:
			c = color.RGBA{255, 228, 140, 255}
		}
		picture.SetRGBA(x, y, c)
	}
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // It fails only with its writer.
	return data.Bytes()
}
