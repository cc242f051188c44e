// Package levels holds the shipped levels: plain files that are also embedded in the programs.
package levels

import "embed"

// FS holds the levels. In the order of their names they make the episode, and the first is the default level.
//
//go:embed *.toml
var FS embed.FS
