package wolf

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// The numbers in the plane of walls. Doors come in pairs, of which the first runs north to south.
const (
	liftSwitch = 21
	lastWall   = 63
	firstDoor  = 90
	liftDoor   = 100
	lastDoor   = 101
	firstFloor = 106
	// secretFloor makes the switch beside it lead to the episode's secret map.
	secretFloor = 107
)

// The last pages of walls are those of the doors, each lit and then in shade.
const (
	doorPages      = 8
	plainDoorPage  = 0
	jambPage       = 2
	liftDoorPage   = 4
	lockedDoorPage = 6
)

// stockWalls has the nearest stock texture to each wall, from 1.
const stockWalls = "stone stone banner banner cobble carving cobble cobble cobble shelf shelf wood panel metal metal glass " +
	"brick brick marble brick switch-off switch-on wood moss marble moss stone stone rock rock rock rock " +
	"carving tiles slab tiles pipes brick cracked tiles cobble marble slab dirt dirt marble marble plaster slab"

// A mapReader is one map on its way to being a level.
type mapReader struct {
	*draft.Draft
	*game
	record         *mapRecord
	walls, objects []uint16
}

func (m *mapReader) read() (err error) {
	for i, plane := range []*[]uint16{&m.walls, &m.objects} {
		if *plane, err = m.record.plane(i); err != nil {
			return m.Errorf(0, "plane %d of map %d cannot be read: %v", i, m.record.slot+1, err)
		}
	}
	width := m.record.width
	plan, err := draft.NewPlan(m.Draft, 0, width, m.record.height, func(x, y int) uint16 { return m.walls[y*width+x] },
		func(number uint16) draft.Sign { return draft.Sign{Name: strconv.Itoa(int(number))} })
	if err != nil {
		return err
	}
	m.Name = cmp.Or(m.record.name, m.Name)
	ceiling, floor := texture.RGB(0x38, 0x38, 0x38), texture.RGB(0x70, 0x70, 0x70)
	m.Look.Ceiling = [2]texture.Color{ceiling, ceiling}
	m.Look.Floor = [2]texture.Color{floor, floor}
	m.Look.Falloff = level.NoFalloff
	if m.art != nil {
		m.Look.SideShade = 0 // The pictures have their own.
	}
	for i := range plan.Signs {
		s := &plan.Signs[i]
		m.readTile(s, int(m.walls[s.First.Y*width+s.First.X]))
	}
	if err := m.Paint(plan); err != nil {
		return err
	}
	return cmp.Or(m.finishWalls(), m.readObjects())
}

func (m *mapReader) readTile(s *draft.PlanSign, number int) {
	tile := level.PlainTile()
	switch {
	case number == 0 || number >= firstFloor:
		s.Role = draft.Floor
		return
	case firstDoor <= number && number <= lastDoor:
		tile = m.door(number)
		s.Role, s.Key, s.Picture = draft.Door, tile.Key, tile.Door
	case number <= lastWall:
		tile.Wall = m.wallTexture(fmt.Sprint("wall-", number), 2*(number-1))
		if tile.Wall != "" {
			tile.East = m.wallTexture(fmt.Sprint("wall-", number, "-dark"), 2*(number-1)+1)
			tile.West = tile.East
		}
		stock := strings.Fields(stockWalls)
		tile.Wall = cmp.Or(tile.Wall, stock[(number-1)%len(stock)])
		s.Role, s.Picture = draft.Wall, tile.Wall
	default:
		s.Role, s.Guess = draft.Wall, "it is solid in the game, which has no picture for it"
		return
	}
	s.Tile = &tile
}

func (m *mapReader) door(number int) level.Tile {
	tile, name, page := level.PlainTile(), "plain-door", plainDoorPage
	tile.Key = []level.Key{level.NoKey, level.GoldKey, level.SilverKey, "third", "fourth", level.NoKey}[(number-firstDoor)/2]
	if number >= liftDoor {
		name, page = "lift-door", liftDoorPage
	} else if tile.Key != level.NoKey {
		name, page = "locked-door", lockedDoorPage
	}
	tile.Axis = level.AxisX
	if number%2 == 0 {
		tile.Axis, name, page = level.AxisY, name+"-dark", page+1
	}
	tile.Door = cmp.Or(m.doorTexture(name, page), draft.StockDoor(tile.Key))
	return tile
}

func (m *mapReader) doorTexture(name string, page int) string {
	if m.art == nil {
		return ""
	}
	return m.wallTexture(name, len(m.art.walls)-doorPages+page)
}

// The tags of the walls that end a level.
const liftTag, secretLiftTag = "lift", "secret-lift"

// finishWalls adds what a wall has from the cells beside it and the object on it: a door's jamb, a lift's switch, a secret.
func (m *mapReader) finishWalls() (err error) {
	for i, id := range m.Map.Cells {
		tile := m.Tiles[id]
		if tile.Wall == "" {
			continue
		}
		tile.Push = m.objects[i] == pushWall
		for side, face := range []*string{&tile.East, &tile.West, &tile.South, &tile.North} {
			step := [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[side]
			x, y, eastOrWest := i%m.Map.Width+step.X, i/m.Map.Width+step.Y, step.X != 0
			switch {
			case !m.Map.Contains(x, y):
			case m.TileAt(x, y).Door != "" && eastOrWest:
				*face = cmp.Or(m.doorTexture("jamb-dark", jambPage+1), *face)
			case m.TileAt(x, y).Door != "":
				*face = cmp.Or(m.doorTexture("jamb", jambPage), *face)
			case m.walls[i] == liftSwitch && eastOrWest && m.walls[y*m.Map.Width+x] == secretFloor:
				tile.Tag = secretLiftTag
			case m.walls[i] == liftSwitch && eastOrWest && m.TileAt(x, y).Wall == "": // Its other faces are the lift's sides.
				tile.Tag = cmp.Or(tile.Tag, liftTag)
			}
		}
		if tile.Tag != "" {
			m.endOn(level.OnUse, tile.Tag)
		}
		if tile != m.Tiles[id] {
			if m.Map.Cells[i], err = m.TileFor(tile); err != nil {
				return err
			}
		}
	}
	return nil
}

// endOn makes an event end the level.
func (m *mapReader) endOn(event level.Event, tag string) {
	if !slices.ContainsFunc(m.Triggers, func(t level.Trigger) bool { return t.Tag == tag }) {
		m.Triggers = append(m.Triggers, level.Trigger{On: event, Tag: tag, Do: []level.Action{level.NewAction("exit", "")}})
	}
}
