//go:build nopacks

package textures

import "embed"

// FS is empty in the programs that exported games are added to, since each game brings the art that it uses.
var FS embed.FS
