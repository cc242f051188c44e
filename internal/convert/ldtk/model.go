package ldtk

import (
	"encoding/json"
	"image"
)

// These types are the part of LDtk's JSON schema that a level can use.

type projectFile struct {
	Levels []*levelRecord
	Worlds []struct{ Levels []*levelRecord }
	Defs   struct {
		Layers []struct {
			UID    int
			Values []valueRecord `json:"intGridValues"`
		}
		Tilesets []struct {
			UID          int
			RelPath      string
			TileGridSize int
		}
	}
	// A level's own file has these in place of all that.
	levelRecord
}

type valueRecord struct {
	Value      int32
	Identifier string
	Color      string
	Tile       *tileRectangle
}

type levelRecord struct {
	Identifier      string
	ExternalRelPath string
	Layers          []*layerRecord `json:"layerInstances"`
}

type layerRecord struct {
	Identifier string `json:"__identifier"`
	Type       string `json:"__type"`
	Width      int    `json:"__cWid"`
	Height     int    `json:"__cHei"`
	GridSize   int    `json:"__gridSize"`
	OffsetX    int    `json:"__pxTotalOffsetX"`
	OffsetY    int    `json:"__pxTotalOffsetY"`
	Tileset    int    `json:"__tilesetDefUid"`
	Definition int    `json:"layerDefUid"`
	Visible    *bool

	IntGridCSV []int32
	// IntGrid is what files before version 0.8 have instead: the cells that are not empty, with values from 0.
	IntGrid []struct {
		CoordID int
		V       int32
	}
	GridTiles, AutoLayerTiles []tileRecord
	Entities                  []entityRecord `json:"entityInstances"`
}

type tileRecord struct {
	// Px is its place in the layer, and Src that in the tileset.
	Px, Src [2]int
}

type entityRecord struct {
	Identifier    string         `json:"__identifier"`
	Pivot         [2]float64     `json:"__pivot"`
	Tile          *tileRectangle `json:"__tile"`
	Px            [2]float64
	Width, Height float64
	Fields        []struct {
		Identifier string          `json:"__identifier"`
		Value      json.RawMessage `json:"__value"`
	} `json:"fieldInstances"`
}

type tileRectangle struct {
	TilesetUID int
	X, Y, W, H int
	// SrcRect is what files before version 1.0 have instead.
	SrcRect [4]int
}

func (t *tileRectangle) bounds() image.Rectangle {
	x, y := t.X+t.SrcRect[0], t.Y+t.SrcRect[1]
	return image.Rect(x, y, x+t.W+t.SrcRect[2], y+t.H+t.SrcRect[3])
}
