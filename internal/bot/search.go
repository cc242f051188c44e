package bot

import (
	"container/heap"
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

type leads []lead

func (l leads) Len() int           { return len(l) }
func (l leads) Less(i, j int) bool { return l[i].cost < l[j].cost }
func (l leads) Swap(i, j int)      { l[i], l[j] = l[j], l[i] }
func (l *leads) Push(x any)        { *l = append(*l, x.(lead)) }

func (l *leads) Pop() any {
	last := (*l)[len(*l)-1]
	*l = (*l)[:len(*l)-1]
	return last
}

// around yields the spots that can be reached, from the cheapest. Only a daring search leaps, or crosses floors that hurt.
func (b *Bot) around(start *spot, daring bool) iter.Seq[*spot] {
	return func(yield func(*spot) bool) {
		c := b.chart
		b.searches++
		start.search, start.cost, start.from = b.searches, 0, nil
		for open := &(leads{{start, 0}}); open.Len() > 0; {
			l := heap.Pop(open).(lead)
			if l.cost > l.spot.cost {
				continue
			}
			if !yield(l.spot) {
				return
			}
			edges := c.walksFrom(l.spot)
			if daring && l.isMiddle() {
				edges = slices.Concat(edges, c.leapsFrom(l.spot))
			}
			for _, e := range edges {
				next := c.spotAt(e.to, e.z)
				if next.search == b.searches && next.cost <= l.cost || !b.mayGo(l.spot, next, daring) {
					continue
				}
				if cost := l.cost + b.costOf(l.spot, next, e.by); next.search != b.searches || cost < next.cost {
					next.search, next.cost, next.from, next.by = b.searches, cost, l.spot, e.by
					heap.Push(open, lead{next, cost})
				}
			}
		}
	}
}

func (b *Bot) mayGo(from, to *spot, daring bool) bool {
	if to.tile != from.tile && from.from != nil && (from.tile.Exit || b.errands.teleports[from.tile.Tag] && from.tile.Tag != b.game.Player.On) {
		return false
	}
	return (daring || to.tile.Damage == 0 || to.overhangs || from.tile.Damage > 0) && (!b.chart.isShut(to) || from.isGate && from.floor == to.floor)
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
	return cost*float64(1+2*to.tile.Damage) + b.snags[to.point]
}

func wayTo(end *spot) (way []stop) {
	for s := end; s != nil; s = s.from {
		way = append(way, stop{s, s.by})
	}
	slices.Reverse(way)
	return way
}
