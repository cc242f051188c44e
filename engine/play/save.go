package play

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/gridcast/gridcast/engine/level"
)

// SaveFormat is the newest version of a save that this package reads, and the one that it writes. A new field of the
// State does not change it.
const SaveFormat = 1

// MaxSaveBytes is the size of the largest save that is read.
const MaxSaveBytes = 128 << 20

// The reasons why a save cannot be loaded. Test for them with errors.Is.
var (
	ErrDamaged      = errors.New("the file is damaged, or is not a save")
	ErrNewerFormat  = errors.New("the save was made by a newer version of Gridcast")
	ErrLevelChanged = errors.New("the level has changed since this was saved, or is another level")
)

// A savedGame is a save file, which is JSON.
type savedGame struct {
	Format int `json:"format"`
	// Level is the name that was given to Save, and Fingerprint stands for all that the level then said.
	Level       string `json:"level,omitempty"`
	Fingerprint string `json:"fingerprint"`
	// Tiles are the characters of the level's tiles, by their IDs. Older saves have none.
	Tiles string `json:"tiles,omitempty"`
	// Checksum covers the rest, but for Tiles, which the fingerprint tests.
	// Whoever edits a save on purpose can leave it out.
	Checksum *uint32         `json:"checksum,omitempty"`
	State    json.RawMessage `json:"state"`
}

func (s *savedGame) checksum() uint32 {
	text := bytes.NewBufferString(s.Level + "\n" + s.Fingerprint + "\n")
	_ = json.Compact(text, s.State) // It is known to be JSON.
	return crc32.ChecksumIEEE(text.Bytes())
}

// Save returns a file from which [Load] goes on exactly as this game would. It keeps a name for the level, which is only
// for [SavedLevel] to give back. It fails only if one of the State's Numbers is not finite, or past [MaxSaveBytes].
func (g *Game) Save(levelName string) ([]byte, error) {
	state, err := json.Marshal(&g.State)
	if err != nil {
		return nil, err
	}
	if g.fingerprint == "" {
		g.fingerprint = fingerprint(g.World.Level, ownNumbering(g.World.Level))
	}
	s := savedGame{Format: SaveFormat, Level: string([]rune(levelName)), Fingerprint: g.fingerprint, Tiles: tileChars(g.World.Level), State: state}
	s.Checksum = new(s.checksum())
	data, err := json.Marshal(s)
	if len(data) >= MaxSaveBytes {
		return nil, fmt.Errorf("the save would be larger than the limit of %d MB", MaxSaveBytes>>20)
	}
	return append(data, '\n'), err
}

func readSave(data []byte) (*savedGame, error) {
	if len(data) > MaxSaveBytes {
		return nil, fmt.Errorf("%w: it is larger than the limit of %d MB", ErrDamaged, MaxSaveBytes>>20)
	}
	var s savedGame
	switch err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &s); {
	case s.Format > SaveFormat:
		return nil, fmt.Errorf("%w: it has format %d, and this one reads up to %d", ErrNewerFormat, s.Format, SaveFormat)
	case err != nil, s.Format < 1, s.Fingerprint == "", s.State == nil:
		return nil, ErrDamaged
	case s.Checksum != nil && *s.Checksum != s.checksum():
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamaged)
	}
	return &s, nil
}

// SavedLevel returns the name that a save was made with, so that its level can be found.
func SavedLevel(data []byte) (string, error) {
	s, err := readSave(data)
	if err != nil {
		return "", err
	}
	return s.Level, nil
}

// Load goes on from a save of a level. Whatever the data is, it returns a sound game or an error.
func Load(l *level.Level, data []byte) (*Game, error) {
	s, err := readSave(data)
	if err != nil {
		return nil, err
	}
	tiles := ownNumbering(l)
	own := fingerprint(l, tiles)
	if own != s.Fingerprint {
		tiles = numberingBy(l, s.Tiles)
		if fingerprint(l, tiles) != s.Fingerprint {
			return nil, ErrLevelChanged
		}
	}
	g := New(l, Options{})
	if listEntries(s.State) > g.mostEntries() {
		return nil, fmt.Errorf("%w: it holds more than its level can", ErrDamaged)
	}
	var state State
	if err := json.Unmarshal(s.State, &state); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	tiles.renumber(&state)
	if err := g.validate(&state); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	g.Restore(&state)
	g.fingerprint = own
	g.Show(1)
	return g, nil
}

// listEntries counts the commas in the lists of some valid JSON. It comes before decoding, in which three bytes of text can
// become a whole Entity.
func listEntries(text []byte) (count int) {
	var open []byte
	inString := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			open = append(open, c)
		case c == ']' || c == '}':
			open = open[:len(open)-1]
		case c == ',' && open[len(open)-1] == '[':
			count++
		}
	}
	return count
}

// mostEntries returns more than all the lists in a state of this level can hold between them.
func (g *Game) mostEntries() int {
	l := g.World.Level
	most := 2*(len(l.Things)+MaxSpawned+MaxProjectiles) + g.doorCount + len(l.Tiles) + len(g.Catalog.Weapons) + len(g.Catalog.Kinds)
	for i := range l.Triggers {
		most += 2 + len(l.Triggers[i].Do) // Each action may set a flag.
	}
	return most
}
