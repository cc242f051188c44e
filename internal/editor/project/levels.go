package project

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// Create makes a game of one level, in a folder that has no game yet. If it fails, nothing has changed.
func Create(folder, title string, first *level.Level) error {
	var batch file.Batch
	g := level.NewGame(folder)
	if _, err := g.Files.Find(level.GameFile); err == nil {
		return fmt.Errorf("%s: %w", g.Path, fs.ErrExist)
	}
	name, err := copyLevel(&batch, g, first)
	g.Title, g.Levels = title, []string{name}
	if err == nil {
		err = g.SaveInto(&batch)
	}
	if err != nil {
		return err
	}
	return batch.Commit()
}

// AddLevel lists a level last in the game, and returns its path there. Unless its file is in the game's folder it is
// copied there at once, with the pack and the sounds that it names.
func (p *Project) AddLevel(l *level.Level) (name string, err error) {
	name = p.Game.NameOf(l.Path)
	if name == "" || !file.IsFile(l.Path) {
		var batch file.Batch
		if name, err = copyLevel(&batch, p.Game, l); err == nil {
			err = batch.Commit()
		}
	}
	if err != nil {
		return "", err
	}
	if p.Game.Index(name) >= 0 {
		return "", fmt.Errorf("the game has %s already", name)
	}
	p.Touch("Add level")
	p.Game.Levels = append(p.Game.Levels, name)
	p.Commit()
	return name, nil
}

// copyLevel puts a level beside the game's last one. It gives up its next, since the game's list says what follows.
func copyLevel(batch *file.Batch, g *level.Game, original *level.Level) (string, error) {
	folder, stem := "maps", file.Stem(original.Path)
	if len(g.Levels) > 0 {
		if last, err := file.Tidy(g.Levels[len(g.Levels)-1]); err == nil {
			folder = path.Dir(last)
		}
	}
	if original.Path == "" {
		stem = cmp.Or(original.Name, "level")
	}
	l, name := original.Clone(), unusedIn(g, folder, Slug(stem), ".toml")
	l.Next = ""
	if err := copyBelongings(batch, g, l, folder, file.Stem(name)); err != nil {
		return "", err
	}
	l.Game, l.InGame = g, name
	KeepDefinitions(l, original.Game)
	data, err := l.Encode()
	batch.WriteWithin(g.Files.Folder(), name, data)
	return name, err
}

// KeepDefinitions gives a level that has left a game, which may be nil, the kinds and weapons that it used of that.
func KeepDefinitions(l *level.Level, left *level.Game) {
	if left == nil || left == l.Game {
		return
	}
	before := *l
	before.Game = left
	roster, stock := before.Roster(before.Catalog()), level.StockGame()
	for _, kind := range left.Kinds {
		if defines(roster.Kinds, nil, level.ToKind, kind.Name) && !defines(slices.Concat(stock.Kinds, l.Kinds), nil, level.ToKind, kind.Name) {
			l.Kinds = append(slices.Clip(l.Kinds), kind)
		}
	}
	for _, weapon := range left.Weapons {
		isCarried := slices.ContainsFunc(l.Kinds, func(k level.Kind) bool { return k.Weapon == weapon.Name })
		if isCarried && !defines(nil, slices.Concat(stock.Weapons, l.Weapons), level.ToWeapon, weapon.Name) {
			l.Weapons = append(slices.Clip(l.Weapons), weapon)
		}
	}
}

// copyBelongings copies a level's pack and its sound files into a folder of a game, and points the level at them.
func copyBelongings(batch *file.Batch, g *level.Game, l *level.Level, folder, stem string) error {
	own := unusedIn(g, folder, stem+"-art", "")
	for _, what := range []level.Referent{level.ToSound, level.ToMusic} {
		for _, typed := range document.Names(l, what) {
			tree, name, err := l.FindFile(typed)
			if err != nil {
				continue // It is a name in a pack.
			}
			data, err := tree.Read(name, texture.MaxSoundBytes)
			if err != nil {
				return fmt.Errorf("%s: %w", tree.Path(name), file.Cause(err))
			}
			batch.WriteWithin(g.Files.Folder(), path.Join(own+"-sounds", name), data)
			l.Rename(what, typed, path.Join(path.Base(own)+"-sounds", name))
		}
	}
	packs, _ := l.Packs()
	if len(packs) == 0 {
		return nil
	}
	l.Pack = packs[0].Name
	if packs[0].Tree == nil && texture.IsBuiltIn(l.Pack) {
		return nil
	}
	l.Pack = path.Base(own)
	return copyPack(batch, g, packs[0].PackPlace, own)
}
