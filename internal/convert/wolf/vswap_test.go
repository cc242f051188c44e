package wolf

import (
	"encoding/binary"
	"testing"
)

// FuzzVSwap decodes every page. Its seed has one sprite, of one post, so that changes to it matter.
func FuzzVSwap(f *testing.F) {
	seed, _ := binary.Append(nil, binary.LittleEndian, []uint16{1, 0, 1, 12, 0, 16, 5, 5, 8, 0x0403, 2 * 4, 4, 2 * 2, 0})
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := parseVSwap(data)
		if err != nil {
			return
		}
		for page := range min(max(len(v.walls), len(v.sprites)), 8) {
			wall, wallErr := v.wall(page)
			sheet, sheetErr := v.sheet([]int{page}, 1)
			if wall != nil && wallErr != nil || sheet != nil && sheetErr != nil {
				t.Errorf("page %d has both a picture and an error", page)
			}
		}
	})
}

func TestThePaletteIsFull(t *testing.T) {
	for i, c := range palette() {
		if c.A != 255 {
			t.Errorf("colour %d is missing", i)
		}
	}
}
