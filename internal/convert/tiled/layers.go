package tiled

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/layered"
)

// maxGroupDepth is how deep groups of layers may be nested.
const maxGroupDepth = 32

// A placedLayer is a layer with what its groups give it.
type placedLayer struct {
	*layerElement
	// path is its name after those of its groups, as in "Level 1/Walls".
	path   string
	offset vector
	role   layered.Role
	hidden bool
	pieces []chunk
}

// gather lists the layers of a group, from the bottom up. A layer that is not named for a role has its group's.
func (t *importer) gather(layers []layerElement, group placedLayer, depth int) error {
	if depth > maxGroupDepth {
		return t.Errorf(0, "groups of layers are nested deeper than the limit of %d", maxGroupDepth)
	}
	for i := range layers {
		l := placedLayer{layerElement: &layers[i], role: layered.RoleOf(layers[i].Name)}
		l.path, l.offset = strings.TrimPrefix(group.path+"/"+l.Name, "/"), group.offset.add(vector{l.OffsetX, l.OffsetY})
		if l.role == layered.None {
			l.role = group.role
		}
		l.hidden = group.hidden || l.Visible != nil && !*l.Visible
		t.unused = append(t.unused, l.Properties)
		if l.Tint != "" && !l.hidden {
			t.Warnf(0, "the tint of the layer %s is left out", draft.Quote(l.path))
		}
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

// isSolid reports whether a layer is named for what stops the player. Such a one counts even if it is hidden.
func (l *placedLayer) isSolid() bool { return l.role == layered.Walls || layered.IsCollision(l.path) }

// chooseWalls settles which layers of tiles are the walls, and which are left out.
func (t *importer) chooseWalls() error {
	for _, l := range t.tileLayers {
		t.Layers = append(t.Layers, l.path)
	}
	walls, err := t.findWalls()
	if err != nil {
		return err
	}
	for _, l := range t.tileLayers {
		if l.role == layered.Walls || l.hidden {
			l.role = layered.None
		}
	}
	for _, l := range walls {
		l.role, t.Layer = layered.Walls, l.path
	}
	if len(walls) > 1 {
		t.Warnf(0, "the walls are those of %s together; --layer NAME takes one alone", layerNames(walls))
	}
	if unused := draft.Where(t.tileLayers, func(l *placedLayer) bool { return l.role == layered.None }); len(unused) > 0 {
		t.Warnf(0, "tile layers that are hidden, or are not the walls, doors, floor or ceiling, are left out: %s", layerNames(unused))
	}
	return nil
}

func (t *importer) findWalls() ([]*placedLayer, error) {
	wanted := t.Options.Layer
	tests := []func(*placedLayer) bool{
		// Beside "Walls", a layer such as "Wall shadows" is something else.
		func(l *placedLayer) bool { return strings.TrimSuffix(draft.Slug(l.Name), "s") == "wall" },
		func(l *placedLayer) bool { return l.role == layered.Walls },
		(*placedLayer).isSolid,
	}
	if wanted != "" {
		tests = []func(*placedLayer) bool{
			func(l *placedLayer) bool { return l.path == wanted },
			func(l *placedLayer) bool {
				return strings.Contains(strings.ToLower("/"+l.path+"/"), strings.ToLower("/"+wanted+"/"))
			},
		}
	}
	for _, test := range tests {
		if walls := draft.Where(t.tileLayers, test); len(walls) > 0 {
			return walls, nil
		}
	}
	if wanted != "" {
		return nil, t.Errorf(0, "the map has no tile layer called %s; it has %s", draft.Quote(wanted), layerNames(t.tileLayers))
	}
	t.blocksAreWalls = slices.ContainsFunc(t.objects, (*object).isBlock)
	shown := draft.Where(t.tileLayers, func(l *placedLayer) bool { return !l.hidden })
	switch {
	case t.blocksAreWalls && len(shown) == 1 && shown[0].role == layered.None && t.isFull(shown[0]):
		shown[0].role = layered.Floor
		return nil, nil
	case t.blocksAreWalls && (len(shown) != 1 || shown[0].role != layered.None):
		return nil, nil
	case len(shown) == 1 || len(t.tileLayers) == 0:
		return shown, nil
	}
	return nil, t.Doubtf(0, "none of the tile layers is named for walls: %s; choose one with leveltool import --layer NAME", layerNames(t.tileLayers))
}

// isFull reports whether a layer has a tile in every cell.
func (t *importer) isFull(l *placedLayer) bool {
	if len(l.pieces) != 1 || t.CheckSize(0, l.pieces[0].Width, l.pieces[0].Height) != nil {
		return false
	}
	ids, err := t.decoder.decode(&l.Data, &l.pieces[0])
	return err == nil && !slices.Contains(ids, 0)
}

func layerNames(layers []*placedLayer) string {
	return cmp.Or(draft.List(draft.Quoted(layers, func(l *placedLayer) string { return l.path })), "none")
}
