package ogmo

import (
	"cmp"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/layered"
)

// A project is what a level refers to by name. A level can do without one.
type project struct {
	AnglesRadians bool
	Layers        []struct {
		Name   string
		Legend map[string]string
	}
	Entities []template
	Tilesets []tileset

	path      string
	templates map[string]template
	// sets has the tilesets that have been asked for, and nil for those that are not there.
	sets map[string]*tileset
	// err is why there is no project.
	err error
}

// A template has what its entities leave out.
type template struct {
	Name         string
	Size, Origin level.Point
}

type tileset struct {
	Label, Path                      string
	TileWidth, TileHeight            int
	TileSeparationX, TileSeparationY int
	TileMarginX, TileMarginY         int

	sheet *layered.Sheet
}

// findProject reads the nearest project. A level does not say which is its own.
func findProject(d *draft.Draft) *project {
	p := &project{templates: map[string]template{}, sets: map[string]*tileset{}, err: errors.New("no .ogmo project lies beside the level or above it")}
	p.path = nearestProject(d)
	if p.path == "" {
		return p
	}
	var text string
	text, p.err = d.ReadText(p.path)
	if p.err == nil {
		_, p.err = layered.Decode(text, "Ogmo", p)
	}
	if p.err != nil {
		d.Warnf(0, "the project %s is left out: %v", draft.Quote(filepath.Base(p.path)), p.err)
		return &project{sets: p.sets, err: errors.New("the project cannot be read")}
	}
	for _, e := range p.Entities {
		p.templates[e.Name] = e
	}
	return p
}

func nearestProject(d *draft.Draft) string {
	for up := range draft.ProjectDepth + 1 {
		folder := filepath.Join(filepath.Dir(d.Source), strings.Repeat("../", up))
		entries, _ := os.ReadDir(folder) // A folder that cannot be listed has none.
		for _, entry := range entries {
			if !file.HasExtension(entry.Name(), ".ogmo") {
				continue
			}
			if path, err := d.Locate(folder, entry.Name(), 0); err == nil {
				return path
			}
		}
	}
	return ""
}

// colorOf returns the colour of a character of a grid layer, or 0.
func (p *project) colorOf(layer, sign string) (color texture.Color) {
	for _, l := range p.Layers {
		if text := l.Legend[sign]; l.Name == layer && len(text) >= len("#rrggbb") {
			color, _ = texture.ParseColor(text[:len("#rrggbb")]) // It is only for the legend.
		}
	}
	return color
}

// tileset returns the one with a label, or nil after a warning.
func (p *project) tileset(d *draft.Draft, label string) *tileset {
	if set, asked := p.sets[label]; asked {
		return set
	}
	for i, set := range p.Tilesets {
		if set.Label == label {
			p.sets[label], p.Tilesets[i].sheet = &p.Tilesets[i], layered.NewSheet(d, filepath.Dir(p.path), set.Path)
			return p.sets[label]
		}
	}
	p.sets[label] = nil
	d.Warnf(0, "stock textures stand in for the tileset %s: %v", draft.Quote(label), cmp.Or(p.err, errors.New("the project has none of that name")))
	return nil
}

func (t *tileset) columns() int {
	return max((t.sheet.Size().X-2*t.TileMarginX-t.TileSeparationX)/max(t.TileWidth+t.TileSeparationX, 1), 1)
}

func (t *tileset) texture(column, row int) string {
	// Ogmo leaves the separation before the first tile too.
	corner := image.Pt(t.TileMarginX+t.TileSeparationX+column*(t.TileWidth+t.TileSeparationX),
		t.TileMarginY+t.TileSeparationY+row*(t.TileHeight+t.TileSeparationY))
	return t.sheet.Texture(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(t.TileWidth, t.TileHeight))})
}
