package explain

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

const lightColor texture.Color = 0xffffd9a0

// rayCounts are the numbers of rays that the wheel goes through.
var rayCounts = [...]int{8, 16, 36, 72, 120, 180, 360, 720, 1440}

// The field of random segments, in tiles.
const (
	fieldWidth    = 24
	fieldHeight   = 12
	fieldSegments = 11
)

// lightDemo is a particle that casts rays all round, on the level or among random segments.
type lightDemo struct {
	*stage
	chart chart
	// field is the random segments, or nil while the level shows.
	field  *dda.Grid
	random *rand.Rand
	// particle is where the light is. It joins the viewer whenever that is somewhere new.
	particle, viewer dda.Vec
	rayCount         int // An index into rayCounts.
	hideRays         bool
	ends             []ui.Point
}

func newLightDemo(s *stage) demo {
	return &lightDemo{stage: s, random: rand.New(rand.NewPCG(rand.Uint64(), 0)), rayCount: 4}
}

func (d *lightDemo) advance(seconds float64) {
	const speed = 6 * dda.TileSize
	way, _ := d.steering()
	d.moveTo(d.particle.Add(way.Scale(speed * seconds)))
}

func (d *lightDemo) build(area image.Rectangle) {
	if at := d.visitor.camera.Position; at != d.viewer && d.field == nil {
		d.particle, d.viewer = at, at
	}
	d.command()
	view := d.frameView(area)
	t := d.Touch("map", area)
	if to := view.Under(d.Pointer); t.Hovered && d.Event().Kind == ui.Move {
		d.moveTo(to)
	}
	if d.Drawing() {
		d.draw(view)
	}
}

func (d *lightDemo) command() {
	if d.letterAction("Random segments", 'r', ui.PadA) {
		d.shuffle()
	}
	if d.letterAction("The level", 'l', ui.PadX) && d.field != nil {
		d.field, d.particle = nil, d.viewer
	}
	if d.letterAction("Hide or show the rays", 'h', ui.PadY) {
		d.hideRays = !d.hideRays
	}
	d.rayCount += d.TakeWheel(d.Window()).Y + d.takeMoreOrLess()
	d.rayCount = min(max(d.rayCount, 0), len(rayCounts)-1)
	d.tell("Wheel", fmt.Sprintf("%d rays", rayCounts[d.rayCount]))
	d.tell("Mouse", "Carry the light")
}

// frameView returns the view of the field, or of as much of the level as can be made out. On a large level it scrolls
// when the particle nears its edge.
func (d *lightDemo) frameView(area image.Rectangle) plan.View {
	if d.field != nil {
		view := plan.View{Area: area, Scale: d.input.Scale, Center: dda.Tiles(fieldWidth/2, fieldHeight/2)}
		view.Zoom = max(float64(area.Dx())/fieldWidth, float64(area.Dy())/fieldHeight)
		return view
	}
	const zoom = 14
	middle := d.chart.Center
	if d.chart.Area != area {
		middle = d.particle
	}
	d.chart.follow(d.stage, area, d.particle, dda.Box{Min: middle, Max: middle}, zoom, zoom)
	return d.chart.View
}

// moveTo moves the particle, unless that would put it in a wall.
func (d *lightDemo) moveTo(to dda.Vec) {
	if d.field != nil && d.field.Contains(to.Cell()) || d.field == nil && !d.world.IsSolid(to.Cell()) {
		d.particle = to
	}
}

func (d *lightDemo) shuffle() {
	if d.field == nil {
		d.particle = dda.Tiles(fieldWidth/2, fieldHeight/2)
	}
	d.field = dda.NewGrid(fieldWidth, fieldHeight)
	for range fieldSegments {
		middle := dda.Tiles(1+d.random.Float64()*(fieldWidth-2), 1+d.random.Float64()*(fieldHeight-2))
		half := dda.Heading(d.random.Float64() * 180).Scale((0.8 + 2.2*d.random.Float64()) * dda.TileSize)
		d.field.AddSegment(dda.Segment{From: middle.Sub(half), To: middle.Add(half)})
	}
	d.field.Survey()
}

// cast returns where one of the particle's rays ends, within some distance, and whether that is on anything.
func (d *lightDemo) cast(angle, reach float64) (end dda.Vec, hit bool) {
	ray := dda.Ray{Origin: d.particle, Dir: dda.Heading(angle)}
	if d.field != nil {
		found, hit := d.field.Cast(ray, reach)
		return found.Point, hit
	}
	impact := d.world.Trace(world.Line{Ray: ray, Range: reach, OnMap: true, Storey: d.visitor.storey()})
	return impact.Point, impact.Surface != world.Nothing
}

func (d *lightDemo) draw(view plan.View) {
	c := d.Clip(view.Area)
	if d.field == nil {
		d.chart.draw(d.stage, 0.62)
	} else {
		c.Fill(view.Area, widget.Seam)
		d.frame(view.Area)
		for _, s := range d.field.Segments() {
			c.Line(view.ToScreen(s.From), view.ToScreen(s.To), d.points(3), widget.Faint)
		}
	}

	at, rays := view.ToScreen(d.particle), rayCounts[d.rayCount]
	// No ray need go beyond the pane. Twice its diagonal keeps the edges between their ends outside too.
	reach := 2 * view.Under(view.Area.Max).Sub(view.Under(view.Area.Min)).Length()
	d.ends = d.ends[:0]
	for i := range rays {
		end, hit := d.cast(float64(i)*360/float64(rays), reach)
		d.ends = append(d.ends, view.ToScreen(end))
		if hit {
			c.Circle(d.ends[i], d.points(1.8), lightColor)
		}
	}
	c.PolygonGlow(d.ends, at, 0.8*float64(view.Area.Dx()), ui.Fade(lightColor, 0.42))
	if !d.hideRays {
		ink := ui.Fade(lightColor, min(5/math.Sqrt(float64(rays)), 0.9)*0.7)
		for _, end := range d.ends {
			c.Line(at, end, d.points(0.9), ink)
		}
	}
	c.PolygonGlow(d.ends, at, d.points(46), texture.White)
	c.Circle(at, d.points(5), texture.White)
}
