package export

import (
	"bytes"
	"fmt"
	"iter"
	"path"
	"slices"

	"github.com/BurntSushi/toml"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/export/bundle"
)

// This file keeps what is the maker's own business out of an export.

// A document is a level, or a game's file.
type document interface {
	Mentions() iter.Seq[level.Mention]
	Rename(what level.Referent, from, to string)
	Encode() ([]byte, error)
}

// addDocument adds a document without its comments and its [meta], which are the maker's notes. It changes the document.
func (c *contents) addDocument(name string, d document) error {
	c.hidePaths(d)
	var values map[string]any
	var bare bytes.Buffer
	text, err := d.Encode()
	if err == nil {
		err = toml.Unmarshal(text, &values)
	}
	delete(values, "meta")
	if err == nil {
		encoder := toml.NewEncoder(&bare)
		encoder.Indent = ""
		err = encoder.Encode(values)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	c.files[path.Join(bundle.Game, name)] = bare.Bytes()
	return nil
}

// hidePaths drops the folders from the names of pictures and sounds that lie outside the game. There has been a warning
// that those are not used, but their paths would still tell of the maker's machine.
func (c *contents) hidePaths(d document) {
	for _, m := range slices.Collect(d.Mentions()) {
		isMedia := m.Type == level.Picture || m.Refers == level.ToArtwork || m.Refers == level.ToSound || m.Refers == level.ToMusic
		if name, err := file.Tidy(m.Name); isMedia && err != nil && !c.found[m.Name] {
			d.Rename(m.Refers, m.Name, path.Base(name))
		}
	}
}
