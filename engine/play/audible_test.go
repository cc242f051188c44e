package play

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNothingIsHeardThatIsNotAudible(t *testing.T) {
	heard := map[string]bool{}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 4))
		kinds := []string{"key-gold", "health", "treasure", "barrel", "guard", "hound", "brute"}
		random.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
		l := randomLevel(t, random, everyTile[:8+random.IntN(len(everyTile)-7)], 0, kinds[:random.IntN(4)]...)
		g, in, audible := New(l, Options{}), Input{}, append(Audible(l), append(l.Sounds(), "")...)
		for range 200 {
			in = changeInput(random, in)
			for _, e := range hold(g, in, 0.1) {
				if heard[e.Sound] = true; !slices.Contains(audible, e.Sound) {
					t.Fatalf("seed %d: %q is not among %v", seed, e.Sound, audible)
				}
			}
		}
	}
	if len(heard) < 10 {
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
