// Package clone compiles Gridcast's programs from a copy of its source, for any of the systems that it is shipped for.
package clone

import (
	"bytes"
	"os"
	"path/filepath"
)

const module = "github.com/gridcast/gridcast"

// A Clone is a copy of Gridcast's source.
type Clone struct {
	Root string
	// Progress, unless it is nil, is told when a step that takes long begins, with none done, and again as it goes on.
	// Total is zero for a step that has no parts.
	Progress func(step string, done, total int)
}

// Around returns the clone that a folder lies in.
func Around(folder string) (c Clone, found bool) {
	folder, err := filepath.Abs(folder)
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		mod, _ := os.ReadFile(filepath.Join(folder, "go.mod")) // Most folders have none.
		if words := bytes.Fields(mod); len(words) > 1 && string(words[1]) == module {
			return Clone{Root: folder}, true
		}
	}
	return Clone{}, false
}

// Tell passes on the progress of a step.
func (c Clone) Tell(step string, done, total int) {
	if c.Progress != nil {
		c.Progress(step, done, total)
	}
}
