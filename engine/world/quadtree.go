package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// leafSide is the width of the smallest square that points are sorted into.
const leafSide = 4 * dda.TileSize

// A HalfPlane is the points p for which Normal.Dot(p) >= Offset.
type HalfPlane struct {
	Normal dda.Vec
	Offset float64
}

// A quadtree counts the points in each square of the map, so that a search skips both the squares that are empty and
// those outside its region. Points are numbered from 0.
type quadtree[ID ~int32 | ~int] struct {
	// side is the number of leaves along the map, a power of two.
	side int
	// counts[0] is the leaves; each later layer has squares twice as wide. Square (x, y) of layer n is at y*(side>>n) + x.
	counts [][]int32
	// Each leaf's points are a list, through first and next. Links are one more than the ID, so that 0 ends the list.
	first  []int32
	points []treePoint
}

type treePoint struct {
	at dda.Vec
	// leaf is one more than its index, or 0 for a point that is not in the tree.
	leaf, next int32
}

func newQuadtree[ID ~int32 | ~int](width, height int) quadtree[ID] {
	side := 1
	for side*leafSide < max(width, height)*dda.TileSize {
		side *= 2
	}
	return quadtree[ID]{side: side}
}

// place puts a point somewhere, or takes it out if that is off the map.
func (q *quadtree[ID]) place(id ID, at dda.Vec) {
	column, row, side := math.Floor(at.X/leafSide), math.Floor(at.Y/leafSide), float64(q.side)
	if !(0 <= column && column < side && 0 <= row && row < side) {
		q.remove(id)
		return
	}
	if q.counts == nil { // A level without any pays for no tree.
		for side := q.side; side > 0; side /= 2 {
			q.counts = append(q.counts, make([]int32, side*side))
		}
		q.first = make([]int32, q.side*q.side)
	}
	for len(q.points) <= int(id) {
		q.points = append(q.points, treePoint{})
	}
	p, leaf := &q.points[id], int32(row*side+column)
	if p.at = at; p.leaf != leaf+1 {
		q.remove(id)
		p.leaf, p.next, q.first[leaf] = leaf+1, q.first[leaf], int32(id)+1
		q.count(leaf, 1)
	}
}

func (q *quadtree[ID]) remove(id ID) {
	if int(id) >= len(q.points) || q.points[id].leaf == 0 {
		return
	}
	p := &q.points[id]
	link := &q.first[p.leaf-1]
	for *link != int32(id)+1 {
		link = &q.points[*link-1].next
	}
	q.count(p.leaf-1, -1)
	*link, p.leaf = p.next, 0
}

func (q *quadtree[ID]) count(leaf, change int32) {
	column, row := int(leaf)%q.side, int(leaf)/q.side
	for layer, counts := range q.counts {
		counts[(row>>layer)*(q.side>>layer)+column>>layer] += change
	}
}

// within appends the points that are in all the half-planes.
func (q *quadtree[ID]) within(ids []ID, region []HalfPlane) []ID {
	return q.search(ids, region, len(q.counts)-1, 0, 0)
}

func (q *quadtree[ID]) search(ids []ID, region []HalfPlane, layer, column, row int) []ID {
	if layer < 0 || q.counts[layer][row*(q.side>>layer)+column] == 0 {
		return ids
	}
	half := float64(int(leafSide/2) << layer)
	if !touches(region, dda.Vec{X: float64(2*column+1) * half, Y: float64(2*row+1) * half}, half) {
		return ids
	}
	if layer > 0 {
		for quarter := range 4 {
			ids = q.search(ids, region, layer-1, 2*column+quarter%2, 2*row+quarter/2)
		}
		return ids
	}
	for link := q.first[row*q.side+column]; link != 0; link = q.points[link-1].next {
		if touches(region, q.points[link-1].at, 0) {
			ids = append(ids, ID(link-1))
		}
	}
	return ids
}

// touches reports whether a square reaches into each of the half-planes.
func touches(region []HalfPlane, center dda.Vec, half float64) bool {
	for _, h := range region {
		if h.Normal.Dot(center)+half*(math.Abs(h.Normal.X)+math.Abs(h.Normal.Y)) < h.Offset {
			return false
		}
	}
	return true
}
