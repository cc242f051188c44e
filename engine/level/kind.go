package level

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/texture"
)

// A Kind is one row of the table of things: how such a thing looks and what it does in the game.
type Kind struct {
	Name   string
	Sprite string
	// Scale is the sprite's height, and Z how far it is raised above the floor.
	Scale, Z float64
	Solid    bool
	// Unseen makes it a mere place, which only an editor shows.
	Unseen bool

	// What picking it up gives, and sounds like. An enemy leaves its Key when it dies, and attacks with its Weapon.
	Key                    Key
	Health, Ammo, Treasure int
	AmmoKind, Weapon       string
	Sound                  string

	// HitPoints makes it an enemy, which walks at Speed tiles a second and does Damage from up to Reach tiles away,
	// once in Reload seconds.
	HitPoints, Damage    int
	Speed, Reach, Reload float64
	// Shoots is whether it fires rather than bites, or nil to go by its Reach.
	Shoots                   *bool
	Patrols, Flies, Harmless bool
	// Boss is the name over its bar.
	Boss string

	// Breaks makes a thing with hit points a decoration, and no enemy.
	Breaks bool
	// At its end it does its Damage as far as Blast, leaves a thing of the kind Drops, and Becomes another.
	Blast          float64
	Drops, Becomes string

	AlertSound, AttackSound, PainSound, DieSound string

	origin
}

var kindKeys = keys[Kind]{
	required(text("name", func(k *Kind) *string { return &k.Name })),
	picture("sprite", texture.Decoration, func(k *Kind) *string { return &k.Sprite }).orElse("Its name").
		about("Sprite", "An enemy also shows this name with -walk, -attack, -pain and -die"),
	omitZero(length("scale", MinLength, MaxScale, func(k *Kind) *float64 { return &k.Scale })).orElse(1).
		about("Height", "The width follows the picture's proportions"),
	length("z", -MaxHeight, MaxHeight, func(k *Kind) *float64 { return &k.Z }).about("Raised by", "Above the floor"),
	flag("solid", func(k *Kind) *bool { return &k.Solid }).when((*Kind).isDecoration).about("Solid", "Whether it blocks the way"),
	flag("unseen", func(k *Kind) *bool { return &k.Unseen }).when((*Kind).isDecoration).
		about("Unseen", "Only marks a place: to teleport to, or where a patrol turns"),
	number("hit_points", 0, MaxAmount, func(k *Kind) *int { return &k.HitPoints }).by(5, "").
		about("Hit points", "Makes it an enemy, or a decoration that breaks"),

	keyName("key", func(k *Kind) *Key { return &k.Key }).in("Gives").about("Key", "An enemy leaves it when it dies"),
	weaponName("weapon", func(k *Kind) *string { return &k.Weapon }).about("Weapon", "An enemy attacks with it, and an item gives it"),
	gift("health", func(k *Kind) *int { return &k.Health }),
	gift("treasure", func(k *Kind) *int { return &k.Treasure }),
	gift("ammo", func(k *Kind) *int { return &k.Ammo }),
	reference("ammo_kind", ToAmmo, func(k *Kind) *string { return &k.AmmoKind }).in("Gives").orElse(DefaultAmmo).
		when(func(k *Kind) bool { return k.IsItem() && k.Ammo > 0 }).about("Kind of ammo", "As a weapon's ammo names it"),
	sound("sound", func(k *Kind) *string { return &k.Sound }).in("Gives").orElse("The usual").
		when((*Kind).IsItem).about("Sound", "Of picking it up"),

	forEnemies(number("speed", 0, MaxSpeed, func(k *Kind) *float64 { return &k.Speed })).by(0.1, "tiles/s"),
	number("damage", 0, MaxAmount, func(k *Kind) *int { return &k.Damage }).in("Enemy").
		when(func(k *Kind) bool { return k.IsEnemy() && k.Weapon == "" || k.Blast > 0 }).
		about("Damage", "Of its attack if it has no weapon, and of its blast"),
	forEnemies(omitZero(length("reach", MinLength, MaxReach, func(k *Kind) *float64 { return &k.Reach }))).orElse("1, or its weapon's").
		about("Reach", "How far away it attacks from"),
	forEnemies(omitZero(number("reload", MinLength, MaxReload, func(k *Kind) *float64 { return &k.Reload }))).by(0.1, "seconds").
		orElse("1, or its weapon's").about("Reload", "The time between attacks"),
	forEnemies(optionalFlag("shoots", func(k *Kind) **bool { return &k.Shoots })).orElse("If its reach is over 2").
		when(func(k *Kind) bool { return k.IsEnemy() && k.Weapon == "" }).about("Shoots", "A shot flashes and may miss, and a bite does not"),
	forEnemies(flag("patrols", func(k *Kind) *bool { return &k.Patrols })).
		about("Patrols", "Walks to and fro until it is alerted, and turns the way that a marker faces"),
	forEnemies(flag("flies", func(k *Kind) *bool { return &k.Flies })).about("Flies", "Crosses pits and rises to other storeys"),
	forEnemies(flag("harmless", func(k *Kind) *bool { return &k.Harmless })).about("Harmless", "Never attacks, and flees when hurt"),
	forEnemies(text("boss", func(k *Kind) *string { return &k.Boss })).about("Boss", "A name, to show over a bar of its hit points"),

	atTheEnd(flag("breaks", func(k *Kind) *bool { return &k.Breaks })).about("Breaks", "It is a decoration, and no enemy"),
	atTheEnd(length("blast", 0, MaxBlast, func(k *Kind) *float64 { return &k.Blast })).about("Blast", "It explodes, and does its damage this far"),
	atTheEnd(kindName("drops", func(k *Kind) *string { return &k.Drops })).about("Drops", "What it leaves behind"),
	atTheEnd(kindName("becomes", func(k *Kind) *string { return &k.Becomes })).about("Becomes", "What it turns into: a boss's next phase, or debris"),

	voice("alert_sound", func(k *Kind) *string { return &k.AlertSound }),
	voice("attack_sound", func(k *Kind) *string { return &k.AttackSound }),
	voice("pain_sound", func(k *Kind) *string { return &k.PainSound }),
	voice("die_sound", func(k *Kind) *string { return &k.DieSound }),
}

func gift(name string, at func(*Kind) *int) key[Kind] {
	return number(name, 0, MaxAmount, at).in("Gives").when(func(k *Kind) bool { return k.HitPoints == 0 })
}

func forEnemies(k key[Kind]) key[Kind] { return k.in("Enemy").when((*Kind).IsEnemy) }

func atTheEnd(k key[Kind]) key[Kind] { return k.in("At its end").needs("hit_points") }

func voice(name string, at func(*Kind) *string) key[Kind] {
	return sound(name, at).in("Sounds").orElse("The usual").needs("hit_points")
}

// IsItem reports whether the player picks such a thing up.
func (k Kind) IsItem() bool {
	return k.HitPoints == 0 && (k.Key != NoKey || k.Weapon != "" || k.Health > 0 || k.Ammo > 0 || k.Treasure > 0)
}

// IsEnemy reports whether such a thing is alive. It fights, unless it is Harmless.
func (k Kind) IsEnemy() bool { return k.HitPoints > 0 && !k.Breaks }

func (k *Kind) isDecoration() bool { return !k.IsEnemy() && !k.IsItem() }

// IsObstacle reports whether such a thing stands in the way, and never moves.
func (k Kind) IsObstacle() bool { return k.Solid && k.isDecoration() }

// withDefaults fills in what a kind leaves out, given the weapon that it names, if any.
func (k Kind) withDefaults(weapon Weapon) Kind {
	const (
		armsLength   = 2
		farthestShot = 10
		usualDrop    = "spare-ammo"
	)
	k.Sprite, k.Scale = cmp.Or(k.Sprite, k.Name), cmp.Or(k.Scale, 1)
	if k.Ammo > 0 {
		k.AmmoKind = cmp.Or(k.AmmoKind, weapon.Ammo, DefaultAmmo)
	}
	if !k.IsEnemy() {
		return k
	}
	k.Reach = cmp.Or(k.Reach, min(weapon.Reach, farthestShot), 1)
	k.Reload = cmp.Or(k.Reload, max(weapon.Reload, 1))
	if k.Shoots == nil && k.Weapon == "" && k.Reach > armsLength {
		k.Shoots, k.Drops = new(true), cmp.Or(k.Drops, usualDrop)
	}
	return k
}

// Pictures returns the textures that such a thing shows, by their main names.
func (k Kind) Pictures() (uses []texture.Use) {
	switch {
	case k.Unseen:
	case k.IsEnemy():
		uses = append(uses, texture.Use{Name: k.Sprite, Role: texture.Enemy})
	default:
		uses = append(uses, texture.Use{Name: k.Sprite, Role: texture.Decoration})
	}
	if k.Blast > 0 {
		uses = append(uses, texture.Use{Name: Explosion, Role: texture.Effect})
	}
	return uses
}

// Sounds returns the sounds of its own that such a thing makes.
func (k Kind) Sounds() []string {
	return nonEmpty(k.Sound, k.AlertSound, k.AttackSound, k.PainSound, k.DieSound)
}

// nonEmpty leaves out the names that are empty.
func nonEmpty(names ...string) (kept []string) {
	for _, name := range names {
		if name != "" {
			kept = append(kept, name)
		}
	}
	return kept
}
