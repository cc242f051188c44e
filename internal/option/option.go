// Package option reads the values that several programs take on their command lines.
package option

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
)

// A Size is a width and a height, written WxH.
type Size struct{ Width, Height int }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Size) UnmarshalText(text []byte) error {
	first, second, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	width, errWidth := strconv.Atoi(strings.TrimSpace(first))
	height, errHeight := strconv.Atoi(strings.TrimSpace(second))
	if errWidth != nil || errHeight != nil || width < 1 || height < 1 {
		return fmt.Errorf("%q is not a size such as 320x200", text)
	}
	*s = Size{width, height}
	return nil
}

// String returns WxH.
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// CheckFrame returns an error if no frame can be so large.
func (s Size) CheckFrame() error {
	if max(s.Width, s.Height) > render.MaxFrameSide {
		return fmt.Errorf("%v is beyond the limit of %[2]d x %[2]d pixels", s, render.MaxFrameSide)
	}
	return nil
}

// A Pose is a place in tiles and a heading in degrees, written X,Y,ANGLE.
type Pose level.Pose

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Pose) UnmarshalText(text []byte) error {
	var numbers []float64
	fields := Fields(string(text))
	for _, field := range fields {
		if n, err := strconv.ParseFloat(strings.Replace(field, ",", ".", 1), 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
			numbers = append(numbers, n)
		}
	}
	if len(fields) != 3 || len(numbers) != 3 {
		return fmt.Errorf("%.40q is not X,Y,ANGLE, such as 1.5,2.5,90", text)
	}
	*p = Pose{X: numbers[0], Y: numbers[1], Angle: numbers[2]}
	return nil
}

// Fields splits a row as a person or a spreadsheet writes it, and drops the empty cells at its end. Where semicolons or
// tabs part the cells, a comma is a decimal one.
func Fields(row string) []string {
	row = strings.TrimSpace(strings.TrimRight(strings.NewReplacer(`"`, "", ",\t", ",").Replace(row), ",; \t"))
	for _, separator := range []string{";", "\t", ","} {
		if fields := strings.Split(row, separator); len(fields) > 1 {
			for i := range fields {
				fields[i] = strings.TrimSpace(fields[i])
			}
			return fields
		}
	}
	return strings.Fields(row)
}

// CheckOn returns an error if the pose is off a level's map, or inside a wall. On a wall's face is allowed.
func (p Pose) CheckOn(w *world.World) error {
	size, cell := w.Bounds().Size(), w.Inside(dda.Tiles(p.X, p.Y)).Cell()
	switch {
	case p.X < 0 || p.Y < 0 || p.X > float64(size.X) || p.Y > float64(size.Y):
		return fmt.Errorf("%v,%v is off the map, which is %d x %d", p.X, p.Y, size.X, size.Y)
	case w.IsSolid(cell) || w.IsWall(world.Place{Cell: cell}) && w.Column(cell).SpaceOn(p.Storey).Floor.Storey == 0:
		return fmt.Errorf("%v,%v is inside the wall at cell %d, %d", p.X, p.Y, cell.X, cell.Y)
	}
	return nil
}
