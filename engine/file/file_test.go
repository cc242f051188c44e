//go:build unix

package file

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expectAlone checks a file's contents, and that nothing was left beside it.
func expectAlone(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(got) != want || len(entries) != 1 {
		t.Errorf("the file holds %.20q, want %q; its folder has %v", got, want, entries)
	}
}

func TestWriteKeepsLinksAndMode(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "real", "a.toml"), filepath.Join(dir, "link.toml")
	must(t, os.Mkdir(filepath.Dir(target), 0o755))
	must(t, os.Symlink("real/a.toml", link))

	defer syscall.Umask(syscall.Umask(0o027))
	for _, mode := range []os.FileMode{0o640, 0o604} { // first that of a new file, through a link that leads nowhere yet
		must(t, Write(link, []byte(mode.String())))
		expectAlone(t, target, mode.String())
		info, err := os.Stat(target)
		must(t, err)
		if info.Mode() != mode {
			t.Errorf("the mode is %v, want %v", info.Mode(), mode)
		}
		must(t, os.Chmod(target, 0o604))
	}
}

func TestWriteRefuses(t *testing.T) {
	dir := t.TempDir()
	locked := filepath.Join(dir, "locked.toml")
	must(t, os.WriteFile(locked, []byte("old"), 0o444))
	for path, want := range map[string]string{
		locked:                                 "read-only",
		dir:                                    "not an ordinary file",
		filepath.Join(dir, "absent", "a.toml"): "no such file or directory",
	} {
		if err := Write(path, []byte("new")); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", path, err, want)
		}
	}
	expectAlone(t, locked, "old")
}

// A limit on the size of files makes a write fail half-way, as a full disk does.
func TestFullDiskKeepsTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.toml")
	must(t, Write(path, []byte("old")))

	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := Write(path, make([]byte, 2<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if !errors.Is(err, syscall.EFBIG) {
		t.Errorf("got %v", err)
	}
	expectAlone(t, path, "old")
}

func TestKilledSaveLeavesTheOldFileOrTheNew(t *testing.T) {
	const childSaves = "DISK_TEST_SAVES"
	versions := [][]byte{bytes.Repeat([]byte("a"), 200_000), bytes.Repeat([]byte("b"), 300_000)}
	// A level is saved by itself, and then together with its game.
	save := func(folder string, data []byte) {
		must(t, Write(filepath.Join(folder, "a.toml"), data))
		var batch Batch
		batch.WriteWithin(folder, "game.toml", data)
		batch.WriteWithin(folder, "maps/b.toml", data)
		must(t, batch.Commit())
	}
	if folder := os.Getenv(childSaves); folder != "" {
		fmt.Println("saving")
		for i := range 10_000 {
			save(folder, versions[i%2])
		}
		return
	}

	folder := t.TempDir()
	began := time.Now()
	save(folder, versions[1])
	oneSave := min(time.Since(began), 10*time.Millisecond)
	dice := rand.New(rand.NewPCG(1, 2))
	// Under `go test -exec qemu-aarch64`, a test starts a copy of itself through the same emulator.
	self := append(strings.Fields(os.Getenv("GRIDCAST_TEST_EMULATOR")), os.Args[0], "-test.run=^"+t.Name()+"$")
	for kill := range 200 {
		child := exec.Command(self[0], self[1:]...)
		child.Env = append(os.Environ(), childSaves+"="+folder)
		output, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		_, err = bufio.NewReader(output).ReadString('\n')
		must(t, err)
		time.Sleep(time.Duration(dice.Float64() * 3 * float64(oneSave)))
		must(t, child.Process.Kill())
		_ = child.Wait()

		for _, name := range []string{"a.toml", "game.toml", "maps/b.toml"} {
			got, err := os.ReadFile(filepath.Join(folder, name))
			must(t, err)
			if !bytes.Equal(got, versions[0]) && !bytes.Equal(got, versions[1]) {
				t.Fatalf("kill %d left %d bytes in %s that are neither version", kill, len(got), name)
			}
		}
	}
}

func TestReadRefusesALargeFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.toml")
	must(t, os.WriteFile(path, nil, 0o644))
	must(t, os.Truncate(path, 8<<20+1))
	_, err := Read(path, 8<<20)
	if got, want := fmt.Sprint(Cause(err)), "the file is larger than the limit of 8 MB"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
