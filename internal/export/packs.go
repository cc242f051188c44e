package export

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/export/bundle"
)

// menuSounds are played by the game itself, and not by its rules.
const menuSounds = "menu save"

// A packExtract is a pack of the export: what some scenes use of one chain of the maker's packs.
type packExtract struct {
	// folder is its place in the bundle.
	folder string
	chain  texture.Chain
	uses   []texture.Use
	sounds []string
}

// packFor notes what a scene needs of its packs, and returns what its file must now say in place of named.
// A scene with only built-in packs goes on naming them.
func (c *contents) packFor(scene *assets.Scene, named string) string {
	folder := path.Join(bundle.Game, "exported-packs", fmt.Sprint(len(c.packs)+1))
	same := func(p *packExtract) bool { return slices.Equal(p.chain, scene.Chain) }
	own, _ := scene.Level.Packs()
	if !slices.ContainsFunc(own, func(p level.OwnPack) bool { return p.Tree != nil || !texture.IsBuiltIn(p.Name) }) {
		folder = path.Join(bundle.Packs, texture.DefaultPack)
		if len(own) > 0 {
			folder = path.Join(bundle.Packs, own[0].Name)
		}
		same = func(p *packExtract) bool { return p.folder == folder }
	}
	if !slices.ContainsFunc(c.packs, same) {
		for _, pack := range own {
			c.creditPack(pack.PackPlace)
		}
		c.packs = append(c.packs, &packExtract{folder: folder, chain: scene.Chain, sounds: strings.Fields(menuSounds)})
	}
	p, needs := c.packs[slices.IndexFunc(c.packs, same)], scene.Needs()
	p.uses, p.sounds = append(p.uses, needs.Textures...), slices.Concat(p.sounds, needs.Sounds, play.Audible(scene.Level))

	if inGame, isOwn := strings.CutPrefix(p.folder, bundle.Game+"/"); isOwn {
		return inGame
	}
	if !texture.IsBuiltIn(named) { // It was refused, with a warning, and may be a path of the maker's.
		return ""
	}
	return named
}

// offerBuiltIns gives every built-in pack all the names that the game uses, for players who swap.
func (c *contents) offerBuiltIns() error {
	var all packExtract
	for _, p := range c.packs {
		all.uses = append(all.uses, p.uses...)
		all.sounds = append(all.sounds, p.sounds...)
	}
	for _, name := range texture.BuiltInNames() {
		pack, err := texture.BuiltIn(name)
		if err != nil {
			return err
		}
		folder := path.Join(bundle.Packs, name)
		if !slices.ContainsFunc(c.packs, func(p *packExtract) bool { return p.folder == folder }) {
			c.packs = append(c.packs, &packExtract{folder: folder, chain: texture.Chain{pack}})
		}
		p := c.packs[slices.IndexFunc(c.packs, func(p *packExtract) bool { return p.folder == folder })]
		p.sounds = append(p.sounds, all.sounds...)
		p.uses = append(p.uses, slices.DeleteFunc(slices.Clone(all.uses), func(use texture.Use) bool { return !pack.Has(use.Name) })...)
	}
	return nil
}

func (c *contents) addPacks(ctx context.Context, swappable bool, unused map[string]bool) error {
	if swappable {
		if err := c.offerBuiltIns(); err != nil {
			return err
		}
	}
	stock := map[string]bool{}
	for _, p := range c.packs {
		p.uses = slices.DeleteFunc(p.uses, func(use texture.Use) bool { return unused[use.Name] })
		p.sounds = slices.DeleteFunc(p.sounds, func(name string) bool { return unused[name] })
		slices.Sort(p.sounds)
		extract, err := p.chain.Extract(ctx, p.uses, slices.Compact(p.sounds))
		if err != nil {
			return err
		}
		for name, data := range extract.Files {
			c.files[path.Join(p.folder, name)] = data
		}
		for _, origin := range extract.Origins {
			pack := origin.Pack
			if pack.IsBuiltIn() {
				stock[origin.Label] = true
				continue
			}
			c.listFile(origin.Label)
			if file.IsFile(pack.Path) {
				c.archives = append(c.archives, pack.Path)
				c.listFile(pack.Path)
			}
		}
		for _, pack := range extract.Packs {
			c.credit("The pack "+filepath.Base(pack.Name), pack.Author+"\n"+pack.License)
		}
	}
	c.Stock = len(stock)
	return nil
}
