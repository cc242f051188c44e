package main

// smoothRowBytes is the size of a kernel.SmoothRow.
const smoothRowBytes, logShares = 8, 6

// An enlarger works out a kernel.Smooth on each row in turn.
type enlarger struct {
	*machine
	// picture names the argument, and row points to the current kernel.SmoothRow.
	picture string
	row     gp
	// pairs has each lane's colour on two rows of the picture: on upper in the low byte of each word, and on the next in the high.
	pairs words
	upper mem
	// columns are counted from the first lane's. across is the kernel.Shares for each channel.
	columns op
	across  words
}

func (r *rows) newEnlarger(argument string) *enlarger {
	picture := r.argument(argument)
	of := func(name string) mem { return field(picture, "Smooth_"+name) }
	e := &enlarger{machine: r.machine, picture: argument, row: r.pointer(of("Rows")), upper: r.slot()}
	r.seek(e.row, imm32(smoothRowBytes))
	r.MOVL(imm32(1<<31), e.upper)
	shares := r.load(r.ours(of("Across")))
	e.columns = r.spill(r.of(r.VPSUBD, r.splat(r.ours(of("Column"))), r.load(r.ours(of("Column")))))
	e.across = words{r.spill(r.of(r.VPUNPCKLDQ, shares, shares)), r.spill(r.of(r.VPUNPCKHDQ, shares, shares))}
	e.pairs = words{r.park(r.constant(0)), r.park(r.constant(0))}
	return e
}

// next returns the colours of the current row, and goes on to the next.
func (e *enlarger) next() words {
	e.CMPL(e.upper, e.number(field(e.row, "SmoothRow_Upper")).As32())
	e.detour(e.JNE, e.moveDown, func() {})
	down := twice(e.splat(field(e.row, "SmoothRow_Down")))
	e.ADDQ(imm(smoothRowBytes), e.row)
	return e.blend(down, words{e.fetch(e.pairs[0]), e.fetch(e.pairs[1])})
}

func (e *enlarger) blend(shares, pairs words) words {
	return e.both(e.VPSRLW, twice(imm(logShares)), e.both(e.VPMADDUBSW, shares, pairs))
}

// moveDown brings the current row's two rows of the picture into pairs. Mostly the new upper row is the old lower one, and
// so one step is enough.
func (e *enlarger) moveDown() {
	step, wanted := e.label("step"), field(e.row, "SmoothRow_Upper")
	at := e.number(wanted)
	e.DECL(at.As32())
	e.CMPL(e.upper, at.As32())
	e.JEQ(step)
	e.DECL(at.As32())
	e.MOVL(at.As32(), e.upper)

	e.mark(step)
	picture := e.argument(e.picture)
	e.MOVL(e.upper, at.As32())
	e.INCL(e.upper)
	e.ADDL(imm(2), at.As32())
	e.IMULQ(field(picture, "Smooth_Stride"), at)
	e.ADDL(e.ours(field(picture, "Smooth_Column")), at.As32())
	e.MOVQ(field(picture, "Smooth_Texels"), picture)
	columns, texels := e.load(e.columns), mem{Base: picture}.Idx(at, 4)
	lower := e.blend(e.across, e.widen(e.of(e.VPERMD, texels, columns), e.of(e.VPERMD, texels.Offset(4), columns)))
	for half, pair := range e.pairs {
		e.move(e.or(e.of(e.VPSLLW, imm(8), lower[half]), e.of(e.VPSRLW, imm(8), e.fetch(pair))), pair)
	}
	e.CMPL(e.upper, e.number(wanted).As32())
	e.JNE(step)
}

func (m *machine) smooth() {
	r := m.startRows(m.argument("s"), m.argument("span"), true)
	picture := r.newEnlarger("p")
	r.each(func() vec { return m.narrow(picture.next()) })
}
