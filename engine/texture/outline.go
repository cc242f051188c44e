package texture

// Rows are those of a mip from Top up to Bottom.
type Rows struct{ Top, Bottom uint16 }

// An Outline is where some columns of a mip are see-through. Outside Filled they are all wholly clear, and within Solid
// all wholly opaque. Either has no rows if its Top is not above its Bottom.
type Outline struct{ Filled, Solid Rows }

// Outline returns that of the columns of a mip from first to last.
func (t *Texture) Outline(m Mip, first, last uint32) Outline {
	whole, outlines := Rows{0, 1 << m.LogHeight}, t.outlines[max(m.LogWidth, m.LogHeight)]
	switch {
	case t.Opaque:
		return Outline{whole, whole}
	case outlines == nil: // It was not made from a picture.
		return Outline{Filled: whole}
	}
	all := outlines[first]
	for _, o := range outlines[first+1 : last+1] {
		all.Filled = Rows{min(all.Filled.Top, o.Filled.Top), max(all.Filled.Bottom, o.Filled.Bottom)}
		all.Solid = Rows{max(all.Solid.Top, o.Solid.Top), min(all.Solid.Bottom, o.Solid.Bottom)}
	}
	return all
}

// measureOutlines takes for a column's solid rows those around its middle, where a figure's body is.
func (t *Texture) measureOutlines(m Mip) []Outline {
	outlines := make([]Outline, 1<<m.LogWidth)
	for x := range outlines {
		column := t.column(m, x)
		top, bottom := 0, len(column)
		for top < bottom && column[top] == 0 {
			top++
		}
		for top < bottom && column[bottom-1] == 0 {
			bottom--
		}
		if top == bottom {
			outlines[x].Filled = Rows{uint16(len(column)), 0}
			continue
		}
		solidTop, solidBottom := (top+bottom)/2, (top+bottom)/2
		for solidTop > top && column[solidTop-1] >= Black {
			solidTop--
		}
		for solidBottom < bottom && column[solidBottom] >= Black {
			solidBottom++
		}
		outlines[x] = Outline{Rows{uint16(top), uint16(bottom)}, Rows{uint16(solidTop), uint16(solidBottom)}}
	}
	return outlines
}
