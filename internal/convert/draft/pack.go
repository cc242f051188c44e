package draft

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture"
)

// A pack gathers the files that go with an imported level.
type pack struct {
	files fstest.MapFS // The standard library's file system in memory.
	// entries has what the manifest says of each texture, and nothing for the stock names, which must keep their meaning.
	entries map[string]string
}

// add puts a file in the pack, under a name like the wanted one, and returns that name.
func (p *pack) add(wanted, extension string, data []byte) string {
	if p.files == nil {
		p.files, p.entries = fstest.MapFS{}, map[string]string{}
		for _, stock := range texture.Stock() {
			p.entries[stock.Name] = ""
		}
	}
	base := cmp.Or(fileName(wanted), "picture")
	name := base
	for n := 2; ; n++ {
		if _, taken := p.entries[name]; !taken {
			break
		}
		name = fmt.Sprintf("%s-%d", base, n)
	}
	p.entries[name] = tomlfile.Quote(name + extension)
	p.files[name+extension] = &fstest.MapFile{Data: data}
	return name
}

// fileName returns a name like the wanted one that is safe on any disk, or "".
func fileName(wanted string) string {
	slug := Slug(wanted)
	return strings.ToValidUTF8(slug[:min(len(slug), 60)], "")
}

func (p *pack) addImage(wanted string, picture image.Image) (string, error) {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		return "", err
	}
	return p.add(wanted, ".png", data.Bytes()), nil
}

// AddSheet puts a picture that a reader has made in the level's pack, and returns its texture, which has a name like the
// wanted one. The picture has a column for each frame and a row for each facing.
func (d *Draft) AddSheet(wanted string, sheet image.Image, frames, facings int) (string, error) {
	name, err := d.pack.addImage(wanted, sheet)
	if err == nil && frames*facings > 1 {
		d.pack.entries[name] = fmt.Sprintf("{ file = %s, frames = %d, facings = %d }", d.pack.entries[name], frames, facings)
	}
	return name, err
}

// finish returns the pictures with a manifest, or nil if there are none. The manifest binds each name to its file,
// so that a file left in the folder by an earlier import cannot take the name.
func (p *pack) finish(title string) fs.FS {
	if p.files == nil {
		return nil
	}
	manifest := fmt.Appendf(nil, "format = 1\nname = %s\n\n[textures]\n", tomlfile.Quote(title))
	for _, name := range slices.Sorted(maps.Keys(p.entries)) {
		if entry := p.entries[name]; entry != "" {
			manifest = fmt.Appendf(manifest, "%s = %s\n", tomlfile.Quote(name), entry)
		}
	}
	p.files[texture.ManifestName] = &fstest.MapFile{Data: manifest}
	return p.files
}
