package cutter

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// The answers that the dialog gives.
const (
	Add    = "Add"
	Cancel = "Cancel"
	AsMap  = "Open as a map"
)

// A Dialog lets the user correct a guess.
type Dialog struct {
	*Sheet
	// Name is what the textures are called.
	Name string
	// Takers names what is there already to take a sheet of each purpose, and Gives is whether it is to.
	Takers map[Purpose]string
	Gives  bool
	// IsMap offers to open the picture as a level.
	IsMap bool

	// unturned is the sheet as it came, while so many of its rows are turned.
	unturned   *Sheet
	turnedRows int

	whole *texture.Texture
	// chosen is the index of the strip that plays.
	chosen int
	// frames are the cells that have been shown, and problem what is wrong with the sheet, since it last changed.
	frames  map[image.Rectangle]*texture.Texture
	problem error
}

// Build shows the dialog, and returns the answer that was given in this pass, if any.
func (d *Dialog) Build(c *widget.Context) (answer string) {
	if d.whole == nil {
		d.whole = texture.New(d.cutOut)
		d.changed()
	}
	c.Dialog("Cut up a picture", image.Pt(c.Px(940), c.Px(560)), func(body image.Rectangle) {
		if c.Typing() && c.TakeKey(ui.KeyEnter, ui.KeyNumEnter, ui.KeyEscape) { // There is more to check after one number.
			c.Blur()
		}
		buttons := []widget.Button{{Label: Cancel}, {Label: Add, Primary: true, Disabled: d.problem != nil || strings.TrimSpace(d.Name) == ""}}
		if d.IsMap {
			buttons = slices.Insert(buttons, 0, widget.Button{Label: AsMap, Tip: "Each pixel is a cell"})
		}
		answer = c.DialogButtons(&body, buttons...)
		side := widget.CutRight(&body, c.Px(400))
		widget.CutRight(&body, c.Px(16))
		d.settings(c, side)
		if d.problem != nil {
			c.Label(widget.CutBottom(&body, c.Px(22)), widget.Danger, panel.Sentence(d.problem.Error())+".")
		}
		if len(d.Purpose.actions()) > 0 {
			d.play(c, widget.CutBottom(&body, min(c.Px(140), body.Dy()/3)))
			widget.CutBottom(&body, c.Px(8))
		}
		d.show(c, body)
		if c.TakeKey(ui.KeyEscape) {
			answer = Cancel
		}
	})
	return answer
}

func (d *Dialog) changed() {
	d.frames, d.chosen = map[image.Rectangle]*texture.Texture{}, min(d.chosen, max(len(d.strips)-1, 0))
	_, d.problem = d.Cuts()
}

func (d *Dialog) settings(c *widget.Context, r image.Rectangle) {
	f, grid, purpose := c.Form(r), d.grid, int(d.Purpose)
	f.Choice("purpose", f.Next(f.Px(28)), []string{"Enemy", "Weapon", "Animation", "Tiles", "One picture"}, &purpose)
	f.Space(widget.Gap)
	f.TextField("sheet name", f.Row("Name", "A stock name, such as guard or brick, replaces the stock pictures"), &d.Name, "")
	if d.turnedRows > 0 { // It takes the place of three rows, so that nothing moves.
		f.Paragraph(f.Pad(f.Wide().Union(f.Wide()).Union(f.Wide()), 0, 8), ui.AlignLeft, f.Small(), widget.Muted,
			"Each column of the top rows has become a row. To change the grid, first set Facings across to 0.")
	} else if d.Purpose != Whole {
		d.gridFields(f)
	}
	if d.grid != grid || Purpose(purpose) != d.Purpose {
		d.Repurpose(Purpose(purpose))
		d.changed()
	}
	if len(d.Purpose.actions()) > 0 {
		f.NumberField("speed", f.Row("Speed", ""), &d.fps, widget.Range{Min: 1, Max: 60, Step: 1, Unit: "frames a second"})
	}
	d.turnField(f)
	if taker := d.Takers[d.Purpose]; taker != "" {
		f.Checkbox("give", f.Row("", ""), "Make it the sprite of "+taker, &d.Gives)
	}
	f.Space(widget.Gap)
	switch d.Purpose {
	case Whole:
		f.Note(widget.Muted, "The picture is used as it is. If it holds several, say above what they are, and then how large a cell is.")
	case Tiles:
		f.Note(widget.Muted, fmt.Sprintf("Each cell becomes a picture for walls, floors or things: %s-1, %[1]s-2 and so on.", d.Name))
	default:
		d.stripList(c, f.Rest)
	}
}

func (d *Dialog) gridFields(f *widget.Form) {
	size, count := d.picture.Bounds().Size(), d.count()
	pair := func(label, help string, values [2]*int, units [2]string, least int, most image.Point) (changed bool) {
		row := f.Row(label, help)
		for i, most := range []int{most.X, most.Y} {
			span := widget.Range{Min: float64(least), Max: float64(most), Step: 1, Unit: units[i]}
			changed = f.IntField(units[i], widget.Column(row, i, 2, f.Px(widget.Gap)), values[i], span) || changed
		}
		return changed
	}
	divide := pair("Cells", "", [2]*int{&count.X, &count.Y}, [2]string{"across", "down"}, 1, size)
	pair("Size of a cell", "In pixels", [2]*int{&d.grid.Size.X, &d.grid.Size.Y}, [2]string{"wide", "high"}, 1, size)
	if pair("Gaps", "The pixels between the cells, and round all of them", [2]*int{&d.grid.Spacing, &d.grid.Margin}, [2]string{"between", "around"}, 0, size.Div(4)) || divide {
		d.grid, _ = d.grid.Divide(size, image.Pt(max(count.X, 1), max(count.Y, 1)))
		d.grid.Size = image.Pt(max(d.grid.Size.X, 1), max(d.grid.Size.Y, 1))
	}
}

// turnField is for sheets whose facings run across.
func (d *Dialog) turnField(f *widget.Form) {
	original, rows := cmp.Or(d.unturned, d.Sheet), 0
	if count := original.count(); d.Purpose == Enemy && count.X >= 2 && count.X <= len(facings()) && count.Y > 0 {
		rows = d.turnedRows
		f.IntField("turned", f.Row("Facings across", "If the top rows show a figure from each side, say how many of them do"), &rows,
			widget.Range{Min: 1, Max: float64(min(count.Y, mostRows)), Step: 1, Unit: "rows", Unset: "No, they run down"})
	}
	if rows == d.turnedRows {
		return
	}
	original.Repurpose(d.Purpose)
	d.Sheet, d.unturned, d.turnedRows = original, nil, rows
	if rows > 0 {
		d.Sheet, d.unturned = original.turned(rows), original
	}
	d.whole = texture.New(d.cutOut)
	d.changed()
}

// Rearranged returns the picture that the cuts are of if that is not the one that was given, and otherwise nil.
func (d *Dialog) Rearranged() image.Image {
	if d.turnedRows == 0 {
		return nil
	}
	return d.picture
}

// columns returns the parts of a row of the list: the row's number, its action and facing, its cells, and a button.
func columns(c *widget.Context, row image.Rectangle) (parts [6]image.Rectangle) {
	for i, points := range []float64{34, 96, 112, 52, 52, 28} {
		parts[i] = widget.CutLeft(&row, c.Px(points))
		widget.CutLeft(&row, c.Px(widget.Gap-1))
	}
	return parts
}

func (d *Dialog) stripList(c *widget.Context, r image.Rectangle) {
	head := columns(c, widget.CutTop(&r, c.Px(18)))
	for i, title := range []string{"Row", "Action", "Facing", "From", "Frames"} {
		c.TextIn(head[i], ui.AlignLeft, c.Small(), widget.Muted, title)
	}
	r.Min.X, r.Max.X = r.Min.X-c.Px(widget.Margin), r.Max.X+c.Px(widget.Margin)
	c.Scroll("strips", r, func(f *widget.Form) {
		for i := range d.strips {
			before := d.strips[i]
			d.stripRow(c, i, f.Wide())
			if d.strips[i] != before {
				d.chosen = i
				d.changed()
			}
		}
	})
}

func (d *Dialog) stripRow(c *widget.Context, i int, row image.Rectangle) {
	t, parts, id := &d.strips[i], columns(c, row), fmt.Sprint("strip ", i, "/")
	if c.ListRow(id+"row", parts[0], i == d.chosen).Clicked {
		d.chosen = i
	}
	c.TextIn(parts[0], ui.AlignCenter, c.Strong(), colorOf(t.action), strconv.Itoa(t.row+1))
	labels := []string{"Not used"}
	for _, a := range d.Purpose.actions() {
		labels = append(labels, a.label)
	}
	action := t.action + 1
	c.Select(id+"action", parts[1], labels, &action)
	t.action = action - 1
	if t.action == unused {
		return
	}
	if d.Purpose != Weapon {
		c.Select(id+"facing", parts[2], facings(), &t.facing)
	}
	across, from := d.count().X, t.first+1
	c.IntField(id+"from", parts[3], &from, widget.Range{Min: 1, Max: float64(across), Step: 1})
	t.first, t.frames = from-1, min(t.frames, across-from+1)
	c.IntField(id+"frames", parts[4], &t.frames, widget.Range{Min: 1, Max: float64(min(across-t.first, texture.MaxFrames)), Step: 1})
	if c.Button(parts[5], widget.Button{Label: id + "split", Tip: "Split it in two, for a row that holds several actions", Icon: widget.IconPlus, Bare: true, Disabled: t.frames < 2}) {
		rest := strip{row: t.row, first: t.first + t.frames/2, frames: t.frames - t.frames/2, action: (t.action + 1) % (len(labels) - 1), facing: t.facing}
		t.frames /= 2
		d.strips = slices.Insert(d.strips, i+1, rest)
	}
}
