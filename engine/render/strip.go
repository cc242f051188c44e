package render

import (
	"math/bits"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

const lanes = kernel.Lanes

// A strip is one thread's working memory, for the strip of the frame that it is on. Its columns are called lanes.
type strip struct {
	target kernel.Strip
	*frameState
	// left is the first column, and width how many are in the frame.
	left, width int
	dirs        [lanes]dda.Vec
	// lastSeen is the first sight of the last ray of the strip before.
	lastSeen sight

	// The rows from top up to bottom are still open.
	top, bottom kernel.Rows
	// met is where the rays meet the surface in hand.
	met meeting
	// passed is the depth up to which sheets have been dealt with, and end that at which a ray stopped.
	passed, end [lanes]float64

	flats []flatBatch
	walls []wallBatch
	// layers are those of sheets. queue is all that wait to be drawn.
	layers []layer
	queue  []*layer
	inLane []*layer
	// sheets are those of the cell in hand, made from worldSheets.
	sheets      []upright
	worldSheets []world.Sheet
	flatTools
	spriteTools
}

// A beam is the neighbouring lanes from first up to end, whose rays have gone the same way so far. Lanes run from
// left to right, so those that meet any one face are always neighbours.
type beam struct{ first, end int }

// bounds returns first and end in a way that lets the compiler drop its checks on arrays by lane.
func (b beam) bounds() (first, end uint) { return uint(b.first), min(uint(b.end), lanes) }

func (b beam) mask() kernel.Mask { return 1<<(b.end&31) - 1<<(b.first&31) }

// firstBeam returns the first run of lanes in a mask.
func firstBeam(m kernel.Mask) beam {
	first := m.First()
	return beam{first, first + bits.TrailingZeros32(^uint32(m>>first))}
}

// drawAll draws the strips from first up to end.
func (s *strip) drawAll(first, end int) {
	s.target.Stride, s.target.Fog = s.frame.Stride, s.fog
	s.target.U, s.target.V = fraction(s.Position.X/dda.TileSize), fraction(s.Position.Y/dda.TileSize)
	s.prepareFlats()
	s.hasSprites, s.fan.end, s.lastSeen = len(s.scene.world.Sprites()) > 0, 0, sight{}
	for i := first; i < end; i++ {
		s.begin(i * lanes)
		s.castRays()
		s.drawFlats()
		s.drawWalls()
		if s.hasSprites {
			s.addSprites()
		}
		if len(s.layers)+len(s.queue) > 0 {
			s.drawLayers()
		}
	}
}

func (s *strip) begin(left int) {
	s.left, s.width = left, min(lanes, s.Width-left)
	s.target.Pix = s.frame.Pix[left:]
	view, height := &s.View, int32(s.Height)
	for i, bearing := range (*[lanes]dda.Vec)(s.bearings[left:]) {
		s.dirs[i], s.bottom[i] = view.Turn(bearing), height
	}
	if s.scene.hasTexturedFlats || s.lamps != nil { // Only those kernels need the rays.
		for i, dir := range &s.dirs {
			s.target.DirX[i], s.target.DirY[i] = int32(dir.X*(1<<16)), int32(dir.Y*(1<<16))
		}
	}
	s.top, s.passed = kernel.Rows{}, [lanes]float64{}
	if s.hasSprites {
		for i := range s.windows {
			s.windows[i] = s.windows[i][:0]
		}
		s.noteWindows(beam{0, s.width}, &s.scene.tiles[s.start.Kind.ID()], &s.passed)
	}
}

func (s *strip) ray(lane int) dda.Ray { return dda.Ray{Origin: s.Position, Dir: s.dirs[lane%lanes]} }
