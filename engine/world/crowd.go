package world

import (
	"math/bits"

	"github.com/gridcast/gridcast/engine/dda"
)

// A Disc is the ground that a round thing takes up.
type Disc struct {
	Center dda.Vec
	Radius float64
}

// A Crowd is a numbered set of bodies that finds the ones near a point without visiting the rest. Its memory follows
// their number, not the map.
type Crowd struct {
	members []member
	// Cells are hashed into buckets, and each bucket's members are a list through next. Links are one more than the
	// number, so that 0 ends the list. It runs from the highest number down, so that the order in which members are found
	// does not depend on how they got there.
	buckets []int32
	widest  float64
}

type member struct {
	Body
	cell    dda.Cell
	next    int32
	present bool
}

// NewCrowd returns an empty crowd with room for the numbers from 0 up to size.
func NewCrowd(size int) *Crowd {
	return &Crowd{members: make([]member, size), buckets: make([]int32, 4<<bits.Len(uint(size)))}
}

// Body returns where a member was last placed.
func (c *Crowd) Body(id int) Body { return c.members[id].Body }

// Place adds a member, or moves it. The crowd grows to hold any number.
func (c *Crowd) Place(id int, b Body) {
	if id >= len(c.members) {
		c.grow(2 * (id + 1))
	}
	m, cell := &c.members[id], b.Center.Cell()
	if !m.present || m.cell != cell {
		c.Remove(id)
		link := c.bucket(cell)
		for *link > int32(id+1) {
			link = &c.members[*link-1].next
		}
		m.cell, m.present, m.next, *link = cell, true, *link, int32(id+1)
	}
	m.Body, c.widest = b, max(c.widest, b.Radius)
}

func (c *Crowd) grow(size int) {
	members := c.members
	*c = *NewCrowd(size)
	for id, m := range members {
		if m.present {
			c.Place(id, m.Body)
		}
	}
}

// Remove takes a member out, if it is in.
func (c *Crowd) Remove(id int) {
	if id >= len(c.members) || !c.members[id].present {
		return
	}
	m := &c.members[id]
	link := c.bucket(m.cell)
	for *link != int32(id+1) {
		link = &c.members[*link-1].next
	}
	*link, m.present = m.next, false
}

// Touching appends the members that overlap a disc on the map, at any height. A nil crowd has none.
func (c *Crowd) Touching(ids []int, d Disc) []int {
	if c == nil {
		return ids
	}
	low, high := Disc{d.Center, d.Radius + c.widest}.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			cell := dda.Cell{X: x, Y: y}
			for link := *c.bucket(cell); link != 0; link = c.members[link-1].next {
				m := &c.members[link-1]
				if gap, touch := m.Center.Sub(d.Center), m.Radius+d.Radius; m.cell == cell && gap.Dot(gap) < touch*touch {
					ids = append(ids, int(link-1))
				}
			}
		}
	}
	return ids
}

func (c *Crowd) bucket(cell dda.Cell) *int32 {
	const rowStride = 0x9e3779b1 // large and odd, so that rows scatter
	return &c.buckets[(uint32(cell.X)+uint32(cell.Y)*rowStride)&uint32(len(c.buckets)-1)]
}

// Cells returns the first and last corner of the cells under the square around a disc.
func (d Disc) Cells() (low, high dda.Cell) {
	half := dda.Vec{X: d.Radius, Y: d.Radius}
	return d.Center.Sub(half).Cell(), d.Center.Add(half).Cell()
}
