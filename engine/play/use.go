package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A Target is something that the player can use.
type Target struct {
	Kind TargetKind
	world.Place
	// Key is what a LockedDoor needs.
	Key level.Key
	// Face is the side of a PushWall that the player is on.
	Face dda.Face
	// Tag is set if a trigger waits for the target to be used, whatever its Kind. Prompt is that trigger's, if it has one.
	Tag, Prompt string
}

// A TargetKind says what using a target does.
type TargetKind uint8

// The kinds of target.
const (
	NoTarget TargetKind = iota
	ShutDoor
	// LockedDoor needs a key that the player does not have.
	LockedDoor
	PushWall
	// Usable does nothing but set off a trigger, as a lever does.
	Usable
	// SealedDoor is one that only an action opens.
	SealedDoor
)

// facing returns what is in reach in front of the player. A thing or a decal comes before what is behind it, and a
// floor last of all.
func (g *Game) facing() Target {
	p := &g.Player
	ray := dda.Ray{Origin: p.Center, Dir: dda.Heading(p.Angle)}
	if tag, at := g.objectFaced(ray); tag != "" {
		return Target{Kind: Usable, Place: world.Place{Cell: at.Cell(), Storey: p.Storey}, Tag: tag, Prompt: g.promptFor(tag)}
	}
	var few [8]Touch
	touches := Feel(few[:0], g.World, ray, p.eyeZ(), UseReach)
	for i := len(touches) - 1; i >= 0; i-- {
		if t := g.targetOf(&touches[i]); t.Kind != NoTarget {
			return t
		}
	}
	return Target{}
}

func (g *Game) targetOf(touch *Touch) Target {
	w, t := g.World, Target{Place: touch.Place, Face: touch.Face}
	tile, d := g.firstTile(t.Place), g.doorAt(t.Place)
	tag, sealed := tile.Tag, tile.Locked || d != nil && d.Held == HeldShut
	switch {
	case touch.Surface == world.Floor:
		if own := tileOf(w, &touch.Space.Floor); own == nil || own.Door != "" || own.Push {
			tag = ""
		}
	case touch.Surface == world.Wall:
		if w.IsPushWall(t.Place) && !sealed && d == nil {
			t.Kind = PushWall
		}
	case touch.Segment != dda.NoSegment:
		tag = w.Level.Segments[touch.Segment].Tag
	case !w.IsDoor(t.Place) || g.isOpening(d):
	case sealed:
		t.Kind = SealedDoor
	case !g.Player.Keys.Has(tile.Key):
		t.Kind, t.Key = LockedDoor, tile.Key
	default:
		t.Kind = ShutDoor
	}
	if g.awaits(level.OnUse, tag) {
		t.Tag, t.Prompt = tag, g.promptFor(tag)
		if t.Kind == NoTarget || t.Kind == SealedDoor {
			t.Kind = Usable
		}
	}
	return t
}

// objectFaced returns the tag and the place of the nearest thing or decal ahead that a trigger waits to have used.
func (g *Game) objectFaced(ray dda.Ray) (tag string, at dda.Vec) {
	if !g.hasUses {
		return "", at
	}
	const halfWidth, armsHeight = 0.4 * dda.TileSize, dda.TileSize
	eye, nearest := g.Player.eyeZ(), UseReach
	consider := func(its string, p dda.Vec, low, high, half float64) {
		to := p.Sub(ray.Origin)
		if distance := ray.Dir.Dot(to); distance > 0 && distance <= nearest && math.Abs(ray.Dir.Cross(to)) <= max(half, halfWidth) &&
			low <= eye+armsHeight && high >= eye-armsHeight && g.awaits(level.OnUse, its) && CanTouch(g.World, ray.Origin, eye, p, low) {
			tag, at, nearest = its, p, distance
		}
	}
	around := world.Disc{Center: ray.At(UseReach / 2), Radius: UseReach/2 + halfWidth}
	g.nearby = g.things.Touching(g.nearby[:0], around)
	for _, id := range g.nearby {
		if e := g.entity(ID(id)); !e.Hidden {
			consider(g.TagOf(e.id), e.Center, e.foot(), e.foot()+e.tallness(), 0)
		}
	}
	g.nearby = g.decals.Touching(g.nearby[:0], around)
	for _, id := range g.nearby {
		if d := &g.World.Decals()[id]; !d.Hidden {
			p := d.Center
			if !d.OnFloor {
				p = p.Add(d.Face.Normal())
			}
			consider(d.Spec.Tag, p, d.Z, d.Z, g.decals.Body(id).Radius)
		}
	}
	return tag, at
}

func (g *Game) use(t Target) {
	switch t.Kind {
	case ShutDoor:
		g.openDoor(t.Place)
	case LockedDoor, SealedDoor:
		g.emit(Event{Kind: DoorLocked, At: t.Center(), Key: t.Key})
	case PushWall:
		g.push(g.listDoor(t.Place), t.Face)
	}
	if t.Tag != "" {
		g.emit(Event{Kind: Used, At: t.Center(), Name: t.Tag})
		g.raise(level.OnUse, t.Tag)
	}
}
