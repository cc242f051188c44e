//go:build player

package textures

import (
	"embed"
	"io/fs"
)

// FS starts empty in the programs that games are exported with. They set it, before all else, to the packs that their
// game brings.
var FS fs.FS = embed.FS{}
