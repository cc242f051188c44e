package draft

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"strings"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/texture"
)

// A pack gathers the files that go with an imported level.
type pack struct {
	files fstest.MapFS // The standard library's file system in memory.
	// definitions are what the manifest says of each texture.
	definitions map[string]texture.Definition
	// taken has their names and the stock ones, which must keep their meaning.
	taken map[string]bool
}

// add puts a file in the pack, under a name like the wanted one, and returns that name.
func (p *pack) add(wanted, extension string, data []byte) string {
	if p.files == nil {
		*p = pack{files: fstest.MapFS{}, definitions: map[string]texture.Definition{}, taken: map[string]bool{}}
		for _, stock := range texture.Stock() {
			p.taken[stock.Name] = true
		}
	}
	base := cmp.Or(fileName(wanted), "picture")
	name := base
	for n := 2; p.taken[name]; n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	p.taken[name] = true
	p.definitions[name] = texture.Definition{Files: []string{name + extension}}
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
	if err == nil {
		d.pack.definitions[name] = texture.Definition{Files: d.pack.definitions[name].Files, Frames: frames, Facings: facings}
	}
	return name, err
}

// finish returns the pictures with a manifest, or nil if there are none. The manifest binds each name to its file,
// so that a file left in the folder by an earlier import cannot take the name.
func (p *pack) finish(title string) (fs.FS, error) {
	if p.files == nil {
		return nil, nil
	}
	manifest, err := texture.Define(texture.ManifestName, texture.BlankManifest(title), p.definitions)
	p.files[texture.ManifestName] = &fstest.MapFile{Data: manifest}
	return p.files, err
}
