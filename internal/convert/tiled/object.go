package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/entity"
	"github.com/gridcast/gridcast/internal/convert/layered"
)

var solidLabel = regexp.MustCompile(`wall|segment|collision|solid`)

// An object is one of Tiled's objects, with what its template, its tile and its layer give it.
type object struct {
	objectElement
	owner *importer
	layer *placedLayer
	tile  tileRef
}

type objectTemplate struct {
	object objectElement
	tile   tileRef
}

// listObjects leaves out those that Tiled does not show, and notes.
func (t *importer) listObjects() error {
	for _, layer := range t.objectLayers {
		if len(layer.Objects) > 0 && !(t.source.TileWidth > 0 && t.source.TileHeight > 0) {
			return t.Errorf(0, "the map has no tilewidth and tileheight to place its objects by")
		}
		var leftOut []string
		for _, source := range layer.Objects {
			if o := t.newObject(source, layer); o.Text != nil || o.Visible != nil && !*o.Visible || layer.hidden && !layer.isSolid() {
				leftOut = append(leftOut, o.String())
			} else {
				t.objects = append(t.objects, o)
			}
		}
		if len(leftOut) > 0 {
			t.Warnf(0, "left out of the layer %s, since they are hidden or are text: %s", draft.Quote(layer.path), draft.List(leftOut))
		}
	}
	return nil
}

// newObject gives an object the values of its template, and then of its tile, where it has none of its own.
func (t *importer) newObject(source objectElement, layer *placedLayer) *object {
	o := &object{objectElement: source, owner: t, layer: layer, tile: t.tileAt(t.unflip(source.GID))}
	var base objectElement
	if source.Template != "" {
		template := t.template(source.Template)
		base, o.tile = template.object, cmp.Or(o.tile, template.tile)
	}
	o.Name = cmp.Or(o.Name, base.Name)
	o.Type = cmp.Or(o.Type, base.Type)
	o.Class = cmp.Or(o.Class, base.Class)
	o.Width = cmp.Or(o.Width, base.Width)
	o.Height = cmp.Or(o.Height, base.Height)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	o.Ellipse = cmp.Or(o.Ellipse, base.Ellipse)
	o.Text = cmp.Or(o.Text, base.Text)
	o.Visible = cmp.Or(o.Visible, base.Visible)
	if len(o.Polygon)+len(o.Polyline) == 0 {
		o.Polygon, o.Polyline = base.Polygon, base.Polyline
	}
	o.Properties = properties{}
	for _, inherited := range []properties{o.tile.detail().Properties, base.Properties} {
		// Only those that mean something, since a long list may be inherited by many.
		for _, name := range entity.PropertyNames() {
			if value, ok := inherited[name]; ok {
				o.Properties[name] = value
			}
		}
	}
	maps.Copy(o.Properties, source.Properties)
	if o.tile.set != nil { // Old maps give a tile no size.
		o.Width, o.Height = cmp.Or(o.Width, t.source.TileWidth), cmp.Or(o.Height, t.source.TileHeight)
	}
	return o
}

func (t *importer) template(ref string) *objectTemplate {
	if known, ok := t.templates[ref]; ok {
		return known
	}
	var file templateFile
	path, err := t.readFile(filepath.Dir(t.Source), ref, &file)
	if err != nil {
		t.Warnf(0, "the template %s is left out: %v", draft.Quote(ref), err)
	}
	template := &objectTemplate{object: file.Object}
	if gid := t.unflip(file.Object.GID); gid != 0 && file.Tileset != nil {
		template.tile = t.newTileset(*file.Tileset, filepath.Dir(path)).tile(gid - file.Tileset.FirstGID)
	}
	t.templates[ref] = template
	t.unused = append(t.unused, file.Object.Properties)
	return template
}

func (o *object) String() string {
	if label := cmp.Or(o.Name, o.Class, o.Type); label != "" {
		return fmt.Sprintf("object %d (%s)", o.ID, draft.Quote(label))
	}
	return fmt.Sprintf("object %d", o.ID)
}

func (o *object) rotation() float64 {
	if o.Rotation == nil {
		return 0
	}
	return *o.Rotation
}

func (o *object) isLine() bool { return len(o.Polygon)+len(o.Polyline) > 0 }

// isSolid reports whether the object is a shape that it or its layer names for a wall.
func (o *object) isSolid() bool {
	names := strings.ToLower(o.Class + " " + o.Type + " " + o.Name + " " + o.layer.Name)
	return o.tile.set == nil && o.Width+o.Height > 0 && (o.layer.isSolid() || solidLabel.MatchString(names))
}

// isBlock reports whether the object is a solid rectangle on whole cells. One with a texture is meant for thin walls.
func (o *object) isBlock() bool {
	m, corner := o.owner.source, vector{o.X, o.Y}.add(o.layer.offset)
	sides := []float64{corner.X / m.TileWidth, corner.Y / m.TileHeight, o.Width / m.TileWidth, o.Height / m.TileHeight}
	isWhole := !slices.ContainsFunc(sides, func(cells float64) bool { return entity.Round(cells) != math.Round(cells) })
	return isWhole && o.isSolid() && min(o.Width, o.Height) > 0 && !o.isLine() && !bool(o.Ellipse) && o.rotation() == 0 && o.Properties["texture"] == ""
}

func (o *object) entity() *entity.Entity {
	m := o.owner.source
	e := &entity.Entity{
		Labels: []string{o.Class, o.Type, o.Name, o.tile.class()}, Properties: o.Properties,
		Middle: o.centre(), Width: o.Width / m.TileWidth, Height: o.Height / m.TileHeight, Angle: o.rotation(),
	}
	if o.layer.role == layered.Doors {
		e.Labels = append(e.Labels, "door")
	}
	if o.tile.set != nil {
		e.Picture = func(stock string) string { return o.tile.texture(func() string { return stock }) }
	}
	return e
}

// placeObjects makes segments of the lines and the solid shapes, and entities of the rest.
func (t *importer) placeObjects() error {
	var entities []*entity.Entity
	var clipped []string
	kinds := t.Catalog()
	for _, o := range t.objects {
		e := o.entity()
		t.unused = append(t.unused, o.Properties)
		isWall := o.isSolid()
		if isWall {
			_, meaning, known := e.Identify(kinds)
			isWall = !known || meaning.Role == draft.Wall
		}
		switch {
		case isWall && t.blocksAreWalls && o.isBlock():
			e.Labels = append(e.Labels, o.layer.Name, "wall")
			e.Meaning = draft.Meaning{Role: draft.Wall}
			fallthrough
		case !isWall && !o.isLine():
			entities = append(entities, e)
		case !o.putSegments(cmp.Or(e.Properties["texture"], level.DefaultSide)):
			clipped = append(clipped, o.String())
		}
		if err := t.CheckObjects(); err != nil {
			return err
		}
	}
	if len(clipped) > 0 {
		t.Warnf(0, "left out where they run off the map: %s", draft.List(clipped))
	}
	return entity.Place(t.Draft, entities)
}

// putSegments reports whether all of the object lies on the map.
func (o *object) putSegments(picture string) (whole bool) {
	t, corners := o.owner, o.outline()
	whole = true
	for i := 1; i < len(corners); i++ {
		from, to := o.locate(corners[i-1]), o.locate(corners[i])
		a, b, ok := clip(&t.Map, from, to)
		if ok {
			t.Segments = append(t.Segments, level.Segment{From: a, To: b, Texture: picture})
		}
		whole = whole && (from == to || ok && a == from && b == to)
	}
	return whole
}
