package hud

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

func TestEveryMessageHasItsTimeInOrderAndNoWordIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		var m messages
		var said, read []string
		for i := range 1 + random.IntN(5) {
			var words []string
			for n := range 1 + random.IntN(100) {
				words = append(words, fmt.Sprintf("%d-%dé", i, n))
			}
			said = append(said, words...)
			m.add(strings.Join(words, []string{" ", "\r\n", "\n\n"}[random.IntN(3)]))
		}
		for len(m.queue) > 0 {
			first, seconds := m.onShow()[0].text, 0.0
			for ; len(m.queue) > 0 && m.queue[0].text == first; seconds += 0.5 {
				m.age(0.5)
			}
			if read = append(read, strings.Fields(first)...); seconds < 2+float64(len(strings.Fields(first)))/4 {
				t.Fatalf("%q shows for %v seconds", first, seconds)
			}
		}
		if !slices.Equal(said, read) {
			t.Fatalf("read %v", read)
		}
	}
}

func TestATriggerThatRepeatsDoesNotTalkForEver(t *testing.T) {
	var same, different messages
	for i := range 1000 {
		same.add("Locked")
		different.add(fmt.Sprint(i))
	}
	if len(same.queue) != 1 || len(different.queue) != longestQueue {
		t.Errorf("%d and %d are waiting", len(same.queue), len(different.queue))
	}
}

func TestKeysAreNamedAsTheyAreSpoken(t *testing.T) {
	for key, want := range map[level.Key]string{"gold": "gold key", "boss_room": "boss room key", "red-keycard": "red keycard", "Skull Key": "Skull Key"} {
		if got := KeyName(key); got != want {
			t.Errorf("%q is %q", key, got)
		}
	}
}

func TestTheWiringListsWhatHasHappenedWhenNotAllFits(t *testing.T) {
	text := "map = '.'\n" + strings.Repeat("[[triggers]]\non = 'flag'\ntag = 'never'\ndo = [{say = 'a'}]\n", 50) +
		"[[triggers]]\non = 'start'\nif = ['not a', 'not b']\ndo = [{set = 'on'}, {wait = 5}]"
	l, _ := level.Parse("", []byte(text))
	h := HUD{game: play.New(l, play.Options{})}
	if got := h.triggersToList(3); !slices.Equal(got, []int{0, 1, 50}) || h.stateOf(50) != running || h.stateOf(0) != idle {
		t.Errorf("it lists %v", got)
	}
	if got := describe(&l.Triggers[50]); got != "start if not a, not b: set on, wait" {
		t.Errorf("it says %q", got)
	}
}
