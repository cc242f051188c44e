package texture

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture/sheet"
)

// A Definition is what pack.toml says of a texture. Without its files, the zero value takes a picture whole.
type Definition struct {
	// Files has the path of one picture, or of one for each frame, with slashes and from the folder of pack.toml.
	Files []string
	// Grid has no size if the picture is shared out among the frames and facings.
	sheet.Grid
	// First is the column and row of the first cell.
	First image.Point
	// Frames run across and Facings down. Zero is one.
	Frames, Facings int
	// Rows has the row of each facing, where they do not just follow one another. It takes the place of Facings.
	Rows []int
	// FPS is zero for the usual speed.
	FPS        float64
	Once, Glow bool
	// Transparent is the colour that stands for clear pixels, or [NoColor]. Left empty, a sprite's backdrop is guessed.
	Transparent string
}

// NoColor is the [Definition.Transparent] that keeps every pixel.
const NoColor = "none"

func (d Definition) frames() int  { return max(d.Frames, 1) }
func (d Definition) facings() int { return max(len(d.Rows), d.Facings, 1) }

// isCut reports whether the texture is anything but whole pictures.
func (d Definition) isCut() bool { return d.Grid != (sheet.Grid{}) || d.frames()*d.facings() > 1 }

// cell returns where a frame of a facing is in a picture of that size.
func (d Definition) cell(picture image.Point, frame, facing int) (image.Rectangle, error) {
	grid, at, count := d.Grid, d.First.Add(image.Pt(frame, facing)), image.Pt(d.frames(), d.facings())
	if len(d.Rows) > 0 {
		at.Y = d.Rows[facing]
	}
	if grid.Size == (image.Point{}) {
		var even bool
		grid, even = grid.Divide(picture, count)
		if !even {
			return image.Rectangle{}, fmt.Errorf("is %d x %d pixels, which do not divide into %d x %d cells; give their size",
				picture.X, picture.Y, count.X, count.Y)
		}
	}
	if !at.In(image.Rectangle{Max: grid.Count(picture)}) {
		return image.Rectangle{}, fmt.Errorf("is %d x %d pixels, so it has no cell [%d, %d] of %d x %d (cells count from 0)",
			picture.X, picture.Y, at.X, at.Y, grid.Size.X, grid.Size.Y)
	}
	return grid.Cell(at.X, at.Y), nil
}

// BlankManifest returns the text of a pack.toml that gives a pack its name, and has a table for [Define] to fill.
func BlankManifest(name string) []byte {
	return fmt.Appendf(nil, "format = %d\nname = %s\n\n[textures]\n", ManifestFormat, tomlfile.Quote(name))
}

// Define returns the text of a pack.toml in which the names have these definitions. All else stays as it was, comments
// too. The old text may be empty; path names the file in an error.
func Define(path string, text []byte, definitions map[string]Definition) ([]byte, error) {
	if len(text) == 0 {
		text = fmt.Appendf(nil, "format = %d\n\n[textures]\n", ManifestFormat)
	}
	doc, err := tomlfile.Parse(path, text, tomlfile.Limits{})
	if err != nil {
		return nil, err
	}
	var changes tomlfile.Table
	for _, name := range slices.Sorted(maps.Keys(definitions)) {
		d := definitions[name]
		keys, old := d.keys(), doc.Root.Child("textures").Child(name)
		change := tomlfile.Change{Key: name, Value: keys}
		given := slices.DeleteFunc(slices.Clone(keys), func(c tomlfile.Change) bool { return c.Value == nil })
		if len(d.Files) == 1 && len(given) == 1 && (old == nil || !old.IsTable()) {
			change.Value = d.Files[0]
		}
		changes = append(changes, change)
	}
	return doc.Apply(tomlfile.Table{{Key: "textures", Value: changes}}), nil
}

// keys returns every key of a texture, with nil for those that have their defaults.
func (d Definition) keys() tomlfile.Table {
	var keys tomlfile.Table
	add := func(key string, value any, given bool) {
		if !given {
			value = nil
		}
		keys = append(keys, tomlfile.Change{Key: key, Value: value})
	}
	add("file", cmp.Or(d.Files...), len(d.Files) == 1)
	add("files", d.Files, len(d.Files) > 1)
	add("size", []int{d.Size.X, d.Size.Y}, d.Size != image.Point{})
	add("cell", []int{d.First.X, d.First.Y}, d.First != image.Point{})
	add("margin", d.Margin, d.Margin > 0)
	add("spacing", d.Spacing, d.Spacing > 0)
	add("frames", d.Frames, d.Frames > 1)
	add("facings", d.Facings, d.Facings > 1 && len(d.Rows) == 0)
	add("rows", d.Rows, len(d.Rows) > 0)
	add("fps", d.FPS, d.FPS > 0 && len(d.Files)*d.frames() > 1)
	add("once", true, d.Once)
	add("glow", true, d.Glow)
	add("transparent", d.Transparent, d.Transparent != "")
	return keys
}
