package main

import (
	"fmt"
	"math"
	"regexp"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	op  = operand.Op
	mem = operand.Mem
	vec = reg.VecVirtual
	gp  = reg.GPVirtual
	imm = operand.U8

	imm32 = operand.U32
)

// lineBytes is the size of one row of a strip.
const lineBytes = 64

// A machine writes kernels for one instruction set, and hides how the two differ.
type machine struct {
	*build.Context
	tables tables
	name   string
	lanes  int

	// Of the kernel being written:
	first   gp // the first lane that this run draws
	scratch gp // aligned room on the stack
	used    int
	labels  int
	detours []func()
}

func (m *machine) wide() bool { return m.lanes == 16 }

// kernel writes a function. Its body draws as many lanes as a vector holds, so with AVX2 it is run twice.
func (m *machine) kernel(name string, d description) {
	m.Function(name)
	// avo needs only the sizes of the types.
	m.SignatureExpr("func" + regexp.MustCompile(`(texture\.)?[A-Z]\w+`).ReplaceAllString(d.signature, "uint32"))
	*m = machine{Context: m.Context, tables: m.tables, name: m.name, lanes: m.lanes, first: m.GP64()}
	m.XORL(m.first.As32(), m.first.As32())
	m.Label("half")
	d.write(m)
	m.Label("done")
	if !m.wide() {
		m.XORL(imm(8), m.first.As32())
		m.JNZ(operand.LabelRef("half"))
	}
	m.VZEROUPPER()
	m.RET()
	for _, write := range m.detours {
		write()
	}
}

// detour writes a jump, usually not taken, to some code that then comes back after the usual code. It stands at the end
// of the kernel, so that the usual path runs straight.
func (m *machine) detour(jump func(op), unusual, usual func()) {
	away, back := m.label("detour"), m.label("back")
	jump(away)
	usual()
	m.mark(back)
	m.detours = append(m.detours, func() {
		m.mark(away)
		unusual()
		m.JMP(back)
	})
}

// argument loads a pointer, or the start of a slice.
func (m *machine) argument(name string) gp {
	r, param := m.GP64(), m.Param(name)
	if _, err := param.Resolve(); err != nil {
		param = param.Base()
	}
	m.Load(param, r)
	return r
}

// address returns where on the stack an argument or a result is.
func address(c gotypes.Component) mem {
	basic, err := c.Resolve()
	if err != nil {
		panic(err)
	}
	return basic.Addr
}

// word loads an argument of four bytes.
func (m *machine) word(name string) gp { return m.number(address(m.Param(name))) }

func (m *machine) label(name string) operand.LabelRef {
	m.labels++
	return operand.LabelRef(fmt.Sprint(name, m.labels))
}

func (m *machine) mark(l operand.LabelRef) { m.Label(string(l)) }

// field addresses a field of a struct by its name in go_asm.h.
func field(base gp, name string) mem { return mem{Base: base, Symbol: operand.Symbol{Name: name}} }

// within addresses a field of the struct that is at an address.
func within(outer mem, name string) mem {
	outer.Symbol.Name += "+" + name
	return outer
}

// ours moves the address of an array with four bytes a lane to this run's first lane.
func (m *machine) ours(array mem) mem {
	if m.wide() {
		return array
	}
	return array.Idx(m.first, 4)
}

func (m *machine) pointer(from mem) gp {
	r := m.GP64()
	m.MOVQ(from, r)
	return r
}

func (m *machine) number(from op) gp {
	r := m.GP64()
	m.MOVL(from, r.As32())
	return r
}

func (m *machine) vector() vec {
	if m.wide() {
		return m.ZMM()
	}
	return m.YMM()
}

// of runs an instruction on some sources, and returns its result.
func (m *machine) of(instruction func(...op), sources ...op) vec {
	v := m.vector()
	instruction(append(sources, v)...)
	return v
}

// either returns an instruction that has two names.
func (m *machine) either(narrow func(a, b, result op), wide func(...op)) func(...op) {
	if m.wide() {
		return wide
	}
	return func(ops ...op) { narrow(ops[0], ops[1], ops[2]) }
}

func (m *machine) and(a, b op) vec { return m.of(m.either(m.VPAND, m.VPANDD), a, b) }
func (m *machine) or(a, b op) vec  { return m.of(m.either(m.VPOR, m.VPORD), a, b) }
func (m *machine) xor(a, b op) vec { return m.of(m.either(m.VPXOR, m.VPXORD), a, b) }

// without returns a &^ b.
func (m *machine) without(a, b op) vec { return m.of(m.either(m.VPANDN, m.VPANDND), a, b) }

func (m *machine) move(from, to op) { m.VMOVUPS(from, to) }
func (m *machine) load(from op) vec { return m.of(m.VMOVUPS, from) }

// splat copies four bytes of memory, or the low half of a register, to all lanes.
func (m *machine) splat(from op) vec {
	r, ok := from.(gp)
	switch {
	case !ok:
		return m.of(m.VPBROADCASTD, from)
	case m.wide():
		return m.of(m.VPBROADCASTD, r.As32())
	}
	x := m.XMM()
	m.VMOVD(r.As32(), x)
	return m.of(m.VPBROADCASTD, x)
}

// withSplat runs an instruction on four bytes of memory, copied to all lanes, and a vector.
func (m *machine) withSplat(narrow, wide func(...op), from mem, v op) vec {
	if m.wide() {
		return m.of(wide, from, v)
	}
	return m.of(narrow, m.splat(from), v)
}

// reduce combines all lanes into one.
func (m *machine) reduce(combine func(...op), v vec) gp {
	if m.wide() {
		v = m.of(combine, v, m.of(m.VSHUFI32X4, imm(0x4e), v, v))
	}
	result, other := m.XMM(), m.XMM()
	m.VEXTRACTI128(imm(1), v.AsY(), other)
	combine(v.AsX(), other, result)
	for _, swap := range []imm{0x4e, 0xb1} {
		m.VPSHUFD(swap, result, other)
		combine(other, result, result)
	}
	return m.firstLane(result)
}

func (m *machine) firstLane(v vec) gp {
	r := m.GP64()
	m.VMOVD(v.AsX(), r.As32())
	return r
}

func (m *machine) constant(value uint32) vec { return m.splat(m.tables.constant(value)) }

func (m *machine) float(value float32) vec { return m.constant(math.Float32bits(value)) }

// chosen returns all ones in the lanes of this run that a kernel.Mask has, and zero in the others.
func (m *machine) chosen(mask op) vec {
	lane := m.load(m.ours(mem{Base: m.addressOf(m.tables.counting)}))
	return m.of(m.VPSRAD, imm(31), m.of(m.VPSLLD, imm(31), m.of(m.VPSRLVD, lane, m.splat(mask))))
}

func (m *machine) addressOf(data mem) gp {
	r := m.GP64()
	m.LEAQ(data, r)
	return r
}

// choose returns a in the lanes where the mask is all ones, and b in the others.
func (m *machine) choose(mask, a vec, b op) vec {
	result := m.load(b)
	if m.wide() {
		m.VPTERNLOGD(imm(0xd8), mask, a, result)
	} else {
		m.VBLENDVPS(mask, a, result, result)
	}
	return result
}

// byBit returns a function that gives a in the lanes where some bit of v is set, and b in the others.
func (m *machine) byBit(v vec, bit imm, bitAlone op) func(a, b vec) vec {
	if m.wide() {
		set := m.K()
		m.VPTESTMD(bitAlone, v, set)
		return func(a, b vec) vec { return m.of(m.VPBLENDMD, a, b, set) }
	}
	if bit < 31 {
		v = m.of(m.VPSLLD, 31-bit, v)
	}
	return func(a, b vec) vec {
		result := m.vector()
		m.VBLENDVPS(v, a, b, result)
		return result
	}
}

// insertQuad replaces the nth 128 bits of a vector.
func (m *machine) insertQuad(n int, from op, v vec) {
	if m.wide() {
		m.VINSERTI32X4(imm(n), from, v, v)
	} else {
		m.VINSERTI128(imm(n), from, v, v)
	}
}

// less returns the kernel.Mask of the lanes in which a < b.
func (m *machine) less(a, b vec) gp {
	r := m.GP64()
	if m.wide() {
		k := m.K()
		m.VPCMPGTD(a, b, k)
		m.KMOVW(k, r.As32())
		return r
	}
	m.VMOVMSKPS(m.of(m.VPCMPGTD, a, b), r.As32())
	m.SHLXL(m.first.As32(), r.As32(), r.As32())
	return r
}

// reserve returns room on the stack. It is all aligned, if all that is asked for is whole vectors.
func (m *machine) reserve(bytes int) mem {
	if m.scratch == nil {
		m.scratch = m.GP64()
		m.LEAQ(m.AllocLocal(lineBytes).Offset(lineBytes), m.scratch)
		m.ANDQ(operand.I8(-lineBytes), m.scratch)
	}
	m.AllocLocal(bytes)
	m.used += bytes
	return mem{Base: m.scratch, Disp: m.used - bytes}
}

// slot returns room for one vector.
func (m *machine) slot() mem { return m.reserve(4 * m.lanes) }

// spill moves a value to the stack. Use the result as a first operand.
func (m *machine) spill(v op) mem {
	slot := m.slot()
	m.move(v, slot)
	return slot
}

// park keeps a value for a loop: in its register if there are plenty, else spilled.
func (m *machine) park(v op) op {
	if m.wide() {
		return v
	}
	return m.spill(v)
}

// fetch returns a parked value in a register.
func (m *machine) fetch(parked op) op {
	if m.wide() {
		return parked
	}
	return m.load(parked)
}

// tables is the read-only data that kernels share.
type tables struct {
	ctx       *build.Context
	constants map[uint32]mem
	// counting is 0 to 15.
	counting mem
	// alphas is a shuffle that copies a pixel's alpha to both its words.
	alphas mem
}

func newTables(ctx *build.Context) tables {
	table := func(name string, entry func(i uint32) uint32) mem {
		address := ctx.StaticGlobal(name)
		ctx.DataAttributes(attr.RODATA | attr.NOPTR)
		for i := range uint32(16) {
			ctx.AppendDatum(operand.U32(entry(i)))
		}
		return address
	}
	return tables{
		ctx:       ctx,
		constants: map[uint32]mem{},
		counting:  table("counting", func(i uint32) uint32 { return i }),
		alphas:    table("alphas", func(i uint32) uint32 { return 0x80038003 + i%4*0x00040004 }),
	}
}

func (t tables) constant(value uint32) mem {
	if _, ok := t.constants[value]; !ok {
		t.constants[value] = t.ctx.ConstData(fmt.Sprintf("x%08x", value), operand.U32(value))
	}
	return t.constants[value]
}
