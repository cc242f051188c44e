package player

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/gridcast/gridcast/internal/clone"
)

// Build compiles a player. Go's cache makes that quick after the first time.
func Build(ctx context.Context, cc clone.Compiler) (p *Player, err error) {
	p = new(Player)
	program := clone.Program{
		Title: fmt.Sprintf("the %s player", TargetOf(cc.System)), Package: "./cmd/player", Tags: []string{"player"}, Windowed: true, Stripped: true,
	}
	if p.Program, err = compile(ctx, cc, program); err != nil {
		return nil, err
	}
	licenses, err := cc.Licenses(ctx, program)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(licenses)) {
		p.Licenses = fmt.Appendf(p.Licenses, "== %s ==\n\n%s\n\n", name, bytes.TrimSpace(licenses[name]))
	}
	switch cc.System {
	case clone.Web:
		program.Title += " without the lessons"
		program.Tags = append(program.Tags, "nolessons")
		if p.Lean, err = compile(ctx, cc, program); err == nil {
			p.Script, err = script(ctx, cc)
		}
	case clone.Here:
		p.Needs = fmt.Appendf(nil, "%s on %s, with SDL2 and SDL2_mixer installed\n", runtime.GOOS, runtime.GOARCH)
	}
	return p, err
}

// compile returns a program as a player holds it.
func compile(ctx context.Context, cc clone.Compiler, program clone.Program) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "gridcast-player")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	out := filepath.Join(scratch, "program")
	if err := cc.Build(ctx, program, out); err != nil {
		if cc.System != clone.Web && cc.System != clone.Here && ctx.Err() == nil {
			err = fmt.Errorf("%w\nIt is built on x86-64 Linux, with what `scripts/setup.sh %s` installs", err, cc.System)
		}
		return nil, err
	}
	data, err := os.ReadFile(out)
	if cc.System == clone.Web {
		data = compressed(data)
	}
	return data, err
}

func script(ctx context.Context, cc clone.Compiler) ([]byte, error) {
	goRoot, err := cc.GoRoot(ctx)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))
}

func compressed(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid, and a buffer takes any write.
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}
