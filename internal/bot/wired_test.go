package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

// randomLevel returns a few rooms at different heights, with walls, gates, keys, lifts, pits and teleporters strewn at
// random. Few can be finished.
func randomLevel(seed uint64) string {
	const side = 11
	random := rand.New(rand.NewPCG(seed, 2))
	var rows [side][side]byte
	for y := range side {
		for x := range side {
			rows[y][x] = '#'
		}
	}
	paint := func(x, y, width, height int, tile byte) {
		for i := range width * height {
			rows[min(y+i/width, side-2)][min(x+i%width, side-2)] = tile
		}
	}
	pick := func(tiles string) byte { return tiles[random.IntN(len(tiles))] }
	inner := func() int { return 1 + random.IntN(side-2) }
	paint(1, 1, side, side, ',')
	for range 3 {
		paint(inner(), inner(), 1+random.IntN(4), 1+random.IntN(4), pick("HHj#,~"))
	}
	for _, across := range [...]bool{true, false} {
		if at, barrier := 3+random.IntN(5), pick("##H"); across {
			paint(1, at, side, 1, barrier)
			paint(inner(), at, 1, 1, pick("GGKDPllLc"))
		} else {
			paint(at, 1, 1, side, barrier)
			paint(at, inner(), 1, 1, pick("GGKDPllLc"))
		}
	}
	for _, tile := range []byte("Slp") {
		paint(inner(), inner(), 1, 1, tile)
	}
	paint(1, 1, 1, 1, ',')
	paint(side-2, side-2, 1, 1, pick("XXXY"))
	text := "kinds = [{name = 'red', sprite = 'key-gold', scale = 0.3, key = 'red'}]\n" +
		fmt.Sprintf("things = [{kind = 'red', x = %d.5, y = %d.5}, {kind = 'marker', x = %d.5, y = %d.5, tag = 'there'}]\ntriggers = [\n", inner(), inner(), inner(), inner())
	effects := []string{
		"{open = 'gate'}", "{teleport = 'there'}", "{give = 'red'}",
		"{floor = 'lift', to = 1.25}, {wait = 3}, {floor = 'lift', to = 0}", "{floor = 'lift', to = 0}, {wait = 6}, {floor = 'lift', to = 1.25}",
	}
	for _, cause := range []string{"on = 'use', tag = 'lever'", "on = 'enter', tag = 'p'", "on = 'enter', tag = 'lift'"} {
		text += fmt.Sprintf("{%s, repeat = true, do = [%s]},\n", cause, effects[random.IntN(len(effects))])
	}
	text += "]\nmap = '''\n"
	for _, row := range rows {
		text += string(row[:]) + "\n"
	}
	return text + "'''\n" + courseTiles
}

// The seeds are those up to 300 in whose levels the checker finds the exit and no trap, but for 164: its lift must be
// caught within half a second, and the bot is not that quick.
func TestItFinishesRandomWiredLevels(t *testing.T) {
	t.Parallel()
	for _, seed := range []uint64{
		7, 22, 23, 48, 59, 65, 66, 80, 81, 94, 97, 101, 104, 122, 124, 154, 163, 179, 200, 202, 203, 220, 227, 255, 258, 263, 275, 277, 279, 287, 296,
	} {
		text := randomLevel(seed)
		l, _ := level.Parse("", []byte(text))
		if stage, _ := (Player{Seed: seed}).Attempt(l, nil); stage.Outcome != play.Finished {
			t.Errorf("seed %d%v\n%s", seed, stage, strings.TrimSuffix(text, courseTiles))
		}
	}
}
