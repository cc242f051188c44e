package panel

import (
	"cmp"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A form shows the keys of any part of a level or a game, as the tables of package level describe them. A row's widget
// has its label for an id, after the form's prefix.
type form struct {
	*widget.Form
	*formState
	prefix string
}

// formState is what the forms of one panel share.
type formState struct {
	pictures *Pictures
	// names returns what a key that names something could say.
	names func(level.Spec) []string
	// tagRequest, unless it is nil, lets a tag be picked on the map.
	tagRequest *tool.TagRequest
	// unfolded has the groups that the user has opened or shut, and wasOpen those that were open in the last pass.
	unfolded, wasOpen map[string]bool
	// search is what has been typed in the list of names that is open.
	search string
	// awaited is the id of a text field that is to have the keyboard as soon as it is on show.
	awaited string
}

func newFormState(pictures *Pictures, names func(level.Spec) []string, tagRequest *tool.TagRequest) *formState {
	return &formState{pictures: pictures, names: names, tagRequest: tagRequest, unfolded: map[string]bool{}, wasOpen: map[string]bool{}}
}

// within returns the form for a part that may be on show several times.
func (f form) within(prefix ...any) form {
	f.prefix += fmt.Sprint(prefix...) + "/"
	return f
}

// A special stands in for the rows of some keys. One that is nil leaves its key out.
type special map[string]func(level.Field)

// fields shows all the keys of a part that have a use, and reports whether one was changed. A group of keys is folded
// away until it is opened, or one of them is given a value.
func (f form) fields(part any, specials special) (changed bool) {
	var fields []level.Field
	groups := []string{""}
	for _, field := range level.Fields(part) {
		if row, isSpecial := specials[field.Key]; !field.Applies || isSpecial && row == nil {
			continue
		}
		set := field.Set
		field.Set = func(value any) { set(value); changed = true }
		fields = append(fields, field)
		if !slices.Contains(groups, field.Group) {
			groups = append(groups, field.Group)
		}
	}
	for _, group := range groups {
		inGroup := slices.DeleteFunc(slices.Clone(fields), func(field level.Field) bool { return field.Group != group })
		if group != "" && !f.fold(group, slices.ContainsFunc(inGroup, isGiven)) {
			continue
		}
		for i, field := range inGroup {
			switch row := specials[field.Key]; {
			case row != nil:
				row(field)
			case field.Key == "y" && i > 0 && inGroup[i-1].Key == "x":
				f.position(inGroup[i-1], field)
			case field.Key != "x":
				f.field(field)
			}
		}
	}
	return changed
}

func isGiven(field level.Field) bool {
	value := field.Get()
	return !reflect.ValueOf(value).IsZero() && !reflect.DeepEqual(value, field.Default)
}

// fold shows a heading that opens and shuts a group, and reports whether it is open.
func (f form) fold(title string, usually bool) bool {
	open, chosen := f.unfolded[title]
	// It must not shut under the hand of someone who drags its last number through zero.
	open = open || !chosen && (usually || f.Busy() && f.wasOpen[title])
	f.wasOpen[title] = open
	if f.Fold(f.prefix+"group "+title, title, open) {
		f.unfolded[title] = !open
	}
	return open
}

func (f form) field(field level.Field) {
	if field.Type == level.Texts {
		f.list(field)
		return
	}
	row := f.Row(field.Label, field.Help)
	if field.Lines {
		row.Max.Y = f.Next(f.Px(4 * widget.RowHeight)).Max.Y
	}
	if more := f.CheckboxHeight(field.Help, row.Dx()) - row.Dy(); field.Type == level.Toggle && more > 0 {
		row.Max.Y += widget.CutTop(&f.Rest, more).Dy()
	}
	f.value(f.prefix+field.Label, row, field)
}

// bind lets a widget change a field, whose type it must know.
func bind[T comparable](field level.Field, build func(*T)) {
	before, _ := field.Get().(T)
	value := before
	build(&value)
	if value != before {
		field.Set(value)
	}
}

// value shows the widget for one value.
func (f form) value(id string, r image.Rectangle, field level.Field) {
	half := func(i int) image.Rectangle { return widget.Column(r, i, 2, f.Px(widget.Gap)) }
	switch field.Type {
	case level.Text:
		bind(field, func(text *string) { f.text(id, r, field.Spec, text) })
	case level.Picture:
		bind(field, func(name *string) { f.pictures.field(f.Context, id, r, name, field.Role, field.Unset) })
	case level.Choice:
		bind(field, func(word *string) { f.choice(id, r, field.Spec, word) })
	case level.Toggle:
		bind(field, func(on *bool) { f.Checkbox(id, r, field.Help, on) })
	case level.OptionalToggle:
		bind(field, func(on **bool) {
			chosen := slices.Index([]bool{*on == nil, *on != nil && **on, true}, true)
			if f.Choice(id, r, []string{field.Unset, "Yes", "No"}, &chosen) {
				*on = []*bool{nil, new(true), new(false)}[chosen]
			}
		})
	case level.Number:
		bind(field, func(number *float64) { f.NumberField(id, r, number, rangeOf(field.Spec)) })
	case level.Whole:
		bind(field, func(number *int) { f.IntField(id, r, number, rangeOf(field.Spec)) })
	case level.Color:
		bind(field, func(color *texture.Color) { f.ColorField(id, r, color) })
	case level.Gradient:
		bind(field, func(colors *[2]texture.Color) {
			f.ColorField(id+" near", half(0), &colors[0])
			f.ColorField(id+" far", half(1), &colors[1])
		})
	case level.Pair:
		bind(field, func(p *level.Point) { f.point(id, r, p, field.Spec) })
	}
}

func rangeOf(spec level.Spec) widget.Range {
	span := widget.Range{Min: spec.Min, Max: spec.Max, Step: cmp.Or(spec.Step, 1), Unit: spec.Unit}
	if spec.Optional {
		span.Unset = cmp.Or(spec.Unset, "Automatic")
	}
	return span
}

func (f form) text(id string, r image.Rectangle, spec level.Spec, text *string) {
	switch {
	case spec.Refers != 0:
		f.name(id, r, spec, text)
	case spec.Lines:
		f.TextArea(id, r, text, spec.Unset)
	default:
		f.line(id, r, text, spec.Unset)
	}
}

// line is a text field that takes the keyboard if it is awaited.
func (f form) line(id string, r image.Rectangle, text *string, placeholder string) (changed bool) {
	if id == f.awaited {
		f.Focus(id)
		f.awaited = ""
	}
	return f.TextField(id, r, text, placeholder)
}

func (f form) point(id string, r image.Rectangle, p *level.Point, spec level.Spec) {
	for i, value := range []*float64{&p.X, &p.Y} {
		span := rangeOf(spec)
		span.Unit = []string{"x", "y"}[i]
		f.NumberField(id+" "+span.Unit, widget.Column(r, i, 2, f.Px(widget.Gap)), value, span)
	}
}

// position shows the keys x and y in one row.
func (f form) position(x, y level.Field) {
	bind(x, func(east *float64) {
		bind(y, func(south *float64) {
			p := level.Point{X: *east, Y: *south}
			f.point(f.prefix+"Position", f.Row("Position", x.Help), &p, x.Spec)
			*east, *south = p.X, p.Y
		})
	})
}

// choice shows a few words side by side, or more in a menu.
func (f form) choice(id string, r image.Rectangle, spec level.Spec, word *string) {
	words := spec.Choices
	if spec.Unset != "" {
		words = slices.Concat([]string{""}, words)
	}
	labels := make([]string, len(words))
	for i, w := range words {
		labels[i] = cmp.Or(Capital(strings.ReplaceAll(w, "-", " ")), spec.Unset)
	}
	chosen := slices.Index(words, *word)
	if f.TextWidth(f.Small(), strings.Join(labels, "   ")) > r.Dx()-f.Px(12) {
		dropdown(f, id, r, word, words, labels)
	} else if f.Choice(id, r, labels, &chosen) {
		*word = words[chosen]
	}
}

// dropdown shows a menu of labels, each of which stands for a value.
func dropdown[T comparable](f form, id string, r image.Rectangle, value *T, values []T, labels []string) {
	if chosen := slices.Index(values, *value); f.Select(id, r, labels, &chosen) {
		*value = values[chosen]
	}
}

// choose shows a row of labels, each of which stands for a value.
func choose[T comparable](f form, label, explanation string, value *T, values []T, labels ...string) {
	chosen := slices.Index(values, *value)
	if f.Choice(f.prefix+label, f.Row(label, explanation), labels, &chosen) {
		*value = values[chosen]
	}
}

// button adds a button under the widgets of the rows above, and reports whether it was clicked.
func (f form) button(b widget.Button) bool { return f.Button(f.Row("", ""), b) }

// tool cuts a small button off the end of a row, and reports whether it was clicked. Its id is its tip, after the prefix.
func (f form) tool(row *image.Rectangle, icon widget.Icon, tip string, enabled bool) bool {
	return f.Button(widget.CutRight(row, f.Px(24)), widget.Button{Label: f.prefix + tip, Tip: tip, Icon: icon, Bare: true, Disabled: !enabled})
}

// arrange cuts the buttons that remove an entry of a list, and that move it up, off the end of its row. It reports whether
// one was clicked.
func arrange[T any](f form, row *image.Rectangle, list *[]T, i int) bool {
	switch remove, raise := f.tool(row, widget.IconCross, "Remove", true), f.tool(row, widget.IconUp, "Move up", i > 0); {
	case remove:
		*list = slices.Concat((*list)[:i], (*list)[i+1:])
	case raise:
		*list = slices.Concat((*list)[:i-1], []T{(*list)[i], (*list)[i-1]}, (*list)[i+1:])
	default:
		return false
	}
	return true
}
