package draft

import (
	"bytes"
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
	// fileOf has the file of each texture, and nothing for the stock names, which must keep their meaning.
	fileOf map[string]string
}

// add puts a file in the pack, under a name like the wanted one that is safe on any disk, and returns that name.
func (p *pack) add(wanted, extension string, data []byte) string {
	if p.files == nil {
		p.files, p.fileOf = fstest.MapFS{}, map[string]string{}
		for _, stock := range texture.Stock() {
			p.fileOf[stock.Name] = ""
		}
	}
	base := Slug(wanted)
	if base = strings.ToValidUTF8(base[:min(len(base), 60)], ""); base == "" {
		base = "picture"
	}
	name := base
	for n := 2; ; n++ {
		if _, taken := p.fileOf[name]; !taken {
			break
		}
		name = fmt.Sprintf("%s-%d", base, n)
	}
	p.fileOf[name] = name + extension
	p.files[name+extension] = &fstest.MapFile{Data: data}
	return name
}

func (p *pack) addImage(wanted string, picture image.Image) (string, error) {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		return "", err
	}
	return p.add(wanted, ".png", data.Bytes()), nil
}

// finish returns the pictures with a manifest, or nil if there are none. The manifest binds each name to its file,
// so that a file left in the folder by an earlier import cannot take the name.
func (p *pack) finish(title string) fs.FS {
	if p.files == nil {
		return nil
	}
	manifest := fmt.Appendf(nil, "format = 1\nname = %s\n\n[textures]\n", tomlfile.Quote(title))
	for _, name := range slices.Sorted(maps.Keys(p.fileOf)) {
		if file := p.fileOf[name]; file != "" {
			manifest = fmt.Appendf(manifest, "%s = %s\n", tomlfile.Quote(name), tomlfile.Quote(file))
		}
	}
	p.files[texture.ManifestName] = &fstest.MapFile{Data: manifest}
	return p.files
}
