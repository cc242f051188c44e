package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/gridcast/gridcast/engine/texture/sheet"
	"github.com/gridcast/gridcast/internal/convert/layered"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A tileset reads its file and its picture when a tile is first asked for, so that one that no cell uses costs nothing
// and draws no warning.
type tileset struct {
	tilesetElement
	owner *importer
	// folder is where the paths in it start from.
	folder string
	loaded bool
	// lost says that its file cannot be read, and that this has been said.
	lost bool
	// offsetReported is whether a warning has named its tile offset.
	offsetReported bool
	details        map[uint32]*tileElement
	textures       map[uint32]string
	// sheets has the pictures that have been asked for, by path.
	sheets map[string]*layered.Sheet
}

// A tileRef is one tile of a tileset. The zero value is no tile.
type tileRef struct {
	set *tileset
	id  uint32
}

func (t *importer) newTileset(source tilesetElement, folder string) *tileset {
	return &tileset{tilesetElement: source, owner: t, folder: folder}
}

func (t *importer) listTilesets() {
	// The first stands for the tiles that come before any tileset.
	t.tilesets = []*tileset{t.newTileset(tilesetElement{}, "")}
	for _, source := range t.source.Tilesets {
		t.tilesets = append(t.tilesets, t.newTileset(source, filepath.Dir(t.Source)))
	}
	slices.SortStableFunc(t.tilesets, func(a, b *tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
}

// tileAt returns the tile that an id of the map, without flip bits, stands for.
func (t *importer) tileAt(gid uint32) tileRef {
	if gid == 0 {
		return tileRef{}
	}
	set := t.tilesets[sort.Search(len(t.tilesets), func(i int) bool { return t.tilesets[i].FirstGID > gid })-1]
	return set.tile(gid - set.FirstGID)
}

func (s *tileset) tile(id uint32) tileRef {
	if !s.loaded {
		s.load()
	}
	return tileRef{s, id}
}

func (s *tileset) load() {
	s.loaded, s.details, s.textures, s.sheets = true, map[uint32]*tileElement{}, map[uint32]string{}, map[string]*layered.Sheet{}
	if s.Source != "" {
		var external tilesetElement
		path, err := s.owner.readFile(s.folder, s.Source, &external)
		if err != nil {
			s.lost = true
			s.owner.Warnf(0, "stock textures stand in for the tileset %s: %v", draft.Quote(s.Source), err)
			return
		}
		external.FirstGID = s.FirstGID
		s.tilesetElement, s.folder = external, filepath.Dir(path)
	}
	for i := range s.Tiles {
		s.details[s.Tiles[i].ID] = &s.Tiles[i]
	}
}

// readFile reads a tileset or a template that a file in the folder refers to, and returns its path.
func (t *importer) readFile(folder, ref string, into any) (string, error) {
	return t.ReadLinked(folder, ref, func(text string) (int, error) { return unmarshal(text, into) })
}

// detail returns what the tileset says of the tile in particular, which is often nothing.
func (r tileRef) detail() *tileElement {
	if r.set == nil || r.set.details[r.id] == nil {
		return &tileElement{}
	}
	return r.set.details[r.id]
}

func (r tileRef) class() string { return draft.Slug(cmp.Or(r.detail().Class, r.detail().Type)) }

// texture adds the tile's picture to the pack and returns its name, or else that of a stand-in.
func (r tileRef) texture(standIn func() string) string {
	if r.set == nil {
		return ""
	}
	name, ok := r.set.textures[r.id]
	if ok {
		return name
	}
	t, detail := r.set.owner, r.detail()
	name, err := r.cut()
	if err != nil {
		name = standIn()
	}
	if err != nil && !errors.Is(err, errReported) {
		t.Warnf(0, "the stock %q stands in for tile %d of the tileset %s: %v", name, r.id, draft.Quote(r.set.Name), err)
	}
	if len(detail.Frames) > 0 {
		t.Warnf(0, "the animation of tile %d of the tileset %s is left out", r.id, draft.Quote(r.set.Name))
	}
	r.set.textures[r.id] = name
	t.unused = append(t.unused, detail.Properties)
	return name
}

// errReported is a failure that a warning has already been given for.
var errReported = errors.New("reported")

// cut adds the tile's part of its picture to the pack.
func (r tileRef) cut() (string, error) {
	s, detail := r.set, r.detail()
	source := cmp.Or(detail.Image, s.Image)
	switch {
	case s.lost:
		return "", errReported
	case source.Source == "" && len(s.Tiles) == 0:
		s.lost = true
		s.owner.Warnf(0, "stock textures stand in for tiles that have no tileset, or one without a picture")
		return "", errReported
	case source.Source == "":
		return "", errors.New("it has no picture")
	}
	picture := s.picture(source.Source)
	if picture == nil {
		return "", errReported
	}
	whole := image.Rectangle{Max: picture.Size}
	name, part := file.Stem(strings.ReplaceAll(source.Source, `\`, "/")), whole
	if detail.Image.Source == "" {
		name, part = fmt.Sprintf("%s-%d", name, r.id), s.cell(int(r.id), part.Dx())
	} else if detail.Width > 0 && detail.Height > 0 {
		part = image.Rect(detail.X, detail.Y, detail.X+detail.Width, detail.Y+detail.Height)
	}
	if part.Empty() || !part.In(whole) {
		return "", fmt.Errorf("it lies outside the picture %s", draft.Quote(source.Source))
	}
	key, _ := texture.ParseColor("#" + strings.TrimPrefix(cmp.Or(source.Clear, s.Clear), "#")) // Most have none.
	return s.owner.AddTexture(name, picture, draft.Part{Rectangle: part, Clear: key})
}

// cell returns where a tile lies in a sheet of the given width.
func (s *tileset) cell(id, sheetWidth int) image.Rectangle {
	size := image.Pt(s.TileWidth, s.TileHeight)
	if min(size.X, size.Y) < 1 || min(s.Margin, s.Spacing) < 0 || max(size.X, size.Y, s.Margin, s.Spacing) > imagefile.MaxSide {
		return image.Rectangle{}
	}
	grid, columns := sheet.Grid{Size: size, Margin: s.Margin, Spacing: s.Spacing}, s.Columns
	if columns < 1 {
		columns = max(grid.Count(image.Pt(sheetWidth, 0)).X, 1)
	}
	return grid.Cell(id%columns, id/columns)
}

// picture returns one of the tileset's, or nil after a warning.
func (s *tileset) picture(ref string) *draft.Picture {
	if s.sheets[ref] == nil {
		s.sheets[ref] = layered.NewSheet(s.owner.Draft, s.folder, ref)
	}
	return s.sheets[ref].Picture()
}
