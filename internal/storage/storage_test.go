package storage_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/internal/storage"
)

func TestEveryStoreKeepsListsAndRemovesFiles(t *testing.T) {
	for name, s := range map[string]storage.Store{
		"memory":   &storage.Memory{},
		"folder":   storage.Folder(filepath.Join(t.TempDir(), "not yet made")),
		"sub":      storage.Sub(&storage.Memory{}, "games/moon"),
		"fallback": storage.WithFallback(&storage.Memory{}),
	} {
		names, listErr := s.List("saves")
		if _, err := s.Read("saves/a"); !errors.Is(err, fs.ErrNotExist) || len(names) > 0 || listErr != nil || s.Remove("saves/a") != nil {
			t.Errorf("%s: when empty it gives %v, %v and %v", name, err, names, listErr)
		}
		for _, file := range []string{"saves/a", "saves/b", "saves/a", "saves/c", "saves/deeper/d", "e"} {
			if err := s.Write(file, []byte(file)); err != nil {
				t.Fatal(err)
			}
		}
		removeErr := s.Remove("saves/b")
		data, _ := s.Read("saves/a")
		names, _ = s.List("saves")
		if string(data) != "saves/a" || !slices.Equal(names, []string{"a", "c"}) || removeErr != nil {
			t.Errorf("%s: got %q, %v and %v", name, data, names, removeErr)
		}
		if free, _ := storage.FreeName(s, "saves/a", ""); free != "saves/a-2" {
			t.Errorf("%s: the free name is %q", name, free)
		}
	}
}

func TestWhatIsRefusedLastsInMemory(t *testing.T) {
	notAFolder := filetest.Write(t, filepath.Join(t.TempDir(), "config"), "")
	s := storage.WithFallback(storage.Folder(notAFolder))
	err := s.Write("saves/a", []byte("kept"))
	data, _ := s.Read("saves/a")
	if names, _ := s.List("saves"); err == nil || string(data) != "kept" || !slices.Equal(names, []string{"a"}) {
		t.Errorf("got %v, %q and %v", err, data, names)
	}
}
