package level

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

// MoveTo sets Path, and rewrites the paths in the level so that they lead from there to the same files. The level stays
// in its game if the path lies within that, and otherwise joins whichever game lists it. It writes nothing.
func (l *Level) MoveTo(path string) {
	if path == l.Path {
		return
	}
	if file.Resolve(filepath.Dir(l.Path)) != file.Resolve(filepath.Dir(path)) {
		levelLists.detach(l) // A shallow copy may share them.
		rebase := func(m Mention) string { return l.rebase(m, path) }
		levelKeys.walk(nil, l, rebase)
		levelLists.walk(nil, l, rebase)
	}
	l.Path = path
	if l.Game == nil || l.Game.NameOf(path) == "" {
		l.Game, _ = GameOf(path)
	}
	l.InGame = ""
	if l.Game != nil {
		l.InGame = l.Game.NameOf(path)
	}
}

// rebase returns what a level at another path must say to mean the same. A name without a folder that leads to no file
// may be that of something shipped or in a pack, and stays as it is.
func (l *Level) rebase(m Mention, to string) string {
	if !m.Refers.isPath() || filepath.IsAbs(m.Name) || m.Refers == ToPack && texture.IsBuiltIn(m.Name) {
		return m.Name
	}
	target, err := l.Beside(m.Name)
	if err != nil {
		return m.Name
	}
	if l.isConfined() {
		if name, err := l.findInGame(m.Name, (*file.Tree).Find); err == nil {
			target = l.Game.Files.Path(name)
		}
	}
	_, err = os.Stat(target)
	isThere := err == nil || m.Refers == ToLevel && file.IsFile(target+".toml")
	if !isThere && !strings.ContainsAny(m.Name, `/\`) || (m.Refers == ToSound || m.Refers == ToMusic) && !file.IsFile(target) {
		return m.Name
	}
	return PackName(to, target)
}
