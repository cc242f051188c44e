package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/clone"
	"github.com/gridcast/gridcast/internal/export/player"
	"github.com/gridcast/gridcast/internal/export/winexe"
)

// buildPrograms builds the three programs into a folder, under the names that users know them by.
func buildPrograms(ctx context.Context, cc clone.Compiler, folder string) error {
	for _, p := range []struct {
		name, pkg, title string
		windowed         bool
	}{
		{"gridcast", "./cmd/game", "Gridcast", true},
		{"gridcast-editor", "./cmd/editor", "Gridcast Editor", true}, // "editor" would shadow Debian's text editor.
		{"leveltool", "./cmd/leveltool", "leveltool", false},
	} {
		out := filepath.Join(folder, p.name+cc.System.Exe())
		program := clone.Program{Title: p.name, Package: p.pkg, Windowed: p.windowed}
		if cc.System != clone.Here {
			program.Title, program.Stripped = p.name+" for "+string(cc.System), true
		}
		err := cc.Build(ctx, program, out)
		if err == nil && cc.System.OS() == "windows" {
			err = labelExecutable(out, p.title)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func labelExecutable(path, title string) error {
	program, err := os.ReadFile(path)
	if err == nil {
		program, err = winexe.WithLabel(program, winexe.Label{Title: title})
	}
	if err != nil {
		return err
	}
	return file.Write(path, program)
}

func buildPlayers(ctx context.Context, compilers []clone.Compiler, folder string) error {
	return atOnce(compilers, func(cc clone.Compiler) error {
		p, err := player.Build(ctx, cc)
		if err != nil {
			return err
		}
		return p.Save(folder, player.TargetOf(cc.System))
	})
}

// atOnce does a job for several things side by side, since linking and compressing each use only one core.
func atOnce[T any](things []T, job func(T) error) error {
	var jobs sync.WaitGroup
	errs := make([]error, len(things))
	for i, thing := range things {
		jobs.Go(func() { errs[i] = job(thing) })
	}
	jobs.Wait()
	return errors.Join(errs...)
}

// copyManual copies the manual into a folder, with the licences of Gridcast and of all that its programs link.
func copyManual(ctx context.Context, cc clone.Compiler, folder string) error {
	licenses, err := cc.Licenses(ctx, clone.Program{Package: "./cmd/..."})
	if err != nil {
		return err
	}
	var batch file.Batch
	for name, text := range licenses {
		batch.WriteWithin(folder, "licenses/"+strings.ReplaceAll(name, "/", "_")+".txt", text)
	}
	return errors.Join(batch.Commit(), copyFiles(folder, "*.md", "LICENSE", "docs"))
}

// copyFiles copies the files and folders of the clone that match some patterns, to the same paths below a folder.
// It leaves out Go's files.
func copyFiles(folder string, patterns ...string) (err error) {
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // It fails only for a bad pattern.
		for _, match := range matches {
			err = errors.Join(err, filepath.WalkDir(match, func(name string, entry fs.DirEntry, err error) error {
				if err != nil || entry.IsDir() || filepath.Ext(name) == ".go" {
					return err
				}
				data, err := os.ReadFile(name)
				to := filepath.Join(folder, name)
				return errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, data, 0o644))
			}))
		}
	}
	return err
}
