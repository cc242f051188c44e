package tiled

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/internal/convert/draft"
)

// maxGroupDepth is how deep groups of layers may be nested.
const maxGroupDepth = 32

// A role is what a layer of tiles stands for.
type role uint8

const (
	wallsRole role = iota
	doorsRole
	floorRole
	ceilingRole
	roles
	noRole = roles
)

// roleNames match the names of layers and groups, once they are slugs.
var roleNames = [roles]*regexp.Regexp{
	wallsRole:   regexp.MustCompile(`walls?(\d|-|$)|^wall(layer|map|tiles)`),
	doorsRole:   regexp.MustCompile(`(^|-)doors?(\d|-|$)`),
	floorRole:   regexp.MustCompile(`floor|(^|-)ground(\d|-|$)`),
	ceilingRole: regexp.MustCompile(`ceil|(^|-)roofs?(\d|-|$)`),
}

// A placedLayer is a layer with what its groups give it.
type placedLayer struct {
	*layerElement
	// path is its name after those of its groups, as in "Level 1/Walls".
	path   string
	offset vector
	role   role
	pieces []chunk
}

func roleOf(name string) role {
	name = draft.Slug(name)
	for r, pattern := range roleNames {
		if pattern.MatchString(name) {
			return role(r)
		}
	}
	return noRole
}

// gather lists the layers of a group, from the bottom up. A layer that is not named for a role has its group's.
func (t *importer) gather(layers []layerElement, group placedLayer, depth int) error {
	if depth > maxGroupDepth {
		return t.Errorf(0, "groups of layers are nested deeper than the limit of %d", maxGroupDepth)
	}
	for i := range layers {
		l := placedLayer{layerElement: &layers[i], role: roleOf(layers[i].Name)}
		l.path, l.offset = strings.TrimPrefix(group.path+"/"+l.Name, "/"), group.offset.add(vector{l.OffsetX, l.OffsetY})
		if l.role == noRole {
			l.role = group.role
		}
		t.noteUnused(l.Properties)
		switch l.XMLName.Local + l.Type {
		case "layer", "tilelayer":
			l.pieces = l.layerElement.pieces(t.source)
			t.tileLayers = append(t.tileLayers, &l)
		case "objectgroup":
			t.objectLayers = append(t.objectLayers, &l)
		case "imagelayer":
			t.Warnf(0, "the image layer %s is left out", draft.Quote(l.path))
		case "group":
			if err := t.gather(l.Layers, l, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// chooseWalls settles which layers of tiles are the walls.
func (t *importer) chooseWalls() error {
	where := func(fits func(*placedLayer) bool) []*placedLayer {
		return slices.DeleteFunc(slices.Clone(t.tileLayers), func(l *placedLayer) bool { return !fits(l) })
	}
	for _, l := range t.tileLayers {
		t.Layers = append(t.Layers, l.path)
	}
	var walls []*placedLayer
	switch wanted := t.Options.Layer; {
	case wanted != "":
		if walls = where(func(l *placedLayer) bool { return l.path == wanted }); len(walls) == 0 {
			walls = where(func(l *placedLayer) bool {
				return strings.Contains(strings.ToLower("/"+l.path+"/"), strings.ToLower("/"+wanted+"/"))
			})
		}
		if len(walls) == 0 {
			return t.Errorf(0, "the map has no tile layer called %s; it has %s", draft.Quote(wanted), layerNames(t.tileLayers))
		}
	case len(t.tileLayers) <= 1:
		walls = t.tileLayers
	default:
		// Beside "Walls", a layer such as "Wall shadows" is something else.
		if walls = where(func(l *placedLayer) bool { return strings.TrimSuffix(draft.Slug(l.Name), "s") == "wall" }); len(walls) == 0 {
			walls = where(func(l *placedLayer) bool { return l.role == wallsRole })
		}
		if len(walls) == 0 {
			return t.Doubtf(0, "none of the tile layers is named for walls: %s; choose one with leveltool import --layer NAME",
				layerNames(t.tileLayers))
		}
	}
	for _, l := range t.tileLayers {
		if l.role == wallsRole {
			l.role = noRole
		}
	}
	for _, l := range walls {
		l.role, t.Layer = wallsRole, l.path
	}
	if len(walls) > 1 {
		t.Warnf(0, "the walls are those of %s together; --layer NAME takes one alone", layerNames(walls))
	}
	if unused := where(func(l *placedLayer) bool { return l.role == noRole }); len(unused) > 0 {
		t.Warnf(0, "tile layers that are not the walls, doors, floor or ceiling are left out: %s", layerNames(unused))
	}
	return nil
}

func layerNames(layers []*placedLayer) string {
	if len(layers) == 0 {
		return "none"
	}
	names := make([]string, len(layers))
	for i, l := range layers {
		names[i] = draft.Quote(l.path)
	}
	return draft.List(names)
}
