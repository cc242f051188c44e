//go:build !js

package main

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/internal/export"
	"github.com/gridcast/gridcast/internal/export/player"
	"github.com/gridcast/gridcast/internal/starter"
	"github.com/gridcast/gridcast/tools/windowtest"
)

// stopwatch notes, in milliseconds, when a page first shows a picture and how long each frame takes that shows one.
// All of the program runs within the browser's call for a frame.
const stopwatch = `
	var shown = 0, drawn = 0, frameTimes = [];
	const {putImageData} = CanvasRenderingContext2D.prototype, ask = requestAnimationFrame;
	CanvasRenderingContext2D.prototype.putImageData = function(...all) {
		putImageData.apply(this, all);
		shown ||= performance.now(), drawn++;
	};
	requestAnimationFrame = draw => ask(() => {
		const began = performance.now(), before = drawn;
		draw();
		if (drawn > before) frameTimes.push(performance.now() - began);
	});`

// BenchmarkPage exports the game that "leveltool new" makes, and the stock one, and plays them in a window of 1280x800.
// It reports medians, and the size of the page as its bytes.
func BenchmarkPage(b *testing.B) {
	small := b.TempDir()
	if err := starter.Write(small, "Small", true); err != nil {
		b.Fatal(err)
	}
	for _, game := range []struct{ name, path string }{{"small", small}, {"stock", "../../levels"}} {
		b.Run(game.name, func(b *testing.B) {
			d := windowtest.Start(b)
			out := filepath.Join(d.Home, "game.html")
			report, err := export.Export(b.Context(), export.Options{Path: game.path, Target: player.Web, Out: out})
			if err != nil {
				b.Fatal(err)
			}
			browser := d.Browse()
			browser.Prepare(stopwatch)
			var starts []float64
			for range 5 {
				browser.Go("file://" + out)
				browser.WaitUntil("shown")
				starts = append(starts, browser.Eval("shown").(float64))
			}
			d.RepeatUntil("key Return", "a level", func() bool { return browser.Eval("!!document.pointerLockElement") == true })
			d.Do("keydown Right sleep 2") // The browser compiles what is busy once more.
			browser.Eval("frameTimes = []")
			browser.WaitUntil("frameTimes.length >= 180")
			frame := browser.Eval("frameTimes.sort((a, b) => a - b)[frameTimes.length >> 1]").(float64)

			slices.Sort(starts)
			for name, milliseconds := range map[string]float64{"title": starts[len(starts)/2], "frame": frame} {
				b.Run(name, func(b *testing.B) {
					b.ReportMetric(milliseconds*1e6, "ns/op")
					b.ReportMetric(float64(report.Size), "B/op")
				})
			}
		})
	}
}
