package assets

import "github.com/gridcast/gridcast/engine/file"

// A Change is the reason for an [Update].
type Change int

// The changes.
const (
	// NewTextures is the same level with other textures: the pack was swapped, a picture or a sound changed, or Show has finished.
	NewTextures Change = iota + 1
	// Reloaded is a new version of the same level, or of its game, from its file.
	Reloaded
	// Opened is another level, whose file was dropped, or the first of a game that was; see [Source.Game].
	Opened
	// FileChanged says, when Editing, that another program has changed or removed the level's file. It has no scene.
	FileChanged
	// GameChanged says the same of the file of the level's game.
	GameChanged
	// Failed has no scene, and the last one stays.
	Failed
)

// An Update is what a [Loader] has to tell its program.
type Update struct {
	Change Change
	Scene  *Scene
	// Message is a line to show, or empty. Problems are the errors or the new warnings that it sums up.
	Message  string
	Problems file.Problems
}

// Progress describes work that is taking long enough to be shown.
type Progress struct {
	// Label is a line such as "Matching crawl".
	Label       string
	Done, Total int
}
