package generate

import (
	"cmp"
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A large room may have a structure in place of its inlay. Each keeps the two outer rings of the floor clear, and has
// a ramp, so that whoever jumps off it can walk back.
const (
	// upperStorey is the one that galleries and bridges are on, and upperZ its height.
	upperStorey = 1
	upperZ      = 1.5
	// A ramp of rampLength cells rises upperZ.
	rampLength = 3
	rampSlope  = upperZ / rampLength
	// smallestHall is the side of the least room that has space for a ramp within those rings.
	smallestHall = rampLength + 4

	railingHeight = 0.375
)

// A frame is a room seen from one of its corners, so that a structure need be described only one way round.
type frame struct {
	corner, ahead, aside image.Point
	length, width        int
}

func (s *site) frameOf(floor image.Rectangle) frame {
	turn := s.IntN(4)
	f := frame{cornersOf(floor)[turn], directions()[turn], directions()[(turn+1)%4], floor.Dx(), floor.Dy()}
	if f.ahead.X == 0 {
		f.length, f.width = f.width, f.length
	}
	return f
}

func (f frame) cell(ahead, aside int) image.Point {
	return f.corner.Add(f.ahead.Mul(ahead)).Add(f.aside.Mul(aside))
}

// cells returns those from one to another, both included.
func (f frame) cells(ahead, aside, lastAhead, lastAside int) image.Rectangle {
	r := image.Rectangle{Min: f.cell(ahead, aside), Max: f.cell(lastAhead, lastAside)}.Canon()
	return image.Rectangle{Min: r.Min, Max: r.Max.Add(image.Pt(1, 1))}
}

// buildGalleries puts one at each end of a tall room, with a bridge between them. A ramp leads up to the farther.
func (s *site) buildGalleries(r *room, ground level.Tile) {
	f, deck := s.frameOf(r.floor), level.Tile{Floor: r.theme.deck, Side: r.theme.deck, CeilingHeight: 1}
	last := f.length - 1
	decks := []image.Rectangle{f.cells(0, 0, 1, f.width-1), f.cells(last-1, 0, last, f.width-1), f.cells(2, f.width-3, last-2, f.width-3)}
	ground.Floor, ground.Side = r.theme.deck, r.theme.wall
	ramp := s.buildRamp(ground, f.cell(last-1-rampLength, 2), f.ahead, rampSlope)
	s.buildDecks(r, deck, decks, ramp)

	r.taken, r.perch = ramp, spot{f.cell(0, f.width/2), upperStorey}
	r.lookout = spot{f.cell(last, f.width/2), upperStorey}
	for _, end := range [...]int{1, last - 1} {
		s.lamp(f.cell(end, f.width/2), r.theme.light.Mix(texture.Black, 0.4), float64(f.width)/2+1)
		s.lamp(f.cell(end, f.width/2), r.theme.light, float64(f.width)/2+1).Storey = upperStorey
	}
}

// buildChasm sinks the middle of a room, and lays a bridge over it. A ramp leads out.
func (s *site) buildChasm(r *room, ground level.Tile) {
	f, pit := s.frameOf(r.floor), ground
	r.taken = r.floor.Inset(2)
	pit.Floor, pit.FloorHeight = r.theme.chasm, ground.FloorHeight-upperZ
	if pit.Floor == "lava" {
		pit.Damage = 20
	}
	s.fill(r.taken, pit)
	ground.Side = r.theme.wall
	s.buildRamp(ground, f.cell(2, 2), f.ahead, -rampSlope)

	middle := r.centre().Sub(f.corner)
	aside := middle.X*f.aside.X + middle.Y*f.aside.Y
	deck := level.Tile{Floor: r.theme.deck, Side: r.theme.deck, FloorHeight: ground.FloorHeight - upperZ}
	deck.CeilingHeight = deck.FloorHeight + 1
	s.buildDecks(r, deck, []image.Rectangle{f.cells(2, aside, f.length-3, aside)}, f.cells(1, aside, f.length-2, aside))
	r.perch = spot{r.centre(), upperStorey}
}

// buildRamp slopes the floor from the edge of a first cell, in a direction, and returns its cells.
func (s *site) buildRamp(tile level.Tile, first, step image.Point, slope float64) (cells image.Rectangle) {
	foot := tile.FloorHeight
	tile.FloorSlope = level.Point{X: float64(step.X) * slope, Y: float64(step.Y) * slope}
	for i := range rampLength {
		cell := first.Add(step.Mul(i))
		tile.FloorHeight = foot + (float64(i)+0.5)*slope
		s.set(cell, tile)
		cells = cells.Union(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
	}
	return cells
}

// buildDecks lays floors on the upper storey, with a railing wherever they end in the air, except towards a way on.
func (s *site) buildDecks(r *room, deck level.Tile, decks []image.Rectangle, way image.Rectangle) {
	if s.Storeys == nil {
		s.Storeys = []level.Storey{{Z: upperZ}}
	}
	id := s.id(deck)
	for _, area := range decks {
		for cell := range cellsOf(area) {
			s.SetTileOn(upperStorey, cell.X, cell.Y, id)
		}
	}
	for _, area := range decks {
		for turn, step := range directions() {
			var run image.Rectangle
			for cell := range cellsOf(area) {
				beyond := cell.Add(step)
				if beyond.In(area) {
					continue
				}
				if _, goesOn := s.TileOn(upperStorey, beyond.X, beyond.Y); goesOn || beyond.In(way) || !beyond.In(r.floor) {
					s.rail(run, turn)
					run = image.Rectangle{}
				} else {
					run = run.Union(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
				}
			}
			s.rail(run, turn)
		}
	}
}

// rail puts a railing along one side of some cells of the upper storey, which is given as an index into [directions].
func (s *site) rail(cells image.Rectangle, side int) {
	if cells.Empty() {
		return
	}
	const margin = 1.0 / 32 // keeps it on the deck
	low := level.Point{X: float64(cells.Min.X) + margin, Y: float64(cells.Min.Y) + margin}
	high := level.Point{X: float64(cells.Max.X) - margin, Y: float64(cells.Max.Y) - margin}
	corners := [...]level.Point{{X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}, low}
	s.Segments = append(s.Segments, level.Segment{
		From: corners[side], To: corners[(side+1)%4], Texture: "railing", Height: railingHeight, Storey: upperStorey,
	})
}

// pitchRoof slopes a room's ceiling up from its longer walls to a ridge.
func (s *site) pitchRoof(r *room) {
	const pitch = 0.25
	across, width := image.Pt(0, 1), r.floor.Dy()
	if r.floor.Dx() < r.floor.Dy() {
		across, width = image.Pt(1, 0), r.floor.Dx()
	}
	for cell := range cellsOf(r.floor) {
		tile, offset := s.tile(cell), cell.Sub(r.floor.Min)
		if tile.Wall != "" {
			continue
		}
		near := offset.X*across.X + offset.Y*across.Y
		far := width - 1 - near
		slope := pitch * float64(cmp.Compare(far, near))
		tile.CeilingSlope = level.Point{X: float64(across.X) * slope, Y: float64(across.Y) * slope}
		tile.CeilingHeight = float64(r.elevation) + r.theme.height + pitch*float64(min(near, far)) + math.Abs(slope)/2
		s.set(cell, tile)
	}
}
