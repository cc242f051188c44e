// Artgen draws the built-in texture packs into the working folder. "go generate ./textures" runs it.
//
// With arguments, it writes only the files whose paths hold one of them, as in "station/" or "boss".
//
// The recipes are in the packages dungeon, station and ruin. They paint surfaces with paint and motif, model sprites
// with sculpt and figure, and make sounds with synth; story makes the pages, and music holds the tunes, which vorbis
// encodes. Package pack turns them all into files.
//
// Every run writes the same bytes. The committed files are those of amd64: where Go fuses a multiplication with an
// addition, as on arm64, some pixels and samples may round the other way.
package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/tools/artgen/dungeon"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/ruin"
	"github.com/gridcast/gridcast/tools/artgen/station"
)

func packs() []pack.Pack { return []pack.Pack{dungeon.Pack(), station.Pack(), ruin.Pack()} }

func main() {
	if err := write(packs(), ".", os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "artgen:", err)
		os.Exit(1)
	}
}

// write puts the files of packs under a folder, and leaves any others there alone.
func write(packs []pack.Pack, folder string, only []string) error {
	var (
		workers sync.WaitGroup
		cores   = make(chan struct{}, runtime.GOMAXPROCS(0))
		mu      sync.Mutex
		batch   file.Batch
		faults  error
	)
	for _, p := range packs {
		for name, content := range p.Files() {
			name = path.Join(p.Name, name)
			if len(only) > 0 && !slices.ContainsFunc(only, func(part string) bool { return strings.Contains(name, part) }) {
				continue
			}
			cores <- struct{}{}
			workers.Go(func() {
				data, err := content()
				<-cores
				mu.Lock()
				defer mu.Unlock()
				batch.WriteWithin(folder, name, data)
				faults = errors.Join(faults, err)
			})
		}
	}
	workers.Wait()
	if faults != nil {
		return faults
	}
	return batch.Commit()
}
