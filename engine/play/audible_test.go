package play

import (
	"slices"
	"testing"
)

func TestNothingIsHeardThatIsNotAudible(t *testing.T) {
	heard := map[string]bool{}
	for seed := range uint64(40) {
		const tiles = ".......,,,##DGPabcetuvw_"
		p, kinds := newWildPlayer(seed), ""
		for range p.IntN(4) {
			kinds += thing(p.of("key-gold health treasure barrel-explosive launcher guard hound mage"), p.between(1, 6), p.between(1, 6))
		}
		l := parse(t, p.rows(6, tiles[:8+p.IntN(len(tiles)-7)], '.'), kinds)
		if seed%10 == 0 {
			l = wildLevel(t, seed)
		}
		g, audible := New(l, Options{}), append(Audible(l), append(l.Sounds(), "")...)
		for range 1000 {
			p.step(g)
			for _, e := range g.Events {
				if heard[e.Sound] = true; !slices.Contains(audible, e.Sound) {
					t.Fatalf("seed %d: %q is not among %v", seed, e.Sound, audible)
				}
			}
		}
	}
	if len(heard) < 20 {
		t.Errorf("only %v were heard", heard)
	}
}

func TestEveryEventsSoundIsAudibleInSomeLevel(t *testing.T) {
	l := parse(t, "..DP", thing("guard", 1.5, 1.5), thing("health", 2.5, 1.5), thing("barrel-explosive", 2.5, 1.5, `tag = "t"`),
		`[[triggers]]
		on = "start"
		do = [{ teleport = "t" }, { show = "t" }, { hide = "t" }, { picture = "t", to = "brick" }, { say = "Hello" }, { floor = "t", to = 1 }]`)
	for kind, event := range eventSounds {
		if event.name != "" && !slices.Contains(Audible(l), event.name) {
			t.Errorf("events of kind %d have the sound %q, which Audible does not know", kind, event.name)
		}
	}
	if maze := Audible(parse(t, "...")); slices.Contains(maze, "shot") || slices.Contains(maze, "die") {
		t.Errorf("an empty corridor has %v", maze)
	}
}
