package cub

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// A mapReader is the map of a .cub file while it is read.
type mapReader struct {
	*draft.Draft
	settings *settingList
	rows     []textline.Line
	// chars has the character of each cell, with spaces beyond the end of a row.
	chars []rune
	// ground is the tile of every open cell.
	ground level.Tile
}

func readMap(d *draft.Draft, rows []textline.Line, settings *settingList) error {
	m := &mapReader{Draft: d, settings: settings, rows: rows, chars: slices.Repeat([]rune{' '}, len(d.Map.Cells))}
	for y, row := range rows {
		i := y * d.Map.Width
		for _, char := range row.Text {
			m.chars[i] = char
			i++
		}
	}
	if err := m.readLook(); err != nil {
		return err
	}
	var unusual []rune
	cellsWith := map[rune][]int{}
	for i, char := range m.chars {
		switch char {
		case '0', ' ':
		case '1':
			d.Map.Cells[i] = level.WallTile
		default:
			if cellsWith[char] == nil {
				unusual = append(unusual, char)
			}
			cellsWith[char] = append(cellsWith[char], i)
		}
	}
	if len(unusual) > level.MaxTiles {
		return d.Errorf(rows[0].Number, "the map has more than the limit of %d kinds of tile", level.MaxTiles)
	}
	// Some projects use E for enemies or W for water, so a letter that comes once has the first claim to be the start.
	slices.SortStableFunc(unusual, func(a, b rune) int { return min(len(cellsWith[a]), 2) - min(len(cellsWith[b]), 2) })
	for _, char := range unusual {
		if err := m.readCells(char, cellsWith[char]); err != nil {
			return err
		}
	}
	if d.Start == nil {
		if !d.ChooseStart() {
			return d.Errorf(rows[0].Number, "the map has no open cell to stand in")
		}
		d.Warnf(rows[0].Number, "the map has no N, S, E or W; the player starts in cell %d,%d", int(d.Start.X), int(d.Start.Y))
	}
	m.fillOutside()
	return nil
}

// readLook makes # the wall with the four faces, and . the floor. As in cub3D, nothing fades with distance.
func (m *mapReader) readLook() (err error) {
	m.Look.Falloff = level.NoFalloff
	m.ground = level.PlainTile()
	if m.ground.Floor, err = m.settings.flat(&m.Look.Floor, "slab", "F", "FL", "FT", "FLOOR"); err != nil {
		return err
	}
	if m.ground.Ceiling, err = m.settings.flat(&m.Look.Ceiling, "vault", "C", "CE", "CT", "CEIL", "CEILING"); err != nil {
		return err
	}
	m.ground.Char = m.Tiles[level.OpenTile].Char
	m.Tiles[level.OpenTile] = m.ground

	wall := &m.Tiles[level.WallTile]
	faces := [4]*string{&wall.North, &wall.South, &wall.West, &wall.East}
	for i, key := range [4]string{"NO", "SO", "WE", "EA"} {
		stock := m.StandIns.Wall()
		setting := m.settings.take(key)
		if setting == nil {
			m.Warnf(0, "the file has no %s line; those faces are the stock %q", key, stock)
		}
		*faces[i] = m.settings.picture(setting, stock)
	}
	wall.Wall = wall.North
	for _, face := range faces {
		if *face == wall.Wall {
			*face = ""
		}
	}
	return nil
}

// readCells reads all the cells that have one character other than 0, 1 and a space.
func (m *mapReader) readCells(char rune, cells []int) error {
	x, y := cells[0]%m.Map.Width, cells[0]/m.Map.Width
	lineNumber, name := m.rows[y].Number, string(char)
	if angle, ok := draft.CompassAngle(char); ok {
		m.readStarts(char, angle, cells)
		return nil
	}
	if char == 'D' {
		door := m.ground
		door.Char, door.Door = char, m.settings.picture(m.settings.take("D", "DO", "DR", "DOOR"), "door")
		return m.paint(cells, door)
	}
	// The first form of the exercise had one sprite: 2 in the map, and S for its picture.
	if sprite := m.settings.byKey["S"]; char == '2' && len(sprite) == 1 && !m.touchOutside(cells) {
		return m.decorate(cells, m.settings.picture(m.settings.take("S"), "barrel"))
	}

	var setting *keyLine
	if !strings.ContainsRune("FCfcR", char) {
		setting = m.settings.take(name)
	}
	guess := func(what string) {
		m.Warnf(lineNumber, "%s is not a standard cell, and is read as %s (%s, the first at %d,%d)",
			draft.Quote(name), what, draft.Count(len(cells), "cell"), x, y)
	}
	switch {
	case m.touchOutside(cells):
		guess("a wall, since it borders the outside")
		wall := draft.WallTile(m.settings.picture(setting, m.StandIns.Wall()))
		wall.Char = char
		return m.paint(cells, wall)
	case setting != nil:
		guess("a decoration")
		return m.decorate(cells, m.settings.picture(setting, "barrel"))
	}
	guess("open floor")
	return nil
}

func (m *mapReader) readStarts(char rune, angle float64, cells []int) {
	if m.Start == nil {
		m.StartIn(cells[0]%m.Map.Width, cells[0]/m.Map.Width, angle)
		cells = cells[1:]
	}
	if len(cells) > 0 {
		x, y := cells[0]%m.Map.Width, cells[0]/m.Map.Width
		m.Warnf(m.rows[y].Number, "the player starts in cell %d,%d, so %c is read as open floor (%s, the first at %d,%d)",
			int(m.Start.X), int(m.Start.Y), char, draft.Count(len(cells), "cell"), x, y)
	}
}

func (m *mapReader) paint(cells []int, tile level.Tile) error {
	id, err := m.TileFor(tile)
	for _, i := range cells {
		m.Map.Cells[i] = id
	}
	return err
}

func (m *mapReader) decorate(cells []int, sprite string) error {
	for _, i := range cells {
		m.Things = append(m.Things, level.Thing{Sprite: sprite, X: float64(i%m.Map.Width) + 0.5, Y: float64(i/m.Map.Width) + 0.5})
		if err := m.CheckObjects(); err != nil {
			return err
		}
	}
	return nil
}

// touchOutside reports whether any of the cells is on the map's edge or beside a space.
func (m *mapReader) touchOutside(cells []int) bool {
	width := m.Map.Width
	return slices.ContainsFunc(cells, func(i int) bool {
		if x, y := i%width, i/width; x == 0 || y == 0 || x == width-1 || y == m.Map.Height-1 {
			return true
		}
		return m.chars[i-1] == ' ' || m.chars[i+1] == ' ' || m.chars[i-width] == ' ' || m.chars[i+width] == ' '
	})
}

// fillOutside makes the spaces solid, but for those that the player can walk to: some maps use spaces as floor.
func (m *mapReader) fillOutside() {
	unreached := m.Passable()
	draft.Flood(&m.Map, unreached, int(m.Start.Y)*m.Map.Width+int(m.Start.X))
	warned := false
	for i, char := range m.chars {
		switch {
		case char != ' ':
		case unreached[i]:
			m.Map.Cells[i] = level.WallTile
		case !warned:
			x, y := i%m.Map.Width, i/m.Map.Width
			m.Warnf(m.rows[y].Number, "no wall keeps the player from the spaces, such as cell %d,%d; they are read as open floor", x, y)
			warned = true
		}
	}
}
