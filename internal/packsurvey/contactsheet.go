package packsurvey

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// The layout of a contact sheet, in pixels.
const (
	sheetColumns = 10
	sheetPicture = 128
	sheetGap     = 12
	sheetLine    = 16
	sheetHeading = 48

	maxOnSheet = 400 // Textures, which keeps the sheet within the size of the largest picture.
)

// ContactSheet draws every texture over its name, and under that the names that it is matched to or else its size.
// It returns a PNG file. The survey must have been made with thumbnails.
func (s *Survey) ContactSheet() ([]byte, error) {
	var (
		paper, tray = texture.RGB(0x1c, 0x1e, 0x24), texture.RGB(0x34, 0x38, 0x42)
		ink, faint  = texture.RGB(0xe8, 0xe8, 0xec), texture.RGB(0x90, 0x96, 0xa4)
		gold, red   = texture.RGB(0xf0, 0xc0, 0x60), texture.RGB(0xf0, 0x70, 0x60)
		font        = ui.Regular(12)
		step        = image.Pt(sheetPicture+sheetGap, sheetPicture+2*sheetLine+sheetGap)
	)
	infos, heading := s.infos, s.title()
	if len(infos) > maxOnSheet {
		infos, heading = infos[:maxOnSheet], fmt.Sprintf("%s: the first %d of %d textures", heading, maxOnSheet, len(infos))
	}
	standsFor := map[string][]string{}
	for _, match := range s.matches {
		standsFor[match.Texture] = append(standsFor[match.Texture], match.Name)
	}

	rows := (len(infos) + sheetColumns - 1) / sheetColumns
	frame := render.NewFrame(sheetGap+sheetColumns*step.X, sheetHeading+rows*step.Y)
	canvas := ui.NewCanvas(frame)
	canvas.Fill(frame.Bounds(), paper)
	canvas.TextIn(image.Rect(sheetGap, 0, frame.Width-sheetGap, sheetHeading), ui.AlignLeft, ui.Bold(18), ink, heading)
	for i, info := range infos {
		corner := image.Pt(sheetGap+i%sheetColumns*step.X, sheetHeading+i/sheetColumns*step.Y)
		box := image.Rect(0, 0, sheetPicture, sheetPicture).Add(corner)
		name := image.Rect(box.Min.X, box.Max.Y+2, box.Max.X, box.Max.Y+2+sheetLine)
		note, noteColor := describe(info), faint
		canvas.Fill(box, tray)
		if info.Fault != nil {
			note, noteColor = "cannot be read", red
		} else if info.Thumbnail != nil {
			canvas.Texture(ui.FitTexture(info.Thumbnail, box), info.Thumbnail)
		}
		if names := standsFor[info.Name]; names != nil {
			note, noteColor = "as "+strings.Join(names, ", "), gold
		}
		canvas.TextIn(name, ui.AlignLeft, font, ink, info.Name)
		canvas.TextIn(name.Add(image.Pt(0, sheetLine)), ui.AlignLeft, font, noteColor, note)
	}

	var encoded bytes.Buffer
	err := png.Encode(&encoded, frame.RGBA())
	return encoded.Bytes(), err
}
