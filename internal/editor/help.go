package editor

import (
	"image"

	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A topic is a heading, and pairs of a short thing and what it means.
type topic struct {
	heading string
	rows    [][2]string
}

// helpTopics has what the menus cannot show.
func helpTopics() []topic {
	return []topic{
		{"A first level", [][2]string{
			{"Walls", "Drag on the map. The Shapes tool draws whole rooms."},
			{"A locked door", "Choose Gold door in the palette, and click on a wall."},
			{"Key and exit", "Choose Gold key, and click on the floor. Do the same with Exit."},
			{"Light", "Press L, and click on the floor."},
			{"Play", "Press F5. Escape comes back."},
		}},
		{"Going further", [][2]string{
			{"Levers, lifts", "Press 6, choose one, and click its cause and then its effect."},
			{"What has fired", "Press F2 while playing, to see the triggers and the flags."},
			{"Upstairs", "Add a storey and paint its floor. Press U, and drag a ramp up to it."},
			{"Your own art", "Drop pictures, sprite sheets and sounds on the window."},
			{"A whole game", "File > New game. F4 goes between its page and the level."},
			{"For a friend", "File > Export makes one web page or one program."},
		}},
		{"On the map", [][2]string{
			{"Right click", "Erase, or remove the object under the pointer"},
			{"Alt+click", "Take what is there in hand"},
			{"Wheel", "Zoom at the pointer"},
			{"Space+drag", "Pan; so do the middle button and the arrow keys"},
			{"Ctrl+drag", "Move or turn an object without snapping"},
			{"C", "Put the camera at the pointer. Hold it to aim."},
		}},
		{"With the pointer in the 3D view", [][2]string{
			{"W A S D, Q E", "Fly, sink and rise. Shift is faster."},
			{"Space+drag", "Look round; so do a right drag and the arrow keys"},
			{"Click", "Paint a face, a floor or a ceiling. Shift paints all four faces."},
		}},
	}
}

func (e *Editor) showHelp() {
	e.push(func(c *widget.Context) (over bool, _ func()) {
		c.Dialog("Getting started", image.Pt(c.Px(540), c.Px(560+widget.DialogButtonsHeight)), func(body image.Rectangle) {
			over = c.DialogButtons(&body, widget.Button{Label: "Close", Primary: true}) != "" || c.TakeKey(ui.KeyEscape, ui.KeyF1)
			body.Min.X, body.Max.X = body.Min.X-c.Px(widget.Margin), body.Max.X+c.Px(widget.Margin)
			c.Scroll("help", body, func(f *widget.Form) {
				for _, t := range helpTopics() {
					f.Heading(t.heading)
					for _, pair := range t.rows {
						row := widget.CutTop(&f.Rest, c.Px(22))
						c.Label(widget.CutLeft(&row, c.Px(120)), widget.Accent, pair[0])
						c.Label(row, widget.Ink, pair[1])
					}
				}
			})
		})
		return over, nil
	})
}
