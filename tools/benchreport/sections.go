package main

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/gridcast/gridcast/levels"
)

// A section is one table of the report.
type section struct {
	title string
	rows  []row
}

// A row is one benchmark, and what it is held to.
type row struct {
	label string
	benchmark
	// baseline is another benchmark of the same package. This one may take atMost times as long, if that is set.
	baseline    string
	atMost      float64
	inMemoryToo bool
	// adds is how many milliseconds longer than the baseline it may take, if that is set.
	adds float64
	// under is a limit in milliseconds.
	under        float64
	noAllocation bool
	// megabytes is a limit on the size of something, which the benchmark reports as its bytes.
	megabytes float64
}

func sections() []section {
	const render, plain = "engine/render", "Frame/floors/1920x1080/best"
	return []section{
		{"Renderer, beside the baseline: a textbook raycaster in plain Go, without shading or mipmaps", rendererRows(
			way{"best", "one thread"}, way{"two-threads", "two threads"}, way{"avx2", "at most AVX2"}, way{"go", "plain Go"})},
		{"Renderer on 128-bit vectors, built with the newer Go", rendererRows(way{"128-bit", "one thread"})},
		{"Space, at 1920x1080 on one thread, against the plain hall", []row{
			{label: "under the sky, with rays going on over walls", benchmark: benchmark{render, "Space/outdoors"}, baseline: plain, atMost: 1.25},
			{label: "three storeys, with bridges and ramps", benchmark: benchmark{render, "Space/storeys"}, baseline: plain, atMost: 2.5},
			{label: "those storeys out of sight", benchmark: benchmark{render, "Space/storeys-unseen"}, baseline: plain, atMost: 1.05},
		}},
		{"The worst of 200 poses at 1920x1080 on one thread, against their median", poseRows()},
		{"Features, at 1920x1080 on one thread", []row{
			{label: "heights, against plain floors", benchmark: benchmark{render, "Features/heights"}, baseline: plain, atMost: 2},
			{label: "and lamps", benchmark: benchmark{render, "Features/heights-lamps"}, baseline: plain, atMost: 2},
			{label: "and 200 visible sprites", benchmark: benchmark{render, "Features/heights-lamps-sprites"}, baseline: plain, atMost: 2},
			{label: "10,000 unseen sprites, segments, lamps and decals", benchmark: benchmark{render, "Unseen/10000"}, baseline: "Unseen/0", atMost: 1.1},
			{label: "256x256 cells of uneven ground", benchmark: benchmark{render, "UnevenGround"}, under: 16},
			{label: "an open 4096x4096 map, against 24x24", benchmark: benchmark{render, "OpenMap/4096"}, baseline: "OpenMap/24", atMost: 2},
			{label: "relighting for a door, among 10,000 lamps", benchmark: benchmark{"engine/light", "Relight/door"}, under: 16},
			{label: "relighting for a lamp", benchmark: benchmark{"engine/light", "Relight/lamp"}, under: 16},
			{label: "relighting for a lamp of the greatest radius", benchmark: benchmark{"engine/light", "Relight/widest-lamp"}, under: 16},
			{label: "a door among 100 lamps of the greatest radius, with a budget of 3 ms", benchmark: benchmark{"engine/light", "Relight/door-among-wide-lamps"}, under: 4},
			{label: "50 lamps flickering", benchmark: benchmark{"engine/light", "Relight/flicker"}, under: 4, noAllocation: true},
			{label: "first light, 194 wide lamps among 2,560 segments", benchmark: benchmark{"engine/light", "FirstLight/wide-lamps-among-segments"}, under: 1000},
			{label: "first light, 100,000 lamps", benchmark: benchmark{"engine/light", "FirstLight/100000-lamps-apart"}, under: 2000},
		}},
		{"In Chromium, beside a textbook raycaster in JavaScript", []row{
			{label: "floors 320x200", benchmark: benchmark{render, "InBrowser/320x200/gridcast"}, baseline: "InBrowser/320x200/textbook"},
			{label: "floors 1280x720", benchmark: benchmark{render, "InBrowser/1280x720/gridcast"}, baseline: "InBrowser/1280x720/textbook", atMost: 1},
		}},
		{"Game", []row{
			{label: "launch to the title", benchmark: benchmark{"cmd/game", "Launch/title"}, under: 150},
			{label: "launch into a level", benchmark: benchmark{"cmd/game", "Launch/level"}, under: 150},
			{label: "launch of a game with 1,000 levels and 100 tunes", benchmark: benchmark{"cmd/game", "Launch/large-game"}, under: 150},
			{label: "quick save with 1,000 enemies, to the file on disk", benchmark: benchmark{"internal/game", "Saves/save"}, under: 50},
			{label: "quick load with 1,000 enemies, to the first frame", benchmark: benchmark{"internal/game", "Saves/load"}, under: 50},
			{label: "whole frame at 1080p, showcase", benchmark: benchmark{"cmd/game", "Frame/showcase"}, under: 4, noAllocation: true},
			{label: "whole frame at 1080p, with gun and gauges", benchmark: benchmark{"cmd/game", "Frame/armed"}, under: 4, noAllocation: true},
			{label: "swapping a built-in pack", benchmark: benchmark{"internal/game", "SwapPack"}, under: 16},
			{label: "opening a pack of 500 pictures of 1024x1024", benchmark: benchmark{"engine/texture", "LargePack/named"}, under: 1000},
		}},
		{"Rules: a whole step, and posing the world for a frame", []row{
			{label: "1,000 awake enemies", benchmark: benchmark{"engine/play", "StepWith1000AwakeEnemies"}, under: 1, noAllocation: true},
			{label: "10,000 idle triggers", benchmark: benchmark{"engine/play", "StepWith10000IdleTriggers"}, under: 0.05, noAllocation: true},
			{label: "100 moving floors", benchmark: benchmark{"engine/play", "StepWith100MovingFloors"}, under: 0.5, noAllocation: true},
			{
				label: "100 moving floors, 25 with lamps: a whole frame at 1080p, lit and drawn", benchmark: benchmark{"engine/play", "FrameWith100Floors/moving"},
				baseline: "FrameWith100Floors/still", adds: 0.5, noAllocation: true,
			},
			{label: "500 projectiles", benchmark: benchmark{"engine/play", "StepWith500Projectiles"}, under: 1, noAllocation: true},
		}},
		{"Saves", []row{
			{label: "saving 1,000 enemies", benchmark: benchmark{"engine/play", "With1000Enemies/save"}, under: 50},
			{label: "loading them", benchmark: benchmark{"engine/play", "With1000Enemies/load"}, under: 50},
		}},
		{"Exported pages, in Chromium at 1280x800", []row{
			{label: "a small game, to its title", benchmark: benchmark{"cmd/player", "Page/small/title"}, under: 1000, megabytes: 5},
			{label: "its whole frame", benchmark: benchmark{"cmd/player", "Page/small/frame"}, under: 4},
			{label: "the stock game, to its title", benchmark: benchmark{"cmd/player", "Page/stock/title"}},
			{label: "its whole frame", benchmark: benchmark{"cmd/player", "Page/stock/frame"}, under: 4},
		}},
		{"Editor", []row{
			{label: "launch", benchmark: benchmark{"internal/editor", "Launch/start_showcase"}, under: 150},
			{label: "stroke to redrawn window, 256x256 dungeon", benchmark: benchmark{"internal/editor", "Stroke/dungeon256"}, under: 8},
			{label: "stroke to redrawn window, 4096x4096 maze", benchmark: benchmark{"internal/editor", "Stroke/maze4096"}, under: 16},
			{label: "filling a million cells", benchmark: benchmark{"internal/editor", "Fill"}, under: 100},
		}},
		{"The checker", []row{
			{label: "256x256, 100 levers and gates", benchmark: benchmark{"engine/reach", "Explore/levers"}, under: 200},
			{label: "256x256, 100 triggers of six sorts", benchmark: benchmark{"engine/reach", "Explore/triggers"}, under: 200},
			{label: "256x256, 100 lifts", benchmark: benchmark{"engine/reach", "Explore/lifts"}, under: 200},
			{label: "256x256, 100 triggers in too many states to prove", benchmark: benchmark{"engine/reach", "Explore/toys"}, under: 200},
			{label: "4096x4096 locked doors", benchmark: benchmark{"engine/reach", "Explore/locked-doors"}, under: 2000},
			{label: "a generated maze, 1024x1024", benchmark: benchmark{"engine/reach", "Explore/maze"}, under: 200},
			{label: "a dungeon", benchmark: benchmark{"engine/reach", "Explore/dungeon"}, under: 200},
			{label: "a field of segments", benchmark: benchmark{"engine/reach", "Explore/segments"}, under: 200},
			{label: "walls and doors at random", benchmark: benchmark{"engine/reach", "Explore/rooms"}, under: 200},
			{label: "heights at random, on which it gives up", benchmark: benchmark{"engine/reach", "Explore/heights"}, under: 200},
			{label: "10,000 each of segments, barrels and items at random", benchmark: benchmark{"engine/reach", "Explore/cluttered"}, under: 200},
			{label: "the same, with no item in a wall", benchmark: benchmark{"engine/reach", "Explore/unburied"}, under: 200},
		}},
		{"Files of 1024x1024 cells, against a tenth of the cells", fileRows()},
	}
}

// A way is the last part of a benchmark's name, and its label.
type way struct{ name, label string }

func rendererRows(ways ...way) (rows []row) {
	for _, mode := range []string{"gradient", "floors"} {
		for _, size := range []string{"320x200", "1920x1080", "3840x2160"} {
			for _, way := range ways {
				prefix := fmt.Sprintf("Frame/%s/%s/", mode, size)
				rows = append(rows, row{
					label:     fmt.Sprintf("%s %s, %s", mode, size, way.label),
					benchmark: benchmark{"engine/render", prefix + way.name}, baseline: prefix + "textbook",
				})
			}
		}
	}
	return rows
}

func poseRows() (rows []row) {
	files, _ := fs.Glob(levels.FS, "*.toml")
	for _, file := range files {
		if name := strings.TrimSuffix(file, ".toml"); name != "game" {
			rows = append(rows, row{label: name, benchmark: benchmark{"cmd/leveltool", "Poses/" + name + "/worst"}, baseline: "Poses/" + name + "/median", atMost: 2})
		}
	}
	return rows
}

func fileRows() (rows []row) {
	linear := func(label, pkg, name string) {
		rows = append(rows, row{
			label: label, benchmark: benchmark{pkg, fmt.Sprintf(name, "1024x1024")}, baseline: fmt.Sprintf(name, "324x324"),
			atMost: 12, inMemoryToo: true, under: 200,
		})
	}
	for _, job := range []string{"load", "check", "save"} {
		linear(job, "engine/level", "File/%s,things=0/"+job)
	}
	for _, file := range []string{"grid.csv", "array.c", "map.cub", "zlib.tmx", "map.tmj", "map.png", "map.ldtk", "ogmo.json"} {
		linear("import "+file, "internal/convert", "Import/%s/"+file)
	}
	rows = append(rows, row{label: "import 60 Wolfenstein maps and their pictures", benchmark: benchmark{"internal/convert/wolf", "Game"}, under: 2000})
	return append(rows, row{label: "generating a 1001x1001 maze", benchmark: benchmark{"engine/generate", "1001x1001/maze"}, under: 1000})
}
