package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/gridcast/gridcast/engine/texture"
)

// withProgressBar returns options that show a bar on a terminal, once the work has gone on long enough to wonder about.
func withProgressBar(label string) texture.Options {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return texture.Options{}
	}
	const unnoticed = 300 * time.Millisecond
	var bar *progressbar.ProgressBar
	began := time.Now()
	return texture.Options{Progress: func(p texture.Progress) {
		if bar == nil && time.Since(began) > unnoticed {
			bar = progressbar.NewOptions(p.Total, progressbar.OptionSetDescription(label), progressbar.OptionShowCount(),
				progressbar.OptionSetWriter(os.Stderr), progressbar.OptionClearOnFinish())
		}
		if bar != nil {
			_ = bar.Set(p.Done) // A bar that cannot be drawn is no reason to stop.
		}
	}}
}
