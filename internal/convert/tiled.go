package convert

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Tiled saves one model as XML or as JSON. These types are read from both; where the two differ in shape, a type has
// a field for each or unmarshals itself.

// maxTiledElements bounds the objects, layers and the like in a file. Each takes far more memory than text.
const maxTiledElements = 500_000

type tiledMap struct {
	XMLName     xml.Name
	Type        string          `xml:"-" json:"type"`
	Orientation string          `xml:"orientation,attr" json:"orientation"`
	Width       int             `xml:"width,attr" json:"width"`
	Height      int             `xml:"height,attr" json:"height"`
	TileWidth   float64         `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  float64         `xml:"tileheight,attr" json:"tileheight"`
	Properties  tiledProperties `xml:"properties" json:"properties"`
	Tilesets    []tiledTileset  `xml:"tileset" json:"tilesets"`
	Layers      []tiledLayer    `xml:",any" json:"layers"`
}

type tiledLayer struct {
	XMLName    xml.Name
	Type       string          `xml:"-" json:"type"`
	Name       string          `xml:"name,attr" json:"name"`
	Width      int             `xml:"width,attr" json:"width"`
	Height     int             `xml:"height,attr" json:"height"`
	OffsetX    float64         `xml:"offsetx,attr" json:"offsetx"`
	OffsetY    float64         `xml:"offsety,attr" json:"offsety"`
	Properties tiledProperties `xml:"properties" json:"properties"`
	Objects    []tiledObject   `xml:"object" json:"objects"`
	Layers     []tiledLayer    `xml:",any" json:"layers"`
	// What XML has in a data element, JSON has in the layer itself.
	Data        tiledData       `xml:"data" json:"-"`
	Encoding    string          `xml:"-" json:"encoding"`
	Compression string          `xml:"-" json:"compression"`
	Chunks      []tiledChunk    `xml:"-" json:"chunks"`
	JSON        json.RawMessage `xml:"-" json:"data"`
}

type tiledData struct {
	Encoding    string       `xml:"encoding,attr"`
	Compression string       `xml:"compression,attr"`
	Chunks      []tiledChunk `xml:"chunk"`
	tiledCells
}

type tiledChunk struct {
	X      int `xml:"x,attr" json:"x"`
	Y      int `xml:"y,attr" json:"y"`
	Width  int `xml:"width,attr" json:"width"`
	Height int `xml:"height,attr" json:"height"`
	tiledCells
}

// tiledCells are the tiles of a layer or a chunk, still encoded.
type tiledCells struct {
	Text []byte          `xml:",chardata" json:"-"`
	JSON json.RawMessage `xml:"-" json:"data"`
}

type tiledTileset struct {
	FirstGID   uint32     `xml:"firstgid,attr" json:"firstgid"`
	Source     string     `xml:"source,attr" json:"source"`
	Name       string     `xml:"name,attr" json:"name"`
	TileWidth  int        `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight int        `xml:"tileheight,attr" json:"tileheight"`
	Margin     int        `xml:"margin,attr" json:"margin"`
	Spacing    int        `xml:"spacing,attr" json:"spacing"`
	Columns    int        `xml:"columns,attr" json:"columns"`
	Alignment  string     `xml:"objectalignment,attr" json:"objectalignment"`
	Image      tiledImage `xml:"image" json:"image"`
	Clear      string     `xml:"-" json:"transparentcolor"`
	Tiles      tiledTiles `xml:"tile" json:"tiles"`
}

type tiledTile struct {
	ID    uint32     `xml:"id,attr" json:"id"`
	Type  string     `xml:"type,attr" json:"type"`
	Class string     `xml:"class,attr" json:"class"`
	Image tiledImage `xml:"image" json:"image"`
	// These choose a part of the image.
	X          int             `xml:"x,attr" json:"x"`
	Y          int             `xml:"y,attr" json:"y"`
	Width      int             `xml:"width,attr" json:"width"`
	Height     int             `xml:"height,attr" json:"height"`
	Frames     []struct{}      `xml:"animation>frame" json:"animation"`
	Properties tiledProperties `xml:"properties" json:"properties"`
}

type tiledTiles []tiledTile

// UnmarshalJSON also reads the object, keyed by id, that Tiled wrote before version 1.2.
func (t *tiledTiles) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]tiledTile)(t))
	}
	var byID map[uint32]tiledTile
	err := json.Unmarshal(data, &byID)
	for id, tile := range byID {
		tile.ID = id
		*t = append(*t, tile)
	}
	return err
}

type tiledImage struct {
	Source string `xml:"source,attr"`
	// Clear is the colour that stands for a clear pixel.
	Clear string `xml:"trans,attr"`
}

// UnmarshalJSON reads the path that JSON has in place of an element.
func (i *tiledImage) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &i.Source) }

type tiledObject struct {
	ID         int             `xml:"id,attr" json:"id"`
	Name       string          `xml:"name,attr" json:"name"`
	Type       string          `xml:"type,attr" json:"type"`
	Class      string          `xml:"class,attr" json:"class"`
	Template   string          `xml:"template,attr" json:"template"`
	GID        uint32          `xml:"gid,attr" json:"gid"`
	X          float64         `xml:"x,attr" json:"x"`
	Y          float64         `xml:"y,attr" json:"y"`
	Width      float64         `xml:"width,attr" json:"width"`
	Height     float64         `xml:"height,attr" json:"height"`
	Rotation   float64         `xml:"rotation,attr" json:"rotation"`
	Ellipse    tiledMark       `xml:"ellipse" json:"ellipse"`
	Polygon    tiledPoints     `xml:"polygon" json:"polygon"`
	Polyline   tiledPoints     `xml:"polyline" json:"polyline"`
	Properties tiledProperties `xml:"properties" json:"properties"`
}

type tiledTemplate struct {
	Tileset *tiledTileset `xml:"tileset" json:"tileset"`
	Object  tiledObject   `xml:"object" json:"object"`
}

// A tiledMark is a boolean in JSON, and an element that is there or not in XML.
type tiledMark bool

// UnmarshalXML notes that the element is there.
func (m *tiledMark) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

type tiledPoints []vector

// UnmarshalXML reads points="0,0 16,8".
func (p *tiledPoints) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	err := d.DecodeElement(&element, &start)
	for pair := range strings.FieldsSeq(element.Points) {
		var point vector
		if _, err := fmt.Sscanf(pair, "%g,%g", &point.X, &point.Y); err != nil {
			return fmt.Errorf("%s is not a point", quote(pair))
		}
		if *p = append(*p, point); len(*p) > maxObjects {
			break
		}
	}
	return err
}

// tiledProperties are the author's own values, by their names in lower case.
type tiledProperties map[string]string

// UnmarshalXML reads a list of property elements.
func (p *tiledProperties) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		List []struct {
			Name  string `xml:"name,attr"`
			Value string `xml:"value,attr"`
		} `xml:"property"`
	}
	err := d.DecodeElement(&element, &start)
	*p = tiledProperties{}
	for _, property := range element.List {
		(*p)[strings.ToLower(property.Name)] = property.Value
	}
	return err
}

// UnmarshalJSON reads a list of names and values, or the object that Tiled wrote before version 1.2.
func (p *tiledProperties) UnmarshalJSON(data []byte) (err error) {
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
	*p = tiledProperties{}
	for name, value := range byName {
		(*p)[strings.ToLower(name)] = fmt.Sprint(value)
	}
	return err
}

func readTiled(d *draft, text string) error {
	var m tiledMap
	if line, err := unmarshalTiled(text, &m); err != nil {
		return d.errorf(line, "%v", err)
	}
	if kind := m.XMLName.Local + m.Type; kind != "map" && kind != "" {
		return d.errorf(0, "this is a %s, not a Tiled map; import the map that uses it", quote(kind))
	}
	return d.readTiledMap(&m)
}

// unmarshalTiled reads XML or JSON. With an error it returns the line, or 0.
func unmarshalTiled(text string, into any) (line int, err error) {
	isXML := strings.HasPrefix(strings.TrimSpace(text), "<")
	if isXML {
		text = tilesToCSV(text)
	}
	if countElements(text, isXML) > maxTiledElements {
		return 0, fmt.Errorf("the file has more than the limit of %d objects, layers and other elements", maxTiledElements)
	}
	if isXML {
		return unmarshalXML(text, into)
	}
	err = json.Unmarshal([]byte(text), into)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return lineAt(syntax.Offset), fmt.Errorf("the JSON is damaged: %w", err)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return lineAt(wrong.Offset), fmt.Errorf("in a Tiled map, %s cannot be this %s", quote(wrong.Field), wrong.Value)
	}
	return 0, err
}

// countElements estimates how many values a text holds, apart from the tiles of its layers.
func countElements(text string, isXML bool) (n int) {
	if isXML {
		return strings.Count(text, "<") - strings.Count(text, "</")
	}
	for part := range strings.SplitSeq(text, `"data"`) {
		if strings.HasPrefix(strings.TrimLeft(part, ": \t\n"), "[") {
			_, part, _ = strings.Cut(part, "]")
		}
		n += strings.Count(part, ",")
	}
	return n / 2 // The smallest of them, a point, has two commas.
}

func unmarshalXML(text string, into any) (line int, err error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	if err = decoder.Decode(into); err == nil {
		return 0, nil
	}
	line, _ = decoder.InputPos()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return line, fmt.Errorf("the XML is damaged: %s", syntax.Msg)
	} else if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return line, fmt.Errorf("%s is not a number that Tiled allows here", quote(number.Num))
	}
	return line, fmt.Errorf("the XML is damaged: %w", err)
}
