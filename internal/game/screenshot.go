package game

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"time"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/storage"
)

// takeScreenshot stores a frame if the player has asked for that.
func (f *frontEnd) takeScreenshot(frame *render.Frame) {
	if !f.wantsScreenshot {
		return
	}
	f.wantsScreenshot = false
	picture, store := frame.RGBA(), f.screenshots
	f.writing.add(func() func() {
		name, err := writeScreenshot(store, time.Now(), picture)
		if err != nil {
			return func() { f.complain(fmt.Errorf("the screenshot was not saved: %w", err)) }
		}
		return func() { f.notices.Say(pen.Paper, "Saved "+store.Where(name)) }
	})
}

// writeScreenshot makes a new file, whatever the store holds already.
func writeScreenshot(store storage.Store, now time.Time, picture image.Image) (string, error) {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return "", err
	}
	name, err := storage.FreeName(store, now.Format("screenshot-2006-01-02-150405"), ".png")
	if err != nil {
		return "", err
	}
	return name, store.Write(name, data.Bytes())
}
