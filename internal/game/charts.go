package game

import (
	"image"
	"math"
	"strconv"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

const (
	// minimapSide is in dots, and the zooms in dots to a tile.
	minimapSide = 176
	minimapZoom = 11
	// The automap opens on the whole level, if that is a zoom in this range.
	automapFarthest, automapNearest = 12, 40
)

// charts are the minimap and the automap. Both show only what the player has seen.
type charts struct {
	small, large plan.Painter
	open         bool
	// notches is how far the player has zoomed the automap in.
	notches float64
	// options are for game. They are kept, because making their functions allocates.
	options plan.Options
	game    *play.Game
}

func (m *charts) update(c *controls) {
	if m.open = m.open != c.pressed(toggleAutomap); !m.open {
		return
	}
	m.notches = min(max(m.notches+float64(c.in.Wheel.Y+c.zoom()), -12), 6)
}

func (m *charts) optionsFor(g *play.Game) plan.Options {
	if m.game != g {
		isItem := func(id world.SpriteID) bool { return g.World.Sprites()[id].Kind.IsItem() }
		m.game, m.options = g, plan.Options{Things: true, Seen: g.HasSeen, Thing: isItem}
	}
	return m.options
}

func (s *session) drawMap(p pen, painter *plan.Painter, view plan.View) {
	c := p.Clip(view.Area)
	painter.Draw(c, view, s.world(), s.scene.Textures(), s.charts.optionsFor(s.game))
	painter.Cone(c, view, s.world(), s.through(s.camera), 5*dda.TileSize, plan.CameraColor)
}

func (s *session) drawMinimap(p pen) {
	side, margin := p.px(minimapSide), p.px(hudMargin)
	r := box(p.area.Max.X-margin-side, p.area.Min.Y+margin, side, side)
	p.panel(r, 0.8)
	s.drawMap(p, &s.charts.small, plan.View{Area: r.Inset(p.px(5)), Center: s.camera.Position, Zoom: math.Round(minimapZoom * p.dot), Scale: p.dot})
}

func (s *session) drawAutomap(p pen) {
	margin, bar := p.px(hudMargin), p.px(44)
	view := plan.View{Area: image.Rect(p.area.Min.X, p.area.Min.Y+margin+bar, p.area.Max.X, p.area.Max.Y-margin-bar), Scale: p.dot}
	cells := s.world().Bounds()
	view.Fit(cells, margin)
	view.Zoom = min(max(view.Zoom, automapFarthest*p.dot), automapNearest*p.dot) * math.Pow(1.25, s.charts.notches)
	// Where the level does not fit, the map follows the player.
	follow := func(player float64, cells, pixels int) float64 {
		length, half := float64(cells)*dda.TileSize, float64(pixels-2*margin)/2/view.Zoom*dda.TileSize
		if length <= 2*half {
			return length / 2
		}
		return min(max(player, half), length-half)
	}
	view.Center = dda.Vec{X: follow(s.camera.Position.X, cells.Dx(), view.Area.Dx()), Y: follow(s.camera.Position.Y, cells.Dy(), view.Area.Dy())}
	s.drawMap(p, &s.charts.large, view)

	// The top left is kept for notices.
	top := box(p.area.Min.X+margin, p.area.Min.Y+margin, p.area.Dx()-2*margin, bar)
	for _, count := range counts(s.game.Tally) {
		if count.Of > 0 {
			top.Max.X -= drawCount(p, top, count) + 2*margin
		}
	}
	p.TextIn(box(top.Min.X, view.Area.Max.Y, p.area.Dx()/2-p.px(160), bar), ui.AlignLeft, p.bold(28), paper, s.world().Level.Name)
	p.hints(view.Area.Max.Y+p.px(6), 16, 1, paper, hint{s.controls.prompt(toggleAutomap), "Close"}, hint{"Wheel", "Zoom"})
}

// A namedCount is one line of a tally.
type namedCount struct {
	name string
	play.Count
}

func counts(t play.Tally) [3]namedCount {
	return [...]namedCount{{"Secrets", t.Secrets}, {"Treasure", t.Treasures}, {"Enemies", t.Enemies}}
}

func (c namedCount) appendRatio(text []byte) []byte {
	return strconv.AppendInt(append(strconv.AppendInt(text, int64(c.Got), 10), " / "...), int64(c.Of), 10)
}

// drawCount draws a count at the right of a box, and returns its width.
func drawCount(p pen, r image.Rectangle, count namedCount) int {
	var buffer [32]byte
	ratio, bold, regular := string(count.appendRatio(buffer[:0])), p.bold(18), p.regular(18)
	p.TextIn(r, ui.AlignRight, bold, paper, ratio)
	width := p.TextWidth(bold, ratio) + p.px(8)
	r.Max.X -= width
	p.TextIn(r, ui.AlignRight, regular, muted, count.name)
	return width + p.TextWidth(regular, count.name)
}
