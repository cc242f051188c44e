// Package ogmo reads the levels of Ogmo Editor 3: their grid layers, tile layers and entities.
//
// A level's file holds its cells. The project, a .ogmo file in its folder or above, has the tilesets and the sizes of entities.
package ogmo

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/file"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/entity"
	"github.com/gridcast/gridcast/internal/convert/layered"
)

type levelFile struct {
	Width, Height int
	Layers        []layerRecord
	// LevelPaths is what a project has.
	LevelPaths []string
}

// A layerRecord has its cells under one of several keys, by the options that it was saved with.
type layerRecord struct {
	Name                          string
	OffsetX, OffsetY              int
	GridCellWidth, GridCellHeight int
	GridCellsX, GridCellsY        int
	Tileset                       string
	Grid, Grid2D                  json.RawMessage
	Data, Data2D                  json.RawMessage
	DataCoords, DataCoords2D      json.RawMessage
	TileFlags, TileFlags2D        json.RawMessage
	Entities                      []entityRecord
	Decals                        []struct{}
}

type entityRecord struct {
	Name                   string
	X, Y, OriginX, OriginY float64
	Width, Height          float64
	Rotation               float64
	Values                 map[string]json.RawMessage
}

// Is tells Ogmo's files from other JSON. The first versions did not write their number.
func Is(text string) bool {
	return draft.HasKey(text, "ogmoVersion") || draft.HasKey(text, "gridCellsX")
}

// Read fills a draft from a level.
func Read(d *draft.Draft, text string) error {
	var f levelFile
	if line, err := layered.Decode(text, "Ogmo", &f); f.LevelPaths != nil || file.HasExtension(d.Source, ".ogmo") {
		return d.Errorf(0, "this is an Ogmo project; import one of its levels, which are .json files")
	} else if err != nil {
		return d.Errorf(line, "%v", err)
	}
	p := findProject(d)
	var layers []*layered.Layer
	var entities []*entity.Entity
	for i := range f.Layers {
		r := &f.Layers[i]
		l := &layered.Layer{
			Name: r.Name, Width: r.GridCellsX, Height: r.GridCellsY,
			Cell: image.Pt(r.GridCellWidth, r.GridCellHeight), Offset: image.Pt(r.OffsetX, r.OffsetY),
		}
		switch {
		case r.Grid != nil || r.Grid2D != nil:
			layers = append(layers, f.fit(p.grid(l, r)))
		case r.Data != nil || r.Data2D != nil || r.DataCoords != nil || r.DataCoords2D != nil:
			layers = append(layers, f.fit(p.tiles(d, l, r)))
		case len(r.Decals) > 0:
			d.Warnf(0, "the decals of the layer %s are left out", draft.Quote(r.Name))
		case len(r.Entities) > 0:
			layers = append(layers, l)
		}
		for _, e := range r.Entities {
			entities = append(entities, p.entity(r, e))
		}
	}
	return layered.Build(d, layers, entities)
}

// fit gives a layer the size of what it holds. Where the level is not a whole number of cells, Ogmo may count a column or a
// row more than it saves.
func (f *levelFile) fit(l *layered.Layer) *layered.Layer {
	spare := func(pixels, cell int) int { return min(pixels%max(cell, 1), 1) }
	most := image.Pt(spare(f.Width-l.Offset.X, l.Cell.X), spare(f.Height-l.Offset.Y, l.Cell.Y))
	if most == (image.Point{}) {
		return l
	}
	values, err := l.Values()
	l.Values = func() ([]int32, error) { return values, err }
	for _, less := range []image.Point{{}, most, {X: most.X}, {Y: most.Y}} {
		if width, height := l.Width-less.X, l.Height-less.Y; width*height == len(values) {
			l.Width, l.Height = width, height
			break
		}
	}
	return l
}

// cells reads a layer's cells from one list, or else from a list of rows.
func cells[T any](list, rows json.RawMessage) (all []T, err error) {
	if list != nil {
		_, err = draft.DecodeJSON(string(list), "Ogmo", &all)
		return all, err
	}
	var nested [][]T
	_, err = draft.DecodeJSON(string(rows), "Ogmo", &nested)
	return slices.Concat(nested...), err
}

// grid makes a layer of characters, of which "0" is the empty one.
func (p *project) grid(l *layered.Layer, r *layerRecord) *layered.Layer {
	l.Values = func() ([]int32, error) {
		signs, err := cells[character](r.Grid, r.Grid2D)
		values := make([]int32, len(signs))
		for i, sign := range signs {
			if sign != '0' {
				values[i] = int32(sign)
			}
		}
		return values, err
	}
	l.Describe = func(value int32) draft.Sign {
		return draft.Sign{Name: string(value), Color: p.colorOf(r.Name, string(value))}
	}
	return l
}

// tiles makes a layer whose values are tiles' numbers plus one, or else their columns and rows packed into one number.
func (p *project) tiles(d *draft.Draft, l *layered.Layer, r *layerRecord) *layered.Layer {
	const rowStep = 1 << 15
	byNumber := r.Data != nil || r.Data2D != nil
	l.IsTiles = true
	l.Values = func() (values []int32, err error) {
		if r.TileFlags != nil || r.TileFlags2D != nil {
			d.Warnf(0, "flips and turns are left out, of the tiles of the layer %s", draft.Quote(r.Name))
		}
		if byNumber {
			values, err = cells[int32](r.Data, r.Data2D)
		} else {
			var places [][2]int16
			places, err = cells[[2]int16](r.DataCoords, r.DataCoords2D)
			for _, at := range places {
				values = append(values, int32(at[0])+rowStep*int32(at[1]))
			}
		}
		for i, value := range values {
			values[i] = max(value+1, 0)
		}
		return values, err
	}
	l.Describe = func(value int32) draft.Sign {
		value--
		if !byNumber {
			return draft.Sign{Name: strconv.Itoa(int(value%rowStep)) + ":" + strconv.Itoa(int(value/rowStep))}
		}
		return draft.Sign{Name: strconv.Itoa(int(value))}
	}
	l.Picture = func(value int32) string {
		set := p.tileset(d, r.Tileset)
		if set == nil {
			return ""
		}
		columns := rowStep
		if byNumber {
			columns = set.columns()
		}
		return set.texture(int(value-1)%columns, int(value-1)/columns)
	}
	return l
}

func (p *project) entity(layer *layerRecord, r entityRecord) *entity.Entity {
	size, origin := p.templates[r.Name].Size, p.templates[r.Name].Origin
	e := &entity.Entity{
		Labels: []string{r.Name}, Angle: r.Rotation, Properties: map[string]string{},
		Width: cmp.Or(r.Width, size.X, float64(layer.GridCellWidth)), Height: cmp.Or(r.Height, size.Y, float64(layer.GridCellHeight)),
	}
	if p.AnglesRadians {
		e.Angle *= 180 / math.Pi
	}
	// It turns about its origin.
	sin, cos := math.Sincos(e.Angle * math.Pi / 180)
	x, y := e.Width/2-cmp.Or(r.OriginX, origin.X), e.Height/2-cmp.Or(r.OriginY, origin.Y)
	e.Middle = level.Point{X: r.X + x*cos - y*sin, Y: r.Y + x*sin + y*cos}
	for name, value := range r.Values {
		layered.AddProperty(e.Properties, name, value)
	}
	if color := e.Properties["color"]; len(color) == len("#rrggbbaa") {
		e.Properties["color"] = color[:len("#rrggbb")]
	}
	return e
}

// A character is a cell of a grid layer. As a string it would take four times the memory.
type character rune

// UnmarshalText reads one character.
func (c *character) UnmarshalText(text []byte) error {
	char, size := utf8.DecodeRune(text)
	*c = character(char)
	if size == 0 || size != len(text) {
		return fmt.Errorf("%s is not one character", draft.Quote(string(text)))
	}
	return nil
}
