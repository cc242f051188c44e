package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

var (
	startLabel = regexp.MustCompile(`^(info-)?(player-?)?(start|spawn|player)(-?(point|pos|position))?$`)
	solidLabel = regexp.MustCompile(`wall|segment|collision|solid`)
)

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

func (t *importer) readObjects() error {
	kinds := t.Catalog()
	for _, layer := range t.objectLayers {
		if len(layer.Objects) > 0 && !(t.source.TileWidth > 0 && t.source.TileHeight > 0) {
			return t.Errorf(0, "the map has no tilewidth and tileheight to place its objects by")
		}
		var reasons []string
		leftOut := map[string][]string{}
		for _, source := range layer.Objects {
			o := t.newObject(source, layer)
			why, err := o.place(kinds)
			if err = cmp.Or(err, t.CheckObjects()); err != nil {
				return err
			}
			if why == "" {
				t.noteUnused(o.Properties)
				continue
			}
			if leftOut[why] == nil {
				reasons = append(reasons, why)
			}
			leftOut[why] = append(leftOut[why], o.String())
		}
		for _, why := range reasons {
			t.Warnf(0, "left out of the layer %s, %s: %s", draft.Quote(layer.path), why, draft.List(leftOut[why]))
		}
	}
	return nil
}

func (t *importer) newObject(source objectElement, layer *placedLayer) *object {
	o := &object{objectElement: source, owner: t, layer: layer, tile: t.tileAt(t.unflip(source.GID))}
	o.Properties = properties{}
	if source.Template != "" {
		template := t.template(source.Template)
		base := template.object
		o.Name, o.Type, o.Class = cmp.Or(o.Name, base.Name), cmp.Or(o.Type, base.Type), cmp.Or(o.Class, base.Class)
		o.Width, o.Height, o.Rotation = cmp.Or(o.Width, base.Width), cmp.Or(o.Height, base.Height), cmp.Or(o.Rotation, base.Rotation)
		o.tile, o.Ellipse = cmp.Or(o.tile, template.tile), o.Ellipse || base.Ellipse
		if len(o.Polygon)+len(o.Polyline) == 0 {
			o.Polygon, o.Polyline = base.Polygon, base.Polyline
		}
		maps.Copy(o.Properties, base.Properties)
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
	return template
}

func (o *object) String() string {
	if label := cmp.Or(o.Name, o.Class, o.Type); label != "" {
		return fmt.Sprintf("object %d (%s)", o.ID, draft.Quote(label))
	}
	return fmt.Sprintf("object %d", o.ID)
}

// labels returns the words that may say what the object is, the most telling first. "Guard 2" is "guard".
func (o *object) labels() []string {
	labels := []string{o.property("kind"), o.Class, o.Type, o.Name, o.tile.class()}
	for i, label := range labels {
		labels[i] = strings.TrimRight(draft.Slug(label), "-0123456789")
	}
	return slices.DeleteFunc(labels, func(label string) bool { return label == "" })
}

// property returns the value of the first of these properties that the object has. That one then counts as used.
func (o *object) property(names ...string) string {
	for _, name := range names {
		if value, ok := o.Properties[name]; ok {
			delete(o.Properties, name)
			return value
		}
	}
	return ""
}

// number returns a property if it is a number in a range, and otherwise the usual value.
func (o *object) number(name string, low, high, usual float64) float64 {
	n, err := strconv.ParseFloat(o.Properties[name], 64)
	if err != nil || !(low <= n && n <= high) {
		return usual
	}
	delete(o.Properties, name)
	return n
}

func (o *object) angle() float64 {
	return tidy(math.Mod(math.Mod(o.number("angle", -level.MaxAngle, level.MaxAngle, o.Rotation), 360)+360, 360))
}

// place adds the object to the level, or returns why it is left out.
func (o *object) place(kinds *level.Catalog) (why string, err error) {
	t, labels := o.owner, o.labels()
	isLine := len(o.Polygon)+len(o.Polyline) > 0
	isSolid := o.layer.role == wallsRole || slices.ContainsFunc(append(labels, draft.Slug(o.layer.Name)), solidLabel.MatchString)
	at := o.centre()
	onMap := 0 <= at.X && at.X < float64(t.Map.Width) && 0 <= at.Y && at.Y < float64(t.Map.Height)

	var put func(at level.Point) (string, error)
	for _, label := range slices.Backward(labels) {
		if found := o.putter(label, kinds); found != nil {
			put = found
		}
	}
	if _, named := o.Properties["sprite"]; put == nil && (named || o.tile.set != nil) {
		put = o.putDecoration
	}
	switch {
	case isLine || put == nil && isSolid && o.Width+o.Height > 0:
		return o.putSegments(), nil
	case put == nil:
		return "since no class or name says what they are", nil
	case !onMap:
		return "since they lie off the map", nil
	}
	return put(at)
}

// putter returns the function that adds an object with a label, or nil if the label means nothing.
func (o *object) putter(label string, kinds *level.Catalog) func(level.Point) (string, error) {
	synonyms := map[string]string{"key": "key-gold", "gold-key": "key-gold", "silver-key": "key-silver", "enemy": "guard"}
	kind, isKind := kinds.Find(cmp.Or(synonyms[label], label))
	switch {
	case startLabel.MatchString(label):
		return o.putStart
	case label == "light" || label == "lamp":
		return o.putLamp
	case label == "exit":
		return func(at level.Point) (string, error) { return o.changeCell(at, draft.ExitTile) }
	case label == "door":
		return o.putDoor
	case isKind:
		return func(at level.Point) (string, error) {
			thing := level.Thing{Kind: kind.Name, X: at.X, Y: at.Y, Angle: o.angle()}
			if !kind.IsEnemy() { // An enemy needs more pictures than one tile gives.
				thing.Sprite = o.tile.texture(func() string { return "" })
			}
			o.owner.Things = append(o.owner.Things, thing)
			return "", nil
		}
	}
	return nil
}

func (o *object) putStart(at level.Point) (string, error) {
	switch t := o.owner; {
	case t.Start != nil:
		return "since there is a start already", nil
	case !t.TileAt(int(at.X), int(at.Y)).IsOpen():
		return "since the start cannot be inside a wall", nil
	}
	o.owner.Start = &level.Pose{X: at.X, Y: at.Y, Angle: o.angle()}
	return "", nil
}

func (o *object) putLamp(at level.Point) (string, error) {
	lamp := level.Light{X: at.X, Y: at.Y, Color: texture.RGB(0xff, 0xb0, 0x60), Radius: o.number("radius", 0.1, level.MaxRadius, 5)}
	if text := o.Properties["color"]; len(text) >= len("#rrggbb") { // Tiled writes #aarrggbb.
		if color, err := texture.ParseColor("#" + text[len(text)-len("rrggbb"):]); err == nil {
			lamp.Color = color
			delete(o.Properties, "color")
		}
	}
	o.owner.Lights = append(o.owner.Lights, lamp)
	return "", nil
}

func (o *object) putDoor(at level.Point) (string, error) {
	key, stock := level.Key(strings.ToLower(o.Properties["key"])), "door"
	if key == level.GoldKey || key == level.SilverKey {
		stock += "-" + strings.ToLower(o.property("key"))
	} else {
		key = level.NoKey
	}
	return o.changeCell(at, func(tile level.Tile) level.Tile {
		tile.Door, tile.Key = cmp.Or(o.tile.texture(func() string { return stock }), stock), key
		return tile
	})
}

// changeCell opens the cell at a point, if it is a wall, and changes it.
func (o *object) changeCell(at level.Point, change func(level.Tile) level.Tile) (string, error) {
	t, x, y := o.owner, int(at.X), int(at.Y)
	if t.Start != nil && int(t.Start.X) == x && int(t.Start.Y) == y {
		return "since the start is in the same cell", nil
	}
	tile := *t.TileAt(x, y)
	tile.Char, tile.Wall = 0, ""
	id, err := t.TileFor(change(tile))
	t.Map.Set(x, y, id)
	return "", err
}

func (o *object) putDecoration(at level.Point) (string, error) {
	thing := level.Thing{X: at.X, Y: at.Y, Sprite: o.property("sprite")}
	if thing.Sprite == "" {
		thing.Sprite = cmp.Or(o.tile.texture(func() string { return "barrel" }), "barrel")
	}
	if scale := tidy(o.Height / o.owner.source.TileHeight); scale != 1 && scale >= level.MinLength {
		thing.Scale = min(scale, level.MaxScale)
	}
	o.owner.Things = append(o.owner.Things, thing)
	return "", nil
}

func (o *object) putSegments() (why string) {
	t, corners := o.owner, o.outline()
	picture := cmp.Or(o.property("texture"), level.DefaultSide)
	for i := 1; i < len(corners); i++ {
		from, to := o.locate(corners[i-1]), o.locate(corners[i])
		a, b, ok := clip(&t.Map, from, to)
		if ok {
			t.Segments = append(t.Segments, level.Segment{From: a, To: b, Texture: picture})
		}
		if from != to && (!ok || a != from || b != to) {
			why = "where they run off the map"
		}
	}
	return why
}
