package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/export/player"
)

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

func write(o Options, data []byte) (size int, err error) {
	zipped := file.HasExtension(o.Out, ".zip")
	if zipped {
		name, mode := file.Stem(o.Out)+Extension(o.Target), fs.FileMode(0o755)
		if o.Target == player.Web {
			name, mode = "index.html", 0o644
		}
		if data, err = inZip(name, mode, data); err != nil {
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

func inZip(name string, mode fs.FileMode, data []byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(mode)
	w, err := archive.CreateHeader(header)
	if err == nil {
		_, err = w.Write(data)
	}
	if err == nil {
		err = archive.Close()
	}
	return out.Bytes(), err
}
