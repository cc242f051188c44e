package layered

import (
	"regexp"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A Role is what a layer of tiles stands for.
type Role uint8

// The roles. None also counts them.
const (
	Walls Role = iota
	Doors
	Floor
	Ceiling
	None
)

// roleNames match the names of layers and groups, once they are slugs.
var roleNames = [None]*regexp.Regexp{
	Walls:   regexp.MustCompile(`walls?(\d|-|$)|^wall(layer|map|tiles)`),
	Doors:   regexp.MustCompile(`(^|-)doors?(\d|-|$)`),
	Floor:   regexp.MustCompile(`floor|(^|-)ground(\d|-|$)`),
	Ceiling: regexp.MustCompile(`ceil|(^|-)roofs?(\d|-|$)`),
}

// RoleOf returns the role that a layer is named for.
func RoleOf(name string) Role {
	name = draft.Slug(name)
	for r, pattern := range roleNames {
		if pattern.MatchString(name) {
			return Role(r)
		}
	}
	return None
}

// IsCollision reports whether a layer is named for what stops the player. Such a layer is often hidden, and has no looks.
func IsCollision(name string) bool {
	return draft.HasWord(draft.Words(name), "collision collider collide solid")
}
