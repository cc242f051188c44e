// Package tiled reads the maps of the Tiled editor, as XML or JSON, with their tilesets and templates.
package tiled

import (
	"image"
	"regexp"
	"strconv"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/entity"
	"github.com/gridcast/gridcast/internal/convert/layered"
)

// An importer is a Tiled map on its way to being a level.
type importer struct {
	*draft.Draft
	source                   *mapFile
	tileLayers, objectLayers []*placedLayer
	// bounds are the tiles of the source that become the level's cells.
	bounds    image.Rectangle
	tilesets  []*tileset
	templates map[string]*objectTemplate
	objects   []*object
	decoder   cellDecoder
	// blocksAreWalls says that no layer is named for walls, and that rectangles on whole cells are.
	blocksAreWalls bool
	// unused are the properties that mean nothing to a level.
	unused  []map[string]string
	flipped int
}

var xmlStart = regexp.MustCompile(`^\s*(<[?!][^>]*>\s*)*<(map|tileset|template)\b`)

// IsXML reports whether a text begins as Tiled's XML does.
func IsXML(head string) bool { return xmlStart.MatchString(head) }

// IsJSON tells Tiled's files from other JSON, which may hold a grid.
func IsJSON(text string) bool {
	return draft.HasKey(text, "tilewidth") && (draft.HasKey(text, "layers") || draft.HasKey(text, "tilecount"))
}

// Read fills a draft from a map.
func Read(d *draft.Draft, text string) error {
	var m mapFile
	if line, err := unmarshal(text, &m); err != nil {
		return d.Errorf(line, "%v", err)
	}
	if kind := m.XMLName.Local + m.Type; kind != "map" && kind != "" {
		return d.Errorf(0, "this is a %s, not a Tiled map; import the map that uses it", draft.Quote(kind))
	}
	return readMap(d, &m)
}

func readMap(d *draft.Draft, m *mapFile) error {
	if m.Orientation != "orthogonal" && m.Orientation != "" {
		return d.Errorf(0, "the map is %s, and only an orthogonal one can be a level", draft.Quote(m.Orientation))
	}
	t := &importer{Draft: d, source: m, templates: map[string]*objectTemplate{}, unused: []map[string]string{m.Properties}}
	t.listTilesets()
	if err := t.gather(m.Layers, placedLayer{role: layered.None}, 0); err != nil {
		return err
	}
	if len(t.tileLayers)+len(t.objectLayers) == 0 {
		return d.Errorf(0, "the map has no layer of tiles or objects")
	}
	for _, step := range []func() error{t.listObjects, t.chooseWalls, t.measure, t.paintLayers, t.placeObjects} {
		if err := step(); err != nil {
			return err
		}
	}
	if t.flipped > 0 {
		d.Warnf(0, "flips and turns are left out, of %s", draft.Count(t.flipped, "tile"))
	}
	entity.WarnOfUnused(d, t.unused...)
	return nil
}

// measure finds the size of the level. An infinite map is as large as the chunks of all its layers, so that cells have the same
// coordinates whichever layer is chosen.
func (t *importer) measure() error {
	const far = 1 << 30
	var chunks image.Rectangle
	cells := 0
	for _, l := range t.tileLayers {
		for _, p := range l.pieces {
			if err := t.CheckSize(0, p.Width, p.Height); err != nil {
				return err
			}
			if min(p.X, p.Y) < -far || max(p.X, p.Y) > far {
				return t.CheckSize(0, far, far)
			}
			if len(l.Data.Chunks) > 0 {
				chunks = chunks.Union(image.Rect(p.X, p.Y, p.X+p.Width, p.Y+p.Height))
			}
			if l.role != layered.None {
				cells += p.Width * p.Height
			}
		}
	}
	if cells > layered.MaxCells {
		return t.Errorf(0, "the layers hold more than the limit of %d tiles in all", layered.MaxCells)
	}
	t.bounds = chunks
	if chunks.Empty() {
		t.bounds.Max = image.Pt(t.source.Width, t.source.Height)
	}
	return t.CheckSize(0, t.bounds.Dx(), t.bounds.Dy())
}

// paintLayers makes the level's cells of the layers, role by role.
func (t *importer) paintLayers() error {
	plane := make([]int32, t.bounds.Dx()*t.bounds.Dy())
	for role := range layered.None {
		layers := draft.Where(t.tileLayers, func(l *placedLayer) bool { return l.role == role })
		if len(layers) == 0 && role != layered.Walls {
			continue
		}
		clear(plane)
		for _, l := range layers {
			if err := t.paintLayer(l, plane); err != nil {
				return err
			}
		}
		merged := &layered.Layer{
			Width: t.bounds.Dx(), Height: t.bounds.Dy(), Values: func() ([]int32, error) { return plane, nil },
			Describe: t.describe, Picture: func(gid int32) string { return t.pictureOf(gid, role) },
		}
		var err error
		if role == layered.Walls {
			err = layered.Paint(t.Draft, merged)
		} else {
			err = layered.Overlay(t.Draft, merged, role)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// describe returns the sign of a tile on the layer of walls.
func (t *importer) describe(gid int32) draft.Sign {
	sign := draft.Sign{Name: strconv.Itoa(int(gid)), Meaning: draft.Meaning{Role: draft.Wall}}
	if tile := t.tileAt(uint32(gid)); tile.class() == "door" {
		sign.Role, sign.Key = draft.Door, entity.KeyOf(tile.detail().Properties)
	}
	return sign
}

func (t *importer) pictureOf(gid int32, role layered.Role) string {
	tile := t.tileAt(uint32(gid))
	if tile.set.Offset != (vector{}) && !tile.set.offsetReported {
		tile.set.offsetReported = true
		t.Warnf(0, "the tile offset of the tileset %s is left out of the cells", draft.Quote(tile.set.Name))
	}
	switch {
	case role == layered.Doors || tile.class() == "door":
		return tile.texture(func() string { return draft.StockDoor(level.NoKey) })
	case role == layered.Walls:
		return tile.texture(t.StandIns.Wall)
	}
	return tile.texture(t.StandIns.Flat)
}

// paintLayer lays a layer's tiles over those already in the plane.
func (t *importer) paintLayer(l *placedLayer, plane []int32) error {
	if l.offset != (vector{}) {
		t.Warnf(0, "the offset of the layer %s is left out", draft.Quote(l.path))
	}
	outside := 0
	for i := range l.pieces {
		piece := &l.pieces[i]
		ids, err := t.decoder.decode(&l.Data, piece)
		if err != nil {
			return t.Errorf(0, "the layer %s cannot be read: %v", draft.Quote(l.path), err)
		}
		corner := image.Pt(piece.X, piece.Y).Sub(t.bounds.Min)
		for row := range piece.Height {
			for column, id := range ids[row*piece.Width:][:piece.Width] {
				switch x, y := corner.X+column, corner.Y+row; {
				case id&^FlipBits == 0:
				case !image.Pt(x, y).Add(t.bounds.Min).In(t.bounds):
					outside++
				default:
					plane[y*t.bounds.Dx()+x] = int32(t.unflip(id))
				}
			}
		}
	}
	if outside > 0 {
		t.Warnf(0, "the layer %s reaches beyond the map; left out: %s", draft.Quote(l.path), draft.Count(outside, "tile"))
	}
	return nil
}

func (t *importer) unflip(id uint32) uint32 {
	if id&FlipBits != 0 {
		t.flipped++
	}
	return id &^ FlipBits
}
