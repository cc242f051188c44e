package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

const lanes = kernel.Lanes

// A strip is one thread's working memory, for the strip of the frame that it is on. Its columns are called lanes.
type strip struct {
	target kernel.Strip

	// These are the job's, for short.
	job     *job
	scene   *Scene
	world   *world.World
	kernels *kernel.Set
	view    *dda.View
	air     *atmosphere

	// left is the first column, and width how many are in the frame.
	left, width int
	bearings    *[lanes]dda.Vec
	// lastSeen is where the last ray of the strip before first met a change, if that is known.
	lastSeen dda.Crossing

	// What the rays make on their way lasts until the strip is drawn.
	meetings arena[meeting]
	rows     arena[kernel.Rows]
	// windows and hits are stacks, with those of the beam in hand on top.
	windows []window
	hits    []hit
	sheets  sheetCache
	// camera is the window that every strip starts with.
	camera window

	flats     flatQueue
	walls     wallQueue
	layers    layerQueue
	flatLight flatLight
	wallLight wallLight
	sprites   spriteSearch
	decals    decalSearch
	hidden    hiddenRows
	// parts are of the span in hand, and whole is all of it.
	parts []rowRange
	whole kernel.Span
}

// A beam is the neighbouring lanes from first up to end, whose rays have gone the same way so far. Lanes run from
// left to right, so those that meet any one face are always neighbours.
type beam struct{ first, end int }

func (b beam) mask() kernel.Mask { return 1<<(b.end&31) - 1<<(b.first&31) }

// firstBeam returns the first run of lanes in a mask.
func firstBeam(m kernel.Mask) beam {
	first, end := m.Run()
	return beam{first, end}
}

func newStrip(j *job) *strip {
	s := &aligned[strip](1)[0]
	s.job, s.view, s.air = j, &j.view, &j.air
	s.flats.batches, s.walls.batches = aligned[flatBatch](maxBatches)[:0], aligned[wallBatch](maxBatches)[:0]
	s.camera = window{span: span{top: new(kernel.Rows), bottom: new(kernel.Rows)}, entry: new(meeting)}
	return s
}

// drawAll draws the strips from first up to end.
func (s *strip) drawAll(first, end int) {
	s.takeJob()
	for i := first; i < end; i++ {
		s.begin(i)
		s.castRays()
		s.addSprites()
		s.drawFlats()
		s.drawWalls()
		s.drawLayers()
	}
}

func (s *strip) takeJob() {
	j, v, t := s.job, s.view, &s.target
	s.scene, s.world, s.kernels, s.lastSeen = j.scene, j.scene.world, j.kernels, dda.Crossing{}
	t.Fog, t.ForwardX, t.ForwardY = s.air.fog, float32(v.Forward.X), float32(v.Forward.Y)
	t.U, t.V = fraction(v.Position.X/dda.TileSize)&^1, fraction(v.Position.Y/dda.TileSize)
	row := math.Floor(0.5 - v.Horizon)
	t.Row, t.Half, t.Pitched = int32(row), float32(0.5-v.Horizon-row), float32(row+float64(v.Height/2))

	s.camera.space, s.camera.cell, s.camera.sky = j.space, j.start.Cell, j.space.Ceiling.Picture
	for i := range lanes {
		s.camera.bottom[i] = int32(v.Height)
	}
	s.flats.prepare(s.air)
	if s.air.lit {
		s.flatLight.prepare(v)
	}
	s.sprites.wanted, s.sprites.end, s.decals.end, s.sheets.known = len(s.world.Sprites()) > 0, 0, 0, 0
}

func (s *strip) begin(index int) {
	s.left, s.width = index*lanes, min(lanes, s.view.Width-index*lanes)
	s.target.Pix, s.target.Stride, s.target.BlankTop, s.target.BlankBottom = s.job.frame.Pix[s.left:], s.job.frame.Stride, 0, s.view.Height
	if s.width < lanes { // What is beside the frame is not ours to paint.
		s.target.BlankBottom = 0
	}
	s.bearings = (*[lanes]dda.Vec)(s.job.lens.bearings[s.left:])
	s.kernels.Aim(&s.target, &s.job.lens.strips[index])
	s.meetings.used, s.rows.used, s.hidden = 0, 0, s.hidden[:0]
	s.windows = append(s.windows[:0], s.camera)
	s.windows[0].lanes = beam{0, s.width}.mask()
	s.decals.forgetStrip()
}

func (s *strip) ray(lane int) dda.Ray {
	return dda.Ray{Origin: s.view.Position, Dir: s.view.Turn(s.bearings[lane&(lanes-1)])}
}

// rayBeside returns the last ray of the strip before.
func (s *strip) rayBeside() dda.Ray {
	return dda.Ray{Origin: s.view.Position, Dir: s.view.Turn(s.job.lens.bearings[s.left-1])}
}

// fraction returns the part of v after the point, times 1<<32.
func fraction(v float64) uint32 { return uint32(int64(v * (1 << 32))) }
