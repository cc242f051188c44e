package convert

import (
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// maxObjects is the most things, segments and lamps in an import. A level file has room for so many.
const maxObjects = 50_000

// A draft is a level on its way in: what every reader fills.
type draft struct {
	*level.Level
	path     string
	options  Options
	warnings file.Problems
	// unsaid counts the warnings beyond those that are kept.
	unsaid   int
	sources  []string
	pictures pictures
	standIns standIns
	// layers are those that a reader gave up choosing among.
	layers []string
}

func newDraft(path string, options Options) *draft {
	return &draft{path: path, options: options, sources: []string{path}}
}

// begin makes the level, all open.
func (d *draft) begin(line, width, height int) error {
	if err := d.checkSize(line, width, height); err != nil {
		return err
	}
	d.Level = level.New(width, height)
	d.Path = d.path
	d.Name = strings.ToValidUTF8(file.Stem(d.path), "?")
	return nil
}

func (d *draft) checkSize(line, width, height int) error {
	switch {
	case width > level.MaxSide || height > level.MaxSide:
		return d.errorf(line, "the map is larger than the limit of %d x %[1]d cells", level.MaxSide)
	case width < 1 || height < 1:
		return d.errorf(line, "the map has no cells: it is %d x %d", width, height)
	}
	return nil
}

func (d *draft) errorf(line int, format string, args ...any) error {
	return file.Errorf(d.path, line, format, args...).Err()
}

func (d *draft) warnf(line int, format string, args ...any) {
	if len(d.warnings) >= file.MaxProblems-1 {
		d.unsaid++
		return
	}
	d.warnings = append(d.warnings, file.Problem{
		File: d.path, Line: line, Severity: file.Warning, Message: fmt.Sprintf(format, args...),
	})
}

// checkObjects is called as objects are added, so that too many are refused before they take up memory.
func (d *draft) checkObjects() error {
	if len(d.Things)+len(d.Segments)+len(d.Lights) > maxObjects {
		return d.errorf(0, "the map has more than the limit of %d things, segments and lamps", maxObjects)
	}
	return nil
}

// startIn puts the start in the middle of a cell.
func (d *draft) startIn(x, y int, angle float64) {
	d.Start = &level.Pose{X: float64(x) + 0.5, Y: float64(y) + 0.5, Angle: angle}
}

func (d *draft) finish() (*Import, error) {
	if d.Start == nil && !d.chooseStart() {
		return nil, d.errorf(0, "the map has no open cell to stand in")
	}
	if err := d.CheckCover().Err(); err != nil {
		return nil, err
	}
	if d.unsaid > 0 {
		d.warnings = append(d.warnings, d.Warnf(0, nil, "%s like these are not shown", count(d.unsaid, "more warning")))
	}
	return &Import{Level: d.Level, Pictures: d.pictures.pack(d.Name), Warnings: d.warnings.Sorted(), Sources: d.sources}, nil
}

func wallTile(picture string) level.Tile {
	tile := level.PlainTile()
	tile.Wall = picture
	return tile
}

func doorTile(picture string) level.Tile {
	tile := level.PlainTile()
	tile.Door = picture
	return tile
}

// compassAngle returns the heading that N, S, E or W stands for.
func compassAngle(letter rune) (angle float64, ok bool) {
	i := strings.IndexRune("ESWN", letter)
	return float64(90 * max(i, 0)), i >= 0
}

// count returns "1 cell" or "2 cells".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// quote returns a piece of a file for a message: short, and with nothing that a terminal would act on.
func quote(text string) string {
	const longest = 80
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	return fmt.Sprintf("%q", text)
}

// list joins the first few of some items for a message.
func list(items []string) string {
	const most = 24
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}

// exitTile returns an open tile made into an exit that can be seen.
func exitTile(tile level.Tile) level.Tile {
	tile.Exit, tile.Floor = true, "pad"
	return tile
}
