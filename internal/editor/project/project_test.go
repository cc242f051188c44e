package project

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
)

const withThings = `map = "...."
things = [{ kind = "a", x = 1.5, y = 0.5 }, { kind = "b", x = 2.5, y = 0.5 }, { kind = "guard", x = 3.5, y = 0.5 }]
`

// However kinds are renamed, undone and saved, and whichever level is open, each thing stays of the kind that it was.
func TestLevelsFollowAnyRenames(t *testing.T) {
	for seed := range uint64(8) {
		folder, random := t.TempDir(), rand.New(rand.NewPCG(seed, 1))
		filetest.Write(t, filepath.Join(folder, level.GameFile), "levels = ['0.toml', '1.toml']\nkinds = [{ name = 'a', treasure = 1 }, { name = 'b', treasure = 2 }]\n")
		filetest.Write(t, filepath.Join(folder, "0.toml"), withThings)
		filetest.Write(t, filepath.Join(folder, "1.toml"), withThings)
		g, _ := level.OpenGame(folder)
		p := New(g)
		check := func(l *level.Level) {
			for i, treasure := range []int{1, 2, 0} {
				if kind, known := l.Catalog().Find(l.Things[i].Kind); !known || kind.Treasure != treasure {
					t.Fatalf("seed %d: thing %d of %s is a %q", seed, i, l.InGame, l.Things[i].Kind)
				}
			}
		}
		open := func() *document.Document {
			l, _ := p.Snapshot().Game.Level(g.Levels[random.IntN(2)])
			p.Opened()
			return document.New(l)
		}
		doc := open()
		for range 40 {
			switch kind, name := &p.Game.Kinds[random.IntN(2)], string(rune('a'+random.IntN(3))); random.IntN(6) {
			case 0, 1:
				if old := kind.Name; !defines(p.Game.Kinds, nil, level.ToKind, name) {
					p.Touch("Rename")
					kind.Name = name
					p.Renamed(Rename{level.ToKind, old, name})
					p.Commit()
				}
			case 2:
				p.Undo()
			case 3:
				p.Redo()
			case 4:
				doc = open()
			default:
				var batch file.Batch
				_, err := doc.Level.SaveInto(&batch, doc.Level.Path)
				if err = errors.Join(err, p.Snapshot().SaveInto(&batch, doc.Level.InGame), batch.Commit()); err != nil {
					t.Fatal(err)
				}
				p.Saved()
				for _, name := range g.Levels {
					saved, _ := level.Load(filepath.Join(folder, name))
					check(saved)
				}
			}
			p.SyncLevel(doc)
			check(doc.Level)
		}
	}
}

func TestASlugIsANameOnAnySystem(t *testing.T) {
	for title, want := range map[string]string{"Moon: Rot?": "moon-rot", "../..": "untitled", " Größe 2 ": "größe-2", "CON": "con_"} {
		if got := Slug(title); got != want {
			t.Errorf("%q: got %q, want %q", title, got, want)
		}
	}
}

func TestAddPackLeavesOutHiddenFolders(t *testing.T) {
	folder, pack := t.TempDir(), t.TempDir()
	filetest.Write(t, filepath.Join(folder, level.GameFile), "levels = []\n")
	filetest.Write(t, filepath.Join(pack, "walls", "brick.png"), "")
	filetest.Write(t, filepath.Join(pack, ".thumbnails", "brick.png"), "")
	g, _ := level.OpenGame(folder)
	copied, err := New(g).AddPack(pack)
	if err != nil {
		t.Fatal(err)
	}
	if !file.IsFile(filepath.Join(copied, "walls", "brick.png")) {
		t.Error("the picture was not copied")
	}
	if file.Exists(filepath.Join(copied, ".thumbnails")) {
		t.Error("the hidden folder was copied")
	}
}
