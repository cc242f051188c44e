package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// A rowCache keeps what each row shows of the level flats lately drawn, for as long as the atmosphere stays the same.
type rowCache struct {
	tables [24]rowTable
	// oldest is the next to be replaced.
	oldest, version int
}

// A rowTable is what each row shows of the flats that are some drop below the eye. Only the rows from top up to bottom
// have been worked out.
type rowTable struct {
	drop        float64
	shading     *shading
	top, bottom int32
	rows        []kernel.FlatRow
	// grid is empty until it is needed.
	grid probeGrid
}

func (c *rowCache) prepare(air *atmosphere) {
	if len(c.tables[0].rows) != air.rows {
		all := make([]kernel.FlatRow, len(c.tables)*air.rows)
		for i := range c.tables {
			c.tables[i].rows = all[i*air.rows:][:air.rows]
		}
	}
	if c.version != air.version {
		c.version, c.oldest = air.version, 0
		for i := range c.tables {
			c.tables[i].shading = nil
		}
	}
}

func (c *rowCache) tableFor(drop float64, shading *shading) *rowTable {
	for i := range c.tables {
		if t := &c.tables[i]; t.drop == drop && t.shading == shading {
			return t
		}
	}
	t := &c.tables[c.oldest]
	*t = rowTable{drop: drop, shading: shading, rows: t.rows, grid: probeGrid{t.grid.pixels[:0], t.grid.rows[:0]}}
	c.oldest = (c.oldest + 1) % len(c.tables)
	return t
}

// cover makes sure that some rows have been worked out.
func (t *rowTable) cover(rows rowRange, air *atmosphere) {
	if rows.isEmpty() {
		return
	}
	if t.top == t.bottom {
		t.top, t.bottom = rows.top, rows.top
	}
	for ; t.top > rows.top; t.top-- {
		t.rows[t.top-1] = air.flatRow(t.top-1, t.drop, t.shading)
	}
	for ; t.bottom < rows.bottom; t.bottom++ {
		t.rows[t.bottom] = air.flatRow(t.bottom, t.drop, t.shading)
	}
}

// flatRow works out one row of a level flat. All of it is at one depth, which is why floors can be drawn by rows.
func (a *atmosphere) flatRow(y int32, drop float64, shading *shading) kernel.FlatRow {
	fromHorizon := max(math.Abs(float64(y)+0.5-a.horizon), 0.25)
	depth := max(math.Abs(drop)*a.distance/fromHorizon, 1e-4)
	// A tile covers distance/depth times its size in columns, and fromHorizon/depth in rows.
	pixels := dda.TileSize / depth * min(a.distance, anisotropy*fromHorizon)

	keep, level := shading.falloff.Keep(float32(depth)), shading.light
	if shading.takesLamps {
		level = light.Full
	}
	gain := func(shift int) uint16 { return uint16(uint32(level) >> shift & 0xff * keep >> 7) }
	return kernel.FlatRow{
		Gain:   [4]uint16{gain(0), gain(8), gain(16)},
		Fog:    texture.Color(light.Level(a.fog).Dim(kernel.Clear - keep)),
		Depth:  (fraction(depth/dda.TileSize/(1<<16)) + 1) &^ 1,
		Detail: uint32(min(detailWithin(surfaceSharpness*pixels), a.maxDetail)),
	}
}
