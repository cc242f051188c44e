// Package desktop has the parts of opening levels that only the programs on a maker's computer link: the importer, and
// the watcher that makes files reload.
package desktop

import (
	"errors"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/convert"
)

// Plug returns a loader's options with the importer and a watcher of its own in place.
func Plug(options assets.Options) assets.Options {
	options.Import, options.Watcher = Import, newWatcher()
	return options
}

// Open is [assets.Open], which also converts a foreign map in memory.
func Open(name, pack string) (*assets.Scene, error) {
	return (&assets.Opener{Import: Import}).Open(assets.Locate(name), pack)
}

// Import is an [assets.Importer].
func Import(source assets.Source) (*assets.Import, error) {
	if source.Converted != nil || !convert.IsForeign(source.File) {
		return source.Converted, nil
	}
	imported, err := convert.Open(source.File, convert.Options{})
	if err != nil {
		return nil, err
	}
	return SourceOf(source.File, imported).Converted, nil
}

// ImportGame converts a foreign file of several levels into a game in memory. For any other file it returns nil and no problems.
func ImportGame(path string) (*level.Game, file.Problems) {
	if !convert.IsForeign(path) {
		return nil, nil
	}
	_, err := convert.Open(path, convert.Options{})
	if doubt, ok := errors.AsType[*convert.Doubt](err); !ok || !doubt.AreLevels {
		return nil, nil
	}
	imported, err := convert.OpenGame(path, convert.Options{})
	if err != nil {
		return nil, file.ProblemsOf(path, err)
	}
	g, problems := level.ReadGame(imported.Files, path)
	return g, append(imported.Warnings, problems...)
}

// SourceOf returns the source of a foreign map that has been converted already.
func SourceOf(path string, imported *convert.Import) assets.Source {
	return assets.Source{Name: file.Absolute(path), File: path, Converted: &assets.Import{
		Level: imported.Level, Pictures: imported.Pictures, Problems: slices.Concat(imported.Warnings, imported.Check()), Original: imported,
	}}
}

// ImportOf returns the foreign map that a scene was converted from, or nil.
func ImportOf(scene *assets.Scene) *convert.Import {
	if scene.Import == nil {
		return nil
	}
	imported, _ := scene.Import.Original.(*convert.Import)
	return imported
}
