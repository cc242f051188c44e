package wolf_test

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/internal/convert/maptest"
)

// A testMap is a room of 7 x 5 cells, of wall 1 around floor 108, with other numbers in some cells.
type testMap struct {
	name string
	// side makes it a square of that size instead.
	side           int
	walls, objects map[[2]int]uint16
}

const width, height = 7, 5

func (m testMap) size() (int, int) { return cmp.Or(m.side, width), cmp.Or(m.side, height) }

func (m testMap) planes() (planes [2][]uint16) {
	width, height := m.size()
	for i := range width * height {
		at, wall := [2]int{i % width, i / width}, uint16(108)
		if number, ok := m.walls[at]; ok {
			wall = number
		} else if at[0]%(width-1) == 0 || at[1]%(height-1) == 0 {
			wall = 1
		}
		planes[0], planes[1] = append(planes[0], wall), append(planes[1], m.objects[at])
	}
	return planes
}

// mapFiles returns GAMEMAPS and MAPHEAD with maps in some slots. The first release has no Carmack compression.
func mapFiles(bySlot map[int]testMap, carmack bool) (data, head string) {
	maps, offsets := []byte("TED5v1.0"), make([]uint32, 100)
	for slot := range offsets {
		m, ok := bySlot[slot]
		if !ok {
			continue
		}
		var starts [3]uint32
		var lengths [3]uint16
		for i, plane := range m.planes() {
			packed := packPlane(plane, carmack)
			starts[i], lengths[i], maps = uint32(len(maps)), uint16(len(packed)), append(maps, packed...)
		}
		offsets[slot] = uint32(len(maps))
		width, height := m.size()
		maps = appendLittle(maps, starts, lengths, [2]uint16{uint16(width), uint16(height)}, []byte(m.name+strings.Repeat("\x00", 16-len(m.name))))
	}
	return string(maps), string(appendLittle(nil, uint16(runTag), offsets))
}

func filesOf(maps ...testMap) maptest.Files {
	bySlot := map[int]testMap{}
	for i, m := range maps {
		bySlot[i] = m
	}
	data, head := mapFiles(bySlot, true)
	return maptest.Files{"GAMEMAPS.WL6": data, "MAPHEAD.WL6": head}
}

// vswapFile has two walls and the doors, and sprites that are full. Each page has one of the EGA's colours, by its number.
func vswapFile(sprites int) string {
	const walls = 4 + 8
	var pages [][]byte
	for i := range walls {
		pages = append(pages, slices.Repeat([]byte{byte(i)}, 64*64))
	}
	for i := range sprites {
		// All the columns share one post, of the pixels that come first.
		const pixels, post = 4 + 2*64, 4 + 2*64 + 64
		pages = append(pages, appendLittle(nil, [2]uint16{0, 63}, slices.Repeat([]uint16{post}, 64),
			slices.Repeat([]byte{byte(i % 16)}, 64), [4]uint16{2 * 64, pixels, 0, 0}))
	}
	data := appendLittle(nil, [3]uint16{uint16(len(pages)), walls, uint16(len(pages))})
	offset := len(data) + 6*len(pages)
	for _, page := range pages {
		data, offset = binary.LittleEndian.AppendUint32(data, uint32(offset)), offset+len(page)
	}
	for _, page := range pages {
		data = binary.LittleEndian.AppendUint16(data, uint16(len(page)))
	}
	return string(append(data, slices.Concat(pages...)...))
}
