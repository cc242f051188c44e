package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A Sprite is an upright picture that always faces the viewer.
type Sprite struct {
	Position dda.Vec
	// Z is the height of its foot. Its width follows from Height and its picture's proportions.
	Z, Height float64
	Picture   Picture
	// Angle is its heading, which picks among a picture's eight facings.
	Angle float64
	// Since is the World.Time at which its animation began.
	Since float64
	// Bright draws it at full light wherever it is, as befits a flash or a flame.
	Bright bool
	Hidden bool
	// Kind is what it shows, for a plan to mark. It is nil for a spark or the like.
	Kind *level.Kind
}

// Facing returns which of a picture's eight facings shows from a place.
func (s *Sprite) Facing(from dda.Vec) int {
	return int(math.Round((s.Angle-from.Sub(s.Position).Angle())/45)) & 7
}

// A SpriteID is an index into [World.Sprites]. The level's things come first.
type SpriteID int32

// Sprites returns all the sprites. Change them through [World.SetSprite].
func (w *World) Sprites() []Sprite { return w.sprites.all }

// AddSprite adds a sprite, under the ID of a removed one if there is any.
func (w *World) AddSprite(s Sprite) SpriteID {
	id := w.sprites.add()
	w.SetSprite(id, s)
	return id
}

// RemoveSprite takes a sprite away. Its ID shows a hidden one until it is given out again.
func (w *World) RemoveSprite(id SpriteID) { w.sprites.remove(id) }

// SetSprite moves a sprite or changes it.
func (w *World) SetSprite(id SpriteID, s Sprite) { w.sprites.set(id, s) }

// TallestSprite returns a height that no sprite exceeds.
func (w *World) TallestSprite() float64 { return w.sprites.tallest }

// HighestSprite returns a height that no sprite's top is above.
func (w *World) HighestSprite() float64 { return w.sprites.highest }

// SpritesWithin appends the sprites, not hidden, that stand in all the half-planes. It does not visit those far outside.
func (w *World) SpritesWithin(ids []SpriteID, region []HalfPlane) []SpriteID {
	return w.sprites.shown.within(ids, region)
}

func (w *World) readThings() {
	things := w.Level.Things
	w.sprites.resize(len(things))
	if len(things) == 0 {
		return
	}
	// Things that differ only in where they stand share a kind, which is large.
	type variety struct {
		kind, sprite string
		z, scale     float64
		solid        *bool
	}
	catalog, models := w.Level.Catalog(), map[variety]*Sprite{}
	for i := range things {
		thing := &things[i]
		v := variety{thing.Kind, thing.Sprite, thing.Z, thing.Scale, thing.Solid}
		model := models[v]
		if model == nil {
			kind := new(catalog.Resolve(*thing))
			model = &Sprite{Z: kind.Z * dda.TileSize, Height: kind.Scale * dda.TileSize, Picture: w.Picture(kind.Sprite), Hidden: kind.Unseen, Kind: kind}
			models[v] = model
		}
		sprite := *model
		sprite.Position, sprite.Angle = dda.Tiles(thing.X, thing.Y), thing.Angle
		sprite.Z += w.FloorOn(sprite.Position, thing.Storey)
		sprite.Hidden = (sprite.Hidden || thing.Hidden) && !w.Revealed
		w.SetSprite(SpriteID(i), sprite)
	}
}
