package store

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestRecentFilesOutliveADamagedList(t *testing.T) {
	f := Folder(t.TempDir())
	a, b := filepath.Join(string(f), `a "é".toml`), filepath.Join(string(f), "b.toml")
	put(t, a, "")
	put(t, b, "")
	put(t, f.recentPath(), "recent = [[[")
	for _, path := range []string{a, b, filepath.Join(string(f), "gone.toml"), a} {
		if err := f.Remember(path); err != nil {
			t.Fatal(err)
		}
	}
	if got := f.Recent(); !slices.Equal(got, []string{a, b}) {
		t.Errorf("got %q", got)
	}
}

func TestWorkOfTheFirstFormatIsRecovered(t *testing.T) {
	f := Folder(t.TempDir())
	const text = "# Mine.\nmap = '#.'\n"
	put(t, filepath.Join(f.recoveries(), "a.toml"), `# unsaved work {"format":1,"file":"/x/a.toml","base":"/x/a.toml"}`+"\n"+text)
	put(t, filepath.Join(f.recoveries(), "newer.toml"), `# unsaved work {"format":2}`+"\n"+text)
	put(t, filepath.Join(f.recoveries(), "stray.toml"), text)
	found := f.Abandoned()
	if len(found) != 1 || found[0].File != "/x/a.toml" {
		t.Fatalf("found %+v", found)
	}
	work, err := found[0].Load()
	if err != nil {
		t.Fatal(err)
	}
	if data, _ := work.Level.Encode(); string(data) != text {
		t.Errorf("the level is %q", data)
	}

	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	r := f.NewRecovery()
	err = r.Write(ctx, work)
	if r.Close(); err == nil || len(f.Abandoned()) != 1 {
		t.Errorf("a cancelled write gave %v, and left %+v", err, f.Abandoned())
	}
}
