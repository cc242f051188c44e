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

// A lead is a spot that a search has yet to go on from.
type lead struct {
	*spot
	cost float64
}

// leads are kept in buckets by their cost, each no wider than the cheapest step, so that the order within one is no matter.
type leads [][]lead

func (l *leads) add(s *spot) {
	const bucketsPerTile, most = pointsPerTile, 1 << 16
	i := min(int(s.cost*bucketsPerTile), most)
	for len(*l) <= i {
		*l = append(*l, nil)
	}
	(*l)[i] = append((*l)[i], lead{s, s.cost})
}

// drain yields the spots from the cheapest, those that are added meanwhile too, and leaves the buckets empty.
func (l *leads) drain(yield func(*spot) bool) {
	more := true
	for i := 0; i < len(*l); i++ {
		for j := 0; more && j < len((*l)[i]); j++ {
			next := (*l)[i][j]
			more = next.cost > next.spot.cost || yield(next.spot)
		}
		(*l)[i] = (*l)[i][:0]
	}
}

// around yields the spots that can be reached, from the cheapest. Only a daring search leaps, or crosses floors that hurt.
func (b *Bot) around(start *spot, daring bool) iter.Seq[*spot] {
	return func(yield func(*spot) bool) {
		c := b.chart
		b.searches++
		start.search, start.cost, start.from = b.searches, 0, nil
		b.leads.add(start)
		for s := range b.leads.drain {
			if !yield(s) {
				return
			}
			b.goOn(s, c.walksFrom(s), daring)
			if daring {
				b.goOn(s, c.leapsFrom(s), daring)
			}
		}
	}
}

func (b *Bot) goOn(from *spot, edges []edge, daring bool) {
	for _, e := range edges {
		next := b.chart.spotAt(e.to, e.z)
		if next.search == b.searches && next.cost <= from.cost+1.0/pointsPerTile || !b.mayGo(from, next, daring) {
			continue
		}
		if cost := from.cost + b.costOf(from, next, e.by); next.search != b.searches || cost < next.cost {
			next.search, next.cost, next.from, next.by = b.searches, cost, from, e.by
			b.leads.add(next)
		}
	}
}

func (b *Bot) mayGo(from, to *spot, daring bool) bool {
	if to.tile != from.tile && from.from != nil && (from.tile.Exit || b.errands.teleports[from.tile.Tag] && from.tile.Tag != b.game.Player.On) {
		return false
	}
	return (daring || b.chart.damageOf(to.tile) == 0 || to.overhangs || b.chart.damageOf(from.tile) > 0) && (!b.chart.isShut(to) || from.isGate && from.floor == to.floor)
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
	return cost*float64(1+2*b.chart.damageOf(to.tile)) + b.snags[to.point]
}

func wayTo(end *spot) (way []stop) {
	for s := end; s != nil; s = s.from {
		way = append(way, stop{s, s.by})
	}
	slices.Reverse(way)
	return way
}
