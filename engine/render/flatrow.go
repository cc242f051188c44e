package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// flatTools is a strip's working memory for floors and ceilings.
type flatTools struct {
	// tables are kept from frame to frame, until the version of the row settings changes. oldest is the next to be replaced.
	tables               [24]rowTable
	oldest, tableVersion int

	probe  kernel.Probe
	lights []kernel.Lights
	skyBox kernel.Wall
}

// A rowTable is what each row shows of the flats that are some drop below the eye. Only the rows from top up to bottom
// have been worked out.
type rowTable struct {
	drop        float64
	top, bottom int32
	rows        []kernel.FlatRow
}

func (s *strip) prepareFlats() {
	if len(s.tables[0].rows) != s.Height {
		all := make([]kernel.FlatRow, len(s.tables)*s.Height)
		for i := range s.tables {
			s.tables[i].rows = all[i*s.Height:][:s.Height]
		}
		s.lights = make([]kernel.Lights, s.Height+1<<kernel.MaxLogRamp)
	}
	if s.tableVersion != s.version {
		s.tableVersion, s.oldest = s.version, 0
		for i := range s.tables {
			s.tables[i].drop = math.NaN()
		}
	}
	if s.lamps != nil {
		x, fractionX := math.Modf(s.Position.X * light.PerUnit)
		y, fractionY := math.Modf(s.Position.Y * light.PerUnit)
		s.probe = kernel.Probe{
			Table: *s.lamps, X: int32(x), Y: int32(y), FractionX: float32(fractionX), FractionY: float32(fractionY),
			Horizon: float32(s.Horizon - 0.5),
		}
	}
}

// flatRows returns a table that has at least a span's rows.
func (s *strip) flatRows(span *kernel.Span, drop float64) []kernel.FlatRow {
	top, bottom := span.Extent()
	at := 0
	for at < len(s.tables) && s.tables[at].drop != drop {
		at++
	}
	if at == len(s.tables) {
		at, s.oldest = s.oldest, (s.oldest+1)%len(s.tables)
		s.tables[at].drop, s.tables[at].top, s.tables[at].bottom = drop, top, top
	}
	t := &s.tables[at]
	for ; t.top > top; t.top-- {
		t.rows[t.top-1] = s.flatRow(t.top-1, drop)
	}
	for ; t.bottom < bottom; t.bottom++ {
		t.rows[t.bottom] = s.flatRow(t.bottom, drop)
	}
	return t.rows
}

// flatRow works out one row of a flat. All of it is at one depth, which is why floors can be drawn by rows.
func (s *frameState) flatRow(y int32, drop float64) kernel.FlatRow {
	fromHorizon := max(math.Abs(float64(y)+0.5-s.Horizon), 0.25)
	depth := max(math.Abs(drop)*s.Distance/fromHorizon, 1e-4)
	// A tile covers Distance/depth times its size in columns, and fromHorizon/depth in rows.
	pixels := dda.TileSize / depth * min(s.Distance, anisotropy*fromHorizon)

	keep, level := s.keep(depth), s.ambient
	if s.lit {
		level = light.Full
	}
	gain := func(shift int) uint16 { return uint16(uint32(level) >> shift & 0xff * keep >> 7) }
	return kernel.FlatRow{
		Gain:    [4]uint16{gain(0), gain(8), gain(16)},
		Fog:     texture.Color(light.Level(s.fog).Dim(kernel.Clear - keep)),
		Depth:   fraction(depth / dda.TileSize / (1 << 16)),
		Detail:  uint32(min(detailWithin(surfaceSharpness*pixels), s.maxDetail)),
		LogRamp: s.logRampAt(y, drop),
	}
}

const (
	// probeSpacing is the most world units between the rows of a flat on which the light is looked up.
	probeSpacing = 8
	// finestProbe is the least angle between them, in radians: a little under one row of the classic picture.
	finestProbe = 1.0 / 400
)

// lightOn returns the light on each row of a span, or nil if there are no lamps.
func (s *strip) lightOn(span *kernel.Span, drop float64, rows []kernel.FlatRow) []kernel.Lights {
	if s.lamps == nil {
		return nil
	}
	// Stopping a little short keeps rounding from putting the last row behind its wall.
	s.probe.Reach = float32(drop * s.Distance * light.PerUnit / (1 << 16) * 0.999)
	s.kernels.Light(&s.target, span, &s.probe, rows, s.lights)
	return s.lights
}

// logRampAt finds the largest aligned block of rows around y over which light may be blended. It depends only on the
// flat's height, so neighbouring strips agree.
func (s *frameState) logRampAt(y int32, drop float64) (log uint32) {
	for reach := math.Abs(drop) * s.Distance / probeSpacing; s.lit && log < kernel.MaxLogRamp; log++ {
		size, first := float64(int(2)<<log), float64(y>>(log+1)<<(log+1))+0.5-s.Horizon
		if size > finestProbe*s.Distance && reach*size > first*(first+size) {
			break
		}
	}
	return log
}
