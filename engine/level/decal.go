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

var decalKeys = keys[Decal]{
	picture("picture", texture.Decal, func(d *Decal) *string { return &d.Picture }).orElse("Text"),
	text("text", func(d *Decal) *string { return &d.Text }).about("Text", "One line, shown in place of a picture").when((*Decal).isText),
	color("color", func(d *Decal) *texture.Color { return &d.Color }).initially(texture.White).about("Colour", "Of the text").when((*Decal).isText),
	choice("on", func(d *Decal) *Surface { return &d.On }, OnFloor, OnNorth, OnSouth, OnEast, OnWest).orElse("Nearest wall").
		about("On", "The floor, or the nearest face that looks that way"),
	required(coordinate("x", func(d *Decal) *float64 { return &d.X })),
	required(coordinate("y", func(d *Decal) *float64 { return &d.Y })),
	length("z", -MaxHeight, MaxHeight, func(d *Decal) *float64 { return &d.Z }).initially(0.5).
		about("Above floor", "The height of its middle").when(func(d *Decal) bool { return d.On != OnFloor }),
	angle(func(d *Decal) *float64 { return &d.Angle }).
		about("Angle", "The heading from which it is the right way up").when(func(d *Decal) bool { return d.On == OnFloor }),
	omitZero(length("width", MinLength, MaxScale, func(d *Decal) *float64 { return &d.Width })).orElse("In proportion"),
	omitZero(length("height", MinLength, MaxScale, func(d *Decal) *float64 { return &d.Height })).orElse("In proportion"),
	storey(func(d *Decal) *int { return &d.Storey }),
	tag(func(d *Decal) *string { return &d.Tag }),
	hidden(func(d *Decal) *bool { return &d.Hidden }),
}

func (d *Decal) isText() bool { return d.Picture == "" }

// For a decal on a wall, the angle of its stance is the way that its face looks.
func (d *Decal) commonFields() commonFields {
	return commonFields{x: &d.X, y: &d.Y, angle: &d.Angle, face: &d.On, storey: &d.Storey, tag: &d.Tag, hidden: &d.Hidden}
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
