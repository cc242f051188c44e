package wolf

import "image/color"

// palette returns the colours that the bytes of VSWAP stand for, which no data file holds. They are the sixteen of the EGA
// and then even ramps, given here by their ends in the VGA's steps of 0 to 63.
func palette() (colors [256]color.NRGBA) {
	type rgb [3]int
	ramps := []struct {
		count    int
		from, to rgb
	}{
		{16, rgb{59, 59, 59}, rgb{8, 8, 8}},
		{16, rgb{62, 0, 0}, rgb{16, 0, 0}},
		{8, rgb{63, 54, 54}, rgb{63, 0, 0}},
		{4, rgb{63, 42, 23}, rgb{63, 30, 0}}, {4, rgb{57, 27, 0}, rgb{39, 19, 0}},
		{8, rgb{63, 63, 54}, rgb{63, 61, 0}}, {8, rgb{57, 54, 0}, rgb{16, 16, 0}},
		{4, rgb{52, 63, 23}, rgb{40, 63, 0}}, {4, rgb{36, 57, 0}, rgb{24, 39, 0}},
		{8, rgb{54, 63, 54}, rgb{0, 63, 0}}, {16, rgb{0, 62, 0}, rgb{1, 16, 0}},
		{8, rgb{54, 63, 63}, rgb{0, 63, 63}}, {8, rgb{0, 57, 57}, rgb{0, 16, 16}},
		{4, rgb{23, 47, 63}, rgb{0, 39, 63}}, {4, rgb{0, 35, 57}, rgb{0, 23, 39}},
		{8, rgb{54, 54, 63}, rgb{0, 1, 63}}, {16, rgb{0, 0, 62}, rgb{0, 0, 16}},
		{1, rgb{10, 10, 10}, rgb{}}, {5, rgb{63, 56, 13}, rgb{63, 45, 0}},
		{1, rgb{45, 8, 63}, rgb{}}, {9, rgb{42, 0, 63}, rgb{10, 0, 16}},
		{8, rgb{63, 54, 63}, rgb{63, 0, 63}}, {8, rgb{56, 0, 57}, rgb{16, 0, 16}},
		{8, rgb{63, 58, 55}, rgb{63, 46, 36}}, {3, rgb{63, 44, 32}, rgb{63, 39, 24}},
		{8, rgb{60, 37, 23}, rgb{42, 26, 16}}, {13, rgb{41, 25, 15}, rgb{11, 9, 4}},
		// These are odd shades, mostly dark.
		{1, rgb{24, 0, 25}, rgb{}}, {2, rgb{0, 25, 25}, rgb{0, 24, 24}}, {2, rgb{0, 0, 7}, rgb{0, 0, 11}}, {1, rgb{12, 9, 4}, rgb{}},
		{2, rgb{18, 0, 18}, rgb{20, 0, 20}}, {1, rgb{0, 0, 13}, rgb{}}, {2, rgb{7, 7, 7}, rgb{19, 19, 19}},
		{2, rgb{23, 23, 23}, rgb{16, 16, 16}}, {2, rgb{12, 12, 12}, rgb{13, 13, 13}},
		{6, rgb{55, 61, 61}, rgb{9, 45, 45}}, {1, rgb{8, 44, 44}, rgb{}},
		{4, rgb{0, 41, 41}, rgb{0, 33, 33}}, {5, rgb{0, 31, 31}, rgb{0, 27, 27}}, {1, rgb{38, 0, 34}, rgb{}},
	}
	next := 0
	add := func(c rgb) {
		colors[next] = color.NRGBA{uint8(c[0] * 255 / 63), uint8(c[1] * 255 / 63), uint8(c[2] * 255 / 63), 255}
		next++
	}
	for i := range 16 {
		const brown = 6
		bright := i >> 3 * 21
		c := rgb{i>>2&1*42 + bright, i>>1&1*42 + bright, i&1*42 + bright}
		if i == brown {
			c[1] /= 2
		}
		add(c)
	}
	for _, r := range ramps {
		for i := range r.count {
			var c rgb
			for channel, last := 0, max(r.count-1, 1); channel < len(c); channel++ {
				c[channel] = (r.from[channel]*(last-i) + r.to[channel]*i + last/2) / last
			}
			add(c)
		}
	}
	return colors
}
