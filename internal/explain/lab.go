package explain

import (
	"image"
	"strconv"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A Lab is the demonstrations, as a [ui.App] that fills the window. It borrows a scene, in which it opens doors and lets
// time pass, and [Lab.Close] gives that back as it was.
type Lab struct {
	*stage
	topic Topic
	demos [Topics]demo
	done  bool
	// time is the world's when it was borrowed.
	time float64
}

// NewLab opens a topic, with the viewer where a camera is.
func NewLab(renderer *render.Renderer, scene *render.Scene, camera dda.Camera, topic Topic) *Lab {
	l := &Lab{stage: newStage(renderer, scene, camera), topic: topic, time: scene.World().Time}
	l.visitor.place(camera.Position)
	for t := range Topics {
		l.demos[t] = topics[t].demo(l.stage)
	}
	return l
}

// Topic returns the topic on show.
func (l *Lab) Topic() Topic { return l.topic }

// Done reports whether the user has asked to leave.
func (l *Lab) Done() bool { return l.done }

// Close puts the world back as it was.
func (l *Lab) Close() {
	l.visitor.leave()
	l.world.Time = l.time
}

// Update implements [ui.App].
func (l *Lab) Update(in *ui.Input) ui.Output {
	const longestFrame = 0.1
	seconds := min(in.Elapsed.Seconds(), longestFrame)
	l.world.Time += seconds
	l.read(in, seconds)
	l.demos[l.topic].advance(seconds)
	out := l.Run(&l.input, l.build)
	out.Sleep = 0
	return out
}

func (l *Lab) build() {
	area := l.Window()
	l.Fill(area, widget.Backdrop)
	l.buildHeader(widget.CutTop(&area, l.Px(42)))

	caption, font := l.Pad(widget.CutTop(&area, l.Px(58)), gap+2, 0), l.font(14)
	text := topics[l.topic].caption
	caption.Min.Y += (caption.Dy() - l.ParagraphHeight(font, text, caption.Dx())) / 2
	l.Paragraph(caption, ui.AlignLeft, font, widget.Ink, text)

	l.footer = l.Pad(widget.CutBottom(&area, l.Px(42)), gap, 9)
	l.demos[l.topic].build(l.Pad(area, gap, 0))
}

func (l *Lab) buildHeader(r image.Rectangle) {
	l.Fill(r, widget.Panel)
	l.Fill(widget.CutBottom(&r, l.Hairline()), widget.Seam)
	r = l.Pad(r, gap, 7)
	l.TextIn(widget.CutLeft(&r, l.Px(190)).Add(image.Pt(l.Px(2), 0)), ui.AlignLeft, l.bold(15), texture.White, "How raycasting works")

	for t := range Topics {
		tab := widget.CutLeft(&r, l.hintWidth("1", t.Title())+l.Px(8))
		if t == l.topic {
			l.Box(tab, widget.Selected)
		}
		if l.hint(tab, strconv.Itoa(int(t)+1), t.Title(), t == l.topic) || l.TakeKey(ui.Key1+ui.Key(t), ui.KeyNum1+ui.Key(t)) {
			l.topic = t
		}
		widget.CutLeft(&r, l.Px(4))
	}
	if l.TakeKey(ui.PadLeftShoulder) || l.Mods == ui.Shift && l.TakeKey(ui.KeyTab) {
		l.topic = (l.topic + Topics - 1) % Topics
	} else if l.TakeKey(ui.PadRightShoulder) || l.Mods == 0 && l.TakeKey(ui.KeyTab) {
		l.topic = (l.topic + 1) % Topics
	}
	if l.hint(widget.CutRight(&r, l.hintWidth("Esc", "Back")), "Esc", "Back", false) || l.TakeKey(ui.KeyEscape, ui.PadB) {
		l.done = true
	}
}
