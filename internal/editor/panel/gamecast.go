package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (p *GamePage) weapons() roster[level.Weapon] {
	g := p.Project.Game
	return weaponRoster(p.Project.History, &g.Weapons, g.EmptyLevel(), &p.index[weaponPart], func(from, to string) { p.renamed(weaponPart, level.ToWeapon, from, to) })
}

func (p *GamePage) kinds() roster[level.Kind] {
	g := p.Project.Game
	return kindRoster(p.Project.History, &g.Kinds, g.EmptyLevel(), &p.index[kindPart], func(from, to string) { p.renamed(kindPart, level.ToKind, from, to) })
}

func (p *GamePage) renamed(part part, what level.Referent, from, to string) {
	g := p.Project.Game
	switch _, remains := g.Catalog().Weapon(from); {
	case from == "":
		p.part = part
	case to != "":
		p.Project.Renamed(project.Rename{What: what, From: from, To: to})
	case what == level.ToWeapon && !remains:
		g.Player.Weapons = slices.DeleteFunc(g.Player.Weapons, func(name string) bool { return name == from })
	}
}

// AddKind makes a kind like a stock one, with a sprite and a name of its own, and turns to it.
func (p *GamePage) AddKind(like, sprite string) { addLike(p.kinds(), like, sprite) }

// AddWeapon is [GamePage.AddKind] for a weapon.
func (p *GamePage) AddWeapon(like, sprite string) { addLike(p.weapons(), like, sprite) }

func (p *GamePage) kindForm(f form) {
	f.Heading("A kind of " + sortOf(&p.Project.Game.Kinds[p.index[kindPart]]))
	p.kinds().edit(f, "Problems then lists the things of this kind that are left in the levels")
}

func (p *GamePage) weaponForm(f form) {
	g := p.Project.Game
	name := g.Weapons[p.index[weaponPart]].Name
	f.Heading("Who has it")
	if has := slices.Contains(g.Player.Weapons, name); f.Checkbox("At the start", f.Row("The player", ""), "Starts with it", &has) {
		g.Player.Weapons = slices.DeleteFunc(g.Player.Weapons, func(other string) bool { return other == name })
		if has {
			g.Player.Weapons = append(g.Player.Weapons, name)
		}
		p.Project.Touch("Edit player")
	}
	var items []string
	for _, kind := range g.Catalog().Kinds {
		if kind.IsItem() && kind.Weapon == name {
			items = append(items, kind.Name)
		}
	}
	if row := f.Row("Given by", "The items that give it when they are picked up"); items != nil {
		f.Label(row, widget.Ink, strings.Join(items, ", "))
	} else if f.Button(row, widget.Button{Label: "Make an item that gives it"}) {
		sprite := cmp.Or(g.Weapons[p.index[weaponPart]].Sprite, "gun") + "-item"
		if !p.Pictures.chain.Has(sprite) {
			sprite = "gun-item"
		}
		p.kinds().add(level.Kind{Name: name + "-item", Sprite: sprite, Scale: 0.3, Weapon: name})
		return
	}
	f.Heading("Weapon")
	p.weapons().edit(f, "")
}

func (p *GamePage) kindView(f form) {
	catalog := p.Project.Game.Catalog()
	kind, _ := catalog.Find(p.Project.Game.Kinds[p.index[kindPart]].Name)
	p.animator.kind(f, f.screen(), kind)
	f.caption(kindFacts(catalog, kind))
	f.caption("Drop a picture or a sprite sheet on the window to give it a look of its own.")
}

func (p *GamePage) weaponView(f form) {
	catalog := p.Project.Game.Catalog()
	weapon, _ := catalog.Weapon(p.Project.Game.Weapons[p.index[weaponPart]].Name)
	p.animator.weapon(f, f.screen(), weapon)
	f.caption(weaponFacts(catalog, weapon))
	f.caption("Drop a sprite sheet or a sound on the window to give it one of its own.")
}

func (p *GamePage) playerView(f form) {
	catalog, r := p.Project.Game.Catalog(), f.screen()
	if weapon, armed := firstWeapon(catalog); armed {
		p.animator.weapon(f, r, weapon)
		f.caption(fmt.Sprintf("The player sets out with %d health, holding %s.", catalog.Player.Health, weapon.Name))
	} else {
		f.pictures.scenery(f.Clip(r), r)
		f.caption("The player sets out unarmed.")
	}
}

func firstWeapon(catalog *level.Catalog) (level.Weapon, bool) {
	return catalog.Weapon(append(slices.Clip(catalog.Player.Weapons), "")[0])
}

// hits returns how many of a weapon's shots take so much health, if every pellet lands.
func hits(weapon level.Weapon, health int) string {
	damage := weapon.Damage * weapon.Pellets
	return count((health+damage-1)/damage, "hit")
}

func weaponFacts(catalog *level.Catalog, weapon level.Weapon) string {
	if weapon.Damage == 0 {
		return "It does no harm."
	}
	facts := fmt.Sprintf("Up to %.0f damage a second.", float64(weapon.Damage*weapon.Pellets)/weapon.Reload)
	if guard, _ := catalog.Find("guard"); guard.HitPoints > 0 {
		facts += " A guard falls to " + hits(weapon, guard.HitPoints) + "."
	}
	return facts
}

func kindFacts(catalog *level.Catalog, kind level.Kind) string {
	facts := "The wall behind it is one tile high."
	if weapon, _ := firstWeapon(catalog); kind.HitPoints > 0 && weapon.Damage > 0 {
		facts += " It falls to " + hits(weapon, kind.HitPoints) + " of " + weapon.Name + "."
	}
	if attack := catalog.Attack(kind); kind.IsEnemy() && !kind.Harmless && attack.Damage > 0 {
		facts += " It fells the player in " + hits(attack, catalog.Player.Health) + "."
	}
	return facts
}
