package panel

import (
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A form has a method for each type of value in a level. A row's label is also the id of its widget.
type form struct {
	*widget.Form
	pictures *Pictures
}

// The ranges that several rows share.
var (
	heightRange = widget.Range{Min: -level.MaxHeight, Max: level.MaxHeight, Step: 0.125, Unit: "tiles"}
	angleRange  = widget.Range{Min: -level.MaxAngle, Max: level.MaxAngle, Step: 5, Unit: "degrees"}
	amountRange = widget.Range{Max: level.MaxAmount, Step: 1}
)

func (f form) number(label, explanation string, value *float64, span widget.Range) {
	f.NumberField(label, f.Row(label, explanation), value, span)
}

func (f form) amount(label, explanation string, value *int) {
	f.IntField(label, f.Row(label, explanation), value, amountRange)
}

func (f form) point(label string, x, y *float64) {
	row := f.Row(label, "In tiles from the map's north-west corner")
	for i, value := range []*float64{x, y} {
		axis := []string{"x", "y"}[i]
		f.NumberField(label+" "+axis, widget.Column(row, i, 2, f.Px(widget.Gap)), value,
			widget.Range{Min: level.MinCoordinate, Max: level.MaxCoordinate, Step: 0.125, Unit: axis})
	}
}

func (f form) flag(label, meaning string, on *bool) { f.Checkbox(label, f.Row(label, ""), meaning, on) }

func (f form) color(label, explanation string, color *texture.Color) {
	f.ColorField(label, f.Row(label, explanation), color)
}

func (f form) picture(label, explanation string, name *string, role texture.Role, none string) {
	f.pictures.field(f.Context, label, f.Row(label, explanation), name, role, none)
}

func (f form) key(label, explanation string, key *level.Key) {
	choose(f, label, explanation, key, []level.Key{level.NoKey, level.GoldKey, level.SilverKey}, "None", "Gold", "Silver")
}

// button adds a button under the widgets of the rows above, and reports whether it was clicked.
func (f form) button(b widget.Button) bool { return f.Button(f.Row("", ""), b) }
