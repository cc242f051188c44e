package light

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A ray from a lamp is an upright fan of light. Seen from the side, with distance to the right and the lamp at height 0,
// each slope of the fan ends somewhere: on a floor, a ceiling or an upright.
//
//	    ____________________
//	   / ceiling            |
//	lamp                    | wall
//	   \ floor     ______ - - - -
//	    ----------| step |   shade
//
// A stop is the line on which the slopes end that are above the stop before it and up to its top. Light gets to the
// points for which perDistance*distance + perHeight*height <= 1.
type stop struct{ top, perDistance, perHeight float32 }

// steepest stands for a slope that goes straight up.
const steepest = 1e12

// A window is the slopes of a fan that are still going, in one space.
type window struct {
	low, high float64
	space     *world.Space
}

// A caster follows rays. It does for light what the renderer does for a column of the picture.
type caster struct {
	world  *world.World
	passes func(world.Sheet) bool

	ray           dda.Ray
	z             float64
	windows, next []window
	stops         []stop
	crossings     []crossing

	// opaque lists the sheets that stop light in the cells met since the world's revision, as ranges of sheets.
	opaque   map[dda.Cell][2]int32
	sheets   []world.Sheet
	revision world.Revision
}

// A crossing is where the ray goes through a sheet, and the slopes that it takes there.
type crossing struct{ distance, low, high float64 }

// cast appends the stops of a ray from a height, from the lowest up, and returns the distance at which the last light ends.
func (k *caster) cast(stops []stop, ray dda.Ray, z, reach float64) ([]stop, float64) {
	grid := k.world.Grid
	at := dda.Crossing{Cell: ray.Origin.Cell(), Kind: grid.At(ray.Origin.Cell())}
	space := k.world.SpaceAt(ray.Origin, z)
	if space == nil {
		return append(stops, stop{steepest, math.MaxFloat32, 0}), 0
	}
	const hair = 0.25 // A lamp on a floor would light none of it.
	z = min(max(z, space.Floor.At(at.Cell, ray.Origin)+hair), space.Ceiling.At(at.Cell, ray.Origin)-hair)
	k.ray, k.z, k.stops, k.windows = ray, z, k.stops[:0], append(k.windows[:0], window{-steepest, steepest, space})

	for len(k.windows) > 0 {
		next := grid.Next(ray, at.Cell, reach)
		if at.Kind.HasDetail() {
			if last, open := k.crossSheets(at, min(next.Distance, reach)); !open {
				return k.appendStops(stops), last
			}
		}
		if next.Distance > reach || next.Kind == dda.Outside {
			next.Distance = min(next.Distance, reach)
			for _, w := range k.windows {
				if w = k.meetFlats(w, at.Cell, next.Distance); w.low < w.high {
					k.stops = append(k.stops, stop{top: float32(w.high)})
				}
			}
			return k.appendStops(stops), next.Distance
		}
		k.crossInto(at.Cell, next)
		at = next
	}
	return k.appendStops(stops), at.Distance
}

// appendStops sorts the ray's stops, and joins neighbours that are one line.
func (k *caster) appendStops(stops []stop) []stop {
	slices.SortFunc(k.stops, func(a, b stop) int { return cmp.Compare(a.top, b.top) })
	for i, s := range k.stops {
		if i+1 == len(k.stops) {
			s.top = math.MaxFloat32
		} else if next := k.stops[i+1]; next.perDistance == s.perDistance && next.perHeight == s.perHeight {
			continue
		}
		stops = append(stops, s)
	}
	return stops
}

// slopeTo returns the slope at which the ray meets a plane of a cell at a distance.
func (k *caster) slopeTo(p world.Plane, c dda.Cell, distance float64) float64 {
	if !p.IsLevel() {
		p.Z = p.At(c, k.ray.At(distance))
	}
	return (p.Z - k.z) / distance
}

// meetFlats ends the slopes of a window that meet its floor or its ceiling within a distance, and returns the rest.
func (k *caster) meetFlats(w window, c dda.Cell, distance float64) window {
	if floor := min(k.slopeTo(w.space.Floor.Plane, c, distance), w.high); floor > w.low {
		k.endOnFlat(w.space.Floor.Plane, c, floor)
		w.low = floor
	}
	if ceiling := max(k.slopeTo(w.space.Ceiling.Plane, c, distance), w.low); ceiling < w.high {
		k.endOnFlat(w.space.Ceiling.Plane, c, w.high)
		w.high = ceiling
	}
	return w
}

func (k *caster) endOnFlat(p world.Plane, c dda.Cell, top float64) {
	height := cmp.Or(p.At(c, k.ray.Origin)-k.z, world.Slack)
	k.stops = append(k.stops, stop{float32(top), float32(-p.Slope.Dot(k.ray.Dir) / height), float32(1 / height)})
}

func (k *caster) endOnUpright(distance, top float64) {
	k.stops = append(k.stops, stop{top: float32(top), perDistance: float32(1 / distance)})
}

// crossInto takes the windows through a face, into the spaces beyond it.
func (k *caster) crossInto(from dda.Cell, to dda.Crossing) {
	col := &k.world.Columns[to.Kind.ID()]
	k.next = k.next[:0]
	for _, w := range k.windows {
		if same := col.LevelWith(w.space); same != nil {
			k.next = append(k.next, window{w.low, w.high, same}) // Its flats are met later, in one piece.
			continue
		}
		w = k.meetFlats(w, from, to.Distance)
		for i := range col.Spaces {
			s := &col.Spaces[i]
			low, high := max(w.low, k.slopeTo(s.Floor.Plane, to.Cell, to.Distance)), min(w.high, k.slopeTo(s.Ceiling.Plane, to.Cell, to.Distance))
			if low >= high {
				continue
			}
			if low > w.low {
				k.endOnUpright(to.Distance, low)
			}
			k.next, w.low = append(k.next, window{low, high, s}), high
		}
		if w.low < w.high {
			k.endOnUpright(to.Distance, w.high)
		}
	}
	k.windows, k.next = k.next, k.windows
}

// crossSheets takes the windows through a cell's sheets. If none is left open, it returns where the last one shut.
func (k *caster) crossSheets(at dda.Crossing, until float64) (last float64, open bool) {
	k.crossings = k.crossings[:0]
	sheets := k.opaqueSheets(at.Cell)
	for i := range sheets {
		s := &sheets[i]
		if distance, _, ok := s.Intersect(k.ray); ok && distance > 0 && at.Distance-world.Slack <= distance && distance <= until+world.Slack {
			k.crossings = append(k.crossings, crossing{distance, k.slopeTo(s.Bottom, at.Cell, distance), k.slopeTo(s.Top, at.Cell, distance)})
		}
	}
	// The nearest usually ends the ray, and then they need not be sorted.
	byDistance := func(a, b crossing) int { return cmp.Compare(a.distance, b.distance) }
	if len(k.crossings) > 1 {
		nearest := slices.MinFunc(k.crossings, byDistance)
		if k.cut(nearest, at.Cell); len(k.windows) == 0 {
			return nearest.distance, false
		}
		slices.SortFunc(k.crossings, byDistance)
	}
	for _, x := range k.crossings {
		if k.cut(x, at.Cell); len(k.windows) == 0 {
			return x.distance, false
		}
	}
	return 0, true
}

// cut takes a sheet's slopes out of the windows.
func (k *caster) cut(x crossing, c dda.Cell) {
	k.next = k.next[:0]
	for _, w := range k.windows {
		w = k.meetFlats(w, c, x.distance)
		if below := (window{w.low, min(w.high, x.low), w.space}); below.low < below.high {
			k.next = append(k.next, below)
		}
		if max(w.low, x.low) < min(w.high, x.high) {
			k.endOnUpright(x.distance, min(w.high, x.high))
		}
		if above := (window{max(w.low, x.high), w.high, w.space}); above.low < above.high {
			k.next = append(k.next, above)
		}
	}
	k.windows, k.next = k.next, k.windows
}

// opaqueSheets returns a cell's sheets that stop light. Remembering them makes the others cost a ray nothing.
func (k *caster) opaqueSheets(c dda.Cell) []world.Sheet {
	const mostRemembered = 1 << 16
	if k.opaque == nil {
		k.opaque = map[dda.Cell][2]int32{}
	}
	if k.revision != k.world.Revision() || len(k.opaque)+len(k.sheets) > mostRemembered {
		k.revision, k.sheets = k.world.Revision(), k.sheets[:0]
		clear(k.opaque)
	}
	span, known := k.opaque[c]
	if !known {
		first := len(k.sheets)
		if k.sheets = k.world.Sheets(k.sheets, c); k.passes != nil {
			k.sheets = k.sheets[:first+len(slices.DeleteFunc(k.sheets[first:], k.passes))]
		}
		span = [2]int32{int32(first), int32(len(k.sheets))}
		k.opaque[c] = span
	}
	return k.sheets[span[0]:span[1]]
}
