package texture

import (
	"slices"
	"strings"
)

// Names returns every texture in the chain: the stock names, and then the packs' own. One of those that has poses is an
// enemy or a weapon, and so are its poses. Nothing says the role of the rest, and they count as walls.
func (c Chain) Names() []Use {
	names := Stock()
	roles := stockRoles()
	for _, p := range c {
		for _, name := range p.Names() {
			if roles[key(name)] == 0 {
				roles[key(name)] = c.roleOf(name)
				names = append(names, Use{name, roles[key(name)]})
			}
		}
	}
	return names
}

func (c Chain) roleOf(name string) Role {
	for _, role := range []Role{Enemy, Weapon} {
		if c.isPose(Use{name, role}) || slices.ContainsFunc(role.poses(), func(pose string) bool { return c.Has(name + pose) }) {
			return role
		}
	}
	return Wall
}

// isPose reports whether a texture shows another one doing something.
func (c Chain) isPose(use Use) bool {
	return slices.ContainsFunc(use.Role.poses(), func(pose string) bool {
		figure, found := strings.CutSuffix(key(use.Name), pose)
		return found && c.Has(figure)
	})
}

// Placeable is [Chain.Names] without what has no place of its own in a level: poses, weapons in hand, effects and pages.
func (c Chain) Placeable() []Use {
	return slices.DeleteFunc(c.Names(), func(use Use) bool {
		return use.Role == Weapon || use.Role == Effect || use.Role == Page || c.isPose(use)
	})
}
