package game

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gridcast/gridcast/engine/render"
)

// screenshots are written in the background, so that taking one does not stall the game.
type screenshots struct {
	folder  string
	wanted  bool
	writers sync.WaitGroup

	mu      sync.Mutex
	message string
	err     error
}

// screenshotFolder returns the user's Pictures folder if they have one, or else one in their configuration folder.
func screenshotFolder(config string) string {
	if home, err := os.UserHomeDir(); err == nil && exists(filepath.Join(home, "Pictures")) {
		return filepath.Join(home, "Pictures", "Gridcast")
	}
	return filepath.Join(config, "screenshots")
}

func (s *screenshots) takeIfWanted(frame *render.Frame, wake func()) {
	if s.wanted {
		s.wanted = false
		s.write(frame.RGBA(), wake)
	}
}

func (s *screenshots) write(picture image.Image, wake func()) {
	s.writers.Go(func() {
		path, err := writeScreenshot(s.folder, time.Now(), picture)
		s.mu.Lock()
		defer s.mu.Unlock()
		if err != nil {
			s.err = fmt.Errorf("the screenshot was not saved: %w", err)
		} else {
			s.message = "Saved " + path
		}
		wake()
	})
}

// finished returns what has come of a screenshot since the last call, if anything has.
func (s *screenshots) finished() (message string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	message, err, s.message, s.err = s.message, s.err, "", nil
	return message, err
}

// writeScreenshot makes a new file, whatever the folder holds already.
func writeScreenshot(folder string, now time.Time, picture image.Image) (string, error) {
	var data bytes.Buffer
	if err := errors.Join(png.Encode(&data, picture), os.MkdirAll(folder, 0o755)); err != nil {
		return "", err
	}
	stem := filepath.Join(folder, now.Format("gridcast-2006-01-02-150405"))
	for path, n := stem+".png", 2; ; path, n = fmt.Sprintf("%s-%d.png", stem, n), n+1 {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err == nil {
			_, err = file.Write(data.Bytes())
			err = errors.Join(err, file.Close())
		}
		return path, err
	}
}
