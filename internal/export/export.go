// Package export makes a game into one file that plays by itself: a web page, or an executable for Linux or Windows.
//
// That file is a player, from package player, with a bundle of what the game uses.
package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/export/bundle"
	"github.com/gridcast/gridcast/internal/export/player"
	"github.com/gridcast/gridcast/internal/export/winexe"
)

// Options say what to export, and where to.
type Options struct {
	// Path is that of a game or a level, as it is saved.
	Path   string
	Target player.Target
	// Out is the file to write; see [CheckName]. If it is there and Force is not set, the error is [fs.ErrExist].
	Out   string
	Force bool
	// Progress, unless it is nil, is told of each step that takes long. It is called on the goroutine of [Export].
	Progress player.Progress
}

// A Report tells of an export.
type Report struct {
	Title string
	// Size is in bytes.
	Size int
	// Files are the maker's own files that went in, and Outside those of them that lie outside the game's folder.
	Files, Outside []string
	// Stock counts the pictures and sounds that came from built-in packs.
	Stock    int
	Warnings file.Problems
	// Needs says what whoever plays must have installed, and is empty if that is nothing.
	Needs string
}

// Extension returns what the name of an export for a target ends in.
func Extension(target player.Target) string {
	return map[player.Target]string{player.Web: ".html", player.Windows: ".exe"}[target]
}

// CheckName refuses a name under which an export would not start. One that ends in .zip is a zip that holds the export.
func CheckName(target player.Target, out string) error {
	want, got := Extension(target), strings.ToLower(filepath.Ext(out))
	switch {
	case out == "":
		return errors.New("the export has no name")
	case want != "" && !slices.Contains([]string{want, ".zip", strings.TrimSuffix(want, "l")}, got):
		return fmt.Errorf("the name of an export for %s ends in %s or .zip, unlike %q", target, want, out)
	case want == "" && slices.Contains([]string{".toml", ".html", ".exe"}, got):
		return fmt.Errorf("%q is no name for a Linux program", out)
	}
	return nil
}

// Export writes a game as one file, whole or not at all. A game with errors is refused with its [file.Problems].
func Export(ctx context.Context, o Options) (*Report, error) {
	if err := CheckName(o.Target, o.Out); err != nil {
		return nil, err
	}
	if err := o.checkOut(); err != nil {
		return nil, err
	}
	c, err := gather(ctx, o.Path)
	if err != nil {
		return nil, err
	}
	if file.IsAmong(o.Out, slices.Concat(c.Files, c.archives)) {
		return nil, fmt.Errorf("%s is a part of the game, and is never written over; choose another name", o.Out)
	}
	p, err := player.Find(ctx, o.Target, o.Progress)
	if err != nil {
		return nil, err
	}
	data, err := c.join(p, o.Target)
	if err = cmp.Or(err, ctx.Err(), o.checkOut()); err != nil { // Building a player leaves time for things to change.
		return nil, err
	}
	c.Needs = strings.TrimSpace(string(p.Needs))
	c.Size, err = write(o, data)
	return &c.Report, err
}

func (o Options) checkOut() error {
	switch folder := filepath.Dir(o.Out); {
	case file.IsFolder(o.Out):
		return fmt.Errorf("%s is a folder, and an export is one file; choose another name", o.Out)
	case file.Exists(o.Out) && !o.Force:
		return fmt.Errorf("%s: %w", o.Out, fs.ErrExist)
	case !file.IsFolder(folder):
		return fmt.Errorf("there is no folder %s", folder)
	}
	return nil
}

// join adds the game to a player.
func (c *contents) join(p *player.Player, target player.Target) (program []byte, err error) {
	program = p.Program
	switch target {
	case player.Web:
		return c.page(p)
	case player.Windows:
		if program, err = winexe.Dress(program, c.label); err != nil {
			return nil, fmt.Errorf("the Windows player is damaged: %w", err)
		}
	}
	c.files[bundle.Licenses] = []byte(c.licenses(p))
	return bundle.Append(program, c.files)
}

func (c *contents) licenses(p *player.Player) string {
	return strings.Join(c.credits, "") + string(p.Licenses)
}

func write(o Options, data []byte) (size int, err error) {
	zipped := file.HasExtension(o.Out, ".zip")
	if zipped {
		name := file.Stem(o.Out) + Extension(o.Target)
		if o.Target == player.Web {
			name = "index.html"
		}
		if data, err = inZip(name, data); err != nil {
			return 0, err
		}
	}
	if err := file.Write(o.Out, data); err != nil {
		return 0, err
	}
	if info, err := os.Stat(o.Out); err == nil && o.Target == player.Linux && !zipped {
		_ = os.Chmod(o.Out, info.Mode()|info.Mode()&0o444>>2) // Whoever may read it may run it. Some disks have no modes.
	}
	return len(data), nil
}

func inZip(name string, data []byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o755)
	w, err := archive.CreateHeader(header)
	if err == nil {
		_, err = w.Write(data)
	}
	if err == nil {
		err = archive.Close()
	}
	return out.Bytes(), err
}
