package texture

import (
	"fmt"
	"image"
	"strings"
	"sync"
)

// An entry is what a name in a pack leads to: the files of one texture or animation, and how to cut them.
type entry struct {
	name  string
	files []*packFile // One, or one for each frame.
	sheet sheet
	fps   float64
	once  bool
	glow  bool

	place    Warning   // Where pack.toml defines it.
	rival    *packFile // Another file with as good a claim to the name.
	unlisted bool      // It is a picture that pack.toml makes other textures of.
}

// A sheet says how a picture is cut into cells. The zero sheet takes the picture whole.
type sheet struct {
	size            image.Point // Of a cell; zero to share the picture out among the frames and facings.
	first           image.Point // The column and row of the first cell.
	margin, spacing int
	frames, facings int // Across and down; zero is one.
}

// count returns the number of textures in the entry.
func (e *entry) count() int {
	return len(e.files) * max(e.sheet.frames, 1) * max(e.sheet.facings, 1)
}

// version changes whenever decoding the entry may give something else.
func (e *entry) version() string {
	var v strings.Builder
	fmt.Fprint(&v, e.sheet, e.fps, e.once, e.glow)
	for _, f := range e.files {
		fmt.Fprint(&v, " ", f.path, f.size, f.version)
	}
	return v.String()
}

// animation decodes the entry, with at most 2^detail texels along a side.
func (e *entry) animation(d *decoder, detail int) (*Animation, *Warning) {
	a := &Animation{Frames: make([][]*Texture, max(e.sheet.facings, 1)), FPS: e.fps, Once: e.once}
	fault := e.eachCell(d, func(picture image.Image, cell image.Rectangle, facing int) {
		t := cut(picture, cell, detail)
		t.Glow = e.glow
		a.Frames[facing] = append(a.Frames[facing], t)
	})
	if fault != nil {
		return nil, fault
	}
	return a, nil
}

// eachCell visits the frames of each facing in order, up to the first that cannot be read.
func (e *entry) eachCell(d *decoder, visit func(picture image.Image, cell image.Rectangle, facing int)) *Warning {
	for _, f := range e.files {
		picture, err := d.picture(f)
		if err != nil {
			return &Warning{File: f.label, Message: err.Error()}
		}
		for facing := range max(e.sheet.facings, 1) {
			for frame := range max(e.sheet.frames, 1) {
				cell, err := e.sheet.cell(picture.Bounds(), frame, facing)
				if err != nil {
					return &Warning{File: e.place.File, Line: e.place.Line, Message: fmt.Sprintf("%s: %s %v", e.name, f.path, err)}
				}
				visit(picture, cell, facing)
			}
		}
	}
	return nil
}

// still returns the entry reduced to its first frame.
func (e *entry) still(d *decoder, detail int) (*Texture, error) {
	picture, err := d.picture(e.files[0])
	if err != nil {
		return nil, err
	}
	cell, err := e.sheet.cell(picture.Bounds(), 0, 0)
	if err != nil {
		return nil, err
	}
	return cut(picture, cell, detail), nil
}

// cell returns where a frame of a facing is in a picture.
func (s sheet) cell(picture image.Rectangle, frame, facing int) (image.Rectangle, error) {
	gap, margin := image.Pt(s.spacing, s.spacing), image.Pt(s.margin, s.margin)
	size := s.size
	if size == (image.Point{}) {
		room, across, down := picture.Size().Sub(margin.Mul(2)).Add(gap), max(s.frames, 1), max(s.facings, 1)
		size = image.Pt(room.X/across, room.Y/down).Sub(gap)
		if room.X%across != 0 || room.Y%down != 0 || size.X < 1 || size.Y < 1 {
			return image.Rectangle{}, fmt.Errorf("is %d x %d pixels, which do not divide into %d x %d cells; give their size",
				picture.Dx(), picture.Dy(), across, down)
		}
	}
	at, step := s.first.Add(image.Pt(frame, facing)), size.Add(gap)
	cell := image.Rectangle{Max: size}.Add(picture.Min).Add(margin).Add(image.Pt(at.X*step.X, at.Y*step.Y))
	if !cell.In(picture) {
		return cell, fmt.Errorf("is %d x %d pixels, so it has no cell [%d, %d] of %d x %d (cells count from 0)",
			picture.Dx(), picture.Dy(), at.X, at.Y, size.X, size.Y)
	}
	return cell, nil
}

// A decoder is one worker's means of reading pictures. It keeps the last one, which is often an atlas.
type decoder struct {
	// turn is shared by the workers, so that only one of them holds a huge picture at a time.
	turn    *sync.Mutex
	hasTurn bool

	file    *packFile
	decoded image.Image
	err     error
}

const hugePicture = 4096 * 4096 // Pixels.

func (d *decoder) picture(f *packFile) (image.Image, error) {
	if d.file != f {
		d.release()
		d.file = f
		d.decoded, d.err = f.decode(func(size image.Point) bool {
			if d.turn != nil && size.X*size.Y > hugePicture {
				d.turn.Lock()
				d.hasTurn = true
			}
			return true
		})
	}
	return d.decoded, d.err
}

// release forgets the last picture.
func (d *decoder) release() {
	if d.hasTurn {
		d.turn.Unlock()
	}
	*d = decoder{turn: d.turn}
}

// decode reads the file's picture, if proceed accepts its size.
func (f *packFile) decode(proceed func(size image.Point) bool) (image.Image, error) {
	r, err := f.reader(MaxPictureBytes)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return decode(r, proceed)
}
