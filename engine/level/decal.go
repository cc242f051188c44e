package level

import "github.com/gridcast/gridcast/engine/texture"

// A Decal is a picture, or a line of text, laid on a wall or a floor.
type Decal struct {
	// X and Y are a point on the surface or near it, and Z is the height of a wall decal's middle above the floor.
	X, Y, Z float64
	On      Surface
	// Angle is the heading from which a floor decal is seen the right way up.
	Angle float64
	// A Width or Height of 0 follows from the other and the picture's proportions; see [Decal.Size].
	Width, Height float64
	// It shows Text in Color, unless it has a Picture.
	Picture, Text string
	Color         texture.Color
	Storey        int
	Tag           string
	Hidden        bool

	origin
}

// A Surface is what a decal lies on: the floor, or the nearest upright face that looks one way.
type Surface string

// The surfaces.
const (
	NearestWall Surface = ""
	OnFloor     Surface = "floor"
	OnNorth     Surface = "north"
	OnSouth     Surface = "south"
	OnEast      Surface = "east"
	OnWest      Surface = "west"
)

// Size returns a decal's width and height, given how many times wider than high its picture or its text is.
func (d *Decal) Size(aspect float64) (width, height float64) {
	const pictureHeight, textHeight = 0.5, 0.125
	switch {
	case d.Width != 0 && d.Height != 0:
		return d.Width, d.Height
	case d.Width != 0:
		return d.Width, d.Width / aspect
	case d.Height != 0:
		return d.Height * aspect, d.Height
	case d.Picture != "":
		return pictureHeight * aspect, pictureHeight
	}
	return textHeight * aspect, textHeight
}
