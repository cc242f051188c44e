package texture

// InProportion returns the texture with mips that keep its shape: mip d is 2^d texels high, and as wide as that makes it.
// An ordinary one loses its width first, as suits a picture that is squeezed onto a tile; but that would blur a banner
// or a line of text.
func (t *Texture) InProportion() *Texture {
	full := t.Mips[MaxDetail]
	if full.LogWidth <= full.LogHeight {
		return t
	}
	wide := &Texture{Aspect: t.Aspect, Opaque: t.Opaque, Glow: t.Glow}
	wide.layOut(full.LogHeight, func(detail uint32) (logWidth, logHeight uint32) {
		return full.LogWidth - full.LogHeight + detail, detail
	})
	copy(wide.Texels[wide.Mips[MaxDetail].Offset:], t.Texels[full.Offset:])
	wide.reduce(full.LogHeight)
	return wide
}

// layOut makes room for the mips up to top, with the given sizes. Those above are the same as top.
func (t *Texture) layOut(top uint32, size func(detail uint32) (logWidth, logHeight uint32)) {
	total := uint32(0)
	for detail := range uint32(len(t.Mips)) {
		if detail > top {
			t.Mips[detail] = t.Mips[top]
			continue
		}
		m := Mip{Offset: total}
		m.LogWidth, m.LogHeight = size(detail)
		m.Stride = 1<<m.LogHeight + WrapRows
		total += (1<<m.LogWidth + WrapColumns) * m.Stride
		t.Mips[detail] = m
	}
	t.Texels = make([]Color, total)
}

// fill turns rows into the columns of a mip, and notes whether they are opaque.
func (t *Texture) fill(m Mip, read rowReader) {
	const cacheLine = 16 // Texels. Turning so many rows at once writes each line of a column once.
	width, height := 1<<m.LogWidth, 1<<m.LogHeight
	band, stride := min(cacheLine, height), width+cacheLine // The gap keeps wide rows out of each other's cache sets.
	rows := make([]Color, band*stride)
	common := White
	for top := 0; top < height; top += band {
		for y := range band {
			read(top+y, rows[y*stride:][:width])
		}
		for x := range width {
			common &= gather(t.column(m, x)[top:][:band], rows[x:], stride)
		}
	}
	t.Opaque = common&Black == Black
	t.wrapEdges(m)
}

// gather fills a run with every so many colours of a slice, and returns the bits that they all have.
func gather(run, from []Color, stride int) Color {
	common := White
	for i := range run {
		c := from[i*stride]
		run[i], common = c, common&c
	}
	return common
}

// wrapEdges repeats a mip below and to the right of itself.
func (t *Texture) wrapEdges(m Mip) {
	width, stride := 1<<m.LogWidth, int(m.Stride)
	texels := t.Texels[m.Offset:][:(width+WrapColumns)*stride]
	for x := range width {
		repeat(texels[x*stride:][:stride], 1<<m.LogHeight)
	}
	repeat(texels, width*stride)
}

// repeat fills all of s with copies of its first n elements.
func repeat(s []Color, n int) {
	for n < len(s) {
		n += copy(s[n:], s[:n])
	}
}

// reduce makes each mip below top from the one above it.
func (t *Texture) reduce(top uint32) {
	for detail := top; detail > 0; detail-- {
		t.halve(t.Mips[detail], t.Mips[detail-1])
	}
}

// halve fills the smaller mip with the means of the larger one's texels. Alpha is averaged like the colours, so from
// afar a grille lets through as much of what is behind it as its holes do from near by.
func (t *Texture) halve(large, small Mip) {
	dx := int(large.LogWidth-small.LogWidth) & 1
	for x := range 1 << small.LogWidth {
		left, right, column := t.column(large, x<<dx), t.column(large, x<<dx+dx), t.column(small, x)
		if large.LogHeight == small.LogHeight {
			meanAcross(column, left, right)
		} else {
			meanAcrossAndDown(column, left, right)
		}
	}
	t.wrapEdges(small)
}

// meanAcross rounds halves up, as meanAcrossAndDown does.
func meanAcross(column, left, right []Color) {
	left, right = left[:len(column)], right[:len(column)]
	for y := range column {
		column[y] = (left[y] | right[y]) - (left[y]^right[y])&0xfefefefe>>1
	}
}

func meanAcrossAndDown(column, left, right []Color) {
	// A word holds two texels, and each sum is of every other channel of both.
	const alternate, half = 0x00ff00ff00ff00ff, 0x00020002
	right = right[:len(left)]
	for y := 0; y < len(left)-1; y += 2 {
		a, b := uint64(left[y])|uint64(left[y+1])<<32, uint64(right[y])|uint64(right[y+1])<<32
		low, high := a&alternate+b&alternate, a>>8&alternate+b>>8&alternate
		column[y/2] = Color((low+low>>32+half)>>2&alternate | (high+high>>32+half)>>2&alternate<<8)
	}
}
