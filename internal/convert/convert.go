// Package convert turns other people's maps into levels: grids of numbers or characters, alone or inside source code,
// cub3D's .cub files, and Tiled maps.
//
// [Open] reads one into memory and [Import.Save] writes the result. Whatever is left out or had to be guessed is
// a warning; what cannot be guessed is an error.
//
// A reader is a function that fills a draft from a file's text. To add one, write it and name it in readerFor.
package convert

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// An Import is a foreign map, converted in memory.
type Import struct {
	// Level has no errors. Its Path is the foreign file, and its Pack is empty until it is saved.
	Level *level.Level
	// Pictures is the level's own pack, or nil if the level has only stock textures.
	Pictures fs.FS
	// Warnings say what was left out or guessed, with the lines of the foreign file.
	Warnings file.Problems
	// Sources are the files that were read: the map, and then its tilesets and pictures.
	Sources []string
}

// Options settle what a file leaves open. The zero value settles nothing.
type Options struct {
	// Layer names the walls: a layer of a Tiled map, or one of several grids in a file.
	Layer string
}

// IsForeign reports whether a path has the name of a file that [Open] is meant for.
func IsForeign(path string) bool {
	return hasExtension(path, ".cub .tmx .tmj .xml .csv .tsv .txt .map .dat") || isProgram(path)
}

func isProgram(path string) bool {
	return hasExtension(path, ".json .c .h .cc .cpp .cxx .hpp .ino .cs .go .rs .zig .java .kt .pde .swift "+
		".js .mjs .jsx .ts .htm .html .py .rb .lua .gd .php")
}

func hasExtension(path, extensions string) bool {
	return slices.Contains(strings.Fields(extensions), strings.ToLower(filepath.Ext(path)))
}

// Open converts the map in a file, whatever the file is called. Its error is [file.Problems].
func Open(path string, options Options) (*Import, error) {
	text, err := file.ReadText(path, level.MaxFileBytes)
	if err != nil {
		return nil, file.ProblemsOf(path, err).Err()
	}
	return convert(path, text, options)
}

// Layers returns the names among which [Options.Layer] must choose, if that is why [Open] refuses a file.
func Layers(path string) []string {
	text, err := file.ReadText(path, level.MaxFileBytes)
	if d := newDraft(path, Options{}); err == nil && readerFor(path, text)(d, text) != nil {
		return d.layers
	}
	return nil
}

func convert(path, text string, options Options) (*Import, error) {
	d := newDraft(path, options)
	if err := readerFor(path, text)(d, text); err != nil {
		return nil, file.ProblemsOf(path, err).Err()
	}
	return d.finish()
}

// Check returns what [level.Level.Check] finds, without its lines: those are of a level file that is not written yet.
func (im *Import) Check() file.Problems {
	problems := im.Level.Check()
	for i := range problems {
		problems[i].Line = 0
	}
	return problems
}

type reader func(d *draft, text string) error

var (
	tmxStart    = regexp.MustCompile(`^\s*(<[?!][^>]*>\s*)*<(map|tileset|template)\b`)
	cubSettings = regexp.MustCompile(`(?m)^\s*(NO|SO|WE|EA)\s+\S*[./]`)
	levelMap    = regexp.MustCompile(`(?m)^map *= *'''`)
)

// readerFor goes by the extension where that says enough, and otherwise by the content.
func readerFor(path, text string) reader {
	head := text[:min(len(text), 2048)]
	switch {
	case strings.TrimSpace(text) == "":
		return refuse("the file is empty")
	case strings.ContainsRune(head, 0):
		return refuse("the file is not text; a spreadsheet must be saved as CSV, and text as UTF-8")
	case hasExtension(path, ".toml") || !IsForeign(path) && levelMap.MatchString(head):
		return refuse("this is a level already, and needs no importing")
	case hasExtension(path, ".tmx .tmj") || tmxStart.MatchString(head) || isTiledJSON(path, text):
		return readTiled
	case hasExtension(path, ".cub") || !isProgram(path) && cubSettings.MatchString(head):
		return readCub
	}
	return readGrid
}

// isTiledJSON tells Tiled's maps and tilesets from other JSON, which may hold a grid.
func isTiledJSON(path, text string) bool {
	has := func(key string) bool { return strings.Contains(text, `"`+key+`"`) }
	isJSON := hasExtension(path, ".json") || strings.HasPrefix(strings.TrimSpace(text), "{")
	return isJSON && has("tilewidth") && (has("layers") || has("tilecount"))
}

func refuse(why string) reader {
	return func(d *draft, _ string) error { return d.errorf(0, "%s", why) }
}
