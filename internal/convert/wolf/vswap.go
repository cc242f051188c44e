package wolf

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
)

// A vswap is the file of pages that holds the walls, then the sprites and then the sounds.
type vswap struct {
	// walls and sprites are nil where the file leaves a page out, as the shareware's does.
	walls, sprites [][]byte
	// side is that of every picture: 64, or 128 in some mods.
	side   int
	colors [256]color.NRGBA
}

// parseVSwap reads the three counts that the file begins with, and then each page's offset and each one's length.
func parseVSwap(data []byte) (*vswap, error) {
	counts := words(part(data, 0, 6))
	if len(counts) == 0 {
		return nil, errCutShort
	}
	total, firstSprite, firstSound := int64(counts[0]), counts[1], counts[2]
	if firstSprite > firstSound || int64(firstSound) > total {
		return nil, errors.New("its counts of walls, sprites and sounds are damaged")
	}
	offsets, lengths := part(data, 6, 4*total), words(part(data, 6+4*total, 2*total))
	if int64(len(lengths)) < total {
		return nil, errCutShort
	}
	pages := make([][]byte, firstSound)
	for i := range pages {
		if offset := int64(binary.LittleEndian.Uint32(offsets[4*i:])); offset != 0 && lengths[i] != 0 {
			pages[i] = part(data, offset, int64(lengths[i]))
			if pages[i] == nil {
				return nil, errCutShort
			}
		}
	}
	v := &vswap{walls: pages[:firstSprite], sprites: pages[firstSprite:], side: 64, colors: palette()}
	if len(v.walls) > 0 && len(v.walls[0]) == 128*128 {
		v.side = 128
	}
	return v, nil
}

// wall returns a page of walls, which is stored column by column, or nil if the file has none.
func (v *vswap) wall(page int) (*image.NRGBA, error) {
	if page < 0 || page >= len(v.walls) || v.walls[page] == nil {
		return nil, nil
	} else if len(v.walls[page]) != v.side*v.side {
		return nil, errors.New("it is not the size of a wall")
	}
	picture := image.NewNRGBA(image.Rect(0, 0, v.side, v.side))
	for i, index := range v.walls[page] {
		picture.SetNRGBA(i/v.side, i%v.side, v.colors[index])
	}
	return picture, nil
}

// sheet returns sprites side by side, or nil if the file lacks one. Under each come those that follow it, one for each facing.
func (v *vswap) sheet(frames []int, facings int) (*image.NRGBA, error) {
	sheet := image.NewNRGBA(image.Rect(0, 0, len(frames)*v.side, facings*v.side))
	for column, first := range frames {
		for row := range facings {
			if first+row >= len(v.sprites) || v.sprites[first+row] == nil {
				return nil, nil
			}
			if !v.drawSprite(sheet, image.Pt(column, row).Mul(v.side), v.sprites[first+row]) {
				return nil, errors.New("it is damaged")
			}
		}
	}
	return sheet, nil
}

// drawSprite reports whether a page is intact. It has its first and last columns, and then where each one's posts are.
// A post is three words: twice the row below it, where the pixel of row 0 would be, and twice its top row. A 0 ends them.
func (v *vswap) drawSprite(sheet *image.NRGBA, corner image.Point, page []byte) (intact bool) {
	intact = true
	word := func(at int) int {
		intact = intact && at+2 <= len(page)
		if !intact {
			return 0
		}
		return int(binary.LittleEndian.Uint16(page[at:]))
	}
	left, right := word(0), word(2)
	for x := left; x <= right && x < v.side; x++ {
		drawn := 0
		for post := word(4 + 2*(x-left)); word(post) != 0; post += 6 {
			bottom, pixels, top := word(post)/2, word(post+2), word(post+4)/2
			drawn += max(bottom-top, 1)
			if bottom > v.side || drawn > v.side {
				return false
			}
			for y := top; y < bottom; y++ {
				at := int(uint16(pixels + y)) // It wraps round, as it did in 16 bits.
				if at >= len(page) {
					return false
				}
				sheet.SetNRGBA(corner.X+x, corner.Y+y, v.colors[page[at]])
			}
		}
	}
	return intact && right < v.side
}
