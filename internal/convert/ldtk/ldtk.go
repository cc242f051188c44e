// Package ldtk reads the projects of the LDtk editor: their IntGrid layers, tile layers and entities.
package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/entity"
	"github.com/gridcast/gridcast/internal/convert/layered"
)

// Is tells LDtk's files from other JSON.
func Is(text string) bool { return draft.HasKey(text, "layerInstances") }

// A project is what its levels refer to.
type project struct {
	path     string
	values   map[int][]valueRecord
	tilesets map[int]tileset
	// external are the levels' own files that have been read.
	external map[string]bool
}

type tileset struct {
	*layered.Sheet
	tileSize int
}

// Read fills a draft from a project, or from the file of one of its levels.
func Read(d *draft.Draft, text string) error {
	var f projectFile
	if line, err := layered.Decode(text, "LDtk", &f); err != nil {
		return d.Errorf(line, "%v", err)
	}
	p := &project{path: d.Source, values: map[int][]valueRecord{}, tilesets: map[int]tileset{}, external: map[string]bool{}}
	levels := f.Levels
	for _, world := range f.Worlds {
		levels = append(levels, world.Levels...)
	}
	if f.Layers != nil {
		own := f.levelRecord
		levels, f = []*levelRecord{&own}, projectFile{}
		// LDtk keeps the levels of NAME.ldtk in the folder NAME.
		ref := "../" + filepath.Base(filepath.Dir(file.Absolute(d.Source))) + ".ldtk"
		var err error
		if p.path, err = readFile(d, filepath.Dir(d.Source), ref, &f); err != nil {
			d.Warnf(0, "the names of values and the pictures are left out, with the level's project %s: %v", draft.Quote(ref), err)
		}
	}
	for _, l := range f.Defs.Layers {
		p.values[l.UID] = l.Values
	}
	for _, t := range f.Defs.Tilesets {
		if t.RelPath != "" { // Otherwise it is LDtk's own icons.
			p.tilesets[t.UID] = tileset{layered.NewSheet(d, filepath.Dir(p.path), t.RelPath), t.TileGridSize}
		}
	}
	levels = slices.DeleteFunc(levels, func(l *levelRecord) bool { return l == nil })
	names := make([]string, len(levels))
	for i, l := range levels {
		names[i] = l.Identifier
	}
	return d.ReadLevels(names, func(d *draft.Draft, i int) error { return p.readLevel(d, levels[i]) })
}

func readFile(d *draft.Draft, folder, ref string, into any) (path string, err error) {
	return d.ReadLinked(folder, ref, func(text string) (int, error) { return layered.Decode(text, "LDtk", into) })
}

func (p *project) readLevel(d *draft.Draft, l *levelRecord) error {
	if ref := l.ExternalRelPath; l.Layers == nil && ref != "" {
		l = &levelRecord{}
		path, err := readFile(d, filepath.Dir(p.path), ref, l)
		path = file.Resolve(path)
		if err == nil && p.external[path] {
			err = errors.New("it is that of another level too")
		}
		p.external[path] = true
		if err != nil {
			return d.Errorf(0, "the level's file %s cannot be read: %v", draft.Quote(ref), err)
		}
	}
	var layers []*layered.Layer
	var entities []*entity.Entity
	for _, record := range l.Layers {
		switch {
		case record == nil:
		case record.Type == "IntGrid":
			layers = append(layers, p.intGrid(record))
		case len(record.GridTiles)+len(record.AutoLayerTiles) > 0:
			layers = append(layers, p.tiles(record))
		case record.isHidden() && len(record.Entities) > 0:
			d.Warnf(0, "the hidden layer %s is left out", draft.Quote(record.Identifier))
		default:
			layers = append(layers, record.layer())
			for _, e := range record.Entities {
				entities = append(entities, p.entity(record, e))
			}
		}
	}
	return layered.Build(d, layers, entities)
}

func (r *layerRecord) isHidden() bool { return r.Visible != nil && !*r.Visible }

func (r *layerRecord) layer() *layered.Layer {
	return &layered.Layer{
		Name: r.Identifier, Width: r.Width, Height: r.Height, Hidden: r.isHidden(),
		Cell: image.Pt(r.GridSize, r.GridSize), Offset: image.Pt(r.OffsetX, r.OffsetY),
	}
}

func (p *project) intGrid(r *layerRecord) *layered.Layer {
	definition := func(value int32) valueRecord {
		for i, v := range p.values[r.Definition] {
			if cmp.Or(v.Value, int32(i)+1) == value { // Old files go by the order.
				return v
			}
		}
		return valueRecord{}
	}
	l := r.layer()
	l.Values = r.intValues
	l.Describe = func(value int32) draft.Sign {
		v := definition(value)
		color, _ := texture.ParseColor(v.Color) // It is only for the legend.
		return draft.Sign{Name: cmp.Or(v.Identifier, strconv.Itoa(int(value))), Color: color}
	}
	var drawn map[int32]*tileRecord
	l.Picture = func(value int32) string {
		if drawn == nil {
			drawn = r.soleTiles()
		}
		if tile := drawn[value]; tile != nil {
			return p.texture(r.Tileset, p.tileBounds(r, tile.Src))
		} else if icon := definition(value).Tile; icon != nil {
			return p.texture(icon.TilesetUID, icon.bounds())
		}
		return ""
	}
	return l
}

func (r *layerRecord) intValues() ([]int32, error) {
	if r.IntGridCSV != nil || r.IntGrid == nil {
		return r.IntGridCSV, nil
	}
	values := make([]int32, r.Width*r.Height)
	for _, cell := range r.IntGrid {
		if cell.CoordID < 0 || cell.CoordID >= len(values) {
			return nil, fmt.Errorf("it has no cell %d", cell.CoordID)
		}
		values[cell.CoordID] = cell.V + 1
	}
	return values, nil
}

// soleTiles returns the tile of each value that the layer's rules always draw with the same one. Where they draw edges and
// corners, those are seen from above and make no wall.
func (r *layerRecord) soleTiles() map[int32]*tileRecord {
	values, _ := r.intValues() // They have been read once already.
	tiles := map[int32]*tileRecord{}
	for i, tile := range r.AutoLayerTiles {
		if at, ok := r.cellOf(tile); ok {
			if other, seen := tiles[values[at]]; !seen {
				tiles[values[at]] = &r.AutoLayerTiles[i]
			} else if other != nil && other.Src != tile.Src {
				tiles[values[at]] = nil
			}
		}
	}
	return tiles
}

func (r *layerRecord) cellOf(tile tileRecord) (index int, ok bool) {
	if r.GridSize < 1 || min(tile.Px[0], tile.Px[1]) < 0 {
		return 0, false
	}
	x, y := tile.Px[0]/r.GridSize, tile.Px[1]/r.GridSize
	return y*r.Width + x, x < r.Width && y < r.Height
}

// tiles numbers the layer's different tiles from 1. Of several in a cell, the top one counts.
func (p *project) tiles(r *layerRecord) *layered.Layer {
	var sources [][2]int
	l := r.layer()
	l.IsTiles = true
	l.Values = func() ([]int32, error) {
		values, numbers := make([]int32, r.Width*r.Height), map[[2]int]int32{}
		for _, tile := range slices.Concat(r.AutoLayerTiles, r.GridTiles) {
			if numbers[tile.Src] == 0 {
				sources = append(sources, tile.Src)
				numbers[tile.Src] = int32(len(sources))
			}
			if at, ok := r.cellOf(tile); ok {
				values[at] = numbers[tile.Src]
			}
		}
		return values, nil
	}
	l.Describe = func(value int32) draft.Sign {
		return draft.Sign{Name: fmt.Sprintf("%d:%d", sources[value-1][0], sources[value-1][1])}
	}
	l.Picture = func(value int32) string { return p.texture(r.Tileset, p.tileBounds(r, sources[value-1])) }
	return l
}

func (p *project) tileBounds(r *layerRecord, corner [2]int) image.Rectangle {
	size := p.tilesets[r.Tileset].tileSize
	return image.Rect(corner[0], corner[1], corner[0]+size, corner[1]+size)
}

func (p *project) texture(tileset int, part image.Rectangle) string {
	if set, ok := p.tilesets[tileset]; ok {
		return set.Texture(part)
	}
	return ""
}

func (p *project) entity(layer *layerRecord, r entityRecord) *entity.Entity {
	size := float64(layer.GridSize) // Old files give none.
	e := &entity.Entity{Labels: []string{r.Identifier}, Width: cmp.Or(r.Width, size), Height: cmp.Or(r.Height, size), Properties: map[string]string{}}
	e.Middle = level.Point{
		X: float64(layer.OffsetX) + r.Px[0] + (0.5-r.Pivot[0])*e.Width,
		Y: float64(layer.OffsetY) + r.Px[1] + (0.5-r.Pivot[1])*e.Height,
	}
	for _, field := range r.Fields {
		layered.AddProperty(e.Properties, field.Identifier, field.Value)
	}
	if r.Tile != nil && p.tilesets[r.Tile.TilesetUID].Sheet != nil {
		e.Picture = func(string) string { return p.texture(r.Tile.TilesetUID, r.Tile.bounds()) }
	}
	return e
}
