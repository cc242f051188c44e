package clone

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A Compiler is the go command, set up for one system.
type Compiler struct {
	Clone
	System System

	// extra are flags for the build.
	env, extra []string
	static     bool
}

// A Program is something to compile.
type Program struct {
	// Title is what progress calls it, and Package is such as "./cmd/game".
	Title, Package string
	Tags           []string
	// Windowed is for a program that needs SDL, and that Windows is to open no console for. Any other links no C at all.
	Windowed bool
	// Stripped leaves out debugging data.
	Stripped bool
}

func (c Compiler) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Env = c.Root, append(os.Environ(), c.env...)
	return command
}

func (c Compiler) output(ctx context.Context, args ...string) (string, error) {
	output, err := c.command(ctx, args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", args[0], bytes.TrimSpace(failed.Stderr))
	}
	return strings.TrimSpace(string(output)), err
}

// GoRoot returns the folder of the Go that compiles.
func (c Compiler) GoRoot(ctx context.Context) (string, error) { return c.output(ctx, "env", "GOROOT") }

// flags keep all trace of this machine out of a program.
func (c Compiler) flags(p Program) []string {
	tags := slices.Clip(p.Tags)
	if c.static {
		tags = append(tags, "static")
	}
	return append([]string{"-trimpath", "-buildvcs=false", "-tags=" + strings.Join(tags, ",")}, c.extra...)
}

// list returns a line in some format for each package of a program. Empty lines are left out.
func (c Compiler) list(ctx context.Context, p Program, format string) ([]string, error) {
	lines, err := c.output(ctx, slices.Concat([]string{"list", "-deps", "-f", format}, c.flags(p), []string{p.Package})...)
	return strings.FieldsFunc(lines, func(r rune) bool { return r == '\n' }), err
}

// Build compiles a program to a file, and tells of each package that is not in Go's cache.
func (c Compiler) Build(ctx context.Context, p Program, out string) error {
	if !p.Windowed {
		c.env = append(slices.Clip(c.env), "CGO_ENABLED=0")
	}
	stale, err := c.list(ctx, p, "{{if .Stale}}{{.ImportPath}}{{end}}")
	if err != nil {
		return err
	}
	linking := "-ldflags="
	if p.Stripped {
		linking += "-s -w "
	}
	if p.Windowed && c.System.OS() == "windows" {
		linking += "-H windowsgui"
	}
	command := c.command(ctx, slices.Concat([]string{"build", "-v", linking, "-o", out}, c.flags(p), []string{p.Package})...)
	said, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return err
	}

	step, done, complaints := "Building "+p.Title, 0, ""
	c.Tell(step, done, len(stale))
	for lines := bufio.NewScanner(said); lines.Scan(); {
		if slices.Contains(stale, lines.Text()) {
			done++
			c.Tell(step, done, len(stale))
		} else {
			complaints += "\n" + lines.Text()
		}
	}
	if err := command.Wait(); err != nil {
		return errors.Join(ctx.Err(), fmt.Errorf("%s could not be built: %w%s", p.Title, err, complaints))
	}
	return nil
}
