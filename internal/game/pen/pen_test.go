package pen

import (
	"image"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/internal/ui"
)

func TestNoHintsLeaveNoPanel(t *testing.T) {
	canvas := ui.Canvas{}.Resized(image.Pt(320, 200))
	canvas.Fill(canvas.Bounds(), Paper)
	before := slices.Clone(canvas.Frame().Pix)
	New(canvas, canvas.Bounds(), 1).HintColumn(image.Pt(20, 180), 15, 1)
	if !slices.Equal(canvas.Frame().Pix, before) {
		t.Error("something was drawn")
	}
}
