package hud

import (
	"image"
	"math"
	"strconv"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/pen"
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

// mapViews are the minimap and the automap. Both show only what the player has seen.
type mapViews struct {
	small, large plan.Painter
	open         bool
	// notches is how far the player has zoomed the automap in.
	notches float64
	// options are kept, because making their functions allocates.
	options plan.Options
}

func newMapViews(g *play.Game) mapViews {
	isItem := func(id world.SpriteID) bool {
		kind := g.World.Sprites()[id].Kind
		return kind != nil && kind.IsItem()
	}
	return mapViews{options: plan.Options{Things: true, Seen: g.HasSeen, Thing: isItem}}
}

func (m *mapViews) update(c *controls.Controls) {
	m.open = m.open != c.Pressed(controls.ToggleAutomap)
	if !m.open {
		return
	}
	m.notches = min(max(m.notches+float64(c.In.Wheel.Y+c.Zoom()), -12), 6)
}

func (h *HUD) drawMap(p pen.Pen, painter *plan.Painter, view plan.View) {
	c := p.Clip(view.Area)
	h.maps.options.Storey = h.game.Player.Storey
	painter.Draw(c, view, h.game.World, h.scene.Textures(), h.maps.options)
	painter.Cone(c, view, h.game.World, h.Camera, 5*dda.TileSize, plan.CameraColor)
}

func (h *HUD) drawMinimap(p pen.Pen) {
	side, margin := p.Px(minimapSide), p.Px(pen.Margin)
	r := pen.Box(p.Area.Max.X-margin-side, p.Area.Min.Y+margin, side, side)
	p.Panel(r, 0.8)
	h.drawMap(p, &h.maps.small, plan.View{Area: r.Inset(p.Px(5)), Center: h.Camera.Position, Zoom: math.Round(minimapZoom * p.Dot), Scale: p.Dot})
}

func (h *HUD) drawAutomap(p pen.Pen) {
	margin, bar := p.Px(pen.Margin), p.Px(44)
	view := plan.View{Area: image.Rect(p.Area.Min.X, p.Area.Min.Y+margin+bar, p.Area.Max.X, p.Area.Max.Y-margin-bar), Scale: p.Dot}
	cells := h.game.World.Bounds()
	view.Fit(cells, margin)
	view.Zoom = min(max(view.Zoom, automapFarthest*p.Dot), automapNearest*p.Dot) * math.Pow(1.25, h.maps.notches)
	// Where the level does not fit, the map follows the player.
	follow := func(player float64, cells, pixels int) float64 {
		length, half := float64(cells)*dda.TileSize, float64(pixels-2*margin)/2/view.Zoom*dda.TileSize
		if length <= 2*half {
			return length / 2
		}
		return min(max(player, half), length-half)
	}
	view.Center = dda.Vec{X: follow(h.Camera.Position.X, cells.Dx(), view.Area.Dx()), Y: follow(h.Camera.Position.Y, cells.Dy(), view.Area.Dy())}
	h.drawMap(p, &h.maps.large, view)

	// The top left is kept for notices.
	top := pen.Box(p.Area.Min.X+margin, p.Area.Min.Y+margin, p.Area.Dx()-2*margin, bar)
	for _, count := range Counts(h.game.Tally) {
		if count.Of > 0 {
			top.Max.X -= drawCount(p, top, count) + 2*margin
		}
	}
	p.TextIn(pen.Box(top.Min.X, view.Area.Max.Y, p.Area.Dx()/2-p.Px(160), bar), ui.AlignLeft, p.Bold(28), pen.Paper, h.game.World.Level.Name)
	p.Hints(view.Area.Max.Y+p.Px(6), 16, 1, pen.Paper, pen.Hint{Key: h.controls.Prompt(controls.ToggleAutomap), Text: "Close"}, pen.Hint{Key: "Wheel", Text: "Zoom"})
}

// A Count is one line of a tally.
type Count struct {
	Name string
	play.Count
}

// Counts returns the lines of a tally.
func Counts(t play.Tally) [3]Count {
	return [...]Count{{"Secrets", t.Secrets}, {"Treasure", t.Treasures}, {"Enemies", t.Enemies}}
}

// Ratio returns a text such as "3 / 7".
func (c Count) Ratio() string { return string(c.appendRatio(nil)) }

func (c Count) appendRatio(text []byte) []byte {
	return strconv.AppendInt(append(strconv.AppendInt(text, int64(c.Got), 10), " / "...), int64(c.Of), 10)
}

// drawCount draws a count at the right of a box, and returns its width.
func drawCount(p pen.Pen, r image.Rectangle, count Count) int {
	var buffer [32]byte
	ratio, bold, regular := string(count.appendRatio(buffer[:0])), p.Bold(18), p.Regular(18)
	p.TextIn(r, ui.AlignRight, bold, pen.Paper, ratio)
	width := p.TextWidth(bold, ratio) + p.Px(8)
	r.Max.X -= width
	p.TextIn(r, ui.AlignRight, regular, pen.Muted, count.Name)
	return width + p.TextWidth(regular, count.Name)
}
