package clone

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// linkedIn has the licences of the decoders that a static SDL_mixer brings, which come without them.
//
//go:embed licenses
var linkedIn embed.FS

// Licenses returns, by name, the licences of all that is linked into a program.
func (c Compiler) Licenses(ctx context.Context, p Program) (map[string][]byte, error) {
	goRoot, err := c.GoRoot(ctx)
	if err != nil {
		return nil, err
	}
	modules, err := c.list(ctx, p, "{{with .Module}}{{.Path}} {{.Dir}}{{end}}")
	if err != nil {
		return nil, err
	}
	licenses := map[string][]byte{}
	for _, line := range append(modules, "go "+goRoot) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		if licenses[name] != nil {
			continue
		}
		if licenses[name], err = licenseIn(folder); err != nil {
			return nil, err
		}
		switch {
		case name == "golang.org/x/image":
			licenses["go-fonts"], err = os.ReadFile(filepath.Join(folder, "font/gofont/ttfs/README"))
		case name == "github.com/veandco/go-sdl2" && c.static:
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
