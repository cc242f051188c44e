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
	// probed is only kept where there are lamps.
	probed []kernel.SmoothRow
}

func (c *rowCache) prepare(air *atmosphere) {
	if len(c.tables[0].rows) != air.rows {
		rows, probed := make([]kernel.FlatRow, len(c.tables)*air.rows), make([]kernel.SmoothRow, len(c.tables)*air.rows)
		for i := range c.tables {
			c.tables[i].rows, c.tables[i].probed = rows[i*air.rows:][:air.rows], probed[i*air.rows:][:air.rows]
		}
	}
	if c.version != air.version {
		c.version, c.oldest = air.version, 0
		for i := range c.tables {
			c.tables[i].shading = nil
		}
	}
}

// tableFor returns a table that has at least the rows from top up to bottom.
func (c *rowCache) tableFor(top, bottom int32, drop float64, shading *shading, air *atmosphere) *rowTable {
	at := 0
	for at < len(c.tables) && (c.tables[at].drop != drop || c.tables[at].shading != shading) {
		at++
	}
	if at == len(c.tables) {
		at, c.oldest = c.oldest, (c.oldest+1)%len(c.tables)
		c.tables[at] = rowTable{drop, shading, top, top, c.tables[at].rows, c.tables[at].probed}
	}
	t := &c.tables[at]
	for ; t.top > top; t.top-- {
		t.workOut(t.top-1, air)
	}
	for ; t.bottom < bottom; t.bottom++ {
		t.workOut(t.bottom, air)
	}
	return t
}

func (t *rowTable) workOut(y int32, air *atmosphere) {
	if t.rows[y] = air.flatRow(y, t.drop, t.shading); t.shading.takesLamps {
		t.probed[y] = air.probesAround(y, t.drop)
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
