package store

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/editor/project"
)

// A recovery file is a level file under one more line: a comment that says, in JSON, where the level belongs.
// The text of the level's game comes between the two, if that is unsaved.
// Beside it is a lock file that its editor holds while it runs, so that no other takes the work for abandoned.
const (
	headerMark    = "# unsaved work "
	maxHeader     = 1 << 20
	workExtension = ".toml"
	lockExtension = ".lock"
)

// An Origin says where a level belongs.
type Origin struct {
	// File is where it is saved, or empty if it has never been.
	File string `json:"file,omitempty"`
	// Source is the foreign map that it was made from, if it was.
	Source string `json:"source,omitempty"`
	// These are what was chosen where the source left it open; see [convert.Options].
	Layer   string                     `json:"layer,omitempty"`
	Width   int                        `json:"width,omitempty"`
	Choices map[string]convert.Meaning `json:"choices,omitempty"`
	// Known is the version of the file that the level was read from or last saved as.
	Known Version `json:"known,omitzero"`
}

// A Version tells one state of a file from another. It is zero for a file that is not there.
type Version struct {
	Size     int64 `json:"size"`
	Modified int64 `json:"modified"`
}

// VersionOf returns a file's present version.
func VersionOf(path string) Version {
	info, err := os.Stat(path)
	if err != nil {
		return Version{}
	}
	return Version{info.Size(), info.ModTime().UnixNano()}
}

// IsContested reports whether the file holds work that another program put there.
func (o Origin) IsContested() bool {
	now := VersionOf(o.File)
	return now != Version{} && now != o.Known
}

type header struct {
	Format int `json:"format"`
	Origin
	// Base is what the level's pack and next are relative to.
	Base string      `json:"base,omitempty"`
	Game *gameHeader `json:"game,omitempty"`
}

type gameHeader struct {
	Origin
	// Size is that of the game's text, and Level the level's path in the game.
	Size       int              `json:"size"`
	Level      string           `json:"level"`
	LevelSaved bool             `json:"level_saved,omitempty"`
	Renames    []project.Rename `json:"renames,omitempty"`
}

// Work is what an editor has not saved.
type Work struct {
	Level *level.Level
	Origin
	// Game is zero unless the level's game is unsaved. LevelSaved then says whether that is all.
	Game       project.Snapshot
	GameOrigin Origin
	LevelSaved bool
}

// A Recovery is one running editor's copy of its unsaved work.
type Recovery struct {
	stem string // the path of its files, without their extensions

	mu   sync.Mutex
	lock *os.File
}

func (f Folder) recoveries() string { return filepath.Join(string(f), "recovery") }

// NewRecovery returns a recovery that has nothing in it yet.
func (f Folder) NewRecovery() *Recovery {
	return &Recovery{stem: filepath.Join(f.recoveries(), strings.ToLower(rand.Text()))}
}

// Write replaces the copy, unless ctx ends first. It may run on any goroutine.
func (r *Recovery) Write(ctx context.Context, work Work) error {
	text, err := work.Level.Encode()
	if err != nil {
		return err
	}
	h := header{Format: format, Origin: work.Origin, Base: file.Absolute(work.Level.Path)}
	var gameText []byte
	if g := work.Game; g.Game != nil {
		if gameText, err = g.Game.Encode(); err != nil {
			return err
		}
		h.Game = &gameHeader{work.GameOrigin, len(gameText), work.Level.InGame, work.LevelSaved, g.Renames}
	}
	head, err := json.Marshal(h)
	if err != nil {
		return err
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err := r.claim(); err != nil {
		return err
	}
	return file.Write(r.stem+workExtension, slices.Concat([]byte(headerMark), head, []byte("\n"), gameText, text))
}

func (r *Recovery) claim() (err error) {
	if r.lock == nil {
		if err = os.MkdirAll(filepath.Dir(r.stem), 0o700); err == nil {
			r.lock, err = hold(r.stem + lockExtension)
		}
	}
	return err
}

// Clear removes the copy. End the context of any Write first, or that may bring it back.
func (r *Recovery) Clear() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lock != nil {
		os.Remove(r.stem + workExtension)
	}
}

// Close leaves the copy, if there is one, for the next editor to find.
func (r *Recovery) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lock != nil {
		r.lock.Close()
		os.Remove(r.stem + lockExtension)
		r.lock = nil
	}
}

// Adopt makes abandoned work this recovery's own, in one step, so that it is on disk throughout.
func (r *Recovery) Adopt(work Abandoned) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.claim(); err != nil {
		return err
	}
	os.Remove(work.stem + lockExtension)
	return os.Rename(work.stem+workExtension, r.stem+workExtension)
}

// Abandoned is unsaved work whose editor is no longer running.
type Abandoned struct {
	Origin
	// Written is when it was last copied.
	Written time.Time

	stem, base string
	game       *gameHeader
}

// Abandoned lists the work that can be recovered, the latest first.
func (f Folder) Abandoned() []Abandoned {
	var found []Abandoned
	entries, _ := os.ReadDir(f.recoveries()) // Mostly there is no such folder.
	for _, entry := range entries {
		stem, isWork := strings.CutSuffix(filepath.Join(f.recoveries(), entry.Name()), workExtension)
		info, err := entry.Info()
		if !isWork || err != nil || isHeld(stem+lockExtension) {
			continue
		}
		if head, ok := readHeader(stem + workExtension); ok {
			found = append(found, Abandoned{head.Origin, info.ModTime(), stem, head.Base, head.Game})
		}
	}
	slices.SortFunc(found, func(a, b Abandoned) int { return b.Written.Compare(a.Written) })
	return found
}

func readHeader(path string) (head header, ok bool) {
	file, err := os.Open(path)
	if err != nil {
		return head, false
	}
	defer file.Close()
	line, _ := bufio.NewReader(io.LimitReader(file, maxHeader)).ReadBytes('\n')
	line, ok = bytes.CutPrefix(line, []byte(headerMark))
	ok = ok && json.Unmarshal(line, &head) == nil
	return head, ok && head.Format <= format
}

// GameFile returns the path of the game's file if that is among the work, and otherwise "".
func (a Abandoned) GameFile() string {
	if a.game == nil {
		return ""
	}
	return a.game.File
}

// Load reads the work.
func (a Abandoned) Load() (Work, error) {
	path, work := a.stem+workExtension, Work{Origin: a.Origin}
	data, err := file.Read(path, 2*level.MaxFileBytes+maxHeader)
	if err != nil {
		return work, err
	}
	var problems file.Problems
	switch _, text, _ := bytes.Cut(data, []byte("\n")); {
	case a.game == nil:
		work.Level, problems = level.Parse(a.base, text)
	case 0 <= a.game.Size && a.game.Size <= len(text):
		work.GameOrigin = a.game.Origin
		work.LevelSaved = a.game.LevelSaved
		work.Game.Renames = a.game.Renames
		work.Game.Game, problems = level.NewGame(filepath.Dir(a.game.File)).Parse(text[:a.game.Size])
		if work.Game.Game != nil {
			work.Level, problems = work.Game.Game.ParseLevel(a.game.Level, text[a.game.Size:])
		}
	}
	if work.Level == nil {
		return work, fmt.Errorf("%s is damaged: %v", path, problems)
	}
	return work, nil
}

// Discard removes the work for good.
func (a Abandoned) Discard() error {
	os.Remove(a.stem + lockExtension)
	return os.Remove(a.stem + workExtension)
}
