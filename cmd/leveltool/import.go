package main

import "github.com/gridcast/gridcast/internal/convert"

type importCommand struct {
	File string `arg:"" help:"A grid of numbers or characters, alone or in source code; a .cub file; or a Tiled map."`
	levelOutput
	Layer   string `placeholder:"NAME" help:"The Tiled layer, or the array, that holds the walls."`
	Project string `placeholder:"FOLDER" type:"existingdir" help:"Let the map take pictures and tilesets from this folder too."`
}

func (c *importCommand) Run() error {
	imported, err := convert.Open(c.File, convert.Options{Layer: c.Layer, Project: c.Project})
	if err != nil {
		return err
	}
	printProblems(imported.Warnings)
	return c.report(imported.Level, imported.Save(imported.Level, c.Out, c.Force))
}
