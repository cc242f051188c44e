// Package levels holds the stock game: plain files that are also embedded in the programs.
package levels
