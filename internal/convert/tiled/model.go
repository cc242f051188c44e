package tiled

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// Tiled saves one model as XML or as JSON. These types are read from both; where the two differ in shape, a type has
// a field for each or unmarshals itself.

type mapFile struct {
	XMLName     xml.Name
	Type        string           `xml:"-" json:"type"`
	Orientation string           `xml:"orientation,attr" json:"orientation"`
	Width       int              `xml:"width,attr" json:"width"`
	Height      int              `xml:"height,attr" json:"height"`
	TileWidth   float64          `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  float64          `xml:"tileheight,attr" json:"tileheight"`
	Properties  properties       `xml:"properties" json:"properties"`
	Tilesets    []tilesetElement `xml:"tileset" json:"tilesets"`
	Layers      []layerElement   `xml:",any" json:"layers"`
}

type layerElement struct {
	XMLName    xml.Name
	Type       string          `xml:"-" json:"type"`
	Name       string          `xml:"name,attr" json:"name"`
	Width      int             `xml:"width,attr" json:"width"`
	Height     int             `xml:"height,attr" json:"height"`
	OffsetX    float64         `xml:"offsetx,attr" json:"offsetx"`
	OffsetY    float64         `xml:"offsety,attr" json:"offsety"`
	Visible    *bool           `xml:"visible,attr" json:"visible"`
	Tint       string          `xml:"tintcolor,attr" json:"tintcolor"`
	Properties properties      `xml:"properties" json:"properties"`
	Objects    []objectElement `xml:"object" json:"objects"`
	Layers     []layerElement  `xml:",any" json:"layers"`
	// What XML has in a data element, JSON has in the layer itself.
	Data        dataElement     `xml:"data" json:"-"`
	Encoding    string          `xml:"-" json:"encoding"`
	Compression string          `xml:"-" json:"compression"`
	Chunks      []chunk         `xml:"-" json:"chunks"`
	JSON        json.RawMessage `xml:"-" json:"data"`
}

type dataElement struct {
	Encoding    string  `xml:"encoding,attr"`
	Compression string  `xml:"compression,attr"`
	Chunks      []chunk `xml:"chunk"`
	encodedCells
}

type chunk struct {
	X      int `xml:"x,attr" json:"x"`
	Y      int `xml:"y,attr" json:"y"`
	Width  int `xml:"width,attr" json:"width"`
	Height int `xml:"height,attr" json:"height"`
	encodedCells
}

// encodedCells are the tiles of a layer or a chunk, still encoded.
type encodedCells struct {
	Text []byte          `xml:",chardata" json:"-"`
	JSON json.RawMessage `xml:"-" json:"data"`
}

type tilesetElement struct {
	FirstGID   uint32       `xml:"firstgid,attr" json:"firstgid"`
	Source     string       `xml:"source,attr" json:"source"`
	Name       string       `xml:"name,attr" json:"name"`
	TileWidth  int          `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight int          `xml:"tileheight,attr" json:"tileheight"`
	Margin     int          `xml:"margin,attr" json:"margin"`
	Spacing    int          `xml:"spacing,attr" json:"spacing"`
	Columns    int          `xml:"columns,attr" json:"columns"`
	Alignment  string       `xml:"objectalignment,attr" json:"objectalignment"`
	Offset     vector       `xml:"tileoffset" json:"tileoffset"`
	Image      imageElement `xml:"image" json:"image"`
	Clear      string       `xml:"-" json:"transparentcolor"`
	Tiles      tileElements `xml:"tile" json:"tiles"`
}

type tileElement struct {
	ID    uint32       `xml:"id,attr" json:"id"`
	Type  string       `xml:"type,attr" json:"type"`
	Class string       `xml:"class,attr" json:"class"`
	Image imageElement `xml:"image" json:"image"`
	// These choose a part of the image.
	X          int        `xml:"x,attr" json:"x"`
	Y          int        `xml:"y,attr" json:"y"`
	Width      int        `xml:"width,attr" json:"width"`
	Height     int        `xml:"height,attr" json:"height"`
	Frames     []struct{} `xml:"animation>frame" json:"animation"`
	Properties properties `xml:"properties" json:"properties"`
}

type tileElements []tileElement

// UnmarshalJSON also reads the object, keyed by id, that Tiled wrote before version 1.2.
func (t *tileElements) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]tileElement)(t))
	}
	var byID map[uint32]tileElement
	err := json.Unmarshal(data, &byID)
	for id, tile := range byID {
		tile.ID = id
		*t = append(*t, tile)
	}
	return err
}

type imageElement struct {
	Source string `xml:"source,attr"`
	// Clear is the colour that stands for a clear pixel.
	Clear string `xml:"trans,attr"`
}

// UnmarshalJSON reads the path that JSON has in place of an element.
func (i *imageElement) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &i.Source) }

type objectElement struct {
	ID         int        `xml:"id,attr" json:"id"`
	Name       string     `xml:"name,attr" json:"name"`
	Type       string     `xml:"type,attr" json:"type"`
	Class      string     `xml:"class,attr" json:"class"`
	Template   string     `xml:"template,attr" json:"template"`
	GID        uint32     `xml:"gid,attr" json:"gid"`
	X          float64    `xml:"x,attr" json:"x"`
	Y          float64    `xml:"y,attr" json:"y"`
	Width      float64    `xml:"width,attr" json:"width"`
	Height     float64    `xml:"height,attr" json:"height"`
	Rotation   *float64   `xml:"rotation,attr" json:"rotation"`
	Visible    *bool      `xml:"visible,attr" json:"visible"`
	Text       *struct{}  `xml:"text" json:"text"`
	Ellipse    mark       `xml:"ellipse" json:"ellipse"`
	Polygon    points     `xml:"polygon" json:"polygon"`
	Polyline   points     `xml:"polyline" json:"polyline"`
	Properties properties `xml:"properties" json:"properties"`
}

type templateFile struct {
	Tileset *tilesetElement `xml:"tileset" json:"tileset"`
	Object  objectElement   `xml:"object" json:"object"`
}

// A mark is a boolean in JSON, and an element that is there or not in XML.
type mark bool

// UnmarshalXML notes that the element is there.
func (m *mark) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

type points []vector

// UnmarshalXML reads points="0,0 16,8".
func (p *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	err := d.DecodeElement(&element, &start)
	for pair := range strings.FieldsSeq(element.Points) {
		var point vector
		if _, err := fmt.Sscanf(pair, "%g,%g", &point.X, &point.Y); err != nil {
			return fmt.Errorf("%s is not a point", draft.Quote(pair))
		}
		*p = append(*p, point)
		if len(*p) > draft.MaxObjects {
			break
		}
	}
	return err
}

// properties are the author's own values, by their names in lower case.
type properties map[string]string

// UnmarshalXML reads a list of property elements.
func (p *properties) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		List []struct {
			Name  string `xml:"name,attr"`
			Value string `xml:"value,attr"`
		} `xml:"property"`
	}
	err := d.DecodeElement(&element, &start)
	*p = properties{}
	for _, property := range element.List {
		(*p)[strings.ToLower(property.Name)] = property.Value
	}
	return err
}

// UnmarshalJSON reads a list of names and values, or the object that Tiled wrote before version 1.2.
func (p *properties) UnmarshalJSON(data []byte) (err error) {
	var list []struct {
		Name  string
		Value any
	}
	byName := map[string]any{}
	if data[0] == '{' {
		err = json.Unmarshal(data, &byName)
	} else {
		err = json.Unmarshal(data, &list)
	}
	for _, property := range list {
		byName[property.Name] = property.Value
	}
	*p = properties{}
	for name, value := range byName {
		(*p)[strings.ToLower(name)] = fmt.Sprint(value)
	}
	return err
}
