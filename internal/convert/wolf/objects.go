package wolf

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/entity"
)

// The numbers in the plane of objects, apart from the enemies'.
const (
	firstStart  = 19 // It faces north, and the next three east, south and west.
	firstStatic = 23
	goldKey     = 43
	clip        = 49
	firstTurn   = 90 // A patrol turns east here, and at each of the next seven further to the left.
	pushWall    = 98
	victory     = 99
	deadGuard   = 124
)

// firstStaticSprite is where their sprites begin, in the same order.
const firstStaticSprite = 2

// A static is an item or a decoration.
type static struct {
	// nearest is the stock kind that it looks most like, which also says whether it is in the way and what it gives.
	name, nearest string
	// amount replaces the health, ammunition or treasure of that.
	amount int
}

// droppedClip is what an enemy leaves. It looks like the full one.
var droppedClip = static{name: "clip", nearest: "spare-ammo"}

func (g *game) statics() []static {
	all := []static{
		{"puddle", "debris", 0}, {"oil-drum", "barrel", 0}, {"table-and-chairs", "table", 0}, {"floor-lamp", "brazier", 0},
		{"chandelier", "pendant", 0}, {"hanged-man", "statue", 0}, {"dog-food", "health", 4}, {"column", "column", 0},
		{"tree", "plant", 0}, {"skeleton", "debris", 0}, {"sink", "table", 0}, {"plant", "plant", 0},
		{"urn", "barrel", 0}, {"table", "table", 0}, {"pendant", "pendant", 0}, {"hanging-pans", "pendant", 0},
		{"statue", "statue", 0}, {"cage", "column", 0}, {"caged-skeleton", "column", 0}, {"bones", "debris", 0},
		{"key-gold", "key-gold", 0}, {"key-silver", "key-silver", 0}, {"bed", "table", 0}, {"basket", "debris", 0},
		{"food", "health", 10}, {"health", "health", 0}, {"ammo", "ammo", 0}, {"repeater", "repeater", 0},
		{"chain-gun", "repeater", 0}, {"treasure", "treasure", 0}, {"chalice", "treasure", 500}, {"chest", "treasure", 1000},
		{"crown", "treasure", 5000}, {"extra-life", "health", 100}, {"bloody-bones", "debris", 0}, {"barrel", "barrel", 0},
		{"well", "barrel", 0}, {"dry-well", "barrel", 0}, {"blood", "debris", 0}, {"flag", "statue", 0},
		{"notice", "statue", 0}, {"remains", "debris", 0}, {"more-remains", "debris", 0}, {"last-remains", "debris", 0},
		{"hanging-pots", "pendant", 0}, {"stove", "table", 0}, {"spears", "statue", 0}, {"vines", "pendant", 0},
	}
	if !g.isSpear {
		return append(all, droppedClip)
	}
	all[15], all[40], all[44] = static{"skull-pile", "statue", 0}, static{"red-light", "pendant", 0}, static{"skull-post", "statue", 0}
	return append(all, static{"marble-column", "column", 0}, static{"ammo-box", "ammo", 25}, static{"truck", "statue", 0}, static{"spear", "treasure", 0})
}

// An object is what a number in the plane of objects stands for.
type object struct {
	// name is its sign in the legend.
	name string
	draft.Meaning
	guess string
	angle float64
	// endsOn is the event of such things that ends the level, if any.
	endsOn level.Event
}

func (m *mapReader) readObjects() error {
	var entities []*entity.Entity
	known := map[uint16]object{}
	for i, number := range m.objects {
		if number == 0 || number == pushWall && m.Tiles[m.Map.Cells[i]].Push {
			continue
		}
		o, ok := known[number]
		if !ok {
			o = m.object(int(number))
			known[number] = o
		}
		e := &entity.Entity{Labels: []string{o.name}, Meaning: o.Meaning, Guess: o.guess, Angle: o.angle}
		e.Middle = level.Point{X: float64(i%m.Map.Width) + 0.5, Y: float64(i/m.Map.Width) + 0.5}
		if o.endsOn != "" {
			e.Tag = o.Kind
			m.endOn(o.endsOn, e.Tag)
		}
		entities = append(entities, e)
	}
	m.addWeaponPictures()
	if err := entity.Place(m.Draft, entities); err != nil {
		return err
	}
	if m.Start == nil && m.ChooseStart() {
		m.Warnf(0, "the map has no start, so it may be another game's; the player starts in cell %d,%d", int(m.Start.X), int(m.Start.Y))
	}
	return nil
}

// leftTurns returns the heading that lies some eighths of a turn to the left of east.
func leftTurns(eighths int) float64 { return math.Mod(float64(360-45*eighths), 360) }

func thing(kind string) draft.Meaning { return draft.Meaning{Role: draft.Thing, Kind: kind} }

func (m *mapReader) object(number int) object {
	switch statics := m.statics(); {
	case firstStart <= number && number < firstStatic:
		return object{name: "start", Meaning: draft.Meaning{Role: draft.Start}, angle: float64(270 + 90*(number-firstStart))}
	case firstStatic <= number && number < firstStatic+len(statics):
		return m.static(statics[number-firstStatic], number)
	case firstTurn <= number && number < pushWall:
		return object{name: "turn", Meaning: thing("marker"), angle: leftTurns(number - firstTurn)}
	case number == victory:
		return object{name: "victory", Meaning: draft.Meaning{Role: draft.Exit}}
	case number == deadGuard:
		return m.decorate(static{name: "dead-guard", nearest: "debris"}, m.firstEnemySprite()+deadGuardSprite)
	}
	if o, ok := m.enemy(number); ok {
		return o
	}
	return object{name: fmt.Sprint("object-", number), Meaning: draft.Meaning{Role: draft.Floor}, guess: "the game has no such object, or none that can stand there"}
}

func (m *mapReader) static(s static, number int) object {
	if s == droppedClip {
		number = clip
	}
	o := m.decorate(s, firstStaticSprite+number-firstStatic)
	if s.name == "spear" {
		o.endsOn = level.OnTaken
	}
	return o
}

// decorate returns the object for a static, and gives the level its kind.
func (m *mapReader) decorate(s static, sprite int) object {
	kind, picture := stockKind(s.nearest), m.spriteTexture(s.name, 1, sprite)
	if picture == "" && s.amount == 0 {
		return object{name: s.name, Meaning: thing(s.nearest)}
	}
	for _, amount := range []*int{&kind.Health, &kind.Ammo, &kind.Treasure} {
		if *amount != 0 {
			*amount = cmp.Or(s.amount, *amount)
		}
	}
	m.define(s.name, kind, picture)
	return object{name: s.name, Meaning: thing(s.name)}
}

// stockKind returns a kind as the stock game's file has it, without the defaults.
func stockKind(name string) level.Kind {
	kinds := level.StockGame().Kinds
	kind := kinds[slices.IndexFunc(kinds, func(k level.Kind) bool { return k.Name == name })]
	kind.Sprite = cmp.Or(kind.Sprite, name)
	return kind
}

// define gives the level a kind, once. A picture of VSWAP is as high as a cell, with the thing in its place in it.
func (m *mapReader) define(name string, kind level.Kind, picture string) {
	kind.Name = name
	if picture != "" {
		kind.Sprite, kind.Scale, kind.Z = picture, 1, 0
	}
	if !slices.ContainsFunc(m.Kinds, func(k level.Kind) bool { return k.Name == name }) {
		m.Kinds = append(m.Kinds, kind)
	}
}

// addWeaponPictures gives the pistol and the machine gun their pictures. The last sprites are five for each of four weapons.
func (m *mapReader) addWeaponPictures() {
	if m.art == nil || len(m.art.sprites) < m.firstEnemySprite() {
		return
	}
	fromEnd := map[string]int{"gun": 15, "repeater": 10}
	for _, weapon := range level.StockGame().Weapons {
		if fromEnd[weapon.Name] == 0 {
			continue
		}
		first := len(m.art.sprites) - fromEnd[weapon.Name]
		weapon.Sprite = m.spriteTexture(weapon.Name+"-held", 1, first)
		if weapon.Sprite != "" {
			m.spriteTexture(weapon.Name+"-held"+texture.Fire, 1, first+2, first+3)
			m.Weapons = append(m.Weapons, weapon)
		}
	}
}
