package bundle

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"testing"
)

func TestABundleGivesBackItsFilesAndHoldsEachOnce(t *testing.T) {
	noise := make([]byte, 50_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	game := map[string][]byte{"a.png": noise, "deep/größe.png": noise, "empty": nil, "void": nil, "text": []byte("a.png")}
	all := map[string][]byte{Packs + "/own/a.png": noise, Licenses: []byte("MIT")}
	for name, data := range game {
		all[Game+"/"+name] = data
	}
	data, err := Append([]byte("a program"), all)
	if err != nil || len(data) > 2*len(noise) {
		t.Fatalf("%d bytes, %v", len(data), err)
	}
	files, err := Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range game {
		if got, err := fs.ReadFile(files, Game+"/"+name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s has %d bytes, %v", name, len(got), err)
		}
	}
	if got, _ := fs.ReadFile(files, Packs+"/own/a.png"); !bytes.Equal(got, noise) {
		t.Error("the pack's picture differs")
	}
	if got, _ := files.Licenses(); string(got) != "MIT" {
		t.Errorf("the licences are %q", got)
	}
	if _, err := Open(bytes.NewReader(data), int64(len(data)-30)); err == nil {
		t.Error("a download that was cut short opened")
	}
}
