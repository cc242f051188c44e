package bot

import (
	"iter"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
)

// A stop is a spot on a way, and how it is come to.
type stop struct {
	*spot
	by gait
}

// An entry is a spot that a search has yet to go on from.
type entry struct {
	*spot
	cost float64
}

// A frontier keeps its entries in buckets by their cost, each no wider than the cheapest step, so that the order within one is no matter.
type frontier [][]entry

func (f *frontier) add(s *spot) {
	const bucketsPerTile, most = pointsPerTile, 1 << 16
	i := min(int(s.cost*bucketsPerTile), most)
	for len(*f) <= i {
		*f = append(*f, nil)
	}
	(*f)[i] = append((*f)[i], entry{s, s.cost})
}

// drain yields the spots from the cheapest, those that are added meanwhile too, and leaves the buckets empty.
func (f *frontier) drain(yield func(*spot) bool) {
	more := true
	for i := 0; i < len(*f); i++ {
		for j := 0; more && j < len((*f)[i]); j++ {
			next := (*f)[i][j]
			more = next.cost > next.spot.cost || yield(next.spot)
		}
		(*f)[i] = (*f)[i][:0]
	}
}

// around yields the spots that can be reached, from the cheapest. Only a risky search leaps, or crosses floors that hurt.
func (b *Bot) around(start *spot, risky bool) iter.Seq[*spot] {
	return func(yield func(*spot) bool) {
		b.searches++
		start.search, start.cost, start.from = b.searches, 0, nil
		b.frontier.add(start)
		for s := range b.frontier.drain {
			if !yield(s) {
				return
			}
			b.goOn(s, b.graph.walksFrom(s), risky)
			if risky {
				b.goOn(s, b.graph.leapsFrom(s), risky)
			}
		}
	}
}

func (b *Bot) goOn(from *spot, edges []edge, risky bool) {
	for _, e := range edges {
		next := b.graph.spotAt(e.to, e.z)
		if next.search == b.searches && next.cost <= from.cost+1.0/pointsPerTile || !b.mayGo(from, next, risky) {
			continue
		}
		if cost := from.cost + b.costOf(from, next, e.by); next.search != b.searches || cost < next.cost {
			next.search = b.searches
			next.cost = cost
			next.from = from
			next.by = e.by
			b.frontier.add(next)
		}
	}
}

func (b *Bot) mayGo(from, to *spot, risky bool) bool {
	if to.tile != from.tile && from.from != nil && (from.tile.Exit || b.tasks.teleports[from.tile.Tag] && from.tile.Tag != b.game.Player.On) {
		return false
	}
	startsToHurt := b.graph.damageOf(to.tile) > 0 && !to.overhangs && b.graph.damageOf(from.tile) == 0
	if startsToHurt && !risky {
		return false
	}
	return !b.graph.isShut(to) || from.gate != nil && from.floor == to.floor
}

// costOf is in tiles walked.
func (b *Bot) costOf(from, to *spot, by gait) float64 {
	cost := to.place().Sub(from.place()).Length() / dda.TileSize
	if to.overhangs || len(from.walks) < 8 {
		cost *= 1.5
	}
	if by&leapingGap != 0 {
		cost += 6
	} else if by != 0 || to.z < from.z-play.JumpHeight {
		cost++
	}
	return cost*float64(1+2*b.graph.damageOf(to.tile)) + b.penalties[to.point]
}

func wayTo(end *spot) (way []stop) {
	for s := end; s != nil; s = s.from {
		way = append(way, stop{s, s.by})
	}
	slices.Reverse(way)
	return way
}
