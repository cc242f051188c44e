package texture

import (
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

const (
	// ManifestName is the file in which a pack describes itself.
	ManifestName = "pack.toml"
	// ManifestFormat is the newest `format` of that file.
	ManifestFormat = 1

	// MaxFrames is the most frames in an animation.
	MaxFrames  = 256
	maxFPS     = 1000
	defaultFPS = 8
)

// A manifest reads one pack.toml into its pack. A fault in one value is a warning, and costs only that texture.
type manifest struct {
	*Pack
	file   *packFile
	byPath map[string]*entry
}

func (p *Pack) readManifest(f *packFile) error {
	data, err := f.bytes(tomlfile.MaxBytes)
	if err != nil {
		return file.ProblemsOf(f.label, err).Err()
	}
	doc, err := tomlfile.Parse(f.label, data, tomlfile.Limits{})
	if format := tomlfile.Format(data); format > ManifestFormat {
		line := 0
		if doc != nil {
			line = doc.Line("format")
		}
		return file.Errorf(f.label, line, "format %d needs a newer program; this one reads packs of format %d", format, ManifestFormat).Err()
	} else if err != nil {
		return err
	}

	m := &manifest{Pack: p, file: f, byPath: map[string]*entry{}}
	for _, e := range p.pictures {
		m.byPath[e.files[0].path] = e
	}
	for _, e := range p.pictures {
		if loose := key(e.files[0].path); m.byPath[loose] == nil {
			m.byPath[loose] = e
		}
	}
	for _, n := range doc.Root.Children {
		switch strings.ToLower(n.Key) {
		case "format":
			m.whole(n, 1, ManifestFormat, new(int))
		case "name":
			m.text(n, &p.Name)
		case "author":
			m.text(n, &p.Author)
		case "license", "licence":
			m.text(n, &p.License)
		case "meta": // The author's own keys, as in a level.
		case "textures":
			m.textures(n)
		default:
			m.fault(n, "unknown key %q: a pack has format, name, author, license, [textures] and [meta]", n.Key)
		}
	}
	return nil
}

// fault adds a warning, and returns false.
func (m *manifest) fault(n *tomlfile.Node, format string, args ...any) bool {
	if len(m.Warnings) < file.MaxProblems {
		m.Warnings = append(m.Warnings, Warning{File: m.file.label, Line: n.Line, Message: fmt.Sprintf(format, args...)})
	}
	return false
}

// wrong reports that a value is not what it should be, and returns false.
func (m *manifest) wrong(n *tomlfile.Node, format string, args ...any) bool {
	wanted := fmt.Sprintf(format, args...)
	if text, ok := n.Value.(string); ok {
		wanted += fmt.Sprintf(", not the text %q", text)
	}
	return m.fault(n, "%s must be %s", strings.Join(n.Path(), "."), wanted)
}

func (m *manifest) textures(table *tomlfile.Node) {
	if !table.IsTable() {
		m.wrong(table, "a table")
		return
	}
	for _, n := range table.Children {
		e := &entry{name: n.Key, place: Warning{File: m.file.label, Line: n.Line}}
		read := m.addFile
		if n.IsTable() {
			read = m.definition
		}
		if read(n, e) {
			m.entries[key(n.Key)] = e
		} else {
			delete(m.entries, key(n.Key)) // Or a sheet of that name would be shown uncut.
		}
	}
}

// definition reads the table that describes a texture.
func (m *manifest) definition(table *tomlfile.Node, e *entry) bool {
	ok := true
	for _, n := range table.Children {
		ok = m.property(n, e) && ok
	}
	has := func(key string) bool {
		return slices.ContainsFunc(table.Children, func(n *tomlfile.Node) bool { return strings.EqualFold(n.Key, key) })
	}
	if own := m.entries[key(e.name)]; own != nil && !has("file") && !has("files") {
		e.files = own.files
	}
	switch {
	case !ok:
		return false
	case len(e.files) == 0 || has("file") && has("files"):
		return m.fault(table, "%s needs either file or files", e.name)
	case (has("cell") || has("rows")) && !has("size"):
		return m.fault(table, "%s picks cells, so it needs the size of a cell, as in size = [64, 64]", e.name)
	case has("rows") && has("facings") && len(e.Rows) != e.Facings:
		return m.fault(table, "%s has %d facings, but rows for %d", e.name, e.Facings, len(e.Rows))
	case len(e.files)*e.frames() > MaxFrames:
		return m.fault(table, "%s has more than %d frames, which is the limit", e.name, MaxFrames)
	case has("fps") && !has("files") && !has("frames"):
		m.fault(table, "%s has fps, but does not say how many frames its picture holds, as in frames = 4", e.name)
	}
	if len(e.files) > 1 || e.isCut() {
		for _, f := range e.files {
			m.byPath[f.path].unlisted = true
		}
	}
	return true
}

func (m *manifest) property(n *tomlfile.Node, e *entry) bool {
	switch strings.ToLower(n.Key) {
	case "file":
		return m.addFile(n, e)
	case "files":
		if !n.IsArray() || len(n.Children) == 0 {
			return m.wrong(n, `a list of pictures, as in ["a.png", "b.png"]`)
		}
		for _, path := range n.Children {
			if !m.addFile(path, e) {
				return false
			}
		}
		return true
	case "size":
		return m.pair(n, 1, &e.Size)
	case "cell":
		return m.pair(n, 0, &e.First)
	case "margin":
		return m.whole(n, 0, imagefile.MaxSide, &e.Margin)
	case "spacing":
		return m.whole(n, 0, imagefile.MaxSide, &e.Spacing)
	case "frames":
		return m.whole(n, 1, MaxFrames, &e.Frames)
	case "facings":
		e.Facings = int(number(n))
		return isFacings(number(n)) || m.wrong(n, "1, 2, 4 or 8")
	case "rows":
		if !n.IsArray() || !isFacings(float64(len(n.Children))) {
			return m.wrong(n, "a list of 1, 2, 4 or 8 rows, as in [0, 1, 3, 2]")
		}
		e.Rows = make([]int, len(n.Children))
		for i, row := range n.Children {
			if !m.whole(row, 0, imagefile.MaxSide, &e.Rows[i]) {
				return false
			}
		}
		return true
	case "transparent":
		text, _ := n.Value.(string)
		e.Transparent = strings.ToLower(text)
		return e.Transparent == NoColor || isColor(text) || m.wrong(n, `a colour such as "#ff00ff", or "none"`)
	case "fps":
		e.FPS = number(n)
		return 0 < e.FPS && e.FPS <= maxFPS || m.wrong(n, "a number above 0 and at most %d", maxFPS)
	case "once":
		return m.flag(n, &e.Once)
	case "glow":
		return m.flag(n, &e.Glow)
	}
	return m.fault(n, "unknown key %q: a texture has file, files, size, cell, margin, spacing, frames, facings, rows, "+
		"fps, once, glow and transparent", n.Key)
}

func isFacings(n float64) bool { return n == 1 || n == 2 || n == 4 || n == 8 }

// addFile adds to an entry the file that a value names. Only files that the pack has listed can be named.
func (m *manifest) addFile(n *tomlfile.Node, e *entry) bool {
	typed, ok := n.Value.(string)
	if !ok {
		return m.wrong(n, "the path of a picture, in quotes")
	}
	slashed := strings.ReplaceAll(typed, `\`, "/")
	within := path.Join(path.Dir(m.file.path), slashed)
	if path.IsAbs(slashed) || strings.Contains(slashed, ":/") || strings.HasPrefix(within+"/", "../") {
		return m.fault(n, "%s: %q is outside the pack", e.name, typed)
	}
	for _, spelling := range []string{within, key(within)} {
		if found := m.byPath[spelling]; found != nil {
			e.files = append(e.files, found.files[0])
			return true
		}
	}
	if strings.ContainsFunc(typed, func(r rune) bool { return r < ' ' }) {
		return m.fault(n, "%s: the pack has no picture %q; write / between folders", e.name, typed)
	}
	return m.fault(n, "%s: the pack has no picture %q", e.name, typed)
}

func (m *manifest) text(n *tomlfile.Node, to *string) {
	if text, ok := n.Value.(string); !ok {
		m.wrong(n, "text in quotes")
	} else if text != "" {
		*to = text
	}
}

func (m *manifest) flag(n *tomlfile.Node, to *bool) (ok bool) {
	*to, ok = n.Value.(bool)
	return ok || m.wrong(n, "true or false")
}

// number returns a node's value, or NaN if that is no number.
func number(n *tomlfile.Node) float64 {
	switch value := n.Value.(type) {
	case int64:
		return float64(value)
	case float64:
		return value
	}
	return math.NaN()
}

func isWhole(value float64, least, most int) bool {
	return value == math.Trunc(value) && float64(least) <= value && value <= float64(most)
}

func (m *manifest) whole(n *tomlfile.Node, least, most int, to *int) bool {
	if !isWhole(number(n), least, most) {
		return m.wrong(n, "a whole number from %d to %d", least, most)
	}
	*to = int(number(n))
	return true
}

func (m *manifest) pair(n *tomlfile.Node, least int, to *image.Point) bool {
	if !n.IsArray() || len(n.Children) != 2 ||
		!isWhole(number(n.Children[0]), least, imagefile.MaxSide) || !isWhole(number(n.Children[1]), least, imagefile.MaxSide) {
		return m.wrong(n, "two whole numbers from %d to %d, across and then down, as in [%[3]d, %[3]d]", least, imagefile.MaxSide, 64*least)
	}
	*to = image.Pt(int(number(n.Children[0])), int(number(n.Children[1])))
	return true
}
