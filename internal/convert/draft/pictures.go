package draft

import (
	"bytes"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// A Picture is a file that a map refers to. It is decoded when it is first needed.
type Picture struct {
	// Size is in pixels.
	Size image.Point

	path    string
	data    []byte
	decoded image.Image
	err     error
}

// A Part is what one texture takes of a picture.
type Part struct {
	image.Rectangle
	// Clear is the colour that stands for clear pixels, or 0.
	Clear texture.Color
}

// pictures are those that have been read, and the work that has gone into them.
type pictures struct {
	byPath   map[string]*Picture
	textures map[picturePart]string
	// spent counts the pixels that have been decoded and written, and held those that are in memory.
	spent, held int
}

type picturePart struct {
	*Picture
	Part
}

// OpenPicture reads a file that [Draft.Locate] has found, once however often it is asked.
func (d *Draft) OpenPicture(path string) (*Picture, error) {
	resolved := file.Resolve(path)
	p := d.pictures.byPath[resolved]
	if p == nil {
		p = &Picture{path: path}
		p.data, p.err = file.Read(path, imagefile.MaxBytes)
		if p.err == nil {
			d.sources = append(d.sources, path)
			p.Size, p.err = imagefile.Size(bytes.NewReader(p.data))
		}
		if p.err == nil && !file.IsWithin(resolved, d.project.folder) {
			d.outside = append(d.outside, d.warning(0, "a picture is taken from outside the map's folder: %q", path))
		}
		d.pictures.byPath[resolved] = p
	}
	return p, p.err
}

// CopyPicture puts the whole of a picture file in the level's pack, and returns its texture.
func (d *Draft) CopyPicture(path string) (string, error) {
	p, err := d.OpenPicture(path)
	if err != nil {
		return "", err
	}
	return d.AddTexture(file.Stem(path), p, Part{Rectangle: image.Rectangle{Max: p.Size}})
}

// AddTexture puts a part of a picture in the level's pack, once however often it is asked, and returns its texture.
// That has a name like the wanted one.
func (d *Draft) AddTexture(wanted string, p *Picture, part Part) (name string, err error) {
	const writing = 4 // Times the work of decoding.
	if name, ok := d.pictures.textures[picturePart{p, part}]; ok {
		return name, nil
	}
	if err := d.pictures.decode(p); err != nil {
		return "", err
	}
	switch {
	case part == Part{Rectangle: p.decoded.Bounds()} && imagefile.IsPicture(p.path):
		name = d.pack.add(wanted, strings.ToLower(filepath.Ext(p.path)), p.data)
	case !d.pictures.spend(writing * part.Dx() * part.Dy()):
		err = errTooManyPixels
	case part.Clear != 0:
		name, err = d.pack.addImage(wanted, imagefile.Without(p.decoded, part.Rectangle, part.Clear))
	default:
		name, err = d.pack.addImage(wanted, imagefile.Crop(p.decoded, part.Rectangle))
	}
	if err == nil {
		d.pictures.textures[picturePart{p, part}] = name
	}
	return name, err
}

var errTooManyPixels = fmt.Errorf("the pictures of one import may have %d million pixels in all", imagefile.MaxTotal/1_000_000)

// decode forgets the other pictures first, if they would together be larger than one may be.
func (ps *pictures) decode(p *Picture) error {
	pixels := p.Size.X * p.Size.Y
	if p.decoded != nil || p.err != nil {
		return p.err
	}
	if !ps.spend(pixels) {
		return errTooManyPixels
	}
	ps.held += pixels
	if ps.held > imagefile.MaxSide*imagefile.MaxSide {
		for _, other := range ps.byPath {
			other.decoded = nil
		}
		ps.held = pixels
	}
	p.decoded, p.err = imagefile.Decode(bytes.NewReader(p.data))
	return p.err
}

// spend reports whether so much more work is within the total.
func (ps *pictures) spend(pixels int) bool {
	if ps.spent+pixels > imagefile.MaxTotal {
		return false
	}
	ps.spent += pixels
	return true
}
