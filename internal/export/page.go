package export

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"html/template"
	"image/png"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/internal/export/bundle"
	"github.com/gridcast/gridcast/internal/export/player"
	"github.com/gridcast/gridcast/internal/icon"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed start.js
	startScript string
)

// page returns a web page that holds a player and a game.
func (c *contents) page(p *player.Player) ([]byte, error) {
	game, err := bundle.Append(nil, c.files)
	if err != nil {
		return nil, err
	}
	var picture, page bytes.Buffer
	if err := png.Encode(&picture, icon.Of(c.label.Icon, 64)); err != nil {
		return nil, err
	}
	// Each part moves the loading bar. Seven bytes are eight characters, so no part ends within one.
	const partSize = 7 << 14
	var parts []template.HTML
	for part := range slices.Chunk(slices.Concat(p.Program, game), partSize) {
		parts = append(parts, template.HTML(asText(part)))
	}
	err = template.Must(template.New("").Parse(pageTemplate)).Execute(&page, map[string]any{
		"Title":       c.label.Title,
		"Icon":        template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture.Bytes())),
		"Runtime":     template.JS(p.Script),
		"Start":       template.JS(startScript),
		"Parts":       parts,
		"ProgramSize": len(p.Program),
		"Size":        len(p.Program) + len(game),
		"Licenses":    c.licenses(p),
	})
	return page.Bytes(), err
}

// asText puts seven bits in each character, which makes a page an eighth smaller than base64 would. The few characters
// that HTML would change or act on have 128 added.
func asText(data []byte) string {
	var text strings.Builder
	put := func(bits uint) {
		character := rune(bits & 127)
		if character == 0 || character == '\r' || character == '\n' || character == '<' {
			character += 128
		}
		text.WriteRune(character)
	}
	var bits, count uint
	for _, b := range data {
		for bits, count = bits<<8|uint(b), count+8; count >= 7; count -= 7 {
			put(bits >> (count - 7))
		}
	}
	if count > 0 {
		put(bits << (7 - count))
	}
	return text.String()
}
