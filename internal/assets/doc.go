// Package assets finds and opens levels, games and texture packs, in the same way for the game, the editor and leveltool.
//
// An [Opener] gives a [Scene]: a level with its textures and its problems. That is all that a command needs.
// A program with a window keeps a [Loader] instead, which swaps packs and follows changes on disk in the background:
//
//	loader := assets.NewLoader(assets.Options{})
//	defer loader.Close()
//	scene, err := loader.Open(assets.Locate(levelName), packName)
//	...
//	for update, ok := loader.Poll(); ok; update, ok = loader.Poll() { // In every frame.
//		...
//	}
//
// It links neither the importer nor the file watcher, which an exported game has no use for. Package desktop has those.
//
// [ShippedLevels], [UserLevels] and [Packs] list what there is to choose from.
package assets
