// Package engine is only a signpost: the packages below it are Gridcast as a library. None needs cgo or a window.
//
// To cast rays, for sight, sensors or a renderer of your own, package dda is enough. To draw a level:
//
//	l, problems := level.Load("cellar.toml")     // the file
//	textures, warnings := l.LoadTextures()       // its pictures
//	w := world.New(l)                            // the level come alive
//	scene := render.NewScene(w, textures)        // dressed and lit
//	renderer.Draw(frame, scene, w.CameraAt(l.StartPose()))
//
// Each package imports only those listed after it:
//
//   - [github.com/gridcast/gridcast/engine/reach] finds what the player can get to, and where they can be trapped.
//   - [github.com/gridcast/gridcast/engine/generate] makes mazes and dungeons from a seed.
//   - [github.com/gridcast/gridcast/engine/play] is the rules: moving, doors, items, weapons, enemies and triggers.
//   - [github.com/gridcast/gridcast/engine/render] draws a world into a frame.
//   - [github.com/gridcast/gridcast/engine/light] keeps the light map, with its shadows.
//   - [github.com/gridcast/gridcast/engine/wire] has rotation and projection matrices, and wireframes.
//   - [github.com/gridcast/gridcast/engine/world] holds a level's solid shape, its doors, sprites and lamps, and knows what blocks what.
//   - [github.com/gridcast/gridcast/engine/level] loads, checks and saves levels and games.
//   - [github.com/gridcast/gridcast/engine/texture] turns pictures and packs into textures.
//   - [github.com/gridcast/gridcast/engine/file] reads and writes users' files with care, and reports their problems.
//   - [github.com/gridcast/gridcast/engine/dda] has the grid, the ray walk, the camera and its lenses.
//   - [github.com/gridcast/gridcast/engine/timing] measures work on a busy machine.
//
// Package level measures in tiles, as files do. The others measure in world units, 64 to a tile.
package engine
