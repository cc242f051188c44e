// Package tiled reads the maps of the Tiled editor, as XML or JSON, with their tilesets and templates.
package tiled

import (
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// maxCells bounds the tiles that are unpacked, in all layers together: each role at the largest size, twice over.
const maxCells = 2 * int(roles) * level.MaxSide * level.MaxSide

// A importer is a Tiled map on its way to being a level.
type importer struct {
	*draft.Draft
	source                   *mapFile
	tileLayers, objectLayers []*placedLayer
	// origin is the tile of the source that becomes cell 0,0.
	origin    image.Point
	tilesets  []*tileset
	templates map[string]*objectTemplate
	// unusedProperties are the names of the properties that mean nothing to a level.
	unusedProperties map[string]bool
	flipped          int
}

var xmlStart = regexp.MustCompile(`^\s*(<[?!][^>]*>\s*)*<(map|tileset|template)\b`)

// Is tells Tiled's files from other XML and JSON, which may hold a grid.
func Is(path, text string) bool {
	has := func(key string) bool { return strings.Contains(text, `"`+key+`"`) }
	isJSON := draft.HasExtension(path, ".json") || strings.HasPrefix(strings.TrimSpace(text), "{")
	return xmlStart.MatchString(text[:min(len(text), 2048)]) || isJSON && has("tilewidth") && (has("layers") || has("tilecount"))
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
	t := &importer{Draft: d, source: m, templates: map[string]*objectTemplate{}, unusedProperties: map[string]bool{}}
	t.noteUnused(m.Properties)
	t.listTilesets()
	if err := t.gather(m.Layers, placedLayer{role: noRole}, 0); err != nil {
		return err
	}
	if len(t.tileLayers)+len(t.objectLayers) == 0 {
		return d.Errorf(0, "the map has no layer of tiles or objects")
	}
	for _, step := range []func() error{t.chooseWalls, t.measure, t.paintLayers, t.readObjects} {
		if err := step(); err != nil {
			return err
		}
	}
	if t.flipped > 0 {
		d.Warnf(0, "flips and turns are left out, of %s", draft.Count(t.flipped, "tile"))
	}
	if len(t.unusedProperties) > 0 {
		names := slices.Sorted(maps.Keys(t.unusedProperties))
		for i, name := range names {
			names[i] = draft.Quote(name)
		}
		d.Warnf(0, "custom properties are left out: %s", draft.List(names))
	}
	return nil
}

func (t *importer) noteUnused(properties properties) {
	for name := range properties {
		t.unusedProperties[name] = true
	}
}

// measure begins the level. An infinite map is as large as the chunks of all its layers, so that cells have the same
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
			if l.role != noRole {
				cells += p.Width * p.Height
			}
		}
	}
	if cells > maxCells {
		return t.Errorf(0, "the layers hold more than the limit of %d tiles in all", maxCells)
	}
	if chunks.Empty() {
		return t.Begin(0, t.source.Width, t.source.Height)
	}
	t.origin = chunks.Min
	return t.Begin(0, chunks.Dx(), chunks.Dy())
}

// A stack is the tiles in one cell, by role. 0 is none.
type stack [roles]uint32

// paintLayers gives each different stack of tiles a tile of the level.
func (t *importer) paintLayers() error {
	var planes [roles][]uint32
	var decoder cellDecoder
	for _, l := range t.tileLayers {
		if l.role == noRole {
			continue
		}
		if planes[l.role] == nil {
			planes[l.role] = make([]uint32, len(t.Map.Cells))
		}
		if err := t.paintLayer(l, planes[l.role], &decoder); err != nil {
			return err
		}
	}

	ids := map[stack]level.TileID{{}: level.OpenTile}
	var last stack
	id, open := level.OpenTile, false
	for i := range t.Map.Cells {
		var here stack
		for r := range roles {
			// A wall hides what is under it, but not a door that is drawn over it.
			if planes[r] != nil && (here[wallsRole] == 0 || r == doorsRole) {
				if here[r] = planes[r][i]; r == doorsRole && here[r] != 0 {
					here[wallsRole] = 0
				}
			}
		}
		if here != last {
			var known bool
			if id, known = ids[here]; !known {
				var err error
				if id, err = t.TileFor(t.tileOf(here)); err != nil {
					return err
				}
				ids[here] = id
			}
		}
		t.Map.Cells[i], last, open = id, here, open || here[wallsRole] == 0
	}
	if !open {
		return t.Errorf(0, "the walls' layer has a tile in every cell, which leaves no open cell; floor tiles need a layer of their own")
	}
	return nil
}

// paintLayer lays a layer's tiles over those already in the plane.
func (t *importer) paintLayer(l *placedLayer, plane []uint32, decoder *cellDecoder) error {
	if l.offset != (vector{}) {
		t.Warnf(0, "the offset of the layer %s is left out", draft.Quote(l.path))
	}
	outside := 0
	for i := range l.pieces {
		piece := &l.pieces[i]
		ids, err := decoder.decode(&l.Data, piece)
		if err != nil {
			return t.Errorf(0, "the layer %s cannot be read: %v", draft.Quote(l.path), err)
		}
		corner := image.Pt(piece.X, piece.Y).Sub(t.origin)
		for row := range piece.Height {
			for column, id := range ids[row*piece.Width:][:piece.Width] {
				switch x, y := corner.X+column, corner.Y+row; {
				case id&^FlipBits == 0:
				case !t.Map.Contains(x, y):
					outside++
				default:
					plane[y*t.Map.Width+x] = t.unflip(id)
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

func (t *importer) tileOf(s stack) level.Tile {
	if wall := s[wallsRole]; wall != 0 && t.tileAt(wall).class() == "door" {
		s[wallsRole], s[doorsRole] = 0, wall
	}
	tile := level.PlainTile()
	tile.Wall = t.tileAt(s[wallsRole]).texture(t.StandIns.Wall)
	tile.Door = t.tileAt(s[doorsRole]).texture(func() string { return "door" })
	tile.Floor = t.tileAt(s[floorRole]).texture(t.StandIns.Flat)
	tile.Ceiling = t.tileAt(s[ceilingRole]).texture(t.StandIns.Flat)
	return tile
}
