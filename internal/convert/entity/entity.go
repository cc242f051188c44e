// Package entity puts the objects of level editors in a level. Tiled, LDtk and Ogmo have the same words for what one is.
package entity

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// An Entity is an object that stands on a map apart from its cells. Its lengths are in cells.
type Entity struct {
	// Labels are the names that may say what it is, the most telling first.
	Labels []string
	// Meaning is set where the format itself says what it is, and Guess if that is only the nearest there is.
	Meaning draft.Meaning
	Guess   string

	// Middle is its place. Width and Height are 0 for a point.
	Middle        level.Point
	Width, Height float64
	Angle         float64
	Tag           string
	// Properties are the author's own values, by their names in lower case.
	Properties map[string]string
	// Picture, unless it is nil, adds its picture to the pack and returns the texture, or else the stock one.
	Picture func(stock string) string
}

// Identify returns the entity's name in the legend, and what that says it is, if it says.
func (e *Entity) Identify(kinds *level.Catalog) (name string, meaning draft.Meaning, known bool) {
	labels := slices.DeleteFunc(append([]string{e.Properties["kind"]}, e.Labels...), func(label string) bool { return label == "" })
	if e.Meaning.Role != "" {
		return labels[0], e.Meaning, true
	}
	for _, label := range labels {
		if meaning, ok := draft.MeaningOf(label, kinds); ok {
			return strings.TrimRight(label, " _-0123456789"), meaning, true // "Guard 2" is one more guard.
		}
	}
	return cmp.Or(cmp.Or(labels...), "object"), meaning, false
}

// sign returns the legend's entry for entities like this one.
func (e *Entity) sign(kinds *level.Catalog) *draft.Sign {
	name, meaning, known := e.Identify(kinds)
	s := &draft.Sign{Name: name, Meaning: meaning, Guess: e.Guess, First: level.CellOf(e.Middle.X, e.Middle.Y)}
	switch _, hasSprite := e.Properties["sprite"]; {
	case !known && (hasSprite || e.Picture != nil):
		s.Role = draft.Thing
	case !known:
		s.Role, s.Guess = draft.Floor, "it is an object whose name does not say what it is"
	case e.Meaning.Role == "" && s.Role == draft.Thing && s.Kind != draft.Lamp && s.Kind != strings.Join(draft.Words(name), "-"):
		s.Guess = "that is the nearest kind"
	}
	return s
}

// tune gives a lamp the entity's radius and colour.
func (e *Entity) tune(lamp *level.Light) {
	lamp.Radius = e.number("radius", 0.1, level.MaxRadius, lamp.Radius)
	if text := e.Properties["color"]; len(text) >= len("#rrggbb") { // Tiled writes #aarrggbb.
		if color, err := texture.ParseColor("#" + text[len(text)-len("rrggbb"):]); err == nil {
			lamp.Color = color
		}
	}
}

func (e *Entity) isOn(m *level.Map) bool {
	x, y := Round(e.Middle.X), Round(e.Middle.Y)
	return 0 <= x && x < float64(m.Width) && 0 <= y && y < float64(m.Height)
}

// cells returns those of the map whose middles the entity covers. A small one has the cell of its own middle.
func (e *Entity) cells(m *level.Map) image.Rectangle {
	span := func(middle, size float64, limit int) (from, to int) {
		low, high := math.Round(middle-size/2), math.Round(middle+size/2)
		if size < 1.5 {
			low, high = math.Floor(middle), math.Floor(middle)+1
		}
		if !(low < high) {
			return 0, 0
		}
		return int(min(max(low, 0), float64(limit))), int(min(max(high, 0), float64(limit)))
	}
	left, right := span(e.Middle.X, e.Width, m.Width)
	top, bottom := span(e.Middle.Y, e.Height, m.Height)
	return image.Rect(left, top, right, bottom)
}

func (e *Entity) picture(stock string) string {
	if e.Picture == nil {
		return stock
	}
	return cmp.Or(e.Picture(stock), stock)
}

// number returns a property if it is a number in a range, and otherwise the usual value.
func (e *Entity) number(name string, low, high, usual float64) float64 {
	n, err := strconv.ParseFloat(e.Properties[name], 64)
	if err != nil || !(low <= n && n <= high) {
		return usual
	}
	return n
}

func (e *Entity) heading() float64 {
	angle := e.number("angle", -level.MaxAngle, level.MaxAngle, e.Angle)
	if math.IsNaN(angle) || math.IsInf(angle, 0) {
		return 0
	}
	return Round(math.Mod(math.Mod(angle, 360)+360, 360))
}

// Round cuts a length down to what is worth writing in a file.
func Round(cells float64) float64 { return math.Round(cells*1000)/1000 + 0 }

// KeyOf returns the key that a door's properties ask for, if it is a stock one.
func KeyOf(properties map[string]string) level.Key {
	if key := level.KeyNamed(properties["key"]); key == level.GoldKey || key == level.SilverKey {
		return key
	}
	return level.NoKey
}

// PropertyNames returns the properties that can mean something to a level.
func PropertyNames() []string {
	return []string{"kind", "angle", "key", "color", "radius", "sprite", "texture"}
}

// WarnOfUnused names the other properties.
func WarnOfUnused(d *draft.Draft, properties ...map[string]string) {
	var names []string
	for _, some := range properties {
		for name := range some {
			if !slices.Contains(PropertyNames(), name) || name == "key" && KeyOf(some) == level.NoKey {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	if len(names) > 0 {
		d.Warnf(0, "custom properties are left out: %s", draft.QuotedList(slices.Compact(names)))
	}
}
