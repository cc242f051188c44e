//go:build player

package levels

import "embed"

// FS holds only the stock kinds and weapons in the programs that games are exported with.
//
//go:embed game.toml
var FS embed.FS
