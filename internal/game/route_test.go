package game

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	stopsPerTile = 4
	stopSpacing  = dda.TileSize / stopsPerTile
)

// An atlas is the bot's map of a level: the points of a fine lattice at which the player fits, with all doors open.
// It owes nothing to play.Explore.
type atlas struct {
	width int
	stops []stop
}

type stop struct {
	at             dda.Vec
	open           bool
	floor, ceiling float64
	tile           *level.Tile
}

func newAtlas(l *level.Level) *atlas {
	w, solids, catalog := world.New(l), world.NewCrowd(len(l.Things)), l.Catalog()
	w.OpenSecrets(nil)
	for i := range l.Map.Cells {
		if c := (dda.Cell{X: i % l.Map.Width, Y: i / l.Map.Width}); w.IsDoor(world.Place{Cell: c}) {
			w.SetDoorOpen(world.Place{Cell: c}, 1)
		}
	}
	for i, thing := range l.Things {
		if kind := catalog.Resolve(thing); kind.Solid && !kind.IsEnemy() && !kind.IsItem() {
			solids.Place(i, world.Body{Disc: world.Disc{Center: dda.Tiles(thing.X, thing.Y), Radius: play.ThingRadius}, Z: w.FloorOn(dda.Tiles(thing.X, thing.Y), 0), Height: play.StandingHeight})
		}
	}
	a := &atlas{width: l.Map.Width * stopsPerTile}
	a.stops = make([]stop, a.width*l.Map.Height*stopsPerTile)
	for i := range a.stops {
		s := &a.stops[i]
		s.at = dda.Vec{X: float64(i%a.width) + 0.5, Y: float64(i/a.width) + 0.5}.Scale(stopSpacing)
		disc := world.Disc{Center: s.at, Radius: play.PlayerRadius}
		body, fits := w.Fit(world.Body{Disc: disc, Z: w.FloorOn(s.at, 0), Height: play.CrouchedHeight}, solids)
		s.open, s.tile = fits, l.TileAt(s.at.Cell().X, s.at.Cell().Y)
		s.floor, s.ceiling = body.Z, w.Room(body).Ceiling
	}
	return a
}

// nearest returns the open stop that the player is at.
func (a *atlas) nearest(p *play.Player) int {
	best, least := 0, 1e9
	corner := int(p.Center.Y/stopSpacing-0.5)*a.width + int(p.Center.X/stopSpacing-0.5)
	for i := range 16 {
		if n := corner + (i/4-1)*a.width + i%4 - 1; 0 <= n && n < len(a.stops) && a.stops[n].open {
			if d := a.stops[n].at.Sub(p.Center).Length() + 4*max(a.stops[n].floor-p.Z, 0); d < least {
				best, least = n, d
			}
		}
	}
	return best
}

// route returns the stops on the way to the nearest that is wanted, or nil. A daring one may push walls and leap gaps.
func (a *atlas) route(p *play.Player, daring bool, wanted func(*stop) bool) []*stop {
	start := a.nearest(p)
	came, queue := make([]int32, len(a.stops)), []int{start}
	came[start] = -1
	visit := func(from, to int) {
		if came[to] == 0 {
			came[to], queue = int32(from), append(queue, to)
		}
	}
	for i := 0; i < len(queue); i++ {
		n := queue[i]
		here := &a.stops[n]
		if wanted(here) {
			var way []*stop
			for ; n >= 0; n = int(came[n]) {
				way = append(way, &a.stops[n])
			}
			slices.Reverse(way)
			return way
		}
		a.eachMove(n, p.Keys, daring, visit)
	}
	return nil
}

// eachMove visits the stops that one step, drop or leap leads to.
func (a *atlas) eachMove(from int, keys play.Keys, daring bool, visit func(from, to int)) {
	const longestLeap = 2 * stopsPerTile
	here := &a.stops[from]
	for _, stride := range [...]int{1, -1, a.width, -a.width} {
		for far := 1; far <= longestLeap && !here.tile.Exit; far++ {
			next := from + far*stride
			if next < 0 || next >= len(a.stops) || !canGo(here, &a.stops[next], keys, daring) {
				break
			}
			overGap := a.stops[next].floor < here.floor-play.StepHeight
			if far == 1 || !overGap {
				visit(from, next)
			}
			if !overGap || !daring {
				break
			}
		}
	}
}

// traps returns the stops, other than exits, that a player can get to and not come back from.
func (a *atlas) traps(p *play.Player) (traps []*stop) {
	start := a.nearest(p)
	comesFrom, reached := map[int][]int{start: nil}, []int{start}
	for i := 0; i < len(reached); i++ {
		a.eachMove(reached[i], p.Keys, true, func(from, to int) {
			if _, known := comesFrom[to]; !known {
				reached = append(reached, to)
			}
			comesFrom[to] = append(comesFrom[to], from)
		})
	}
	for back := []int{start}; len(back) > 0; back = back[1:] {
		back = append(back, comesFrom[back[0]]...)
		delete(comesFrom, back[0])
	}
	for n := range comesFrom {
		if !a.stops[n].tile.Exit {
			traps = append(traps, &a.stops[n])
		}
	}
	return traps
}

func canGo(from, to *stop, keys play.Keys, daring bool) bool {
	return to.open && to.floor-from.floor <= play.JumpHeight+world.Slack && (daring || !to.tile.Push) && keys.Has(to.tile.Key) &&
		min(from.ceiling, to.ceiling)-max(from.floor, to.floor) >= play.CrouchedHeight-world.Slack
}
