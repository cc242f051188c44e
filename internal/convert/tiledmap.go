package convert

import (
	"image"
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// maxTiledCells bounds the tiles that are unpacked, in all layers together: each role at the largest size, twice over.
const maxTiledCells = 2 * int(roles) * level.MaxSide * level.MaxSide

// A tiledImport is a Tiled map on its way to being a level.
type tiledImport struct {
	*draft
	source                   *tiledMap
	tileLayers, objectLayers []*placedLayer
	// origin is the tile of the source that becomes cell 0,0.
	origin    image.Point
	tilesets  []*tileset
	templates map[string]*objectTemplate
	// unusedProperties are the names of the properties that mean nothing to a level.
	unusedProperties map[string]bool
	flipped          int
}

func (d *draft) readTiledMap(m *tiledMap) error {
	if m.Orientation != "orthogonal" && m.Orientation != "" {
		return d.errorf(0, "the map is %s, and only an orthogonal one can be a level", quote(m.Orientation))
	}
	t := &tiledImport{draft: d, source: m, templates: map[string]*objectTemplate{}, unusedProperties: map[string]bool{}}
	t.noteUnused(m.Properties)
	t.listTilesets()
	if err := t.gather(m.Layers, placedLayer{role: noRole}, 0); err != nil {
		return err
	}
	if len(t.tileLayers)+len(t.objectLayers) == 0 {
		return d.errorf(0, "the map has no layer of tiles or objects")
	}
	for _, step := range []func() error{t.chooseWalls, t.measure, t.paintLayers, t.readObjects} {
		if err := step(); err != nil {
			return err
		}
	}
	if t.flipped > 0 {
		d.warnf(0, "flips and turns are left out, of %s", count(t.flipped, "tile"))
	}
	if len(t.unusedProperties) > 0 {
		names := slices.Sorted(maps.Keys(t.unusedProperties))
		for i, name := range names {
			names[i] = quote(name)
		}
		d.warnf(0, "custom properties are left out: %s", list(names))
	}
	return nil
}

func (t *tiledImport) noteUnused(properties tiledProperties) {
	for name := range properties {
		t.unusedProperties[name] = true
	}
}

// measure begins the level. An infinite map is as large as the chunks of all its layers, so that cells have the same
// coordinates whichever layer is chosen.
func (t *tiledImport) measure() error {
	const far = 1 << 30
	var chunks image.Rectangle
	cells := 0
	for _, l := range t.tileLayers {
		for _, p := range l.pieces {
			if err := t.checkSize(0, p.Width, p.Height); err != nil {
				return err
			}
			if min(p.X, p.Y) < -far || max(p.X, p.Y) > far {
				return t.checkSize(0, far, far)
			}
			if len(l.Data.Chunks) > 0 {
				chunks = chunks.Union(image.Rect(p.X, p.Y, p.X+p.Width, p.Y+p.Height))
			}
			if l.role != noRole {
				cells += p.Width * p.Height
			}
		}
	}
	if cells > maxTiledCells {
		return t.errorf(0, "the layers hold more than the limit of %d tiles in all", maxTiledCells)
	}
	if chunks.Empty() {
		return t.begin(0, t.source.Width, t.source.Height)
	}
	t.origin = chunks.Min
	return t.begin(0, chunks.Dx(), chunks.Dy())
}

// A stack is the tiles in one cell, by role. 0 is none.
type stack [roles]uint32

// paintLayers gives each different stack of tiles a tile of the level.
func (t *tiledImport) paintLayers() error {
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
		return t.errorf(0, "the walls' layer has a tile in every cell, which leaves no open cell; floor tiles need a layer of their own")
	}
	return nil
}

// paintLayer lays a layer's tiles over those already in the plane.
func (t *tiledImport) paintLayer(l *placedLayer, plane []uint32, decoder *cellDecoder) error {
	if l.offset != (vector{}) {
		t.warnf(0, "the offset of the layer %s is left out", quote(l.path))
	}
	outside := 0
	for i := range l.pieces {
		piece := &l.pieces[i]
		ids, err := decoder.decode(&l.Data, piece)
		if err != nil {
			return t.errorf(0, "the layer %s cannot be read: %v", quote(l.path), err)
		}
		corner := image.Pt(piece.X, piece.Y).Sub(t.origin)
		for row := range piece.Height {
			for column, id := range ids[row*piece.Width:][:piece.Width] {
				switch x, y := corner.X+column, corner.Y+row; {
				case id&^flipBits == 0:
				case !t.Map.Contains(x, y):
					outside++
				default:
					plane[y*t.Map.Width+x] = t.unflip(id)
				}
			}
		}
	}
	if outside > 0 {
		t.warnf(0, "the layer %s reaches beyond the map; left out: %s", quote(l.path), count(outside, "tile"))
	}
	return nil
}

func (t *tiledImport) unflip(id uint32) uint32 {
	if id&flipBits != 0 {
		t.flipped++
	}
	return id &^ flipBits
}

func (t *tiledImport) tileOf(s stack) level.Tile {
	if wall := s[wallsRole]; wall != 0 && t.tileAt(wall).class() == "door" {
		s[wallsRole], s[doorsRole] = 0, wall
	}
	tile := level.PlainTile()
	tile.Wall = t.tileAt(s[wallsRole]).texture(t.standIns.wall)
	tile.Door = t.tileAt(s[doorsRole]).texture(func() string { return "door" })
	tile.Floor = t.tileAt(s[floorRole]).texture(t.standIns.flat)
	tile.Ceiling = t.tileAt(s[ceilingRole]).texture(t.standIns.flat)
	return tile
}
