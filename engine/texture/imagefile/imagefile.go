// Package imagefile reads the picture files that packs and imported maps hold, within a limit and with plain errors.
package imagefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif"  // A format of packs.
	_ "image/jpeg" // A format of packs.
	_ "image/png"  // A format of packs.
	"io"
	"path"
	"slices"
	"strings"

	_ "golang.org/x/image/bmp"  // A format of packs.
	_ "golang.org/x/image/webp" // A format of packs.

	"github.com/gridcast/gridcast/engine/texture/xpm"
)

// The limits on pictures.
const (
	// MaxSide is the most pixels along a side, and MaxBytes the size of the largest file.
	MaxSide  = 8192
	MaxBytes = 300 << 20
	// MaxTotal is the most pixels that are decoded for one level or one import. Small files can hold huge pictures.
	MaxTotal = 16 * MaxSide * MaxSide
)

// Formats names those that are read, for messages.
const Formats = "PNG, JPEG, GIF, BMP, WebP, TGA or XPM"

// Rank returns the place of a file's extension among those of pictures, or -1. Of two files that differ in nothing else,
// the one with the lower rank has the name.
func Rank(file string) int {
	return slices.Index([]string{".png", ".webp", ".gif", ".bmp", ".xpm", ".jpg", ".jpeg", ".tga"}, strings.ToLower(path.Ext(file)))
}

// IsPicture reports whether a file has the name of a picture.
func IsPicture(file string) bool { return Rank(file) >= 0 }

// A format is the way to read one kind of file.
type format struct {
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

// formatOf goes by how a file begins, whatever it is called.
func formatOf(r *bufio.Reader) (format, error) {
	start, err := r.Peek(xpm.Preamble) // A shorter file gives what it has.
	if err != nil && !errors.Is(err, io.EOF) {
		return format{}, damaged(err)
	}
	_, _, err = image.DecodeConfig(bytes.NewReader(start[:min(len(start), 16)]))
	switch {
	case len(start) == 0:
		return format{}, errors.New("the file is empty")
	case isOtherBMP(start):
		return format{otherBMPConfig, decodeOtherBMP}, nil
	case !errors.Is(err, image.ErrFormat):
		return format{registeredConfig, decodeRegistered}, nil
	case isTGA(start):
		return format{tgaConfig, decodeTGA}, nil
	case xpm.Is(start):
		return format{xpm.DecodeConfig, xpm.Decode}, nil
	case bytes.HasPrefix(start, []byte("version https://git-lfs")):
		return format{}, errors.New("the file only points to a picture that Git LFS keeps; run git lfs pull")
	}
	return format{}, errors.New("the file is not a " + Formats + " picture")
}

// Size reads no more than a picture's header. It refuses a picture beyond [MaxSide].
func Size(r io.Reader) (image.Point, error) {
	_, size, err := readHeader(r)
	return size, err
}

func readHeader(r io.Reader) (format, image.Point, error) {
	buffered := bufio.NewReaderSize(r, xpm.Preamble)
	f, err := formatOf(buffered)
	if err != nil {
		return f, image.Point{}, err
	}
	config, err := f.config(buffered)
	switch {
	case err != nil:
		err = damaged(err)
	case config.Width > MaxSide || config.Height > MaxSide:
		err = fmt.Errorf("the picture is %d x %d pixels, and the limit is %d x %[3]d", config.Width, config.Height, MaxSide)
	case config.Width < 1 || config.Height < 1:
		err = errors.New("the picture has no pixels")
	default:
		return f, image.Pt(config.Width, config.Height), nil
	}
	return f, image.Point{}, err
}

// Decode reads a picture in any of the [Formats]. It refuses one beyond [MaxSide] before spending memory on it.
func Decode(r io.Reader) (image.Image, error) {
	var header bytes.Buffer
	f, size, err := readHeader(io.TeeReader(r, &header))
	if err != nil {
		return nil, err
	}
	picture, err := f.decode(bufio.NewReaderSize(io.MultiReader(&header, r), 32<<10))
	if err != nil {
		return nil, damaged(err)
	}
	if canvas := (image.Rectangle{Max: size}); picture.Bounds() != canvas { // A GIF's first frame may leave out its clear margins.
		full := image.NewRGBA(canvas)
		draw.Draw(full, canvas, picture, image.Point{}, draw.Src)
		return full, nil
	}
	return picture, nil
}

func registeredConfig(r io.Reader) (image.Config, error) {
	config, _, err := image.DecodeConfig(r)
	return config, err
}

func decodeRegistered(r io.Reader) (image.Image, error) {
	picture, name, err := image.Decode(r)
	if err == nil && name == "webp" {
		widenRange(picture)
	}
	return picture, err
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("the picture is cut short")
	}
	return fmt.Errorf("the picture cannot be read (%w); try saving it as a PNG", err)
}
