// Package level is the files of levels and games: their model, and loading, checking and saving them.
//
// [Load] or [New] gives a [Level], and [OpenGame] or [NewGame] a [Game]. Their fields are there to be changed. Each
// remembers the text that it came from, and saving rewrites only the values that differ, so comments and unknown keys
// are kept.
//
// Lengths here are in tiles and angles in degrees, as in the files. Package world turns them into world units.
//
// # The way in
//
// Read light.go first. Like every part of the model, it is a plain struct and a table with a row for each of its keys.
// Loading, checking, saving, renaming and the editor's forms all go by those tables, so a new key is a field and a row.
//
// The model has a file for each noun:
//
//	level, game                            what a whole file says
//	map, tile, tileset, storey             the cells
//	look, start, meta                      the level's other tables
//	object: thing, light, segment, decal   what stands on the map
//	kind, weapon, player                   what things are and do
//	catalog, roster                        those that a level may use, and those that can turn up in it
//	trigger, action, verbs, stage, tag     events
//
// A file goes through these steps:
//
//	load, gamefile, reader                 text to model; maptext and storeytext have the rows of maps
//	check, checknames, gamecheck, limits   what is wrong with it; lines and messages say where and how
//	location, gameopen, packs, uses        the other files, pictures and sounds that it needs
//	save, move                             model to text
//
// The machinery of the tables is in spec, mention and the files whose names begin with key. Adding a key needs only
// keytypes.go, which has the functions that make rows.
package level
