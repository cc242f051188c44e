package dda

import (
	"cmp"
	"fmt"
	"math"
)

// The classic projection plane. It stands 277 units from the eye.
const (
	PlaneWidth  = 320
	PlaneHeight = 200
	DefaultFOV  = 60
)

// EyeHeight is how far the eye is above the floor.
const EyeHeight = TileSize / 2

// MaxPitch is how far a camera can look up or down, in degrees.
const MaxPitch = 60

// A Camera is a point of view.
type Camera struct {
	Position Vec
	// Z is the height of the eye.
	Z float64
	// Angle is the heading. Pitch looks up, by moving the horizon down.
	Angle, Pitch float64
	// FOV is the horizontal field of view, or 0 for DefaultFOV.
	FOV  float64
	Lens Lens
}

// A View is a camera's projection onto a picture of some size.
type View struct {
	Camera
	Width, Height int
	// Distance is how far the projection plane is from the eye. At that depth, one world unit covers one pixel.
	Distance float64
	// Horizon is how far down the picture the eye's own height is.
	Horizon float64
	// Forward is the direction of the heading.
	Forward Vec
}

// View returns the projection onto a picture. A field of view or a pitch beyond its limit is taken as that limit.
func (c Camera) View(width, height int) View {
	c.FOV = min(max(cmp.Or(c.FOV, DefaultFOV), MinFOV), c.Lens.MaxFOV())
	c.Pitch = min(max(c.Pitch, -MaxPitch), MaxPitch)
	v := View{Camera: c, Width: width, Height: height, Forward: Heading(c.Angle)}
	if c.Lens == Fisheye {
		v.Distance = float64(width) / Radians(c.FOV)
	} else {
		v.Distance = float64(width) / 2 / Tan(c.FOV/2)
	}
	v.Horizon = float64(height)/2 + math.Round(v.Distance*Tan(c.Pitch))
	return v
}

// Bearing returns the direction of a column's ray as the camera has it: X ahead and Y to the right.
//
// Except through the fisheye lens X is 1, so a distance along the ray is also a depth along the heading. That is all it
// takes to keep straight walls from bulging.
func (v *View) Bearing(column int) Vec {
	offset := float64(column) + 0.5 - float64(v.Width)/2
	if v.Lens == Plane {
		return Vec{1, offset / v.Distance}
	}
	turn := Heading(offset * v.FOV / float64(v.Width))
	if v.Lens == Angular {
		return Vec{1, turn.Y / turn.X}
	}
	return turn
}

// Turn returns the direction on the map of a bearing.
func (v *View) Turn(bearing Vec) Vec {
	return v.Forward.Scale(bearing.X).Add(v.Forward.Right().Scale(bearing.Y))
}

// BearingOf returns where a point on the map is as the camera has it: X ahead and Y to the right.
func (v *View) BearingOf(p Vec) Vec {
	offset := p.Sub(v.Position)
	return Vec{v.Forward.Dot(offset), v.Forward.Cross(offset)}
}

// Ray returns the ray through the middle of a column.
func (v *View) Ray(column int) Ray { return Ray{v.Position, v.Turn(v.Bearing(column))} }

// Slope returns how much the line of sight through the middle of a row rises for each unit of depth.
func (v *View) Slope(row int) float64 { return (v.Horizon - float64(row) - 0.5) / v.Distance }

// X returns how far across the picture a bearing is. It undoes [View.Bearing].
func (v *View) X(bearing Vec) float64 {
	if v.Lens == Plane {
		return float64(v.Width)/2 + v.Distance*bearing.Y/bearing.X
	}
	return float64(v.Width) * (0.5 + bearing.Angle()/v.FOV)
}

// Y returns how far down the picture a point at some depth and height is.
func (v *View) Y(depth, z float64) float64 { return v.Horizon + (v.Z-z)*v.Distance/depth }

// SliceHeight returns the pixels that a wall one tile tall covers at a depth.
func (v *View) SliceHeight(depth float64) float64 { return TileSize / depth * v.Distance }

// A Lens is a way of spreading rays over the field of view.
type Lens uint8

// The lenses. To visit them all, range over Lenses.
const (
	// Plane sends rays through evenly spaced points of a flat plane. Straight lines stay straight.
	Plane Lens = iota
	// Angular sends rays at even angles, and corrects their distances by the cosine, as the old tutorials do.
	Angular
	// Fisheye sends rays at even angles and corrects nothing. It can see all the way round.
	Fisheye
	Lenses
)

// MinFOV is the narrowest field of view.
const MinFOV = 1

// MaxFOV returns the lens's widest field of view.
func (l Lens) MaxFOV() float64 {
	if l == Fisheye {
		return 360
	}
	return 179.9
}

// CheckFOV returns an error if the lens cannot have a field of view.
func (l Lens) CheckFOV(degrees float64) error {
	if MinFOV <= degrees && degrees <= l.MaxFOV() {
		return nil
	}
	return fmt.Errorf("the %s lens needs a field of view from %v to %v degrees, not %v", l, MinFOV, l.MaxFOV(), degrees)
}

// String returns "plane", "angular" or "fisheye".
func (l Lens) String() string { return [...]string{"plane", "angular", "fisheye"}[l] }

// MarshalText implements [encoding.TextMarshaler].
func (l Lens) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *Lens) UnmarshalText(text []byte) error {
	for lens := range Lenses {
		if lens.String() == string(text) {
			*l = lens
			return nil
		}
	}
	return fmt.Errorf("%q is not a lens: choose plane, angular or fisheye", text)
}
