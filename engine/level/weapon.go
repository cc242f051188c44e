package level

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/texture"
)

// A Weapon is one row of the table of weapons. The player and the enemies use the same ones.
type Weapon struct {
	Name string
	// Damage is that of each pellet.
	Damage int
	// Sprite is its picture in the player's hand.
	Sprite string
	// Reload is the seconds between two shots, and Reach how far one goes.
	Reload, Reach float64
	// Melee makes it a blow, which has no flash and wakes nobody.
	Melee bool
	// Its Pellets fan out over Spread degrees.
	Pellets int
	Spread  float64

	// Projectile is the picture of a shot that flies, Scale high, at Speed tiles a second, shedding Light.
	Projectile   string
	Speed, Scale float64
	Light        texture.Color
	// Blast is how far round its landing a shot does harm, and Impact the picture that shows there.
	Blast  float64
	Impact string

	// Ammo is what a shot takes one of, or empty. The weapon comes with Rounds of it, and up to MaxAmmo can be carried.
	Ammo            string
	Rounds, MaxAmmo int
	// Empty is the weapon that stands in for it when nothing is left to fire.
	Empty string

	Sound, ImpactSound string

	origin
}

// The limits of a weapon.
const (
	MaxPellets         = 64
	MaxBlast           = 16
	MaxProjectileSpeed = 100
)

const (
	// DefaultAmmo is what the stock gun fires, and what an item gives that does not say.
	DefaultAmmo = "bullets"
	// DefaultMaxAmmo is how much of an ammunition can be carried if no weapon says.
	DefaultMaxAmmo = 99
	// Explosion is the stock picture, and the stock sound, of a blast.
	Explosion = "explosion"
)

var weaponKeys = keys[Weapon]{
	required(text("name", func(w *Weapon) *string { return &w.Name })),
	required(number("damage", 0, MaxAmount, func(w *Weapon) *int { return &w.Damage })).initially(15).about("Damage", "Of each pellet"),
	picture("sprite", texture.Weapon, func(w *Weapon) *string { return &w.Sprite }).orElse("gun, or that of the weapon it replaces").
		about("Sprite", "In the player's hand. A shot shows this name with -fire"),
	omitZero(number("reload", MinLength, MaxReload, func(w *Weapon) *float64 { return &w.Reload })).by(0.05, "seconds").orElse(0.3).
		about("Reload", "The time between shots"),
	omitZero(length("reach", MinLength, MaxReach, func(w *Weapon) *float64 { return &w.Reach })).orElse("64, or 1.2 for a blow"),
	flag("melee", func(w *Weapon) *bool { return &w.Melee }).about("Melee", "A blow, which has no flash and wakes nobody"),
	omitZero(number("pellets", 1, MaxPellets, func(w *Weapon) *int { return &w.Pellets })).orElse(1).about("Pellets", "How many go off in one shot"),
	number("spread", 0, 360, func(w *Weapon) *float64 { return &w.Spread }).by(1, "degrees").about("Spread", "The width of the fan that they stray in"),
	length("blast", 0, MaxBlast, func(w *Weapon) *float64 { return &w.Blast }).about("Blast", "How far round its landing a shot does harm"),
	picture("impact", texture.Effect, func(w *Weapon) *string { return &w.Impact }).orElse("spark, or explosion for a blast").
		about("Impact", "Shown where a shot lands"),

	picture("projectile", texture.Effect, func(w *Weapon) *string { return &w.Projectile }).in("Projectile").orElse("Lands at once").
		about("Projectile", "The picture of a shot that flies"),
	inFlight(omitZero(number("speed", MinLength, MaxProjectileSpeed, func(w *Weapon) *float64 { return &w.Speed }))).by(0.5, "tiles/s").orElse(8),
	inFlight(omitZero(length("scale", MinLength, MaxScale, func(w *Weapon) *float64 { return &w.Scale }))).orElse(0.3).about("Height", "Of its picture"),
	inFlight(color("light", func(w *Weapon) *texture.Color { return &w.Light })).initially(texture.RGB(0xa0, 0x60, 0x20)).
		about("Light", "What it sheds as it flies. Black is none"),

	reference("ammo", ToAmmo, func(w *Weapon) *string { return &w.Ammo }).defining().in("Ammunition").orElse("Firing costs nothing").
		about("Ammo", "Any name. A shot takes one"),
	number("rounds", 0, MaxAmount, func(w *Weapon) *int { return &w.Rounds }).in("Ammunition").needs("ammo").about("Rounds", "How much the weapon comes with"),
	omitZero(number("max_ammo", 1, MaxAmount, func(w *Weapon) *int { return &w.MaxAmmo })).in("Ammunition").needs("ammo").orElse(DefaultMaxAmmo).
		about("Most", "How much can be carried"),
	weaponName("empty", func(w *Weapon) *string { return &w.Empty }).in("Ammunition").needs("ammo").orElse("strike").
		about("When empty", "The weapon that stands in when nothing is left to fire"),

	sound("sound", func(w *Weapon) *string { return &w.Sound }).in("Sounds").orElse("The usual"),
	sound("impact_sound", func(w *Weapon) *string { return &w.ImpactSound }).in("Sounds").orElse("None, or explosion for a blast"),
}

func inFlight(k key[Weapon]) key[Weapon] { return k.in("Projectile").needs("projectile") }

// withDefaults fills in what a weapon leaves out.
func (w Weapon) withDefaults() Weapon {
	if w.Melee {
		w.Reach = cmp.Or(w.Reach, 1.2)
	}
	if w.Blast > 0 {
		w.Impact, w.ImpactSound = cmp.Or(w.Impact, Explosion), cmp.Or(w.ImpactSound, Explosion)
	}
	if w.Ammo != "" {
		w.MaxAmmo, w.Empty = cmp.Or(w.MaxAmmo, max(DefaultMaxAmmo, w.Rounds)), cmp.Or(w.Empty, "strike")
	}
	w.Sprite, w.Impact = cmp.Or(w.Sprite, "gun"), cmp.Or(w.Impact, "spark")
	w.Reload = cmp.Or(w.Reload, 0.3)
	w.Reach = cmp.Or(w.Reach, 64)
	w.Pellets = cmp.Or(w.Pellets, 1)
	w.Speed, w.Scale = cmp.Or(w.Speed, 8), cmp.Or(w.Scale, 0.3)
	return w
}

// Pictures returns the textures that the weapon and its shots show, by their main names.
func (w Weapon) Pictures() []texture.Use {
	uses := []texture.Use{{Name: w.Sprite, Role: texture.Weapon}}
	for _, name := range nonEmpty(w.Projectile, w.Impact) {
		uses = append(uses, texture.Use{Name: name, Role: texture.Effect})
	}
	return uses
}

// Sounds returns the sounds of its own that the weapon makes.
func (w Weapon) Sounds() []string { return nonEmpty(w.Sound, w.ImpactSound) }
