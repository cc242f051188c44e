// Package texture turns pictures into textures, and finds them by name in texture packs.
//
// A [Texture] is one picture laid out for the renderer, and a [Set] holds those that a level is drawn with.
// A [Pack] is a folder or a zip of pictures; opening one only lists its files. A [Chain] of packs looks names up, and
// decodes just the pictures that are asked for. [Load] does all of that in one call,
// as a level's LoadTextures method does for the level:
//
//	set, warnings, err := texture.Load([]texture.Use{{Name: "brick"}}, "station")
//
// To follow a name to its texture, read open.go and listing.go, which find a pack's files; pack.go and manifest.go, which
// name them; chain.go and load.go, which choose among packs; and batch.go and texture.go, which decode and lay out.
// A pack that lacks the stock names is fitted to them in match.go.
//
// The packages below this one each do a part of the work: imagefile and xpm read picture files, sheet finds the cells of
// a picture that holds many, likeness chooses stand-ins for the names that a pack lacks, and audio knows sound files.
package texture
