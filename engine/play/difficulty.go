package play

import (
	"fmt"
	"strings"
)

// A Difficulty is how hard the enemies hit. The zero value is Normal.
type Difficulty int8

// The difficulties. Easy halves the damage that the player takes, and Hard adds half.
const (
	Easy Difficulty = iota - 1
	Normal
	Hard
)

// String returns "easy", "normal" or "hard".
func (d Difficulty) String() string { return [...]string{"easy", "normal", "hard"}[d-Easy] }

// MarshalText returns what String does.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what String writes, in any letter case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	for known := Easy; known <= Hard; known++ {
		if strings.EqualFold(string(text), known.String()) {
			*d = known
			return nil
		}
	}
	return fmt.Errorf("%q is not easy, normal or hard", text)
}

// scale returns what a blow does to the player. It rounds up, so that no blow becomes harmless.
func (d Difficulty) scale(damage int) int { return (damage*int(2+d) + 1) / 2 }
