package cub

import (
	"cmp"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// A mapReader is the map of a .cub file while it is read.
type mapReader struct {
	*draft.Draft
	settings *settingList
	plan     *draft.Plan
}

func readMap(d *draft.Draft, rows []textline.Line, settings *settingList) error {
	var row []rune
	var line int
	plan, err := draft.NewPlan(d, rows[0].Number, textline.Widest(rows), len(rows), func(x, y int) rune {
		if x == 0 {
			row, line = []rune(rows[y].Text), rows[y].Number
		}
		if x < len(row) {
			return row[x]
		}
		return ' '
	}, func(char rune) draft.Sign {
		return draft.Sign{Name: cmp.Or(strings.Trim(string(char), " "), draft.Blank), Line: line}
	})
	if err != nil {
		return err
	}
	m := &mapReader{Draft: d, settings: settings, plan: plan}
	if err := m.readLook(); err != nil {
		return err
	}
	m.readSigns()
	if err := d.Paint(plan); err != nil {
		return err
	}
	if d.Start == nil && d.ChooseStart() {
		d.Warnf(rows[0].Number, "the map has no N, S, E or W; the player starts in cell %d,%d", int(d.Start.X), int(d.Start.Y))
	}
	if blank := plan.Find(draft.Blank); blank != nil && !blank.Chosen && d.Start != nil {
		m.openSpaces(blank, rows)
	}
	return nil
}

// readLook makes # the wall with the four faces, and . the floor. As in cub3D, nothing fades with distance.
func (m *mapReader) readLook() (err error) {
	m.Look.Falloff = level.NoFalloff
	ground := &m.plan.Ground
	if ground.Floor, err = m.settings.flat(&m.Look.Floor, "slab", "F", "FL", "FT", "FLOOR"); err != nil {
		return err
	}
	if ground.Ceiling, err = m.settings.flat(&m.Look.Ceiling, "vault", "C", "CE", "CT", "CEIL", "CEILING"); err != nil {
		return err
	}
	ground.Char = m.Tiles[level.OpenTile].Char
	m.Tiles[level.OpenTile] = *ground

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

// readSigns gives each character its meaning.
func (m *mapReader) readSigns() {
	signs := m.plan.Signs
	besideSpace := make([]bool, len(signs))
	if blank := m.plan.Find(draft.Blank); blank != nil {
		m.plan.Neighbours(func(a, b uint16) { besideSpace[a] = besideSpace[a] || &signs[b] == blank })
	}
	var start *draft.PlanSign
	for i := range signs {
		s := &signs[i]
		outer := s.Border > 0 || besideSpace[i]
		angle, onCompass := draft.CompassAngle(s.Name)
		switch {
		case s.Name == "0":
			s.Role = draft.Floor
		case s.Name == "1" || s.Name == draft.Blank:
			s.Role, s.Tile = draft.Wall, new(m.Tiles[level.WallTile])
		case onCompass:
			// Some projects use E for enemies or W for water, so a letter that comes once has the first claim.
			s.Role = draft.Floor
			s.Guess = "another letter is the start"
			s.Heading = &angle
			if start == nil || s.Cells == 1 && start.Cells > 1 {
				start = s
			}
		case s.Name == "D":
			s.Role, s.Picture = draft.Door, m.settings.picture(m.settings.take("D", "DO", "DR", "DOOR"), draft.StockDoor(level.NoKey))
		case s.Name == "2" && len(m.settings.byKey["S"]) == 1 && !outer: // The first form of the exercise had one sprite.
			s.Role, s.Picture = draft.Thing, m.settings.picture(m.settings.take("S"), draft.StockDecoration)
		default:
			m.guess(s, outer)
		}
	}
	if start != nil {
		start.Role, start.Guess = draft.Start, ""
	}
}

// guess is for a character that the exercise does not define. A setting of that name may give it a picture.
func (m *mapReader) guess(s *draft.PlanSign, outer bool) {
	var setting *keyLine
	if !strings.ContainsAny(s.Name, "FCfcR") {
		setting = m.settings.take(s.Name)
	}
	switch {
	case outer:
		s.Role, s.Guess, s.Picture = draft.Wall, "it borders the outside", m.settings.picture(setting, m.StandIns.Wall())
	case setting != nil:
		s.Role, s.Guess, s.Picture = draft.Thing, "a line gives it a picture", m.settings.picture(setting, draft.StockDecoration)
	default:
		s.Role, s.Guess = draft.Floor, "it is not a standard cell"
	}
}

// openSpaces opens the spaces that the player could walk to: some maps use them as floor.
func (m *mapReader) openSpaces(blank *draft.PlanSign, rows []textline.Line) {
	isSpace := func(i int) bool { return &m.plan.Signs[m.plan.Cells[i]] == blank }
	unreached := m.Passable()
	for i := range unreached {
		unreached[i] = unreached[i] || isSpace(i)
	}
	draft.Flood(m.Map.Width, unreached, int(m.Start.Y)*m.Map.Width+int(m.Start.X))
	warned := false
	for i := range unreached {
		if unreached[i] || !isSpace(i) {
			continue
		}
		m.Map.Cells[i] = level.OpenTile
		if !warned {
			x, y := i%m.Map.Width, i/m.Map.Width
			m.Warnf(rows[y].Number, "no wall keeps the player from the spaces, such as cell %d,%d; they are read as open floor", x, y)
			warned = true
		}
	}
}
