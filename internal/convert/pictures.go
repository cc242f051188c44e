package convert

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"unicode"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// pictures gathers the pack that goes with an imported level.
type pictures struct {
	files fstest.MapFS // The standard library's file system in memory.
	// fileOf has the file of each texture, and nothing for the stock names, which must keep their meaning.
	fileOf map[string]string
	// copied has the texture of each file that is in the pack as it was on disk.
	copied map[string]string
}

// add puts a file in the pack, under a name like the wanted one that is safe on any disk, and returns that name.
func (p *pictures) add(wanted, extension string, data []byte) string {
	if p.files == nil {
		p.files, p.fileOf, p.copied = fstest.MapFS{}, map[string]string{}, map[string]string{}
		for _, stock := range texture.Stock() {
			p.fileOf[stock.Name] = ""
		}
	}
	base := slug(wanted)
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

func (p *pictures) addImage(wanted string, picture image.Image) (string, error) {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		return "", err
	}
	return p.add(wanted, ".png", data.Bytes()), nil
}

// pack returns the pictures with a manifest, or nil if there are none. The manifest binds each name to its file,
// so that a file left in the folder by an earlier import cannot take the name.
func (p *pictures) pack(title string) fs.FS {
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

// slug returns the words of a name in lower case, joined by hyphens.
func slug(name string) string {
	notWord := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), notWord), "-")
}

// copyPicture puts a picture file in the pack, once however often it is asked, and returns its texture's name.
func (d *draft) copyPicture(path string) (string, error) {
	if name, ok := d.pictures.copied[path]; ok {
		return name, nil
	}
	picture, data, err := d.readPicture(path)
	if err != nil {
		return "", err
	}
	var name string
	if imagefile.IsPicture(path) {
		name = d.pictures.add(file.Stem(path), strings.ToLower(filepath.Ext(path)), data)
	} else if name, err = d.pictures.addImage(file.Stem(path), picture); err != nil {
		return "", err
	}
	d.pictures.copied[path] = name
	return name, nil
}

func (d *draft) readPicture(path string) (image.Image, []byte, error) {
	data, err := file.Read(path, imagefile.MaxBytes)
	if err != nil {
		return nil, nil, err
	}
	d.sources = append(d.sources, path)
	picture, err := imagefile.Decode(bytes.NewReader(data))
	return picture, data, err
}

var errNotFound = errors.New("there is no such file")

// locate finds the ordinary file that a map refers to, from a folder or else from up to so many of its parents.
// Maps made on Windows or macOS may have backslashes and the wrong letter case.
func locate(folder, ref string, parents int) (string, error) {
	ref = filepath.FromSlash(strings.ReplaceAll(ref, `\`, "/"))
	if filepath.IsAbs(ref) && file.IsFile(ref) {
		return ref, nil
	}
	for _, match := range []func(folder, ref string) string{exactPath, pathInAnyCase} {
		for up := range parents + 1 {
			if path := match(filepath.Join(folder, strings.Repeat("../", up)), ref); file.IsFile(path) {
				return path, nil
			}
		}
	}
	return "", errNotFound
}

func exactPath(folder, ref string) string { return filepath.Join(folder, ref) }

func pathInAnyCase(folder, ref string) string {
	for part := range strings.SplitSeq(filepath.Clean(ref), string(filepath.Separator)) {
		if _, err := os.Stat(filepath.Join(folder, part)); err != nil {
			entries, _ := os.ReadDir(folder) // A folder that cannot be listed has no match.
			i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
			if i < 0 {
				return ""
			}
			part = entries[i].Name()
		}
		folder = filepath.Join(folder, part)
	}
	return folder
}
