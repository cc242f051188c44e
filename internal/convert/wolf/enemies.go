package wolf

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// An enemy is one of the game's, and how it differs from the nearest stock kind.
type enemy struct {
	name, nearest string
	// number is its object. A soldier has eight from there: standing and then on patrol, each facing east, north, west and
	// south. It has those again, a skillStep further on, for each of the two harder skills.
	number, skillStep int
	// sprite is its first, counted from the guard's.
	sprite int
	poses

	hitPoints int
	speed     float64
	// boss is its name over the bar. At its end it leaves the gold key, ends the level or becomes another.
	boss         string
	hasKey, ends bool
	becomes      string
}

// poses are an enemy's sprites, counted from its first. Those for standing and walking have its facings after them.
type poses struct {
	facings                 int
	walk, attack, pain, die []int
}

// deadGuardSprite counts from the guard's first.
const deadGuardSprite = 45

// firstEnemySprite follows the statics', of which Spear of Destiny has four more.
func (g *game) firstEnemySprite() int {
	if g.isSpear {
		return 54
	}
	return 50
}

func (g *game) enemies() []enemy {
	soldier := func(attack []int, die ...int) poses { return poses{8, []int{8, 16, 24, 32}, attack, []int{40}, die} }
	dog := poses{8, []int{0, 8, 16, 24}, []int{36, 37, 38}, nil, []int{32, 33, 34, 35}}
	boss := func(attack []int, die ...int) poses { return poses{1, []int{0, 1, 2, 3}, attack, nil, die} }
	gunner, thrower, heavy := boss([]int{4, 5, 6}, 8, 9, 10, 7), boss([]int{4, 5}, 6, 7, 8, 9), boss([]int{4, 5, 6, 7}, 8, 9, 10, 11)
	ghost := poses{facings: 1, walk: []int{0, 1}}

	all := []enemy{
		{name: "guard", nearest: "guard", number: 108, skillStep: 36, poses: soldier([]int{46, 47, 48}, 41, 42, 43, 45)},
		{name: "hound", nearest: "hound", number: 134, skillStep: 36, sprite: 49, poses: dog},
		{name: "ss", nearest: "guard", number: 126, skillStep: 36, sprite: 88, poses: soldier([]int{46, 47, 48}, 41, 42, 43, 45), hitPoints: 100},
		{name: "mutant", nearest: "guard", number: 216, skillStep: 18, sprite: 137, poses: soldier([]int{47, 48, 49, 50}, 41, 42, 43, 45, 46), hitPoints: 55},
		{name: "officer", nearest: "guard", number: 116, skillStep: 36, sprite: 188, poses: soldier([]int{47, 48, 49}, 41, 42, 43, 45, 46), hitPoints: 50, speed: 2.4},
	}
	if g.isSpear {
		return append(all,
			enemy{name: "trans", nearest: "guard", number: 125, sprite: 272, poses: gunner, hitPoints: 950, boss: "Trans Grosse", hasKey: true},
			enemy{name: "wilhelm", nearest: "mage", number: 143, sprite: 283, poses: heavy, hitPoints: 1050, boss: "Barnacle Wilhelm", hasKey: true},
			enemy{name: "ubermutant", nearest: "guard", number: 142, sprite: 295, poses: boss([]int{4, 5, 6, 7}, 8, 9, 10, 11, 12), hitPoints: 1150, boss: "Ubermutant", hasKey: true},
			enemy{name: "death-knight", nearest: "mage", number: 161, sprite: 308, poses: boss([]int{4, 5, 6, 7}, 8, 9, 10, 11, 12, 13, 14), hitPoints: 1350, boss: "Death Knight", hasKey: true},
			enemy{name: "spectre", nearest: "flyer", number: 106, sprite: 323, poses: boss(nil, 4, 5, 6, 7)},
			enemy{name: "angel", nearest: "mage", number: 107, sprite: 331, poses: boss([]int{4, 5}, 8, 9, 10, 11, 12, 13, 14, 15), hitPoints: 1550, boss: "Angel of Death", ends: true},
		)
	}
	return append(all,
		enemy{name: "red-ghost", nearest: "flyer", number: 224, sprite: 238, poses: ghost},
		enemy{name: "pink-ghost", nearest: "flyer", number: 226, sprite: 240, poses: ghost},
		enemy{name: "orange-ghost", nearest: "flyer", number: 225, sprite: 242, poses: ghost},
		enemy{name: "blue-ghost", nearest: "flyer", number: 227, sprite: 244, poses: ghost},
		enemy{name: "hans", nearest: "guard", number: 214, sprite: 246, poses: gunner, hitPoints: 950, boss: "Hans Grosse", hasKey: true},
		enemy{name: "schabbs", nearest: "mage", number: 196, sprite: 257, poses: thrower, hitPoints: 950, boss: "Doctor Schabbs", ends: true},
		enemy{name: "fake-hitler", nearest: "mage", number: 160, sprite: 271, poses: boss([]int{4}, 7, 8, 9, 10, 11, 12), hitPoints: 300},
		enemy{name: "armoured-hitler", nearest: "guard", number: 178, sprite: 284, poses: gunner, hitPoints: 950, boss: "Hitler", ends: true, becomes: "hitler"},
		enemy{name: "hitler", nearest: "guard", sprite: 295, poses: boss([]int{4, 5, 6}, 8, 9, 10, 11, 12, 13, 14, 7), hitPoints: 700, speed: 2.4, boss: "Hitler"},
		enemy{name: "giftmacher", nearest: "mage", number: 215, sprite: 310, poses: thrower, hitPoints: 950, boss: "Otto Giftmacher", ends: true},
		enemy{name: "gretel", nearest: "guard", number: 197, sprite: 335, poses: gunner, hitPoints: 950, boss: "Gretel Grosse", hasKey: true},
		enemy{name: "fettgesicht", nearest: "mage", number: 179, sprite: 346, poses: heavy, hitPoints: 950, boss: "General Fettgesicht", ends: true},
	)
}

// enemy returns the object with a number, if it is an enemy. Those of the harder skills have signs of their own, by which
// the user can leave them out.
func (m *mapReader) enemy(number int) (object, bool) {
	for _, e := range m.enemies() {
		if e.skillStep == 0 && e.number == number {
			o := object{name: e.name, Meaning: thing(m.enemyKind(e, false)), angle: leftTurns(6)}
			if e.ends {
				o.endsOn = level.OnKilled
			}
			return o, true
		}
		for skill, ending := range []string{"", "-medium", "-hard"} {
			if i := number - e.number - skill*e.skillStep; e.skillStep != 0 && 0 <= i && i < 8 {
				kind := m.enemyKind(e, i >= 4)
				return object{name: kind + ending, Meaning: thing(kind), angle: leftTurns(i % 4 * 2)}, true
			}
		}
	}
	return object{}, false
}

// enemyKind gives the level an enemy's kind, and returns its name.
func (m *mapReader) enemyKind(e enemy, patrols bool) string {
	stock := stockKind(e.nearest)
	kind, name, picture := stock, e.name, m.enemyTextures(e)
	kind.HitPoints, kind.Speed = cmp.Or(e.hitPoints, kind.HitPoints), cmp.Or(e.speed, kind.Speed)
	kind.Boss, kind.Becomes = e.boss, e.becomes
	kind.Patrols = patrols
	if patrols {
		name += "-patrol"
	}
	if e.boss != "" {
		kind.Scale, kind.Reload, kind.Drops = 1, kind.Reload/3, ""
	}
	if e.hasKey {
		kind.Key = level.GoldKey
		m.object(goldKey) // For its picture.
	}
	if kind.Drops != "" {
		kind.Drops = m.static(droppedClip, clip).Kind
	}
	for _, next := range m.enemies() {
		if next.name == e.becomes {
			m.enemyKind(next, false)
		}
	}
	if picture != "" || name != stock.Name {
		m.define(name, kind, picture)
	}
	return name
}

// enemyTextures adds all of an enemy's poses to the pack, and returns the name of the one that it stands in, or "".
func (m *mapReader) enemyTextures(e enemy) string {
	add := func(ending string, facings int, sprites ...int) string {
		if len(sprites) == 0 {
			return ""
		}
		frames := make([]int, len(sprites))
		for i, sprite := range sprites {
			frames[i] = m.firstEnemySprite() + e.sprite + sprite
		}
		return m.spriteTexture(e.name+ending, facings, frames...)
	}
	standing := add("", e.facings, 0)
	if standing != "" {
		add(texture.Walk, e.facings, e.walk...)
		add(texture.Attack, 1, e.attack...)
		add(texture.Pain, 1, e.pain...)
		add(texture.Die, 1, e.die...)
	}
	return standing
}
