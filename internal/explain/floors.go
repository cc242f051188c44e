package explain

import (
	_ "embed"
	"fmt"
	"image"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

//go:embed bridge.toml
var bridgeLevel string

// floorsDemo is a cut along one column's ray, beside the picture.
type floorsDemo struct {
	*stage
	section  section
	viewport viewport
	column   int
	stepper  stepper
	// bridge is a level of its own, and onBridge whether that shows in place of the stage's.
	bridge   setting
	onBridge bool
}

func newFloorsDemo(s *stage) demo {
	l, _ := level.Parse("bridge.toml", []byte(bridgeLevel))
	w := world.New(l)
	return &floorsDemo{
		stage: s, column: dda.PlaneWidth * 9 / 16, onBridge: len(s.world.Level.Storeys) == 0,
		bridge: setting{render.NewScene(w, s.scene.Textures()), w, newVisitor(w, w.CameraAt(l.StartPose()))},
	}
}

// inSetting does something with the chosen level on the stage.
func (d *floorsDemo) inSetting(do func()) {
	if d.onBridge {
		swap := func() { d.setting, d.bridge = d.bridge, d.setting }
		swap()
		defer swap()
	}
	do()
}

func (d *floorsDemo) advance(float64) { d.inSetting(d.walk) }

func (d *floorsDemo) build(area image.Rectangle) {
	d.inSetting(func() {
		picture, side := d.cutPicture(&area, 400)

		t := d.Touch("picture", picture)
		d.Point(t, ui.CursorCrosshair)
		if t.Hovered && d.Event().Kind == ui.Move && !d.stepper.stepping {
			d.column = (d.Pointer.X - picture.Min.X) * dda.PlaneWidth / picture.Dx()
		}
		d.section.cut(d.stage, d.visitor.camera.View(dda.PlaneWidth, dda.PlaneHeight), d.column)
		d.command()
		if !d.Drawing() {
			return
		}
		d.Within(area, func() { d.section.draw(d.stage, area, d.reached()) })
		d.frame(area)
		d.viewport.draw(d.stage, picture, image.Pt(dda.PlaneWidth, dda.PlaneHeight), d.visitor.camera)
		d.Within(picture, func() { d.drawColumn(picture) })
		d.drawStory(d.card(side))
	})
}

func (d *floorsDemo) command() {
	d.stepper.command(d.stage, len(d.section.steps)-1)
	if d.letterAction("The level or the bridge", 'l', ui.PadUp) {
		d.onBridge, d.stepper = !d.onBridge, stepper{}
	}
	d.tellWalking()
}

func (d *floorsDemo) reached() int { return d.stepper.reached(len(d.section.steps) - 1) }

// drawColumn marks the chosen column in the picture, with each row in the colour of what took it.
func (d *floorsDemo) drawColumn(picture image.Rectangle) {
	zoom := float64(picture.Dy()) / dda.PlaneHeight
	x, width := picture.Min.X+int((float64(d.column)+0.5)*zoom), d.Px(2.5)
	d.Fill(image.Rect(x-width-d.Hairline(), picture.Min.Y, x+width+d.Hairline(), picture.Max.Y), texture.Black)
	for row := range dda.PlaneHeight {
		if end := &d.section.ends[row]; end.step <= d.reached() {
			d.Fill(image.Rect(x-width, picture.Min.Y+int(float64(row)*zoom), x+width, picture.Min.Y+int(float64(row+1)*zoom)), surfaceColor(end.Surface))
		}
	}
}

// drawStory says how the windows have fared, and what the colours mean.
func (d *floorsDemo) drawStory(r image.Rectangle) {
	text := fmt.Sprintf("After %d steps no row is open, and the walk ends. Each pixel of the column was drawn once.", d.reached())
	if open := d.section.windows(d.reached()); len(open) > 0 {
		var rows []string
		for _, w := range open {
			rows = append(rows, fmt.Sprintf("%d to %d", w.top, w.bottom-1))
		}
		windows := "one window is"
		if len(open) > 1 {
			windows = fmt.Sprintf("%d windows are", len(open))
		}
		text = fmt.Sprintf("At step %d, %s open: rows %s.", d.reached(), windows, strings.Join(rows, " and "))
	}
	d.Paragraph(widget.CutTop(&r, d.Px(64)), ui.AlignLeft, d.font(14), widget.Ink, text)
	for _, entry := range []struct {
		color texture.Color
		text  string
	}{
		{surfaceColor(world.Floor), "Rows that a floor took"},
		{surfaceColor(world.Ceiling), "Rows that a ceiling or an underside took"},
		{surfaceColor(world.Wall), "Rows that a wall, a step or an edge took"},
		{surfaceColor(world.Nothing), "Sky, or the distance"},
		{windowColor, "The windows that are still open"},
	} {
		line := widget.CutTop(&r, d.Px(26))
		d.Box(widget.Centered(widget.CutLeft(&line, d.Px(14)), image.Pt(d.Px(14), d.Px(14))), entry.color)
		widget.CutLeft(&line, d.Px(10))
		d.Label(line, widget.Muted, entry.text)
	}
}
