// Package draft is what the reader of every format fills: a level, the pictures that go with it, and warnings.
// It also finds the files that a map refers to, within the map's project.
package draft

import (
	"cmp"
	"io/fs"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// MaxObjects is the most things, segments and lamps in an import. A level file has room for so many.
const MaxObjects = 50_000

// Options settle what a file leaves open. The zero value settles nothing.
type Options struct {
	// Layer names one of several: a layer that is the walls, a grid in a file, or a level of a set.
	Layer string
	// Width is the length of a row, for cells that are not typed in rows.
	Width int
	// Choices give signs of the legend their meanings, by name.
	Choices map[string]Meaning
	// Project is a folder from which the map may read files, besides its own project.
	Project string
}

// A Draft is a level on its way in. Its Level is nil until [Draft.Begin].
type Draft struct {
	*level.Level
	Alternatives
	// Source is the file that is being read.
	Source   string
	Options  Options
	StandIns StandIns
	// Parts are the levels of a set that is read whole; see [Draft.ReadLevels].
	Parts []*Draft
	// Title is that of the game that they make, if it is not the name of the file.
	Title string

	// part is its file within the game, if it is one of another draft's Parts.
	part     string
	warnings file.Problems
	// omitted counts the warnings beyond those that are kept.
	omitted int
	*shared
}

// shared is what the levels of a set have in common.
type shared struct {
	// whole says that all the levels are wanted.
	whole   bool
	project project
	sources []string
	// outside names the pictures from beyond the map's folder. No other warning may crowd those out.
	outside  file.Problems
	pack     pack
	pictures pictures
	// cells and objects count what the levels that are finished hold.
	cells, objects int
}

// New starts on the map in a file.
func New(source string, options Options) *Draft {
	return &Draft{Source: source, Options: options, shared: &shared{
		sources: []string{source}, project: projectOf(source, options.Project),
		pictures: pictures{byPath: map[string]*Picture{}, textures: map[picturePart]string{}},
	}}
}

// Begin makes the level, all open.
func (d *Draft) Begin(line, width, height int) error {
	if err := d.CheckSize(line, width, height); err != nil {
		return err
	}
	d.Level = level.New(width, height)
	d.Path = d.Source
	d.Name = strings.ToValidUTF8(file.Stem(d.Source), "?")
	return nil
}

// CheckSize refuses a size that no level can have.
func (d *Draft) CheckSize(line, width, height int) error {
	switch {
	case width > level.MaxSide || height > level.MaxSide:
		return d.Errorf(line, "the map is larger than the limit of %d x %[1]d cells", level.MaxSide)
	case d.cells+width*height > level.MaxCells:
		return d.Errorf(line, "the levels have more than the limit of %d cells in all", level.MaxCells)
	case width < 1 || height < 1:
		return d.Errorf(line, "the map has no cells: it is %d x %d", width, height)
	}
	return nil
}

// CheckObjects is called as objects are added, so that too many are refused before they take up memory.
func (d *Draft) CheckObjects() error {
	switch n := d.countObjects(); {
	case n > MaxObjects:
		return d.Errorf(0, "the map has more than the limit of %d things, segments and lamps", MaxObjects)
	case d.objects+n > maxSetObjects:
		return d.Errorf(0, "the levels have more than the limit of %d things, segments and lamps in all", maxSetObjects)
	}
	return nil
}

func (d *Draft) countObjects() int { return len(d.Things) + len(d.Segments) + len(d.Lights) }

// StartIn puts the start in the middle of a cell.
func (d *Draft) StartIn(x, y int, angle float64) {
	d.Start = &level.Pose{X: float64(x) + 0.5, Y: float64(y) + 0.5, Angle: angle}
}

// A Result is a foreign map, converted in memory.
type Result struct {
	// Level has no errors. Its Path is the foreign file, and its Pack is empty until it is saved.
	Level *level.Level
	// Pictures is the level's own pack, or nil if the level has only stock textures.
	Pictures fs.FS
	Alternatives
	// Warnings say what was left out or guessed, with the lines of the foreign file.
	Warnings file.Problems
	// Sources are the files that were read: the map, and then its tilesets and pictures.
	Sources []string
}

// Finish returns the level that a reader has filled in.
func (d *Draft) Finish() (*Result, error) {
	if err := cmp.Or(d.checkChoices(), d.complete()); err != nil {
		return nil, err
	}
	pictures, err := d.pack.finish(d.Name)
	if err != nil {
		return nil, err
	}
	return &Result{
		Level: d.Level, Pictures: pictures, Alternatives: d.Alternatives,
		Warnings: append(d.outside, d.allWarnings()...), Sources: d.sources,
	}, nil
}

// complete gives the level a start if it has none.
func (d *Draft) complete() error {
	if d.Start == nil && !d.ChooseStart() {
		return d.Doubtf(0, "the map has no open cell to stand in; leveltool import --floor SIGN says which of these is the floor: %s", d.SignList())
	}
	return d.CheckCover().Err()
}
