package game

import (
	"cmp"
	"io"

	"github.com/gridcast/gridcast/internal/sound"
	"github.com/gridcast/gridcast/internal/storage"
)

// A Host is what the game needs of the system that it runs on. The zero value keeps nothing, and plays only WAV files.
type Host struct {
	// Store keeps settings, progress and saves.
	Store       storage.Store
	Screenshots storage.Store
	Decoder     sound.Decoder
	// Log gets the problems that the window only sums up.
	Log io.Writer
}

func (h Host) withDefaults() Host {
	h.Store = storage.WithFallback(cmp.Or[storage.Store](h.Store, &storage.Memory{}))
	h.Screenshots = cmp.Or(h.Screenshots, storage.Sub(h.Store, "screenshots"))
	h.Log = cmp.Or(h.Log, io.Discard)
	return h
}
