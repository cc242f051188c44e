package wolf

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// maxMaps is how many MAPHEAD has room for.
const maxMaps = 100

// A mapRecord is one map in GAMEMAPS. Plane 0 has its walls, doors and floors, and plane 1 its objects.
type mapRecord struct {
	// slot is its place in MAPHEAD, which tells its episode and floor.
	slot          int
	name          string
	width, height int
	planes        [2][]byte
	// runTag is the word that begins a run in a plane.
	runTag uint16
}

// listMaps finds the maps that MAPHEAD points to. It holds the tag for runs, and then where each map's header is.
func listMaps(head, data []byte) (maps []mapRecord, err error) {
	if len(head) < 6 {
		return nil, errors.New("MAPHEAD is cut short")
	}
	for slot := 0; slot < maxMaps && 2+4*slot+4 <= len(head); slot++ {
		offset := int64(int32(binary.LittleEndian.Uint32(head[2+4*slot:])))
		if offset == 0 || offset == -1 {
			continue
		}
		var header struct {
			Starts        [3]uint32
			Lengths       [3]uint16
			Width, Height uint16
			Name          [16]byte
		}
		if _, err := binary.Decode(part(data, offset, int64(binary.Size(header))), binary.LittleEndian, &header); err != nil {
			return nil, fmt.Errorf("map %d lies beyond the end of the file, which is cut short or is not the one that MAPHEAD is for", slot+1)
		}
		name, _, _ := bytes.Cut(header.Name[:], []byte{0})
		m := mapRecord{slot: slot, width: int(header.Width), height: int(header.Height), runTag: binary.LittleEndian.Uint16(head)}
		m.name = strings.Join(strings.FieldsFunc(string(name), func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }), " ")
		for i := range m.planes {
			m.planes[i] = part(data, int64(header.Starts[i]), int64(header.Lengths[i]))
		}
		maps = append(maps, m)
	}
	return maps, nil
}

// part returns some bytes of a file, or nil if it does not have them all.
func part(data []byte, offset, length int64) []byte {
	if offset < 0 || offset+length > int64(len(data)) {
		return nil
	}
	return data[offset:][:length]
}

var (
	errCutShort = errors.New("it is cut short")
	errDamaged  = errors.New("its compression is damaged")
)

// plane unpacks one. It is runs of words, which all but the first release pack once more. Each packing begins with the
// size in bytes of what it holds, so no plane is larger than 64 KB.
func (m *mapRecord) plane(i int) ([]uint16, error) {
	packed, cells := m.planes[i], m.width*m.height
	if len(packed) < 2 {
		return nil, errCutShort
	}
	runs, err := uncarmack(packed)
	if err != nil || len(runs) == 0 || int(runs[0]) != 2*cells {
		runs = words(packed)
		if int(runs[0]) != 2*cells {
			return nil, cmp.Or(err, fmt.Errorf("it does not hold %d x %d cells", m.width, m.height))
		}
	}
	return expandRuns(runs[1:], m.runTag, cells)
}

func words(data []byte) []uint16 {
	all := make([]uint16, len(data)/2)
	for i := range all {
		all[i] = binary.LittleEndian.Uint16(data[2*i:])
	}
	return all
}

// uncarmack undoes Carmack's compression. A word whose high byte is a tag has a count in its low one, and says to copy that many
// words from earlier in the output: from a byte's distance back, or from the place that the next word gives.
// With a count of 0 it is an ordinary word, whose low byte follows.
func uncarmack(packed []byte) ([]uint16, error) {
	const nearTag, farTag = 0xa7, 0xa8
	want := int(binary.LittleEndian.Uint16(packed)) / 2
	out := make([]uint16, 0, want)
	for in := packed[2:]; len(out) < want; {
		if len(in) < 2 {
			return nil, errCutShort
		}
		count, tag, from := int(in[0]), in[1], 0
		switch {
		case tag != nearTag && tag != farTag:
			out = append(out, binary.LittleEndian.Uint16(in))
			in = in[2:]
			continue
		case len(in) < 3 || len(in) < 4 && tag == farTag && count > 0:
			return nil, errCutShort
		case count == 0:
			out = append(out, uint16(tag)<<8|uint16(in[2]))
			in = in[3:]
			continue
		case tag == nearTag:
			from, in = len(out)-int(in[2]), in[3:]
		default:
			from, in = int(binary.LittleEndian.Uint16(in[2:])), in[4:]
		}
		if from < 0 || from >= len(out) || len(out)+count > want {
			return nil, errDamaged
		}
		for i := range count { // One at a time, since it may copy what it has just written.
			out = append(out, out[from+i])
		}
	}
	return out, nil
}

// expandRuns undoes RLEW compression, in which the tag is followed by a count and the word to repeat.
func expandRuns(in []uint16, tag uint16, want int) ([]uint16, error) {
	out := make([]uint16, 0, want)
	for len(out) < want {
		switch {
		case len(in) == 0 || in[0] == tag && len(in) < 3:
			return nil, errCutShort
		case in[0] != tag:
			out = append(out, in[0])
			in = in[1:]
		case len(out)+int(in[1]) > want:
			return nil, errDamaged
		default:
			for range in[1] {
				out = append(out, in[2])
			}
			in = in[3:]
		}
	}
	return out, nil
}
