package play

import (
	"encoding/hex"
	"math/rand/v2"
)

// Dice decide all that is left to chance.
type Dice struct{ rand.PCG }

// Roll returns a number from 0 up to 1.
func (d *Dice) Roll() float64 { return float64(d.Uint64()>>11) / (1 << 53) }

// Chance returns true with some probability.
func (d *Dice) Chance(probability float64) bool { return d.Roll() < probability }

// MarshalText returns how they lie.
func (d *Dice) MarshalText() ([]byte, error) {
	data, err := d.MarshalBinary()
	return hex.AppendEncode(nil, data), err
}

// UnmarshalText reads what MarshalText writes.
func (d *Dice) UnmarshalText(text []byte) error {
	data, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return d.UnmarshalBinary(data)
}
