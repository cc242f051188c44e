package render

import (
	_ "embed"
	"fmt"
	"math"
	"syscall/js"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
)

//go:embed testdata/textbook.js
var textbookScript string

// BenchmarkInBrowser times the hall beside a textbook raycaster in JavaScript. Run it with scripts/test-in-chromium.sh.
func BenchmarkInBrowser(b *testing.B) {
	l := hall(hallSide, true)
	scene := sceneOf(b, l)
	var cells []any
	for i := range hallSide * hallSide {
		cells = append(cells, int(l.Map.At(i%hallSide, i/hallSide)))
	}
	for _, size := range [][2]int{{320, 200}, {1280, 720}} {
		name := fmt.Sprintf("%dx%d/", size[0], size[1])
		b.Run(name+"textbook", func(b *testing.B) {
			const radians = math.Pi / 180
			draw := js.Global().Get("Function").New("side", "map", "width", "height", textbookScript).Invoke(hallSide, cells, size[0], size[1])
			timeFrames(b, scene.world, tour(), func(c dda.Camera) {
				draw.Invoke(c.Position.X/dda.TileSize, c.Position.Y/dda.TileSize, c.Angle*radians, 60*radians)
			})
		})
		b.Run(name+"gridcast", func(b *testing.B) {
			frame, r := NewFrame(size[0], size[1]), newTestRenderer(b, 1)
			timeFrames(b, scene.world, tour(), func(c dda.Camera) { r.Draw(frame, scene, c) })
		})
	}
}
