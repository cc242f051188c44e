package player

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	module = "github.com/gridcast/gridcast"
	// toolchainFile names the Go that builds what is shipped. It has vector code for WebAssembly and Arm.
	toolchainFile = "scripts/toolchain"
)

// A Clone is a copy of Gridcast's source.
type Clone struct {
	Root string
	// SystemSDL makes a Linux player use the SDL of whoever plays. It is much quicker to build.
	SystemSDL bool
	// Progress may be nil.
	Progress Progress
}

// CloneAround returns the clone that a folder lies in.
func CloneAround(folder string) (clone Clone, found bool) {
	folder, err := filepath.Abs(folder)
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if mod, _ := os.ReadFile(filepath.Join(folder, "go.mod")); bytes.HasPrefix(mod, []byte("module "+module+"\n")) {
			return Clone{Root: folder}, true
		}
	}
	return Clone{}, false
}

// A compiler is the go command, set up for one target.
type compiler struct {
	root string
	env  []string
	tags string
}

func (c compiler) run(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Env = c.root, append(os.Environ(), c.env...)
	output, err := command.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", args[0], bytes.TrimSpace(failed.Stderr))
	}
	return strings.TrimSpace(string(output)), err
}

func (c Clone) tell(format string, args ...any) {
	if c.Progress != nil {
		c.Progress(fmt.Sprintf(format, args...), 0, 0)
	}
}

// compilerFor uses the newer toolchain where it can be had, with two exceptions. The system's SDL is already compiled for
// the installed Go; and what the newer one builds for Windows cannot be tested under Wine 8.
func (c Clone) compilerFor(ctx context.Context, target Target) compiler {
	cc := compiler{root: c.Root, tags: "player,static", env: []string{"GOOS=" + string(target), "GOARCH=amd64", "CGO_ENABLED=1"}}
	switch {
	case target == Web:
		cc.tags, cc.env = "player", []string{"GOOS=js", "GOARCH=wasm"}
	case target == Windows:
		if runtime.GOOS != "windows" {
			cc.env = append(cc.env, "CC=x86_64-w64-mingw32-gcc")
		}
		return cc
	case c.SystemSDL:
		return compiler{root: c.Root, tags: "player"}
	}
	name, _ := os.ReadFile(filepath.Join(c.Root, toolchainFile))
	newer := cc
	newer.env = append(slices.Clone(cc.env), "GOTOOLCHAIN="+string(bytes.TrimSpace(name)))
	if _, err := newer.run(ctx, "version"); err != nil {
		c.tell("%s could not be fetched, so the installed Go builds a slower player", bytes.TrimSpace(name))
		return cc
	}
	return newer
}

// Player builds a player. Go's cache makes that quick after the first time.
func (c Clone) Player(ctx context.Context, target Target) (*Player, error) {
	c.tell("Building the %s player. The first time, that takes a minute or two.", target)
	scratch, err := os.MkdirTemp("", "gridcast-player")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	cc, out := c.compilerFor(ctx, target), filepath.Join(scratch, "program")
	linking := cmp.Or(map[Target]string{Windows: "-s -w -H windowsgui"}[target], "-s -w")
	if _, err := cc.run(ctx, "build", "-trimpath", "-buildvcs=false", "-tags", cc.tags, "-ldflags", linking, "-o", out, "./cmd/player"); err != nil {
		if target != Web && ctx.Err() == nil {
			err = fmt.Errorf("%w\nThe %s player is built on x86-64 Linux, with what `scripts/setup.sh dist` installs", err, target)
		}
		return nil, err
	}
	p := new(Player)
	if p.Program, err = os.ReadFile(out); err != nil {
		return nil, err
	}
	licenses, err := cc.licenses(ctx, "./cmd/player")
	if err != nil {
		return nil, err
	}
	p.Licenses = joined(licenses)
	switch {
	case target == Web:
		c.tell("Compressing it.")
		p.Program = compressed(p.Program)
		p.Script, err = cc.script(ctx)
	case c.SystemSDL:
		p.Needs = fmt.Appendf(nil, "Linux on %s, with SDL2 and SDL2_mixer installed\n", runtime.GOARCH)
	}
	return p, err
}

func (c compiler) script(ctx context.Context) ([]byte, error) {
	goRoot, err := c.run(ctx, "env", "GOROOT")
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
