// Package convert turns other people's maps into levels: grids of numbers or characters, alone or inside source code,
// cub3D's .cub files, and Tiled maps.
//
// [Open] reads one into memory and [Import.Save] writes the result. Whatever is left out or had to be guessed is
// a warning; what cannot be guessed is an error.
//
// Each format has a package below this one, whose Read fills a [draft.Draft]. To add one, write it and name it in readerFor.
package convert

import (
	"errors"
	"regexp"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/cub"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/grid"
	"github.com/gridcast/gridcast/internal/convert/tiled"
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
	return draft.HasExtension(path, ".cub .tmx .tmj .xml .csv .tsv .txt .map .dat") || grid.IsProgram(path)
}

// Open converts the map in a file, whatever the file is called. Its error holds [file.Problems], and may be a [Doubt].
func Open(path string, options Options) (*Import, error) {
	d := draft.New(path, options)
	if err := fill(d); err != nil {
		if _, named := file.AsProblems(err); !named {
			err = file.ProblemsOf(path, err).Err()
		}
		return nil, err
	}
	result, err := d.Finish()
	if err != nil {
		return nil, err
	}
	return &Import{*result}, nil
}

// Layers returns the names among which the Layer of [Options] must choose, if that is why [Open] refuses a file.
func Layers(path string) []string {
	if doubt, ok := errors.AsType[*Doubt](fill(draft.New(path, Options{}))); ok {
		return doubt.Layers
	}
	return nil
}

func fill(d *draft.Draft) error {
	text, err := file.ReadText(d.Source, level.MaxFileBytes)
	if err != nil {
		return err
	}
	return readerFor(d.Source, text)(d, text)
}

// Check returns what [level.Level.Check] finds, without its lines: those are of a level file that is not written yet.
func (im *Import) Check() file.Problems {
	problems := im.Level.Check()
	for i := range problems {
		problems[i].Line = 0
	}
	return problems
}

type reader func(d *draft.Draft, text string) error

var levelMap = regexp.MustCompile(`(?m)^map *= *'''`)

// readerFor goes by the extension where that says enough, and otherwise by the content.
func readerFor(path, text string) reader {
	head := text[:min(len(text), 2048)]
	switch {
	case strings.TrimSpace(text) == "":
		return refuse("the file is empty")
	case strings.ContainsRune(head, 0):
		return refuse("the file is not text; a spreadsheet must be saved as CSV, and text as UTF-8")
	case draft.HasExtension(path, ".toml") || !IsForeign(path) && levelMap.MatchString(head):
		return refuse("this is a level already, and needs no importing")
	case draft.HasExtension(path, ".tmx .tmj") || tiled.Is(path, text):
		return tiled.Read
	case draft.HasExtension(path, ".cub") || !grid.IsProgram(path) && cub.Is(head):
		return cub.Read
	}
	return grid.Read
}

func refuse(why string) reader {
	return func(d *draft.Draft, _ string) error { return d.Errorf(0, "%s", why) }
}
