package profile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/storage"
)

// A Slot is the name of a save's file, without its extension.
type Slot string

// The slots that the game fills by itself. Levels that are only being tried have a quick save of their own, so that
// they never cost the player's place in the game.
const (
	AutoSlot  Slot = "auto"
	QuickSlot Slot = "quick"
	TrialSlot Slot = "quick-trial"
)

const saveExtension = ".save"

var slotPattern = regexp.MustCompile(`^[^/\\:]+$`)

// UnmarshalText takes only what can be the name of a file.
func (s *Slot) UnmarshalText(text []byte) error {
	if !slotPattern.Match(text) {
		return fmt.Errorf("%q is not the name of a save", text)
	}
	*s = Slot(text)
	return nil
}

func (s Slot) file() string { return string(s) + saveExtension }

// IsNamed reports whether it is one of the player's own.
func (s Slot) IsNamed() bool { return s != AutoSlot && s != QuickSlot && s != TrialSlot }

// A Label is what a save says of itself. It comes first in the file, so that even one that has been cut short still
// tells which level it was of.
type Label struct {
	// Checkpoint is how the level began, and InCampaign whether that was on the way through the game.
	Checkpoint
	InCampaign bool            `json:"on_tour"`
	Name       string          `json:"name"`
	LevelTitle string          `json:"level_title"`
	Saved      time.Time       `json:"saved"`
	Seconds    int             `json:"seconds"`
	Health     int             `json:"health,omitempty"`
	Difficulty play.Difficulty `json:"difficulty"`
	// Messages are those that the level had said, and that were still on show or waiting their turn.
	Messages []string `json:"messages,omitempty"`
	// Text is the level itself, if that has no file.
	Text string `json:"text,omitempty"`
}

// A Save is one file: that of [play.Game.Save], with a label and a picture in front.
type Save struct {
	Slot
	Label
	// Picture is a JPEG file.
	Picture []byte
	// Data is for [play.Load].
	Data []byte
}

// Saves are those of one game. Any goroutine may use them.
type Saves struct {
	store storage.Store
	// unloadable has the slots whose files could not be loaded.
	unloadable sync.Map
}

// Slots lists those that have a file, without reading any.
func (s *Saves) Slots() (slots []Slot) {
	names, _ := s.store.List(".") // What cannot be listed cannot be loaded.
	for _, name := range names {
		if slot, isSave := strings.CutSuffix(name, saveExtension); isSave && !strings.HasPrefix(name, ".") {
			slots = append(slots, Slot(slot))
		}
	}
	return slots
}

// List returns the saves, without their Data, from the newest. One that cannot be read has an empty label.
func (s *Saves) List() (saves []Save) {
	for _, slot := range s.Slots() {
		save, _ := s.Read(slot)
		save.Data = nil
		saves = append(saves, save)
	}
	slices.SortStableFunc(saves, func(a, b Save) int { return b.Saved.Compare(a.Saved) })
	return saves
}

// Read returns a save, with as much of its label and its picture as is sound. Whether the rest is, loading it tells.
func (s *Saves) Read(slot Slot) (Save, error) {
	data, err := s.store.Read(slot.file())
	save := Save{Slot: slot, Data: data}
	members := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	_, fault := members.Token()
	for wanted := map[any]any{"label": &save.Label, "picture": &save.Picture}; fault == nil && len(wanted) > 0 && members.More(); {
		var key json.Token
		key, fault = members.Token()
		if fault == nil && wanted[key] != nil {
			fault = members.Decode(wanted[key])
			delete(wanted, key)
		} else if fault == nil {
			fault = members.Decode(new(json.RawMessage))
		}
	}
	if save.Level == "" && save.Text == "" { // One from leveltool has no label.
		save.Level, _ = play.SavedLevel(data)
	}
	return save, err
}

// MarkUnloadable says that a save could not be loaded. It may be again, with the level or the program that it was made with, so
// whatever is next written to its slot moves it to another first.
func (s *Saves) MarkUnloadable(slot Slot) { s.unloadable.Store(slot, true) }

// Write stores a save whole or not at all, in a new slot if it has none, and returns the slot.
func (s *Saves) Write(save Save) (Slot, error) {
	head, err := json.Marshal(map[string]any{"label": save.Label, "picture": save.Picture})
	if err != nil {
		return save.Slot, err
	}
	data := slices.Concat(head[:len(head)-1], []byte(",\n"), bytes.TrimPrefix(save.Data, []byte("{")))
	if len(data) > storage.MaxBytes {
		return save.Slot, fmt.Errorf("the game is too large to save: the limit is %d MB", storage.MaxBytes>>20)
	}
	if save.Slot == "" {
		save.Slot = s.free()
	} else if !save.IsNamed() {
		err = s.moveIfUnloadable(save.Slot)
	}
	if err == nil {
		err = s.store.Write(save.file(), data)
	}
	if err != nil {
		return save.Slot, fmt.Errorf("the game %w: %w", ErrNotStored, err)
	}
	return save.Slot, nil
}

func (s *Saves) free() Slot {
	name, _ := storage.FreeName(s.store, "saved", saveExtension) // If the folder cannot be listed, writing tells why.
	return Slot(strings.TrimSuffix(name, saveExtension))
}

func (s *Saves) moveIfUnloadable(slot Slot) error {
	old, err := s.store.Read(slot.file())
	if err != nil {
		return nil
	}
	if _, unloadable := s.unloadable.LoadAndDelete(slot); !unloadable {
		if _, fault := play.SavedLevel(old); fault == nil {
			return nil
		}
	}
	return s.store.Write(s.free().file(), old)
}

// Remove deletes a save.
func (s *Saves) Remove(slot Slot) error { return s.store.Remove(slot.file()) }

// Where returns what to call a save's file in a message.
func (s *Saves) Where(slot Slot) string { return s.store.Where(slot.file()) }
