package editor

import (
	"errors"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/editor/store"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A conversion is one try at a foreign map.
type conversion struct {
	options convert.Options
	draft.Alternatives
	// imported is nil if there is an error.
	imported *convert.Import
	err      error
	// world and textures are for a preview.
	world    *world.World
	textures *texture.Set
}

func convertMap(path string, options convert.Options) conversion {
	v := conversion{options: options}
	v.imported, v.err = convert.Open(path, options)
	if v.err == nil {
		v.Alternatives = v.imported.Alternatives
	} else if doubt, ok := errors.AsType[*convert.Doubt](v.err); ok {
		v.Alternatives = doubt.Alternatives
	}
	return v
}

// withPreview loads what it takes to draw the map.
func (v conversion) withPreview(path string) conversion {
	if v.err == nil {
		if scene, _ := (&assets.Opener{Import: desktop.Import}).Open(desktop.SourceOf(path, v.imported), ""); scene != nil {
			v.world, v.textures = world.New(scene.Level), scene.Textures
		}
	}
	return v
}

func (v conversion) hasChoices() bool { return len(v.Legend)+len(v.Widths) > 0 || len(v.Layers) > 1 }

// importMap shows a foreign map with its legend, and opens it once the user agrees. Failed is told if it is no map.
func (e *Editor) importMap(path string, options convert.Options, failed func(error)) {
	e.await("Reading "+filepath.Base(path)+"…", e.isLarge(path), func() func() {
		v := convertMap(path, options)
		if v.err != nil && v.AreLevels && options.Layer == "" { // A set is shown by its first map.
			options.Layer = v.Layers[0]
			v = convertMap(path, options)
		}
		v = v.withPreview(path)
		return func() {
			switch {
			case v.hasChoices():
				e.push((&legendDialog{editor: e, path: path, conversion: v, wanted: options}).build)
			case v.err != nil:
				failed(v.err)
			default:
				e.openConversion(path, v)
			}
		}
	})
}

func (e *Editor) openConversion(path string, v conversion) {
	e.open(desktop.SourceOf(path, v.imported), e.opened(path, func() {
		e.file.Layer = v.options.Layer
		e.file.Width = v.options.Width
		e.file.Choices = v.options.Choices
	}))
}

// importSet writes a game of all the maps in a file, and opens it.
func (e *Editor) importSet(path string, options convert.Options) {
	folder := newFolder(documents(), filepath.Base(path))
	e.await("Importing "+filepath.Base(path)+"…", true, func() func() {
		g, err := convert.OpenGame(path, options)
		if err == nil {
			err = g.Save(folder, false)
		}
		return func() {
			if err != nil {
				e.tell(filepath.Base(path)+" cannot be imported", err)
				return
			}
			e.openGame(folder, e.opened(folder, func() {
				e.gamePage.ShowLevels()
				e.say("Made the game in %s", folder)
				if len(g.Warnings) > 0 {
					e.showList("What was left out or guessed", func(f *widget.Form) { listProblems(f, g.Warnings) })
				}
			}))
		}
	})
}

func optionsOf(origin store.Origin) convert.Options {
	return convert.Options{Layer: origin.Layer, Width: origin.Width, Choices: origin.Choices}
}

// reimport shows the legend of the map that the level was made from.
func (e *Editor) reimport() {
	path, options := e.file.Source, optionsOf(e.file.Origin)
	e.whenSaved(func() { e.importMap(path, options, e.opened(path, nil)) })
}
