package game

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/pen"
)

// artwork is the pictures of a game's title and pages. Each is read in the background when it is first wanted.
type artwork struct {
	scene    *assets.Scene
	complain func(error)
	pictures map[string]*artworkEntry
	reading  workQueue
	// uses counts the times that any has been asked for.
	uses int
}

type artworkEntry struct {
	// picture is nil if it is missing or damaged, or until it is read. That was last asked of the scene from.
	picture *pen.Picture
	from    *assets.Scene
	isRead  bool
	usedAt  int
}

// use goes over to another scene's. The last one's versions serve until they have been read again.
func (w *artwork) use(scene *assets.Scene) {
	if w.scene == nil || !sameFiles(scene.Level.Game, w.scene.Level.Game) {
		w.pictures = map[string]*artworkEntry{}
	}
	w.scene = scene
}

func sameFiles(a, b *level.Game) bool { return a != nil && b != nil && a.Path == b.Path }

// get returns a picture, or nil.
func (w *artwork) get(name string) *pen.Picture {
	if name == "" {
		return nil
	}
	entry := w.pictures[name]
	if entry == nil {
		w.makeRoom()
		entry = &artworkEntry{}
		w.pictures[name] = entry
	}
	w.uses++
	entry.usedAt = w.uses
	if entry.from != w.scene {
		w.read(name, entry)
	}
	return entry.picture
}

// isComing reports whether a picture that has been asked for is yet to be read.
func (w *artwork) isComing(name string) bool {
	return w.pictures[name] != nil && !w.pictures[name].isRead
}

// makeRoom forgets the picture that was used longest ago, so that a long story does not fill the memory.
func (w *artwork) makeRoom() {
	const most = 24
	if len(w.pictures) >= most {
		names := slices.Collect(maps.Keys(w.pictures))
		delete(w.pictures, slices.MinFunc(names, func(a, b string) int { return w.pictures[a].usedAt - w.pictures[b].usedAt }))
	}
}

func (w *artwork) read(name string, entry *artworkEntry) {
	scene := w.scene
	entry.from = scene
	w.reading.add(func() func() {
		var picture *pen.Picture
		decoded, err := scene.Artwork(name)
		if err == nil {
			picture = pen.NewPicture(decoded)
		}
		return func() {
			if errors.Is(err, fs.ErrNotExist) {
				entry.picture, err = nil, fmt.Errorf("there is no picture %q", name)
			}
			entry.picture, entry.isRead = cmp.Or(picture, entry.picture), true
			w.complain(err)
		}
	})
}
