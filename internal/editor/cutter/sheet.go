// Package cutter is the dialog in which a sprite sheet or an atlas is cut up into textures.
package cutter

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/engine/texture/sheet"
)

// A Purpose is what a sheet is cut up for.
type Purpose int

// The purposes.
const (
	Enemy Purpose = iota
	Weapon
	// Animation is one texture that loops, and Tiles a still one for each cell.
	Animation
	Tiles
	Whole
)

// An action is something that a figure does, and the ending of its texture's name.
type action struct{ label, ending string }

func (p Purpose) actions() []action {
	switch p {
	case Enemy:
		return []action{{"Stand", ""}, {"Walk", texture.Walk}, {"Attack", texture.Attack}, {"Pain", texture.Pain}, {"Die", texture.Die}}
	case Weapon:
		return []action{{"At rest", ""}, {"Fire", texture.Fire}}
	case Animation:
		return []action{{"Play", ""}}
	}
	return nil
}

// The indices of actions.
const (
	unused = iota - 1
	stand
	walk
	attack
	pain
	die

	fire = 1
)

// facings are where a figure looks, as it is seen, in the order of [texture.Animation].
func facings() []string {
	return []string{"Front", "Front left", "Left", "Back left", "Back", "Back right", "Right", "Front right"}
}

// A strip is cells side by side that show one action from one side.
type strip struct {
	row, first, frames int
	action, facing     int
}

const (
	// mostRows and mostTiles keep a grid that is far too fine, as one is on the way to being typed, from costing much.
	mostRows  = 64
	mostTiles = 1024

	usualFPS = 8
	// usualSide is that of a tile, in pixels, and smallestAtlas the least that a few of them take.
	usualSide, smallestAtlas = 64, 192
)

// A Sheet is a picture, and how it is to be cut up.
type Sheet struct {
	Purpose Purpose
	// IsSingle is whether the picture is plainly no sheet: it has no grid, and is a figure or too small for an atlas.
	IsSingle bool

	picture image.Image
	// cutOut is the picture without its backdrop, if it has one.
	cutOut image.Image
	grid   sheet.Grid
	strips []strip
	fps    float64
}

// Guess returns the likeliest way to cut up a picture.
func Guess(picture image.Image) *Sheet {
	s := &Sheet{Purpose: Tiles, picture: picture, cutOut: picture, fps: usualFPS}
	if cutOut, ok := imagefile.CutOut(picture, picture.Bounds()); ok {
		s.cutOut = cutOut
	}
	grid, isPlain := sheet.Guess(picture)
	s.grid = grid
	size, count, isFigure := picture.Bounds().Size(), s.count(), s.IsFigure()
	s.IsSingle = count == image.Pt(1, 1) && (isFigure || max(size.X, size.Y) < smallestAtlas)
	switch {
	case count == image.Pt(1, 1) || !isPlain && isFigure:
		s.Purpose = Whole
	case isFigure && count.Y > 1:
		s.Purpose = Enemy
	case isFigure:
		s.Purpose = Animation
	}
	if !isPlain && !isFigure && !s.IsSingle && size.X%usualSide+size.Y%usualSide == 0 {
		s.grid.Size = image.Pt(usualSide, usualSide)
	}
	s.guessStrips()
	return s
}

// IsFigure reports whether the picture is mostly clear along its top and its left, as sprites are and walls are not.
func (s *Sheet) IsFigure() bool {
	bounds, empty := s.picture.Bounds(), 0
	first := s.cell(0, 0).Intersect(bounds)
	for x := first.Min.X; x < first.Max.X; x++ {
		empty += s.emptiness(x, first.Min.Y)
	}
	for y := first.Min.Y; y < first.Max.Y; y++ {
		empty += s.emptiness(first.Min.X, y)
	}
	return 3*empty > first.Dx()+first.Dy()
}

// emptiness is 1 for a clear pixel, and otherwise 0.
func (s *Sheet) emptiness(x, y int) int {
	if _, _, _, alpha := s.cutOut.At(x, y).RGBA(); alpha < 0x2000 {
		return 1
	}
	return 0
}

func (s *Sheet) count() image.Point { return s.grid.Count(s.picture.Bounds().Size()) }

func (s *Sheet) cell(column, row int) image.Rectangle {
	return s.grid.Cell(column, row).Add(s.picture.Bounds().Min)
}

func (s *Sheet) isBlank(column, row int) bool {
	const samples = 24 // each way
	cell := s.cell(column, row)
	for y := cell.Min.Y; y < cell.Max.Y; y += max(cell.Dy()/samples, 1) {
		for x := cell.Min.X; x < cell.Max.X; x += max(cell.Dx()/samples, 1) {
			if s.emptiness(x, y) == 0 {
				return false
			}
		}
	}
	return true
}

// Repurpose changes what the sheet is for, and guesses its rows anew.
func (s *Sheet) Repurpose(purpose Purpose) {
	s.Purpose = purpose
	s.guessStrips()
}

// turned returns a sheet in which each column of this one's first rows has become a row, above the rest. A pack wants
// frames across and facings down, and many sheets have them the other way.
func (s *Sheet) turned(rows int) *Sheet {
	count, grid := s.count(), sheet.Grid{Size: s.grid.Size}
	picture := image.NewNRGBA(image.Rectangle{Max: grid.Cell(max(count.X, rows)-1, count.X+count.Y-rows-1).Max})
	for i := range count.X * count.Y {
		column, row := i%count.X, i/count.X
		to := grid.Cell(row, column)
		if row >= rows {
			to = grid.Cell(column, count.X+row-rows)
		}
		draw.Draw(picture, to, s.cutOut, s.cell(column, row).Min, draw.Src)
	}
	t := &Sheet{picture: picture, cutOut: picture, grid: grid, fps: s.fps}
	t.Repurpose(s.Purpose)
	return t
}

// guessStrips makes a strip of each row, and gives it the action and the facing that such a row usually has.
func (s *Sheet) guessStrips() {
	s.strips = nil
	for row := range min(s.count().Y, mostRows) {
		frames := min(s.count().X, texture.MaxFrames)
		for frames > 0 && s.isBlank(frames-1, row) {
			frames--
		}
		if frames > 0 {
			s.strips = append(s.strips, strip{row: row, frames: frames, action: unused})
		}
	}
	if len(s.strips) == 0 {
		return
	}
	switch first := &s.strips[0]; {
	case s.Purpose == Enemy:
		guessEnemy(s.strips)
	case s.Purpose == Weapon && len(s.strips) > 1:
		first.action, s.strips[1].action = stand, fire
	case s.Purpose == Weapon && first.frames > 1:
		s.strips = []strip{{row: first.row, frames: 1}, {row: first.row, first: 1, frames: first.frames - 1, action: fire}}
	default:
		first.action = stand
	}
}

// guessEnemy takes four or eight rows of one length for a walk from each side, and other rows for an action each.
func guessEnemy(strips []strip) {
	alike := 0
	for alike < len(strips) && strips[alike].frames == strips[0].frames {
		alike++
	}
	var sides []int
	switch {
	case alike >= 8:
		sides = []int{0, 1, 2, 3, 4, 5, 6, 7}
	case alike >= 4 && len(strips) != 5:
		sides = []int{0, 2, 6, 4} // down, left, right and up, as most sheets have them
	}
	for i, facing := range sides {
		strips[i].action, strips[i].facing = walk, facing
	}
	rest := strips[len(sides):]
	usual := [][]int{nil, {walk}, {walk, die}, {walk, attack, die}, {walk, attack, pain, die}, {stand, walk, attack, pain, die}}
	if sides != nil {
		usual = [][]int{nil, {die}, {attack, die}, {attack, pain, die}}
	}
	for i, action := range usual[min(len(rest), len(usual)-1)] {
		rest[i].action = action
	}
}

// Cuts returns the textures to make, without their file, by what their names add to the sheet's. An error says what is
// left to settle.
func (s *Sheet) Cuts() (map[string]texture.Definition, error) {
	count := s.count()
	switch {
	case s.Purpose == Whole:
		return nil, nil
	case count.X*count.Y == 0:
		return nil, errors.New("the cells are larger than the picture")
	case s.Purpose == Tiles:
		return s.tiles()
	}
	cuts := map[string]texture.Definition{}
	for i, a := range s.Purpose.actions() {
		strips := slices.DeleteFunc(slices.Clone(s.strips), func(t strip) bool { return t.action != i })
		if len(strips) == 0 {
			continue
		}
		cut, err := s.cutOf(strips)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", a.label, err)
		}
		cuts[a.ending] = cut
	}
	for _, a := range s.Purpose.actions() { // It stands as its first action begins, unless it has a row for that.
		if cut, found := cuts[a.ending]; found && a.ending != "" {
			cut.Frames = 1
			cuts[""] = cut
		}
		if _, stands := cuts[""]; stands {
			return cuts, nil
		}
	}
	return nil, errors.New("give a row something to do")
}

// cutOf joins the strips of one action. A side that has none shows the nearest that has.
func (s *Sheet) cutOf(strips []strip) (texture.Definition, error) {
	d := texture.Definition{Grid: s.grid, First: image.Pt(strips[0].first, strips[0].row), Frames: strips[0].frames, FPS: s.fps}
	if s.fps == usualFPS {
		d.FPS = 0
	}
	if len(strips) == 1 {
		return d, nil
	}
	step := 8
	for i, t := range strips {
		if slices.ContainsFunc(strips[:i], func(other strip) bool { return other.facing == t.facing }) {
			return d, errors.New("two rows show it from the same side")
		}
		if t.first != d.First.X {
			return d, errors.New("its rows must begin in the same column")
		}
		for d.Frames = min(d.Frames, t.frames); t.facing%step != 0; {
			step /= 2
		}
	}
	d.First.Y = 0
	for facing := 0; facing < 8; facing += step {
		turn := func(t strip) int { return min((t.facing-facing)&7, (facing-t.facing)&7) }
		d.Rows = append(d.Rows, slices.MinFunc(strips, func(a, b strip) int { return turn(a) - turn(b) }).row)
	}
	return d, nil
}

// tiles numbers the cells that are not blank, row by row.
func (s *Sheet) tiles() (map[string]texture.Definition, error) {
	count, cuts := s.count(), map[string]texture.Definition{}
	if count.X*count.Y > mostTiles {
		return nil, fmt.Errorf("that makes %d tiles, and %d is the most", count.X*count.Y, mostTiles)
	}
	for i := range count.X * count.Y {
		if at := image.Pt(i%count.X, i/count.X); !s.isBlank(at.X, at.Y) {
			cuts[fmt.Sprint("-", i+1)] = texture.Definition{Grid: s.grid, First: at}
		}
	}
	if len(cuts) == 0 {
		return nil, errors.New("every cell is blank")
	}
	return cuts, nil
}
