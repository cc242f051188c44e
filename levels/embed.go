//go:build !player

package levels

import "embed"

// FS holds game.toml and the levels.
//
//go:embed *.toml
var FS embed.FS
