// Package export makes a game into one file that plays by itself: a web page, or an executable for Linux or Windows.
//
// That file is a player, from package player, with a bundle of what the game uses.
package export

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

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

// join adds the game to a player.
func (c *contents) join(p *player.Player, target player.Target) (program []byte, err error) {
	program = p.Program
	switch target {
	case player.Web:
		return c.page(p)
	case player.Windows:
		if program, err = winexe.WithLabel(program, c.label); err != nil {
			return nil, fmt.Errorf("the Windows player is damaged: %w", err)
		}
	}
	c.files[bundle.Licenses] = []byte(c.licenses(p))
	return bundle.Append(program, c.files)
}

func (c *contents) licenses(p *player.Player) string {
	return strings.Join(c.credits, "") + string(p.Licenses)
}
