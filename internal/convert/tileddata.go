package convert

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"

	"github.com/gridcast/gridcast/engine/level"
)

// flipBits are the high bits of a tile's id, in which Tiled notes how it is flipped and turned.
const flipBits = 0xf000_0000

// pieces returns the rectangles of tiles in a layer: its chunks, or the whole of it as one.
func (l *tiledLayer) pieces(m *tiledMap) []tiledChunk {
	if l.XMLName.Local == "" {
		l.Data = tiledData{Encoding: l.Encoding, Compression: l.Compression, Chunks: l.Chunks, tiledCells: tiledCells{JSON: l.JSON}}
	}
	cells := l.Data.tiledCells
	if len(l.Data.Chunks) > 0 || len(bytes.TrimSpace(cells.Text))+len(cells.JSON)+len(cells.Tiles) == 0 {
		return l.Data.Chunks
	}
	whole := tiledChunk{Width: l.Width, Height: l.Height, tiledCells: cells}
	if whole.Width == 0 && whole.Height == 0 {
		whole.Width, whole.Height = m.Width, m.Height
	}
	return []tiledChunk{whole}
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
func (c *cellDecoder) decode(data *tiledData, piece *tiledChunk) ([]uint32, error) {
	want := piece.Width * piece.Height
	if c.ids = c.ids[:0]; cap(c.ids) <= want {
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
	case data.Encoding == "csv":
		err = c.numbers(text, want)
	case data.Encoding == "base64":
		err = c.base64(text, data.Compression, want)
	case data.Encoding == "":
		for _, tile := range piece.Tiles[:min(len(piece.Tiles), want+1)] {
			c.ids = append(c.ids, tile.GID)
		}
	default:
		err = fmt.Errorf("the encoding %s is not one of Tiled's", quote(data.Encoding))
	}
	switch {
	case err != nil:
		return nil, err
	case len(c.ids) > want:
		return nil, fmt.Errorf("it holds more tiles than the limit that its size sets, %d x %d", piece.Width, piece.Height)
	case len(c.ids) < want:
		return nil, fmt.Errorf("it holds %s, too few for %d x %d", count(len(c.ids), "tile"), piece.Width, piece.Height)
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
		for ; i < len(text) && isDigit(text[i]) && id <= math.MaxUint32; i++ {
			id = id*10 + uint64(text[i]-'0')
		}
		if id > math.MaxUint32 || i < len(text) && text[i] != ',' && text[i] > ' ' {
			field, _, _ := bytes.Cut(text[start:], []byte(","))
			return fmt.Errorf("%s is not a tile's id", quote(string(bytes.TrimSpace(field))))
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
	return nil, fmt.Errorf("the compression %s is not one of Tiled's", quote(compression))
}
