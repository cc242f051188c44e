package bot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// A goal is what a task asks for.
type goal string

// The goals. The first three are done to a tile's cells.
const (
	leave goal = "leave"
	enter goal = "enter"
	ride  goal = "ride"
	take  goal = "take"
	use   goal = "use"
	shoot goal = "shoot"
	kill  goal = "kill"
)

// A taskKey tells one task from another, from each plan to the next.
type taskKey struct {
	goal   goal
	tag    string
	entity play.ID
	// site tells apart the places that bear one tag, such as two lifts.
	site int
	// aboard, unless it is empty, is the tag of a lift to be on meanwhile.
	aboard string
}

// A task is something that may bring the exit nearer.
type task struct {
	taskKey
	// targets are what can be used, shot or taken for it, and target the one that was chosen.
	targets []target
	target  target
	// bias is in tiles, and makes it seem so much farther away.
	bias float64
	// firesTrigger marks one that may set off a trigger, and isSupply one that is only for health or ammunition.
	firesTrigger, isSupply bool
}

func (t *task) String() string {
	if t == nil {
		return "with nothing left to try"
	}
	at := t.target.at.Scale(1.0 / dda.TileSize)
	return fmt.Sprintf("trying to %s at %.1f, %.1f", strings.TrimSpace(string(t.goal)+" "+t.tag), at.X, at.Y)
}

// A target is a thing or a decal, or else a tile's cell or a segment.
type target struct {
	at        dda.Vec
	z, height float64
	place     *world.Place
	segment   dda.SegmentID
	site      int
}

// tasks is what the bot knows of a level's wiring, and what it has tried.
type tasks struct {
	game *play.Game
	// fixtures has the cells, segments and decals that bear each tag.
	fixtures map[string][]target
	// sites numbers the tagged cells, alike for those with one tag that adjoin.
	sites map[world.Place]int
	// teleports has the tags of the cells that take the player elsewhere.
	teleports map[string]bool
	tries     map[taskKey]int
	// failedFrom has the points from which each was tried to no avail.
	failedFrom map[taskKey][]point
}

func newTasks(g *play.Game) tasks {
	ts := tasks{game: g, fixtures: map[string][]target{}, sites: map[world.Place]int{}, teleports: map[string]bool{}, tries: map[taskKey]int{}, failedFrom: map[taskKey][]point{}}
	l := g.World.Level
	for at, id := range g.World.PlacesOf(func(t *level.Tile) bool { return t.Tag != "" }) {
		tile := &l.Tiles[id]
		ts.markSite(at, tile.Tag, len(ts.sites)+1)
		z := (l.StoreyZ(at.Storey) + tile.FloorHeight + 0.5) * dda.TileSize
		ts.fixtures[tile.Tag] = append(ts.fixtures[tile.Tag], target{at: at.Center(), z: z, place: &at, segment: dda.NoSegment, site: ts.sites[at]})
	}
	for i, s := range g.World.Grid.Segments() {
		if spec := &l.Segments[i]; spec.Tag != "" {
			middle := s.From.Add(s.Span().Scale(0.5))
			z := g.World.FloorOn(middle, spec.Storey) + play.StepHeight
			ts.fixtures[spec.Tag] = append(ts.fixtures[spec.Tag], target{at: middle, z: z, segment: dda.SegmentID(i)})
		}
	}
	for _, d := range g.World.Decals() {
		if at := d.Center; d.Spec.Tag != "" {
			if !d.OnFloor {
				at = at.Add(d.Face.Normal())
			}
			ts.fixtures[d.Spec.Tag] = append(ts.fixtures[d.Spec.Tag], target{at: at, z: d.Z + 1, segment: dda.NoSegment})
		}
	}
	return ts
}

func (ts *tasks) markSite(at world.Place, tag string, site int) {
	l := ts.game.World.Level
	if !l.Map.Contains(at.X, at.Y) || ts.sites[at] != 0 {
		return
	}
	if id, has := l.TileOn(at.Storey, at.X, at.Y); has && l.Tiles[id].Tag == tag {
		ts.sites[at] = site
		for face := range dda.Faces {
			ts.markSite(world.Place{Cell: at.Beyond(face), Storey: at.Storey}, tag, site)
		}
	}
}

// tagsOf returns what the actions with some verb act on.
func tagsOf(actions []level.Action, verb string) (tags []string) {
	for _, a := range actions {
		if a.Verb != nil && a.Verb.Name() == verb {
			tags = append(tags, a.Text(verb))
		}
	}
	return tags
}

// isWorthwhile reports whether a trigger would fire now, and do more than be seen, heard or felt.
func (ts *tasks) isWorthwhile(i int) bool {
	matters := func(a level.Action) bool {
		return a.Verb != nil && !slices.Contains([]string{"say", "sound", "music", "picture", "wait", "hurt"}, a.Verb.Name())
	}
	return ts.game.IsReady(i) && slices.ContainsFunc(ts.game.World.Level.Triggers[i].Do, matters)
}

// list returns all that there is to do at present.
func (ts *tasks) list() []*task {
	list, wanted := []*task{{taskKey: taskKey{goal: leave}}}, map[string]bool{}
	add := func(aim goal, tag, aboard string, bias float64) {
		made := len(list)
		for _, t := range ts.bearers(tag) {
			key := taskKey{goal: aim, tag: tag, site: t.site, aboard: aboard}
			switch i := slices.IndexFunc(list, func(old *task) bool { return old.taskKey == key }); {
			case i < 0:
				list = append(list, &task{taskKey: key, targets: []target{t}, bias: bias, firesTrigger: true})
			case i >= made:
				list[i].targets = append(list[i].targets, t)
			}
		}
	}
	clear(ts.teleports)
	for i := range ts.game.World.Level.Triggers {
		switch t := &ts.game.World.Level.Triggers[i]; {
		case !ts.isWorthwhile(i):
		case t.On == level.OnEnter, t.On == level.OnLeave:
			add(enter, t.Tag, "", 0)
			ts.teleports[t.Tag] = ts.teleports[t.Tag] || t.On == level.OnEnter && tagsOf(t.Do, "teleport") != nil
		case t.On == level.OnUse, t.On == level.OnShot:
			aim := map[level.Event]goal{level.OnUse: use, level.OnShot: shoot}[t.On]
			for _, lift := range tagsOf(t.Do, "floor") {
				add(aim, t.Tag, lift, 0)
			}
			add(aim, t.Tag, "", 4)
		case t.On == level.OnKilled, t.On == level.OnTaken:
			wanted[t.Tag] = true
		}
	}
	for _, lift := range ts.liftsUnderWay() {
		add(ride, lift, "", 0)
	}
	for id := range play.ID(len(ts.game.Entities)) {
		if own := ts.taskFor(id, wanted[ts.game.TagOf(id)]); own != nil {
			list = append(list, own)
		}
	}
	return list
}

// liftsUnderWay returns the tags of the floors that are moving, or that a running trigger is yet to move.
func (ts *tasks) liftsUnderWay() (tags []string) {
	g := ts.game
	for _, l := range g.Lifts {
		if l.Floor.Z != l.Floor.To {
			tags = append(tags, g.World.Tiles[l.Tile].Spec.Tag)
		}
	}
	for _, run := range g.Runs {
		tags = append(tags, tagsOf(g.World.Level.Triggers[run.Trigger].Do[run.Next:], "floor")...)
	}
	return tags
}

func (ts *tasks) bearers(tag string) []target {
	targets := slices.Clip(ts.fixtures[tag])
	for _, id := range ts.game.Tagged(tag) {
		if ts.game.Entities[id].IsPresent() {
			targets = append(targets, targetOf(ts.game, id))
		}
	}
	return targets
}

func targetOf(g *play.Game, id play.ID) target {
	e, kind := &g.Entities[id], g.KindOf(id)
	if kind.IsEnemy() {
		return target{at: e.Center, z: e.Z + 0.6*e.Height, segment: dda.NoSegment}
	}
	height := kind.Scale * dda.TileSize
	return target{at: e.Center, z: e.Z + kind.Z*dda.TileSize + height/2, height: height, segment: dda.NoSegment}
}

// taskFor returns what there is to do about an entity, or nil. A trigger may want it taken or killed.
func (ts *tasks) taskFor(id play.ID, wanted bool) *task {
	const lastResort = 500
	g, kind := ts.game, ts.game.KindOf(id)
	own := &task{taskKey: taskKey{goal: take, tag: kind.Name, entity: id}, firesTrigger: wanted}
	p, share := &g.Player, 1.0
	switch {
	case !g.Entities[id].IsPresent():
		return nil
	case g.Entities[id].HitPoints > 0:
		own.goal = kill
		if drop, _ := g.Catalog.Find(kind.Drops); !wanted && kind.Key == level.NoKey && drop.Key == level.NoKey && kind.Becomes == "" {
			own.bias = lastResort
			if !kind.IsObstacle() {
				return nil
			}
		}
	case !kind.IsItem():
		return nil
	case wanted, !p.Keys.Has(kind.Key), kind.Weapon != "" && !slices.Contains(p.Weapons, kind.Weapon):
	case kind.Health > 0:
		share, own.isSupply = float64(p.Health)/float64(g.Catalog.Player.Health), true
	case kind.Ammo > 0 && g.Armed():
		share = 1.5 * float64(p.Ammo[kind.AmmoKind]) / float64(g.Catalog.MaxAmmo(kind.AmmoKind))
		own.isSupply = true
	default:
		return nil
	}
	if own.isSupply {
		// The shorter it is, the farther the bot will go for more.
		own.bias = -40 * (0.8 - share)
		if own.bias >= 0 {
			return nil
		}
	}
	own.targets = []target{targetOf(g, id)}
	return own
}
