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
	program := p.Program
	if !c.lessons && len(p.Lean) > 0 {
		program = p.Lean
	}
	var picture, page bytes.Buffer
	if err := png.Encode(&picture, icon.Of(c.label.Icon, 64)); err != nil {
		return nil, err
	}
	const partSize = 128 << 10 // Each part moves the loading bar.
	var parts []template.HTML
	for part := range slices.Chunk(asText(slices.Concat(program, game)), partSize) {
		parts = append(parts, template.HTML(part))
	}
	err = template.Must(template.New("").Parse(pageTemplate)).Execute(&page, map[string]any{
		"Title":       c.label.Title,
		"Icon":        template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture.Bytes())),
		"Runtime":     template.JS(p.Script),
		"Start":       template.JS(startScript),
		"Parts":       parts,
		"ProgramSize": len(program),
		"Size":        len(program) + len(game),
		"Licenses":    c.licenses(p),
	})
	return page.Bytes(), err
}

// unsafeInHTML are the characters that a browser would change, or act on, within a script element.
const unsafeInHTML = "\x00\r<"

// asText puts seven bits in each byte of UTF-8, which makes a page a seventh smaller than base64 would. Seven bits that
// are unsafe share a character of two bytes with the seven after them; start.js undoes it all.
func asText(data []byte) (text []rune) {
	var bits, count uint
	next := func() rune {
		if count < 7 {
			bits, count = bits<<8, count+8
			if len(data) > 0 {
				bits, data = bits|uint(data[0]), data[1:]
			}
		}
		count -= 7
		return rune(bits >> count & 127)
	}
	for left := 8 * len(data); left > 0; left -= 7 {
		character := next()
		if i := strings.IndexRune(unsafeInHTML, character); i >= 0 {
			character, left = rune(i+1)<<7|next(), left-7
		}
		text = append(text, character)
	}
	return text
}
