package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// An upright is a wall, a step or a sheet: a line on the map, with a texture that starts at its From end.
type upright struct {
	dda.Segment
	texture *texture.Texture
	// sunk is how far the texture has moved down.
	sunk float64
	// Its light is taken clearance in front of it, but within the room that it is seen from.
	room      dda.Box
	clearance float64
}

// A meeting is where a beam's rays meet a line on the map.
type meeting struct {
	depth [lanes]float64
	// scale is the pixels that a world unit covers there.
	scale [lanes]float64
	// along is how far from the line's start it is.
	along [lanes]float64
	// The ceiling comes down to this row, and the floor starts at that, within the window.
	ceiling, floor kernel.Rows
	// normal is the side of the line that the camera is on, and gap how far away.
	normal dda.Vec
	gap    float64
}

// rounding turns a distance down the frame into the first row whose middle is at or below it, once truncated.
const rounding = 0.5 - 1e-7

// meet works out where a beam meets a line, between a floor and a ceiling. It is the heart of raycasting: a wall's size
// on the screen is its size in the world times the distance to the projection plane, over its depth.
func (s *strip) meet(b beam, line dda.Segment, floor, ceiling float64) {
	const nearest = 1e-4
	m, tangent, toCamera := &s.met, unit(line.Span()), s.Position.Sub(line.From)
	normal := tangent.Right()
	if normal.Dot(toCamera) < 0 {
		normal = normal.Scale(-1)
	}
	gap, start := max(normal.Dot(toCamera), nearest), tangent.Dot(toCamera)
	m.normal, m.gap = normal, gap

	perGap, horizon := s.Distance/gap, s.Horizon+rounding
	toCeiling, toFloor := s.Z-ceiling, s.Z-floor
	for i, end := b.bounds(); i < end; i++ {
		closing := math.Abs(s.dirs[i].Dot(normal))
		depth, scale := gap/closing, closing*perGap
		m.depth[i], s.end[i], m.scale[i], m.along[i] = depth, depth, scale, start+depth*s.dirs[i].Dot(tangent)
		bottom := int(s.bottom[i])
		top := min(max(int(horizon+toCeiling*scale), int(s.top[i])), bottom)
		m.ceiling[i], m.floor[i] = int32(top), int32(min(max(int(horizon+toFloor*scale), top), bottom))
	}
}

// rowsAt finds the row at which a height is seen on the line just met, between its ceiling and its floor.
func (s *strip) rowsAt(b beam, z float64, rows *kernel.Rows) {
	m, horizon, drop := &s.met, s.Horizon+rounding, s.Z-z
	for i, end := b.bounds(); i < end; i++ {
		rows[i] = int32(min(max(int(horizon+drop*m.scale[i]), int(m.ceiling[i])), int(m.floor[i])))
	}
}

// A wallBatch is the spans of one texture that wait to be drawn together, at most one to a lane.
type wallBatch struct {
	kernel.Wall
	texture *texture.Texture
}

// maxBatches bounds the search for a batch to join. When there are so many, they are drawn.
const maxBatches = 16

// addWall adds the rows of the upright just met, from top up to bottom.
func (s *strip) addWall(b beam, u *upright, top, bottom *kernel.Rows) {
	if b = trim(b, top, bottom); b.first == b.end {
		return
	}
	at := 0
	for at < len(s.walls) && (s.walls[at].texture != u.texture || s.walls[at].Lanes&b.mask() != 0) {
		at++
	}
	if at == maxBatches {
		s.drawWalls()
		at = 0
	}
	if at == len(s.walls) {
		s.walls = extend(s.walls)
		s.walls[at].texture, s.walls[at].Lanes = u.texture, 0
	}
	s.paintUpright(&s.walls[at].Wall, b, u, top, bottom)
}

// extend adds an element to a slice without clearing what an earlier strip left there.
func extend[E any](s []E) []E { return slices.Grow(s, 1)[:len(s)+1] }

// trim drops the lanes at either end of a beam that have no rows.
func trim(b beam, top, bottom *kernel.Rows) beam {
	for b.first < b.end && top[b.first%lanes] >= bottom[b.first%lanes] {
		b.first++
	}
	for b.first < b.end && top[(b.end-1)%lanes] >= bottom[(b.end-1)%lanes] {
		b.end--
	}
	return b
}

func (s *strip) drawWalls() {
	for i := range s.walls {
		s.kernels.Wall(&s.target, &s.walls[i].Wall)
	}
	s.walls = s.walls[:0]
}

// paintUpright fills in a beam's lanes of a wall for the upright just met.
func (s *strip) paintUpright(w *kernel.Wall, b beam, u *upright, top, bottom *kernel.Rows) {
	m := &s.met
	share := uint32(256*(1-s.look.SideShade*m.normal.Y*m.normal.Y) + 0.5)
	p := pasting{u.texture, dda.TileSize, dda.TileSize, -u.sunk, surfaceSharpness, s.maxDetail, s.ambient.Dim(share)}
	if !u.texture.Opaque {
		p.maxDetail = texture.MaxDetail
	}
	s.paste(w, b, &p, top, bottom)
	if s.lamps == nil {
		return
	}
	low, high := u.room.Min.Scale(light.PerUnit), u.room.Max.Scale(light.PerUnit)
	west, north, east, south := int32(low.X), int32(low.Y), int32(high.X)-1, int32(high.Y)-1
	origin := s.Position.Add(m.normal.Scale(u.clearance))
	for i, end := b.bounds(); i < end; i++ {
		at := origin.Add(s.dirs[i].Scale(m.depth[i])).Scale(light.PerUnit)
		w.Light[i] = s.lamps.At(min(max(int32(at.X), west), east), min(max(int32(at.Y), north), south)).Dim(share)
	}
}
