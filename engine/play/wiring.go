package play

import (
	"iter"
	"math"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// wiring is the level's tags and triggers, indexed so that those that are idle cost a step nothing.
type wiring struct {
	bearers map[string]*bearers
	// cellsOf has the cells of each tile that has a tag, and liftOf one more than its index in State.Lifts, or 0.
	cellsOf [][]smallPlace
	liftOf  []int32
	// doorCount is the number of doors and secret walls.
	doorCount int
	// decals has those that can be used or shot, by their index.
	decals *world.Crowd

	// listeners has the triggers that each signal sets off, and hasUses whether any waits for a use.
	listeners map[signal][]int
	hasUses   bool
	triggers  []trigger
	// run is the one whose action is being done, or idle, and work is how much the triggers have done in this step.
	run  Run
	work int
}

// bearers are all that have one tag.
type bearers struct {
	tiles                   []level.TileID
	things                  []ID
	lamps, segments, decals []int
}

// A smallPlace is a world.Place, of which a large map may need millions.
type smallPlace struct {
	x, y   uint16
	storey uint8
}

func (p smallPlace) place() world.Place {
	return world.Place{Cell: dda.Cell{X: int(p.x), Y: int(p.y)}, Storey: int(p.storey)}
}

func (g *Game) readWiring() {
	l := g.World.Level
	g.bearers, g.decals = map[string]*bearers{}, world.NewCrowd(0)
	g.readTriggers()
	of := func(tag string) *bearers {
		if g.bearers[tag] == nil {
			g.bearers[tag] = &bearers{}
		}
		return g.bearers[tag]
	}
	for id, count := range g.readCells() {
		if tile := &l.Tiles[id]; count > 0 {
			if tile.Tag != "" {
				of(tile.Tag).tiles = append(of(tile.Tag).tiles, level.TileID(id))
			}
			g.hasHazard = g.hasHazard || tile.Damage > 0
			if tile.Door != "" || tile.Push {
				g.doorCount += count
			}
			if isSecret(tile) && !tile.Locked {
				g.Tally.Secrets.Of += count
			}
		}
	}
	for i := range l.Things {
		if tag := l.Things[i].Tag; tag != "" {
			of(tag).things = append(of(tag).things, ID(i))
		}
	}
	for i := range l.Lights {
		if tag := l.Lights[i].Tag; tag != "" {
			of(tag).lamps = append(of(tag).lamps, i)
		}
	}
	for i := range l.Segments {
		if tag := l.Segments[i].Tag; tag != "" {
			of(tag).segments = append(of(tag).segments, i)
		}
	}
	for i, d := range g.World.Decals() {
		if tag := d.Spec.Tag; tag != "" {
			of(tag).decals = append(of(tag).decals, i)
			width, height := d.Spec.Size(aspectOf(&d.Spec))
			if d.OnFloor {
				width = dda.Vec{X: width, Y: height}.Length()
			}
			g.decals.Place(i, world.Body{Disc: world.Disc{Center: d.Center, Radius: min(width, 16) * dda.TileSize / 2}})
		}
	}
}

// aspectOf guesses how many times wider than high a decal's picture is, since a level must play the same in every pack.
func aspectOf(d *level.Decal) float64 {
	if d.Picture != "" {
		return 1
	}
	return max(float64(utf8.RuneCountInString(d.Text))/2, 1)
}

// readCells notes the cells of the tiles that have tags, and returns how many each tile has.
func (g *Game) readCells() (counts []int) {
	l := g.World.Level
	counts, g.cellsOf, g.liftOf = make([]int, len(l.Tiles)), make([][]smallPlace, len(l.Tiles)), make([]int32, len(l.Tiles))
	tagged := make([]bool, len(l.Tiles))
	for id := range l.Tiles {
		tagged[id] = l.Tiles[id].Tag != ""
	}
	for storey := range 1 + len(l.Storeys) {
		m := l.MapOf(storey)
		for i, id := range m.Cells {
			if storey > 0 && id == level.OpenTile {
				continue
			}
			counts[id]++
			if tagged[id] {
				g.cellsOf[id] = append(g.cellsOf[id], smallPlace{uint16(i % m.Width), uint16(i / m.Width), uint8(storey)})
			}
		}
	}
	return counts
}

// bearersOf counts what it returns as the triggers' work.
func (g *Game) bearersOf(tag string) bearers {
	b := g.bearers[tag]
	if b == nil {
		return bearers{}
	}
	g.work += len(b.tiles) + len(b.things) + len(b.lamps) + len(b.segments) + len(b.decals)
	return *b
}

// doorsTagged yields the doors and secret walls with a tag.
func (g *Game) doorsTagged(tag string) iter.Seq[world.Place] {
	return func(yield func(world.Place) bool) {
		for _, id := range g.bearersOf(tag).tiles {
			if tile := &g.World.Tiles[id]; !tile.IsDoor() && !isSecret(&tile.Spec) {
				continue
			}
			g.work += len(g.cellsOf[id])
			for _, c := range g.cellsOf[id] {
				if !yield(c.place()) {
					return
				}
			}
		}
	}
}

// nearestCell returns the middle of the cell with a tagged tile that is nearest to the player, for a sound to come from.
func (g *Game) nearestCell(tile level.TileID) (nearest dda.Vec) {
	least := math.Inf(1)
	g.work += len(g.cellsOf[tile])
	for _, c := range g.cellsOf[tile] {
		middle := c.place().Center()
		if away := middle.Sub(g.Player.Center); away.Dot(away) < least {
			nearest, least = middle, away.Dot(away)
		}
	}
	return nearest
}

// soundSource returns a place for the sound of what happens to some bearers.
func (g *Game) soundSource(b bearers) dda.Vec {
	switch w := g.World; {
	case len(b.things) > 0:
		return g.Entities[b.things[0]].Center
	case len(b.decals) > 0:
		return w.Decals()[b.decals[0]].Center
	case len(b.segments) > 0:
		return w.Grid.Segments()[b.segments[0]].Nearest(g.Player.Center)
	case len(b.lamps) > 0:
		return w.Lamps()[b.lamps[0]].Position
	case len(b.tiles) > 0:
		return g.nearestCell(b.tiles[0])
	}
	return g.Player.Center
}
