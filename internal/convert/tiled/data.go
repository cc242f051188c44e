package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// FlipBits are the high bits of a tile's id, in which Tiled notes how it is flipped and turned.
const FlipBits = 0xf000_0000

// pieces returns the rectangles of tiles in a layer: its chunks, or the whole of it as one.
func (l *layerElement) pieces(m *mapFile) []chunk {
	if l.XMLName.Local == "" {
		l.Data = dataElement{Encoding: l.Encoding, Compression: l.Compression, Chunks: l.Chunks, encodedCells: encodedCells{JSON: l.JSON}}
	}
	cells := l.Data.encodedCells
	if len(l.Data.Chunks) > 0 || len(bytes.TrimSpace(cells.Text))+len(cells.JSON) == 0 {
		return l.Data.Chunks
	}
	whole := chunk{Width: l.Width, Height: l.Height, encodedCells: cells}
	if whole.Width == 0 && whole.Height == 0 {
		whole.Width, whole.Height = m.Width, m.Height
	}
	return []chunk{whole}
}

// tilesToCSV rewrites Tiled's oldest encoding, an element for each cell, as ids between commas. The XML decoder would
// take most of a second for each million of them.
func tilesToCSV(text string) string {
	var csv strings.Builder
	copied := 0
	for at := 0; ; {
		i := strings.Index(text[at:], "<tile")
		if i < 0 {
			break
		}
		start := at + i
		at = start + len("<tile")
		if id, rest, ok := cutTileElement(text[at:]); ok {
			csv.WriteString(text[copied:start])
			csv.WriteString(id)
			csv.WriteByte(',')
			at = len(text) - len(rest)
			copied = at
		}
	}
	return csv.String() + text[copied:]
}

// cutTileElement reads what follows "<tile", if that is an empty element with at most a gid. A tileset's have an id.
func cutTileElement(text string) (id, rest string, ok bool) {
	rest, hasID := strings.CutPrefix(strings.TrimLeft(text, " "), "gid=")
	if hasID && len(rest) > 0 {
		id, rest, _ = strings.Cut(rest[1:], rest[:1])
		rest = strings.TrimLeft(rest, " ")
	}
	if rest, ok = strings.CutPrefix(rest, "/>"); !ok {
		rest, ok = strings.CutPrefix(rest, "></tile>")
	}
	return cmp.Or(id, "0"), rest, ok
}

// A cellDecoder decodes one piece after another, with the same buffers and decompressors.
type cellDecoder struct {
	ids  []uint32
	zlib io.ReadCloser
	gzip gzip.Reader
	zstd *zstd.Decoder
	row  []byte
}

// decode returns the ids of a piece's tiles, which are valid until the next call. It never unpacks more than the
// piece has room for.
func (c *cellDecoder) decode(data *dataElement, piece *chunk) ([]uint32, error) {
	want := piece.Width * piece.Height
	c.ids = c.ids[:0]
	if cap(c.ids) <= want {
		c.ids = make([]uint32, 0, want+1)
	}
	text := piece.Text
	var err error
	switch {
	case bytes.HasPrefix(piece.JSON, []byte("[")):
		err = c.numbers(piece.JSON[1:len(piece.JSON)-1], want)
	case len(piece.JSON) > 0:
		var encoded string
		if err = json.Unmarshal(piece.JSON, &encoded); err == nil {
			err = c.base64([]byte(encoded), data.Compression, want)
		}
	case data.Encoding == "csv" || data.Encoding == "": // See tilesToCSV.
		err = c.numbers(text, want)
	case data.Encoding == "base64":
		err = c.base64(text, data.Compression, want)
	default:
		err = fmt.Errorf("the encoding %s is not one of Tiled's", draft.Quote(data.Encoding))
	}
	switch {
	case err != nil:
		return nil, err
	case len(c.ids) > want:
		return nil, fmt.Errorf("it holds more tiles than the limit that its size sets, %d x %d", piece.Width, piece.Height)
	case len(c.ids) < want:
		return nil, fmt.Errorf("it holds %s, too few for %d x %d", draft.Count(len(c.ids), "tile"), piece.Width, piece.Height)
	}
	return c.ids, nil
}

// numbers reads ids between commas, and stops at one more than are wanted.
func (c *cellDecoder) numbers(text []byte, want int) error {
	for i := 0; i < len(text) && len(c.ids) <= want; {
		if text[i] == ',' || text[i] <= ' ' {
			i++
			continue
		}
		start, id := i, uint64(0)
		for ; i < len(text) && '0' <= text[i] && text[i] <= '9' && id <= math.MaxUint32; i++ {
			id = id*10 + uint64(text[i]-'0')
		}
		if id > math.MaxUint32 || i < len(text) && text[i] != ',' && text[i] > ' ' {
			field, _, _ := bytes.Cut(text[start:], []byte(","))
			return fmt.Errorf("%s is not a tile's id", draft.Quote(string(bytes.TrimSpace(field))))
		}
		c.ids = append(c.ids, uint32(id))
	}
	return nil
}

// base64 reads ids of four bytes each, and stops soon after there are more than are wanted.
func (c *cellDecoder) base64(text []byte, compression string, want int) error {
	packed, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return errors.New("its base64 is damaged")
	}
	r, err := c.decompressor(bytes.NewReader(packed), compression)
	if c.row == nil {
		c.row = make([]byte, 4*level.MaxSide)
	}
	for filled := 0; err == nil && len(c.ids) <= want; {
		var n int
		n, err = r.Read(c.row[filled:])
		unread := c.row[:filled+n]
		for ; len(unread) >= 4 && len(c.ids) <= want; unread = unread[4:] {
			c.ids = append(c.ids, binary.LittleEndian.Uint32(unread))
		}
		filled = copy(c.row, unread)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("its data cannot be unpacked: %w", err)
	}
	return nil
}

func (c *cellDecoder) decompressor(packed *bytes.Reader, compression string) (r io.Reader, err error) {
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		return &c.gzip, c.gzip.Reset(packed)
	case "zlib":
		if c.zlib != nil {
			return c.zlib, c.zlib.(zlib.Resetter).Reset(packed, nil)
		}
		c.zlib, err = zlib.NewReader(packed)
		return c.zlib, err
	case "zstd":
		if c.zstd == nil { // With one thread it starts no goroutines, and needs no closing.
			const largestLayer = 4 * level.MaxSide * level.MaxSide
			if c.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(2*largestLayer)); err != nil {
				return nil, err
			}
		}
		return c.zstd, c.zstd.Reset(packed)
	}
	return nil, fmt.Errorf("the compression %s is not one of Tiled's", draft.Quote(compression))
}
