package editor

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
)

// drawMap returns the pixels of the map pane, drawn without taking in any work from the background.
func (u *user) drawMap() (pixels []texture.Color) {
	u.Input.Next(0)
	frame, area := u.e.gui.Run(u.Input, u.e.build).Frame, u.e.plan.View.Area
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels = append(pixels, frame.Row(y)[area.Min.X:area.Max.X]...)
	}
	return pixels
}

func TestTheMapThatIsKeptBetweenFramesIsNeverStale(t *testing.T) {
	atHome(t)
	u, random := launchSized(t, "showcase", image.Pt(900, 640), 1), rand.New(rand.NewPCG(1, 2))
	for step := range 40 {
		u.e.workspace.Choose([]tool.ID{tool.Brush, tool.Eraser, tool.Thing, tool.Lamp, tool.Segment, tool.Select}[random.IntN(6)])
		x, y := 8+random.IntN(20), 12+random.IntN(20)
		u.stroke(x, y, x+random.IntN(3), y+random.IntN(3))
		switch random.IntN(8) {
		case 0:
			u.ctrl(ui.KeyZ)
		case 1:
			u.problems() // Its verdicts are hatched.
		case 2:
			u.e.plan.HideReach = !u.e.plan.HideReach
		}
		kept := u.drawMap()
		u.e.plan.HideGrid = true // Another look paints all of it again.
		u.drawMap()
		u.e.plan.HideGrid = false
		if !slices.Equal(kept, u.drawMap()) {
			t.Fatalf("the map is out of date after step %d", step)
		}
	}
}
