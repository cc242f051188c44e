// Package player finds and builds players: the programs, compiled from cmd/player, that a game is added to.
package player

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/clone"
)

// A Target is a system that games are exported for.
type Target string

// The targets.
const (
	Web     Target = "web"
	Linux   Target = "linux"
	Windows Target = "windows"
)

// system returns what a clone on this machine builds the target's player for.
func (t Target) system() clone.System {
	if t == Linux && runtime.GOOS == "linux" && runtime.GOARCH != "amd64" {
		return clone.Here
	}
	return map[Target]clone.System{Web: clone.Web, Linux: clone.Linux, Windows: clone.Windows}[t]
}

// TargetOf returns the target that a system's player serves, or "" if there is none.
func TargetOf(s clone.System) Target {
	return map[string]Target{"js": Web, "linux": Linux, "windows": Windows}[s.OS()]
}

// Progress is as for a [clone.Clone].
type Progress = func(step string, done, total int)

// A Player is a program without a game. On disk it is a folder named for its target, with a file for each field.
type Player struct {
	// Program is an executable, or WebAssembly in gzip.
	Program []byte
	// Lean is the web's Program without the lessons, which few games offer.
	Lean []byte
	// Script starts the WebAssembly. It comes from the Go that compiled it.
	Script []byte
	// Licenses are those of all that is linked in.
	Licenses []byte
	// Needs says what whoever plays must have installed. It is empty if that is nothing.
	Needs []byte
}

func (p *Player) files() map[string]*[]byte {
	return map[string]*[]byte{
		"program": &p.Program, "lean-program": &p.Lean, "script.js": &p.Script, "licenses.txt": &p.Licenses, "needs.txt": &p.Needs,
	}
}

// Save writes the player to its folder among others.
func (p *Player) Save(players string, target Target) error {
	folder := filepath.Join(players, string(target))
	if err := errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	for name, data := range p.files() {
		if len(*data) > 0 {
			if err := file.Write(filepath.Join(folder, name), *data); err != nil {
				return err
			}
		}
	}
	return nil
}

func load(folder string) (*Player, error) {
	p := new(Player)
	for name, data := range p.files() {
		var err error
		*data, err = os.ReadFile(filepath.Join(folder, name))
		if err != nil && (data == &p.Program || data == &p.Licenses || !errors.Is(err, fs.ErrNotExist)) {
			return nil, fmt.Errorf("a player is damaged, so install it again: %w", err)
		}
	}
	return p, nil
}

// Find returns the player that is in $GRIDCAST_PLAYERS, or that came with this program. Failing that, in a clone of
// Gridcast, it builds one and tells progress of each step.
func Find(ctx context.Context, target Target, progress Progress) (*Player, error) {
	var home string
	if program, err := os.Executable(); err == nil {
		if program, err = filepath.EvalSymlinks(program); err == nil {
			home = filepath.Dir(program)
		}
	}
	for _, players := range []string{os.Getenv("GRIDCAST_PLAYERS"), filepath.Join(home, "players"), filepath.Join(home, "../lib/gridcast/players")} {
		if folder := filepath.Join(players, string(target)); players != "" && home != "" && file.IsFolder(folder) {
			return load(folder)
		}
	}
	for _, start := range []string{home, "."} {
		if source, found := clone.Around(start); found {
			source.Progress = progress
			return Build(ctx, source.Compiler(ctx, target.system()))
		}
	}
	return nil, fmt.Errorf("the %s player is not installed. Gridcast's archives have all three: export with the leveltool "+
		"in one, or name its players folder in GRIDCAST_PLAYERS. Or export from inside a clone of Gridcast, which builds it", target)
}
