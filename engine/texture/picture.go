package texture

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
)

// MaxPictureSide is the most pixels that a picture may have along a side.
const MaxPictureSide = 8192

// formatRank returns the place of a file's extension among those of pictures, or -1. Of two files that differ in
// nothing else, the one with the lower rank has the name.
func formatRank(file string) int {
	return slices.Index([]string{".png", ".webp", ".gif", ".bmp", ".xpm", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(file)))
}

// IsPicture reports whether a file has the name of a picture.
func IsPicture(file string) bool { return formatRank(file) >= 0 }

// Decode reads a PNG, JPEG, GIF, BMP, WebP or XPM picture, whatever its file is called. It refuses one beyond
// [MaxPictureSide] before spending memory on it.
func Decode(r io.Reader) (image.Image, error) {
	return decode(r, func(image.Point) bool { return true })
}

// decode is Decode with a look at the size first. Unless proceed returns true, it returns no picture.
func decode(r io.Reader, proceed func(size image.Point) bool) (image.Image, error) {
	admit := func(size image.Point) (bool, error) {
		switch {
		case size.X > MaxPictureSide || size.Y > MaxPictureSide:
			return false, fmt.Errorf("the picture is %d x %d pixels, and the limit is %d x %[3]d", size.X, size.Y, MaxPictureSide)
		case size.X < 1 || size.Y < 1:
			return false, errors.New("the picture has no pixels")
		}
		return proceed(size), nil
	}

	var header bytes.Buffer
	config, _, err := image.DecodeConfig(io.TeeReader(r, &header))
	whole := bufio.NewReaderSize(io.MultiReader(&header, r), 32<<10)
	if errors.Is(err, image.ErrFormat) {
		return decodeXPM(whole, admit) // The one format with no signature to rely on.
	} else if err != nil {
		return nil, damaged(err)
	}
	canvas := image.Rect(0, 0, config.Width, config.Height)
	if ok, err := admit(canvas.Size()); !ok {
		return nil, err
	}
	picture, format, err := image.Decode(whole)
	if err != nil {
		return nil, damaged(err)
	}
	if format == "webp" {
		widenRange(picture)
	}
	if picture.Bounds() != canvas { // A GIF's first frame may leave out its clear margins.
		full := image.NewRGBA(canvas)
		draw.Draw(full, canvas, picture, image.Point{}, draw.Src)
		return full, nil
	}
	return picture, nil
}

// widenRange mends the colours of a lossy WebP. Its samples span only the range of video, but package webp hands them on
// as if they spanned all 256 values, which greys the picture.
func widenRange(picture image.Image) {
	lossy, _ := picture.(*image.YCbCr)
	if withAlpha, ok := picture.(*image.NYCbCrA); ok {
		lossy = &withAlpha.YCbCr
	}
	if lossy == nil {
		return
	}
	widen := func(samples []uint8, zero, newZero, span float64) {
		var widened [256]uint8
		for i := range widened {
			widened[i] = uint8(min(max((float64(i)-zero)*255/span+newZero+0.5, 0), 255))
		}
		for i, sample := range samples {
			samples[i] = widened[sample]
		}
	}
	widen(lossy.Y, 16, 0, 219)
	widen(lossy.Cb, 128, 128, 224)
	widen(lossy.Cr, 128, 128, 224)
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("the picture is cut short")
	}
	return fmt.Errorf("the picture cannot be read (%w); try saving it as a PNG", err)
}
