package reach

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A draw makes the text of random levels: small, and much harder than any that a person would make.
type draw struct {
	*rand.Rand
	rows [][]byte
	more []string
}

const randomWidth, randomHeight = 7, 5

func (d *draw) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d *draw) mapOf(tiles string) [][]byte {
	rows := make([][]byte, randomHeight)
	for y := range rows {
		for range randomWidth {
			rows[y] = append(rows[y], tiles[d.IntN(len(tiles))])
		}
	}
	return rows
}

func joined(rows [][]byte) string {
	return strings.Trim(fmt.Sprintf("%s", rows), "[]")
}

// put sets some cell other than the start's to each of some tiles.
func (d *draw) put(tiles string) {
	for _, tile := range []byte(tiles) {
		i := 1 + d.IntN(randomWidth*randomHeight-1)
		d.rows[i/randomWidth][i%randomWidth] = tile
	}
}

// scatter adds a thing in the middle of some cell that is no wall, other than the start's.
func (d *draw) scatter(kind string, more ...string) {
	for {
		if x, y := d.IntN(randomWidth), d.IntN(randomHeight); x+y > 0 && !strings.ContainsRune("#PQLMw", rune(d.rows[y][x])) {
			d.more = append(d.more, thing(kind, float64(x)+1.5, float64(y)+1.5, more...))
			return
		}
	}
}

func (d *draw) fill(tiles string) {
	d.rows = d.mapOf(tiles)
	d.rows[0][0] = ','
}

func (d *draw) plain() {
	d.fill(",,,,,,,..#####___abc12tvwDGSP*")
	d.put("X")
	for range d.IntN(3) {
		x, y := float64(4+d.IntN(2*randomWidth-2))/2, float64(4+d.IntN(2*randomHeight-2))/2
		d.more = append(d.more, segment("bars", x, y, x+float64(d.IntN(5)-2)/2, y+float64(1+d.IntN(4))/2)+d.pick("", "", "height = 0.25\n"))
		d.scatter("barrel")
	}
	for _, kind := range []string{"key-gold", "key-silver", "treasure", "treasure", "treasure"} {
		d.scatter(kind)
	}
}

func (d *draw) storeyed() {
	d.fill(",,,,,,,,##_abc11//!^^2DG")
	d.put("X")
	d.more = append(d.more, storey(1.25, joined(d.mapOf("..........,,,,,b#D/"))))
	if d.IntN(2) == 0 {
		d.more = append(d.more, storey(2.5, joined(d.mapOf("........,,,"))))
	} else {
		d.more = append(d.more, storey(2.5, "."))
	}
	for _, kind := range []string{"key-gold", "treasure", "treasure", "treasure", "treasure"} {
		d.scatter(kind, fmt.Sprint("storey = ", d.IntN(3)))
	}
}

func (d *draw) wired() {
	d.fill(",,,,,,,,,,######_11BBBHQGlm")
	d.put("pqLMlX")
	d.scatter("marker", `tag = "far"`)
	d.scatter("dummy", `tag = "foe"`, d.pick("", "hidden = true"))
	d.scatter("treasure", `tag = "prize"`)
	for _, kind := range []string{"key-gold", "treasure", "treasure"} {
		d.scatter(kind)
	}
	d.more = append(d.more, kind("dummy", "hit_points = 1", "breaks = true"))
	for range 2 + d.IntN(4) {
		on, tag, _ := strings.Cut(d.pick("use lever", "use lever", "use switch", "shot switch", "enter plate", "enter pad", "leave pad", "enter lift",
			"killed foe", "taken prize", "flag a"), " ")
		action := func() string {
			return d.pick(`{ open = "gate" }`, `{ open = "gate" }`, `{ close = "gate" }`, `{ close = "hatch" }`, `{ set = "a" }`, `{ clear = "a" }`,
				`{ open = "gate" }, { wait = 3 }, { close = "gate" }`, `{ floor = "lift", to = 1 }`, `{ floor = "bridge", to = 0 }`,
				`{ floor = "lift", to = 1 }, { wait = 3 }, { floor = "lift", to = 0 }`, `{ teleport = "far" }`, `{ show = "foe" }`, `{ give = "key-gold" }`)
		}
		do := action()
		if d.IntN(3) == 0 {
			do += ", " + action()
		}
		d.more = append(d.more, trigger(on, tag, do, d.pick("", repeats), d.pick("", "", "", "", `if = ["a"]`, `if = ["not a"]`, `if = ["gold"]`)))
	}
}
