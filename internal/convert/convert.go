// Package convert turns other people's maps into levels: grids of numbers or characters, alone or inside source code;
// pictures; cub3D's .cub files; the maps of Tiled, LDtk and Ogmo; and those of Wolfenstein 3D.
//
// [Open] reads one into memory and [Import.Save] writes the result. Whatever is left out or had to be guessed is
// a warning; where a guess could well be wrong, the error is a [Doubt] that the user can settle. [OpenGame] reads a set of levels.
//
// Each format has a package below this one, whose Read fills a [draft.Draft]. To add one, write it and name it in fill.
package convert

import (
	"errors"
	"regexp"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/convert/cub"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/grid"
	"github.com/gridcast/gridcast/internal/convert/ldtk"
	"github.com/gridcast/gridcast/internal/convert/ogmo"
	"github.com/gridcast/gridcast/internal/convert/picture"
	"github.com/gridcast/gridcast/internal/convert/tiled"
	"github.com/gridcast/gridcast/internal/convert/wolf"
)

// An Import is a foreign map, converted in memory.
type Import struct{ draft.Result }

type (
	// Options settle what a file leaves open.
	Options = draft.Options
	// A Sign is one entry of an import's Legend.
	Sign = draft.Sign
	// A Meaning is what a sign is taken for. Package draft has the roles.
	Meaning = draft.Meaning
	// A Doubt is a refusal that the user can settle with other [Options]. Find it in an error with [errors.AsType].
	Doubt = draft.Doubt
)

// IsForeign reports whether a path has the name of a file that [Open] is meant for.
func IsForeign(path string) bool {
	return file.HasExtension(path, ".cub", ".tmx", ".tmj", ".xml", ".ldtk", ".ldtkl", ".ogmo", ".csv", ".tsv", ".txt", ".map", ".dat") ||
		grid.IsProgram(path) || imagefile.IsPicture(path) || wolf.Is(path)
}

// Open converts the map in a file, whatever the file is called. Its error holds [file.Problems], and may be a [Doubt].
func Open(path string, options Options) (*Import, error) {
	d := draft.New(path, options)
	if err := fill(d); err != nil {
		return nil, err
	}
	result, err := d.Finish()
	if err != nil {
		return nil, err
	}
	return &Import{*result}, nil
}

// Check returns what [level.Level.Check] finds, without its lines: those are of a level file that is not written yet.
func (im *Import) Check() file.Problems {
	problems := im.Level.Check()
	for i := range problems {
		problems[i].Line = 0
	}
	return problems
}

// fill reads a draft's source. Its error holds [file.Problems].
func fill(d *draft.Draft) (err error) {
	switch {
	case wolf.Is(d.Source):
		err = wolf.Read(d)
	case imagefile.IsPicture(d.Source):
		err = picture.Read(d)
	default:
		err = fillFromText(d)
	}
	if _, named := file.AsProblems(err); named {
		return err
	}
	return file.ProblemsOf(d.Source, err).Err()
}

var levelMap = regexp.MustCompile(`(?m)^map *= *'''`)

// fillFromText goes by the extension where that says enough, and otherwise by the content.
func fillFromText(d *draft.Draft) error {
	path := d.Source
	text, err := file.ReadText(path, level.MaxFileBytes)
	if err != nil {
		return err
	}
	head := text[:min(len(text), 2048)]
	isJSON := file.HasExtension(path, ".json") || strings.HasPrefix(strings.TrimSpace(head), "{")
	switch {
	case strings.TrimSpace(text) == "":
		return errors.New("the file is empty")
	case strings.HasPrefix(head, "TED5"):
		return errors.New("these are maps in id's format, which must be called GAMEMAPS, with MAPHEAD beside them")
	case strings.ContainsRune(head, 0):
		if picture.Is(path) {
			return picture.Read(d)
		}
		return errors.New("the file is not text; a spreadsheet must be saved as CSV, text as UTF-8, and a zip unpacked")
	case file.HasExtension(path, ".toml") || !IsForeign(path) && levelMap.MatchString(head):
		return errors.New("this is a level already, and needs no importing")
	case file.HasExtension(path, ".ldtk", ".ldtkl") || isJSON && ldtk.Is(text):
		return ldtk.Read(d, text)
	case file.HasExtension(path, ".ogmo") || isJSON && ogmo.Is(text):
		return ogmo.Read(d, text)
	case file.HasExtension(path, ".tmx", ".tmj") || tiled.IsXML(head) || isJSON && tiled.IsJSON(text):
		return tiled.Read(d, text)
	case file.HasExtension(path, ".cub") || !grid.IsProgram(path) && cub.Is(head):
		return cub.Read(d, text)
	}
	return grid.Read(d, text)
}
