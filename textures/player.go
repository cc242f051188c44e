//go:build player

package textures

import "embed"

// FS is empty in the programs that games are exported with, since each game brings the packs that it uses.
var FS embed.FS
