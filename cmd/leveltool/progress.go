package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/gridcast/gridcast/engine/texture"
)

// progressBar returns a function that shows a bar on a terminal, once the work has gone on long enough to wonder about.
func progressBar(label string) func(done, total int) {
	const unnoticed = 300 * time.Millisecond
	var bar *progressbar.ProgressBar
	began, watched := time.Now(), term.IsTerminal(int(os.Stderr.Fd()))
	return func(done, total int) {
		if bar == nil && watched && time.Since(began) > unnoticed {
			bar = progressbar.NewOptions(total, progressbar.OptionSetDescription(label), progressbar.OptionShowCount(),
				progressbar.OptionSetWriter(os.Stderr), progressbar.OptionClearOnFinish())
		}
		if bar != nil {
			_ = bar.Set(done) // A bar that cannot be drawn is no reason to stop.
		}
	}
}

// withProgressBar returns options that show a [progressBar] while textures load.
func withProgressBar(label string) texture.Options {
	progress := progressBar(label)
	return texture.Options{Progress: func(p texture.Progress) { progress(p.Done, p.Total) }}
}
