package entity

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// Place adds entities to the legend and to the level, whose cells must be painted. One that means floor is left out.
func Place(d *draft.Draft, entities []*Entity) error {
	type group struct {
		*draft.Sign
		members []*Entity
	}
	// Entities that are described alike have the same sign, which is worked out once.
	type description struct {
		labels, property, kind string
		hasPicture             bool
	}
	var groups []*group
	byDescription, bySign, kinds := map[description]*group{}, map[draft.Sign]*group{}, d.Catalog()
	for _, e := range entities {
		_, hasSprite := e.Properties["sprite"]
		described := description{strings.Join(e.Labels, "\n"), e.Properties["kind"], e.Meaning.Kind, hasSprite || e.Picture != nil}
		if byDescription[described] == nil {
			s := e.sign(kinds)
			key := draft.Sign{Name: s.Name, Meaning: s.Meaning}
			if bySign[key] == nil {
				bySign[key] = &group{Sign: s}
				groups = append(groups, bySign[key])
			}
			byDescription[described] = bySign[key]
		}
		g := byDescription[described]
		g.Cells++
		g.members = append(g.members, e)
	}
	for _, g := range groups {
		d.AddToLegend(g.Sign)
	}
	// Walls come first and the start last, since it needs an open cell.
	order := map[draft.Role]int{draft.Wall: -1, draft.Start: 1}
	slices.SortStableFunc(groups, func(a, b *group) int { return order[a.Role] - order[b.Role] })
	p := &placer{Draft: d, kinds: kinds, changed: map[change]level.TileID{}}
	for _, g := range groups {
		if err := p.placeAll(g.Sign, g.members); err != nil {
			return err
		}
	}
	return nil
}

// maxPainted bounds the cells that entities change. Each may cover the whole map.
const maxPainted = level.MaxSide * level.MaxSide

type placer struct {
	*draft.Draft
	kinds   *level.Catalog
	painted int
	changed map[change]level.TileID
}

// A change is what an entity makes of a tile.
type change struct {
	old     level.TileID
	meaning draft.Meaning
	picture string
}

func (p *placer) placeAll(s *draft.Sign, entities []*Entity) error {
	if s.Role == draft.Wall && entities[0].Picture == nil {
		s.Picture = p.StandIns.Wall()
	}
	var offMap, spare int
	for _, e := range entities {
		var err error
		switch cells := e.cells(&p.Map); {
		case s.Role == draft.Floor:
		case cells.Empty() || (s.Role == draft.Thing || s.Role == draft.Start) && !e.isOn(&p.Map):
			offMap++
		case s.Role == draft.Thing:
			err = p.putThing(s, e)
		case s.Role != draft.Start:
			err = p.paint(*s, e, cells)
		case p.Start != nil && (!s.Chosen || e != entities[0]) || !p.TileAt(int(e.Middle.X), int(e.Middle.Y)).IsOpen():
			spare++
		default:
			p.Start = &level.Pose{X: Round(e.Middle.X), Y: Round(e.Middle.Y), Angle: e.heading()}
		}
		if err != nil {
			return err
		}
	}
	if offMap > 0 {
		p.Warnf(0, "left out, since they lie off the map: %d of %s", offMap, draft.Quote(s.Name))
	}
	if spare > 0 {
		p.Warnf(0, "left out, since there is one start and it cannot be inside a wall: %d of %s", spare, draft.Quote(s.Name))
	}
	return nil
}

func (p *placer) putThing(s *draft.Sign, e *Entity) error {
	thing := level.Thing{Kind: s.Kind, X: Round(e.Middle.X), Y: Round(e.Middle.Y), Tag: e.Tag}
	switch kind, _ := p.kinds.Find(s.Kind); {
	case s.Kind == draft.Lamp:
		err := p.AddThing(thing)
		e.tune(&p.Lights[len(p.Lights)-1])
		return err
	case s.Kind == "":
		thing.Sprite = e.Properties["sprite"]
		if thing.Sprite == "" {
			thing.Sprite = e.picture(draft.StockDecoration)
		}
		if scale := Round(e.Height); scale != 1 && scale >= level.MinLength {
			thing.Scale = min(scale, level.MaxScale)
		}
	case kind.IsEnemy(): // It needs more pictures than one.
		thing.Angle = e.heading()
	default:
		thing.Angle, thing.Sprite = e.heading(), e.picture("")
	}
	return p.AddThing(thing)
}

// paint makes the cells that an entity covers walls, doors or the exit.
func (p *placer) paint(s draft.Sign, e *Entity, cells image.Rectangle) error {
	p.painted += cells.Dx() * cells.Dy()
	if p.painted > maxPainted {
		return p.Errorf(0, "the objects cover more than the limit of %d cells in all", maxPainted)
	}
	s.Name = ""
	switch s.Role {
	case draft.Door:
		s.Key = cmp.Or(s.Key, KeyOf(e.Properties))
		s.Picture = e.picture(draft.StockDoor(s.Key))
	case draft.Wall:
		s.Picture = e.picture(cmp.Or(s.Picture, level.DefaultSide))
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if p.Start != nil && s.Role != draft.Exit && level.CellOf(p.Start.X, p.Start.Y) == (level.Cell{X: x, Y: y}) {
				continue
			}
			key := change{p.Map.At(x, y), s.Meaning, s.Picture}
			id, known := p.changed[key]
			if !known {
				var err error
				if id, err = p.TileFor(p.TileOf(&s, p.Tiles[key.old])); err != nil {
					return err
				}
				p.changed[key] = id
			}
			p.Map.Set(x, y, id)
		}
	}
	return nil
}
