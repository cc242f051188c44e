package export

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
)

// unusedNames returns the pictures and sounds of the stock weapons that nobody in a game can come by. A level asks for
// them all, since it cannot know what the player found in the levels before it.
func unusedNames(scenes []*assets.Scene) map[string]bool {
	unused := map[string]bool{}
	for _, weapon := range level.StockGame().Weapons {
		for _, name := range namesOf(weapon.Pictures(), weapon.Sounds(), weapon.Blast) {
			unused[name] = name != "shot" // Any weapon may fall back on that.
		}
	}
	keep := func(names ...string) {
		for _, name := range names {
			delete(unused, strings.ToLower(assets.PackSound(name)))
		}
	}
	for _, scene := range scenes {
		catalog := scene.Level.Catalog()
		weapons := slices.Clone(catalog.Player.Weapons)
		for _, kind := range scene.Level.Roster(catalog).Kinds {
			weapons = append(weapons, kind.Weapon)
			keep(namesOf(kind.Pictures(), kind.Sounds(), kind.Blast)...)
		}
		for i := 0; i < len(weapons); i++ {
			if weapon, known := catalog.Weapon(weapons[i]); known {
				keep(namesOf(weapon.Pictures(), weapon.Sounds(), weapon.Blast)...)
				if !slices.Contains(weapons, weapon.Empty) {
					weapons = append(weapons, weapon.Empty)
				}
			}
		}
		for m := range scene.Level.Mentions() {
			keep(m.Name)
		}
	}
	for m := range scenes[0].Level.Game.Mentions() {
		if m.Refers == level.ToArtwork || m.Refers == level.ToMusic {
			keep(m.Name)
		}
	}
	return unused
}

// namesOf returns what a weapon or a kind shows and plays.
func namesOf(pictures []texture.Use, sounds []string, blast float64) []string {
	for _, use := range pictures {
		sounds = append(sounds, use.Name)
	}
	if blast > 0 {
		sounds = append(sounds, level.Explosion)
	}
	return sounds
}
