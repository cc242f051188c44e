package cutter

import (
	"fmt"
	"image"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func colorOf(action int) texture.Color {
	return []texture.Color{widget.Faint, widget.Accent, widget.Good, widget.Caution, 0xffd08cff, widget.Danger}[action+1]
}

// show draws the sheet under its grid. A drag along a row chooses the cells of a strip there.
func (d *Dialog) show(c *widget.Context, r image.Rectangle) {
	c.Box(r, widget.Backdrop)
	bounds := d.picture.Bounds()
	area := ui.Fit(bounds.Size(), c.Pad(r, 8, 8))
	if area.Empty() {
		return
	}
	onScreen := func(part image.Rectangle) image.Rectangle {
		scale := func(p image.Point) image.Point {
			p = p.Sub(bounds.Min)
			return area.Min.Add(image.Pt(p.X*area.Dx()/bounds.Dx(), p.Y*area.Dy()/bounds.Dy()))
		}
		return image.Rectangle{Min: scale(part.Min), Max: scale(part.Max)}
	}
	d.pick(c, area)
	if !c.Drawing() {
		return
	}
	c.Fill(area, widget.Raised)
	c.Texture(area, d.whole)
	if d.Purpose == Whole {
		return
	}
	if count := d.count(); onScreen(d.cell(0, 0)).Dx() >= c.Px(4) && onScreen(d.cell(0, 0)).Dy() >= c.Px(4) {
		for i := range count.X * count.Y {
			c.Stroke(onScreen(d.cell(i%count.X, i/count.X)), c.Hairline(), ui.Fade(texture.White, 0.22))
		}
	}
	for i, t := range d.strips {
		if t.action == unused || d.Purpose == Tiles {
			continue
		}
		box, color, width := onScreen(d.cell(t.first, t.row).Union(d.cell(t.first+t.frames-1, t.row))), colorOf(t.action), c.Hairline()
		if i == d.chosen {
			width *= 2
			c.Fill(box, ui.Fade(color, 0.15))
		}
		c.Stroke(box, width, color)
	}
}

func (d *Dialog) pick(c *widget.Context, area image.Rectangle) {
	t := c.Touch("sheet", area)
	if !t.Pressed && (!t.Moved || c.Drawing()) || len(d.strips) == 0 {
		return
	}
	size, last := d.picture.Bounds().Size(), d.count().Sub(image.Pt(1, 1))
	cellAt := func(p image.Point) image.Point {
		p = p.Sub(area.Min)
		along := func(at, size, most int) int { return max(min((at-d.grid.Margin)/(size+d.grid.Spacing), most), 0) }
		return image.Pt(along(p.X*size.X/area.Dx(), d.grid.Size.X, last.X), along(p.Y*size.Y/area.Dy(), d.grid.Size.Y, last.Y))
	}
	from, to := cellAt(t.From), cellAt(c.Pointer)
	for i, s := range d.strips {
		if t.Pressed && s.row == from.Y && (d.strips[d.chosen].row != from.Y || s.first <= from.X && from.X < s.first+s.frames) {
			d.chosen = i
		}
	}
	if s := &d.strips[d.chosen]; t.Moved && s.row == from.Y {
		s.first, s.frames = min(from.X, to.X), min(max(from.X-to.X, to.X-from.X)+1, texture.MaxFrames)
		d.changed()
	}
}

// play shows the chosen strip as it will move.
func (d *Dialog) play(c *widget.Context, r image.Rectangle) {
	c.Box(r, widget.Backdrop)
	if !c.Drawing() || len(d.strips) == 0 {
		return
	}
	t := d.strips[d.chosen]
	cell := d.cell(t.first+int(c.Input.Time.Seconds()*d.fps)%t.frames, t.row)
	if d.frames[cell] == nil {
		d.frames[cell] = texture.New(imagefile.Crop(d.cutOut, cell))
	}
	r = c.Pad(r, 8, 8)
	c.Texture(ui.FitTexture(d.frames[cell], widget.CutLeft(&r, r.Dy())), d.frames[cell])
	widget.CutLeft(&r, c.Px(12))
	title := "Not used"
	if t.action != unused {
		title = d.Purpose.actions()[t.action].label
	}
	c.TextIn(widget.CutTop(&r, c.Px(22)), ui.AlignLeft, c.Strong(), colorOf(t.action), fmt.Sprintf("Row %d: %s", t.row+1, title))
	c.Paragraph(r, ui.AlignLeft, c.Small(), widget.Muted, "Click a row of the picture to see it move, or drag along it to choose its frames.")
	c.WakeIn(time.Duration(float64(time.Second) / d.fps / 2))
}
