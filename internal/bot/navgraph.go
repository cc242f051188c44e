package bot

import (
	"image"
	"maps"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	pointsPerTile = 4
	spacing       = dda.TileSize / pointsPerTile
	// longestLeap is in cells, along each axis.
	longestLeap = 3
)

// A point is one of a fine lattice over the map, which has one in the middle of each cell.
type point struct{ x, y int }

func pointNear(p dda.Vec) point {
	return point{int(math.Round(p.X / spacing)), int(math.Round(p.Y / spacing))}
}

func (p point) place() dda.Vec { return dda.Vec{X: float64(p.x), Y: float64(p.y)}.Scale(spacing) }

// block returns the point and the eight around it.
func (p point) block() (points [9]point) {
	for i := range points {
		points[i] = point{p.x + i%3 - 1, p.y + i/3 - 1}
	}
	return points
}

func (p point) isMiddle() bool {
	return p.x%pointsPerTile == pointsPerTile/2 && p.y%pointsPerTile == pointsPerTile/2
}

// A spot is a floor over a point, with room for the player.
type spot struct {
	point
	z float64
	// floor is the one under the player's middle, and tile its tile. gate is the door or the secret wall there, if any.
	floor      world.Place
	tile, gate *level.Tile
	// overhangs is whether only the rim of the player is on the floor.
	overhangs bool

	// walks and leaps are worked out when they are first needed.
	walks, leaps  []edge
	walked, leapt bool

	// The search that last came here found this cost, by way of from.
	search int
	cost   float64
	from   *spot
	by     gait
}

func (s *spot) eye() float64 { return s.z + dda.EyeHeight }

// An edge leads from a spot to the floor at a height over another point.
type edge struct {
	to point
	z  float64
	by gait
}

// A gait is what an edge takes besides walking.
type gait uint8

const (
	jumping gait = 1 << iota
	crouching
	leapingGap
)

// A navGraph is the spots of a level and the ways between them, found by moving a body as the rules do. Its world follows the
// game's, but has all doors and secret walls open.
type navGraph struct {
	game      *play.Game
	world     *world.World
	revision  world.Revision
	obstacles *world.Crowd
	// standing has where each obstacle is.
	standing map[play.ID]world.Body
	// damages has what actions have made the floors with a tag do, or are about to.
	damages map[string]int
	// spots has those of each point, row by row.
	spots [][]*spot
	width int
}

func newNavGraph(g *play.Game) *navGraph {
	l := g.World.Level
	n := &navGraph{game: g, world: world.New(l), obstacles: world.NewCrowd(len(l.Things)), standing: map[play.ID]world.Body{}, width: l.Map.Width*pointsPerTile + 1}
	n.spots = make([][]*spot, n.width*(l.Map.Height*pointsPerTile+1))
	n.world.OpenSecrets(nil)
	for at := range n.world.PlacesOf(func(t *level.Tile) bool { return t.Door != "" }) {
		if n.world.IsDoor(at) {
			n.world.SetDoorOpen(at, 1)
		}
	}
	n.revision = n.world.Revision()
	return n
}

// catchUp follows the lifts, the segments and the obstacles of the game, and forgets the spots near any that has changed.
func (n *navGraph) catchUp() {
	g := n.game
	for _, l := range g.Lifts {
		if tile := &n.world.Tiles[l.Tile]; tile.Floor != l.Floor.Z || tile.Ceiling != l.Ceiling.Z {
			n.world.SetHeights(l.Tile, l.Floor.Z, l.Ceiling.Z)
		}
	}
	for i := range dda.SegmentID(len(g.World.Level.Segments)) {
		if shown := g.World.SegmentPicture(i) != world.NoPicture; shown != (n.world.SegmentPicture(i) != world.NoPicture) {
			n.world.ShowSegment(i, shown)
		}
	}
	changes, listed := n.world.Changes(nil, n.revision)
	n.revision = n.world.Revision()
	if n.followDamages() || !listed {
		clear(n.spots)
	}
	for _, change := range changes {
		n.forget(change.Cells)
	}
	for id := range play.ID(len(g.Entities)) {
		n.followObstacle(id)
	}
}

// followDamages reports whether any has changed.
func (n *navGraph) followDamages() bool {
	g, before := n.game, n.damages
	n.damages = maps.Clone(g.Damages)
	for _, run := range g.Runs {
		for _, a := range g.World.Level.Triggers[run.Trigger].Do[run.Next:] {
			if a.Verb != nil && a.Verb.Name() == "damage" && a.Whole("to") > 0 {
				n.damages[a.Text("damage")] = a.Whole("to")
			}
		}
	}
	return !maps.Equal(before, n.damages)
}

// damageOf returns what a tile's floor does in a second, or is about to.
func (n *navGraph) damageOf(tile *level.Tile) int {
	if tile.Tag != "" {
		if damage, changed := n.damages[tile.Tag]; changed {
			return damage
		}
	}
	return tile.Damage
}

func (n *navGraph) followObstacle(id play.ID) {
	e, body := &n.game.Entities[id], world.Body{}
	if e.IsPresent() && n.game.KindOf(id).IsObstacle() {
		body = play.Obstacle(n.world, e.Center, n.world.StoreyAt(e.Center, e.Z+1))
	}
	if body == n.standing[id] {
		return
	}
	n.obstacles.Remove(int(id))
	if body.Radius > 0 {
		n.obstacles.Place(int(id), body)
	}
	cell := e.Center.Cell()
	n.standing[id] = body
	n.forget(image.Rect(cell.X, cell.Y, cell.X+1, cell.Y+1))
}

func (n *navGraph) forget(cells image.Rectangle) {
	if cells.Empty() {
		return
	}
	near := cells.Inset(-1)
	around := cells.Inset(-longestLeap).Intersect(n.world.Bounds())
	for y := around.Min.Y * pointsPerTile; y <= around.Max.Y*pointsPerTile; y++ {
		for x := around.Min.X * pointsPerTile; x <= around.Max.X*pointsPerTile; x++ {
			if image.Pt(x/pointsPerTile, y/pointsPerTile).In(near) {
				n.spots[y*n.width+x] = nil
			}
			for _, s := range n.spots[y*n.width+x] {
				s.leaps, s.leapt = nil, false
			}
		}
	}
}

func bodyAt(p dda.Vec, z, height float64) world.Body {
	return world.Body{Disc: world.Disc{Center: p, Radius: play.PlayerRadius}, Z: z, Height: height}
}

// spotAt returns the one at a height over a point of the map.
func (n *navGraph) spotAt(p point, z float64) *spot {
	stack := &n.spots[p.y*n.width+p.x]
	for _, s := range *stack {
		if math.Abs(s.z-z) < play.CrouchedHeight/4 {
			return s
		}
	}
	under, cell := n.world.Room(bodyAt(p.place(), z, play.CrouchedHeight)).Under, p.place().Cell()
	s := &spot{point: p, z: z, tile: &n.world.Tiles[under.Tile].Spec, floor: world.Place{Cell: cell, Storey: under.Storey}}
	if id, has := n.world.Level.TileOn(under.Storey, cell.X, cell.Y); has {
		if first := &n.world.Level.Tiles[id]; first.Door != "" || first.Push {
			s.gate = first
		}
	}
	s.overhangs = z > under.At(cell, p.place())+play.StepHeight
	*stack = append(*stack, s)
	return s
}

// slide returns the floor that a body comes to by going straight to a place, if it can, and how.
func (n *navGraph) slide(from dda.Vec, z float64, to dda.Vec) (floor float64, by gait, ok bool) {
	if !n.world.Grid.Contains(to.Cell()) {
		return 0, 0, false
	}
	for _, by := range [...]gait{0, crouching, jumping, jumping | crouching} {
		body, climb := bodyAt(from, z, play.StandingHeight), z+play.StepHeight
		if by&crouching != 0 {
			body.Height = play.CrouchedHeight
		} else if n.world.Room(body).Ceiling < z+body.Height-world.Slack {
			continue
		}
		if by&jumping != 0 {
			climb = z + play.JumpHeight
		}
		n.world.Slide(&body, to.Sub(from), climb, n.obstacles, -1)
		if body.Center.Sub(to).Length() < 0.5 {
			return n.world.Room(body).Floor, by, true
		}
	}
	return 0, 0, false
}

// walksFrom returns the edges to the points around a spot.
func (n *navGraph) walksFrom(s *spot) []edge {
	if s.walked {
		return s.walks
	}
	s.walked, s.walks = true, make([]edge, 0, 8)
	for _, to := range s.block() {
		if to == s.point || n.isInWall(to) {
			continue
		}
		if z, by, ok := n.slide(s.place(), s.z, to.place()); ok {
			s.walks = append(s.walks, edge{to, z, by})
		}
	}
	return s.walks
}

// isInWall is a quick test that spares most of the slides that would fail.
func (n *navGraph) isInWall(p point) bool {
	return n.world.IsSolid(p.place().Cell()) || n.world.IsSolid(p.place().Sub(dda.Vec{X: 1, Y: 1}).Cell())
}

// spotUnder returns one that the player can step straight to, or nil.
func (n *navGraph) spotUnder(p *play.Player) (best *spot) {
	least := math.Inf(1)
	for _, to := range pointNear(p.Center).block() {
		if z, by, ok := n.slide(p.Center, p.Z, to.place()); ok && by&jumping == 0 {
			if off := to.place().Sub(p.Center).Length() + 2*math.Abs(z-p.Z); off < least {
				best, least = n.spotAt(to, z), off
			}
		}
	}
	return best
}

// isShut reports whether a spot is in a door or a secret wall that the player cannot open.
func (n *navGraph) isShut(s *spot) bool {
	if s.gate == nil {
		return false
	}
	for i := range n.game.Doors {
		if d := &n.game.Doors[i]; d.Place == s.floor && d.Held != play.Free {
			return d.Held == play.HeldShut
		}
	}
	return s.gate.Locked || !n.game.Player.Keys.Has(s.gate.Key)
}
