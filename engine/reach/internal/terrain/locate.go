package terrain

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A Position is a footing and the region that it is in.
type Position struct {
	Footing
	Region *Region
}

// Arrive returns where the player stands after starting at a pose or being sent there. It may not be in any place.
func (t *Terrain) Arrive(s wiring.State, pose level.Pose) Footing {
	t.state = s
	t.syncWorld()
	return FootingOf(t.world, play.Arrive(t.world, t.solids, pose).Body)
}

// FootingOf returns where a body is.
func FootingOf(w *world.World, b world.Body) Footing {
	return Footing{At: b.Center, Z: b.Z, Layer: w.Room(b).Under.Layer}
}

// Fits reports whether there is room on a footing's floor in a state.
func (t *Terrain) Fits(s wiring.State, f Footing) bool {
	t.state = s
	t.syncWorld()
	space := t.spaceUnder(f)
	if space < 0 {
		return false
	}
	under := t.spaceOf(place{Cell: f.At.Cell(), space: space})
	return under.Ceiling.Z-under.Floor.Z >= leastRoom && (under.Floor.Layer == f.Layer || math.Abs(under.Floor.Z-f.Z) <= mostRise)
}

// Locate returns the positions that someone at a footing has in a state, which may not be the state that the footing is
// from. There are several if something has come to be where they stand, and none if they have nowhere to go.
func (t *Terrain) Locate(s wiring.State, at Footing) (positions []Position) {
	t.state = s
	t.syncWorld()
	t.read = t.read[:0]
	c, space := at.At.Cell(), t.spaceUnder(at)
	footings := t.footingsNear(c, space, at.At, 2*closeEnough)
	if footings == nil {
		footings = t.waysOut(at, space)
	}
	for _, f := range footings {
		positions = append(positions, Position{f, t.regionOf(f.place)})
	}
	t.conditionSince(0) // which notes the gains that would make a difference
	return positions
}

// waysOut returns where someone can get to who is in no place: in a nook, or in a doorway that is about to shut.
func (t *Terrain) waysOut(at Footing, space int) (ways []Footing) {
	home := at.At.Cell()
	_, fits := t.world.Fit(at.body(), t.solids)
	feet := at.Z - at.lifted // A toe on a ledge is no help to someone whom that ledge is pushing aside.
	isBarred := func(way Footing) bool { return way.Z-feet > mostRise || t.isSheetBetween(at, way) }
	if !fits {
		ways = slices.DeleteFunc(t.footingsNear(home, space, at.At, dda.TileSize/2+spotSpacing), isBarred)
		if len(ways) > 0 || at.lifted > 0 { // A ledge pushes nobody out of their cell.
			return ways
		}
	}
	f := finder{Terrain: t, region: &Region{}}
	for _, n := range around(home) {
		if !fits && n.X != home.X && n.Y != home.Y {
			continue
		}
		beside := at
		beside.At = n.Center()
		for _, way := range t.footingsNear(n, t.spaceUnder(beside), at.At, dda.TileSize) {
			if !fits && !isBarred(way) || fits && f.try(Course{Start: at, goal: way}) != nil {
				ways = append(ways, way)
			}
		}
	}
	return ways
}

// isSheetBetween reports whether someone is wholly on the other side of a sheet from a footing in their cell or the next.
func (t *Terrain) isSheetBetween(from, to Footing) bool {
	ray := dda.Ray{Origin: from.At, Dir: to.At.Sub(from.At)}
	sheets := t.world.Sheets(t.world.Sheets(nil, from.At.Cell()), to.At.Cell())
	return slices.ContainsFunc(sheets, func(s world.Sheet) bool {
		distance, _, meets := s.Intersect(ray)
		isClear := s.Nearest(from.At).Sub(from.At).Length() >= play.PlayerRadius
		return meets && distance <= 1 && isClear && s.Bottom.Z < from.Z+play.CrouchedHeight && s.Top.Z > from.Z
	})
}
