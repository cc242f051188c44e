package explain

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

var (
	lensLabels = [dda.Lenses]string{"Plane", "Angular", "Fisheye"}
	lensNotes  = [dda.Lenses]string{
		"Rays go through evenly spaced points of a flat plane, and depth is measured along the heading. Straight lines stay straight.",
		"Rays are at even angles, and each distance is multiplied by a cosine. A wall that you face is flat, but others bend a little.",
		"Rays are at even angles, and nothing is corrected. The ends of a wall are further off than its middle, so they are drawn smaller.",
	}
	falloffs      = [...]level.Falloff{level.InverseSquare, level.Linear, level.NoFalloff}
	falloffLabels = [len(falloffs)]string{"Inverse square", "Linear", "None"}
)

// narrowestFOV is where the slider starts.
const narrowestFOV = 10

// lensesDemo is the picture, large, with the camera's settings beside it.
type lensesDemo struct {
	*stage
	chart    chart
	viewport viewport
	look     level.Look
	// dragged is where the pointer last was while it turned the picture.
	dragged image.Point
}

func newLensesDemo(s *stage) demo {
	d := &lensesDemo{stage: s, look: s.world.Level.Look}
	d.viewport.look = &d.look
	s.visitor.camera.FOV = s.visitor.camera.View(1, 1).FOV
	return d
}

func (d *lensesDemo) advance(float64) { d.walk() }

func (d *lensesDemo) build(area image.Rectangle) {
	side := widget.CutRight(&area, d.Px(290))
	widget.CutRight(&area, d.Px(gap))
	settings := widget.CutTop(&side, d.Px(336))
	widget.CutTop(&side, d.Px(gap))

	camera := &d.visitor.camera
	d.command(camera, area)
	d.buildSettings(camera, d.Form(d.card(settings)))
	d.chart.carry(d.stage)
	if !d.Drawing() {
		return
	}
	d.viewport.draw(d.stage, area, area.Size(), *camera)
	d.chart.follow(d.stage, side, camera.Position, d.chart.castFan(d.stage, camera.View(dda.PlaneWidth, 1)), 6, 28)
	d.chart.draw(d.stage, 0.3)
	d.chart.drawFan(d.stage, camera.Position, 10, plan.CameraColor)
	plan.Arrow(d.Canvas, d.chart.View, camera.Position, camera.Angle, plan.CameraColor)
}

func (d *lensesDemo) command(camera *dda.Camera, picture image.Rectangle) {
	if d.letterAction("Next lens", 'l', ui.PadA) {
		camera.Lens = (camera.Lens + 1) % dda.Lenses
	}
	if d.letterAction("Next falloff", 'f', ui.PadX) {
		d.look.Falloff = falloffs[(slices.Index(falloffs[:], d.look.Falloff)+1)%len(falloffs)]
	}
	if d.letterAction("Textures on or off", 't', ui.PadY) {
		d.viewport.untextured = !d.viewport.untextured
	}
	d.tell("Wheel", "Field of view")
	d.tellWalking()

	const notch = 5
	camera.FOV += notch * float64(d.takeMoreOrLess()-d.TakeWheel(d.Window()).Y)
	t := d.Touch("picture", picture)
	d.Point(t, ui.CursorResizeX)
	if t.Held && !t.Pressed {
		camera.Angle -= float64(d.Pointer.X-d.dragged.X) * camera.FOV / float64(picture.Dx())
	}
	d.dragged = d.Pointer
}

func (d *lensesDemo) buildSettings(camera *dda.Camera, form *widget.Form) {
	form.Heading("Lens")
	if lens := int(camera.Lens); d.Choice("lens", form.Wide(), lensLabels[:], &lens) {
		camera.Lens = dda.Lens(lens)
	}
	note := form.Next(d.Px(84))
	d.drawSpread(widget.CutRight(&note, d.Px(80)), *camera)
	d.Paragraph(note, ui.AlignLeft, d.Small(), widget.Muted, lensNotes[camera.Lens])

	form.Heading("Field of view")
	row := form.Wide()
	value := widget.CutRight(&row, d.Px(40))
	d.slider("field of view", row, &camera.FOV, narrowestFOV, math.Floor(camera.Lens.MaxFOV()))
	d.TextIn(value, ui.AlignRight, d.bold(14), widget.Ink, fmt.Sprintf("%.0f°", camera.FOV))
	working := fmt.Sprintf("160 / tan %g°", math.Round(camera.FOV)/2)
	if camera.Lens == dda.Fisheye {
		working = fmt.Sprintf("320 / %.2f radians", dda.Radians(camera.FOV))
	}
	form.Note(widget.Muted, fmt.Sprintf("Plane's distance: %s = %.0f", working, camera.View(dda.PlaneWidth, 1).Distance))

	form.Heading("Shading")
	if falloff := slices.Index(falloffs[:], d.look.Falloff); d.Choice("falloff", form.Wide(), falloffLabels[:], &falloff) {
		d.look.Falloff = falloffs[falloff]
	}
	textured := !d.viewport.untextured
	d.Checkbox("textures", form.Wide(), "Textures", &textured)
	d.viewport.untextured = !textured
}

// drawSpread draws a few of a lens's rays, each as long as one unit of depth. Their tips are on a line or on a circle.
func (d *lensesDemo) drawSpread(r image.Rectangle, camera dda.Camera) {
	const rays = 13
	camera.Angle = -90
	view := camera.View(rays, 1)
	var tips [rays]ui.Point
	wide, low := 0.5, 0.0
	for i := range tips {
		tips[i] = ui.Point(view.Ray(i).Dir)
		wide, low = max(wide, tips[i].X), max(low, tips[i].Y)
	}
	size := (float64(r.Dx()) - d.points(10)) / max(2*wide, 1+low)
	eye := ui.Middle(r).Add(ui.Pt(0, size*(1-low)/2))
	for i := range tips {
		tips[i] = eye.Add(tips[i].Mul(size))
		d.Line(eye, tips[i], d.points(0.9), ui.Fade(plan.CameraColor, 0.7))
	}
	d.Polyline(tips[:], d.points(1.5), sliceColor)
	d.Circle(eye, d.points(2.5), plan.CameraColor)
}
