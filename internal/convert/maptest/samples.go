package maptest

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image/color"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/gridcast/gridcast/internal/convert"
)

// The two halves of a .cub file of the [Room].
const (
	CubHead = "NO ./art/red.png\nSO ./art/green.png\nWE ./art/blue.png\nEA ./art/red.png\nF 1,2,3\nC 4,5,6\n\n"
	CubRoom = "11111\n1N001\n10101\n11111\n"
)

// CubProject returns a file beside the pictures that [CubHead] names.
func CubProject(name, text string) Files {
	return Files{name: text, "art/red.png": PlainPNG(Red), "art/green.png": PlainPNG(Green), "art/blue.png": PlainPNG(Blue)}
}

// OpenCub imports a .cub file in its project.
func OpenCub(t *testing.T, text string) *convert.Import {
	t.Helper()
	return CubProject("a.cub", text).Open(t, "a.cub")
}

// Spell types a [Sketch] with those signs for its cells. It puts one text between cells, and another between rows.
func Spell(sketch, wall, open, between, betweenRows string) string {
	var rows []string
	for row := range strings.SplitSeq(sketch, "/") {
		var cells []string
		for _, cell := range row {
			cells = append(cells, map[rune]string{'#': wall, '.': open}[cell])
		}
		rows = append(rows, strings.Join(cells, between))
	}
	return strings.Join(rows, betweenRows)
}

// The parts of a Tiled map of the [Room].
const (
	RoomIDs = "1,1,1,1,1, 1,0,0,0,1, 1,0,2,0,1, 1,1,1,1,1"
	// SheetTileset has a red, a green and a blue tile, in two columns, with white around them.
	SheetTileset = `<tileset firstgid="1" name="set" tilewidth="4" tileheight="4" margin="1" spacing="2"><image source="sheet.png"/></tileset>`
)

// SheetPNG is the picture of [SheetTileset].
func SheetPNG() string {
	return PNG(12, 12, func(x, y int) color.NRGBA {
		if x%6 == 0 || x%6 == 5 || y%6 == 0 || y%6 == 5 {
			return color.NRGBA{255, 255, 255, 255}
		}
		return []color.NRGBA{Red, Green, Blue, {}}[x/6+y/6*2]
	})
}

// TMX returns a Tiled map as XML.
func TMX(tilesets, layers string) string {
	return `<map orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16">` + "\n" + tilesets + layers + "\n</map>"
}

// TMJ returns a Tiled map as JSON.
func TMJ(layers string) string {
	return `{"type": "map", "width": 5, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [` + layers + `], "tilesets": [` +
		`{"firstgid": 1, "tilewidth": 4, "tileheight": 4, "margin": 1, "spacing": 2, "columns": 2, "image": "sheet.png"}]}`
}

// TileLayer returns a layer for [TMX].
func TileLayer(name, ids string) string {
	return fmt.Sprintf(`<layer name=%q width="5" height="4"><data encoding="csv">%s</data></layer>`, name, ids)
}

// FilledLayer returns a layer with one tile all over.
func FilledLayer(name string, id int) string {
	return TileLayer(name, strings.Repeat(strconv.Itoa(id)+",", 20))
}

// OpenTiled imports a map beside its picture.
func OpenTiled(t *testing.T, name, text string, layer ...string) *convert.Import {
	t.Helper()
	return Files{name: text, "sheet.png": SheetPNG()}.Open(t, name, layer...)
}

// PackIDs returns ids between commas as Tiled's base64.
func PackIDs(ids, compression string) string {
	var raw []byte
	for id := range strings.SplitSeq(ids, ",") {
		n, _ := strconv.ParseUint(strings.TrimSpace(id), 10, 32)
		raw = binary.LittleEndian.AppendUint32(raw, uint32(n))
	}
	return PackBytes(raw, compression)
}

// PackBytes compresses bytes, and returns them as base64.
func PackBytes(raw []byte, compression string) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = w.Write(raw)
	w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
