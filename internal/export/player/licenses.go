package player

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// linkedIn has the licences of the decoders that a static SDL_mixer brings, which come without them.
//
//go:embed licenses
var linkedIn embed.FS

// Licenses returns, by name, the licences of Gridcast's desktop programs and of all that can be linked into them.
func (c Clone) Licenses(ctx context.Context) (map[string][]byte, error) {
	return compiler{root: c.Root, tags: "static"}.licenses(ctx, "./cmd/...")
}

func (c compiler) licenses(ctx context.Context, packages string) (map[string][]byte, error) {
	goRoot, err := c.run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := c.run(ctx, "list", "-tags", c.tags, "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", packages)
	if err != nil {
		return nil, err
	}
	licenses := map[string][]byte{}
	for line := range strings.Lines("go " + goRoot + "\n" + modules) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		if name == "" || licenses[name] != nil {
			continue
		}
		if licenses[name], err = licenseIn(folder); err != nil {
			return nil, err
		}
		switch {
		case name == "golang.org/x/image":
			licenses["go-fonts"], err = os.ReadFile(filepath.Join(folder, "font/gofont/ttfs/README"))
		case name == "github.com/veandco/go-sdl2" && strings.Contains(c.tags, "static"):
			err = addSDL(licenses, filepath.Join(folder, "_libs/include/SDL2"))
		}
		if err != nil {
			return nil, err
		}
	}
	return licenses, nil
}

func licenseIn(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if name := strings.ToUpper(entry.Name()); strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING") {
			return os.ReadFile(filepath.Join(folder, entry.Name()))
		}
	}
	return nil, fmt.Errorf("%s has no licence file", folder)
}

func addSDL(licenses map[string][]byte, headers string) error {
	for _, name := range []string{"SDL", "SDL_mixer"} { // The licence is the comment that opens each header.
		header, err := os.ReadFile(filepath.Join(headers, name+".h"))
		if err != nil {
			return err
		}
		licenses[name], _, _ = bytes.Cut(bytes.TrimPrefix(header, []byte("/*")), []byte("*/"))
	}
	for _, name := range []string{"ogg-vorbis", "mpg123"} {
		licenses[name], _ = linkedIn.ReadFile("licenses/" + name + ".txt")
	}
	return nil
}

func joined(licenses map[string][]byte) (all []byte) {
	for _, name := range slices.Sorted(maps.Keys(licenses)) {
		all = fmt.Appendf(all, "== %s ==\n\n%s\n\n", name, bytes.TrimSpace(licenses[name]))
	}
	return all
}
