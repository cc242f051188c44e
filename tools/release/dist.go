package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/clone"
)

type distCommand struct {
	Systems []clone.System `arg:"" enum:"linux-amd64,windows-amd64,linux-arm64"`
}

// Run builds an archive for each system: the programs, the levels and packs, the manual, and all three players.
func (c *distCommand) Run(source clone.Clone) error {
	if runtime.GOOS+"-"+runtime.GOARCH != string(clone.Linux) {
		return errors.New("the archives are built on x86-64 Linux; here, use make install")
	}
	scratch, err := os.MkdirTemp("", "gridcast-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	ctx, players := context.Background(), filepath.Join(scratch, "players")
	compilers := []clone.Compiler{source.Compiler(ctx, clone.Web), source.Compiler(ctx, clone.Linux), source.Compiler(ctx, clone.Windows)}
	if err := buildPlayers(ctx, compilers, players); err != nil {
		return err
	}
	if err := os.MkdirAll("dist", 0o777); err != nil {
		return err
	}
	return atOnce(c.Systems, func(system clone.System) error {
		return buildArchive(ctx, source.Compiler(ctx, system), filepath.Join(scratch, string(system)), players)
	})
}

// buildArchive gathers the files of one system's archive in an empty folder, and packs them.
func buildArchive(ctx context.Context, cc clone.Compiler, top, players string) error {
	name := "gridcast-" + string(cc.System)
	folder := filepath.Join(top, name)
	if err := buildPrograms(ctx, cc, folder); err != nil {
		return err
	}
	err := errors.Join(copyManual(ctx, cc, folder), copyFiles(folder, "levels", "textures"),
		os.CopyFS(filepath.Join(folder, "players"), os.DirFS(players)))
	if err != nil {
		return err
	}
	out, pack := "dist/"+name+".tar.gz", packTar
	if cc.System == clone.Windows {
		out, pack = "dist/"+name+".zip", packZip
	}
	var archive bytes.Buffer
	if err := pack(&archive, os.DirFS(top)); err != nil {
		return err
	}
	if err := file.Write(out, archive.Bytes()); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Wrote", out)
	return nil
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

// packTar gives the files no owner, as the builder's name is no business of the user's.
func packTar(w io.Writer, files fs.FS) error {
	compressor := gzip.NewWriter(w)
	archive := tar.NewWriter(compressor)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = archive.WriteHeader(&tar.Header{Name: name, Size: info.Size(), Mode: int64(info.Mode().Perm()), ModTime: info.ModTime()})
		}
		if err == nil {
			_, err = archive.Write(data)
		}
		return err
	})
	return errors.Join(err, archive.Close(), compressor.Close())
}
