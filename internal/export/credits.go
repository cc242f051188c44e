package export

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// licenseName matches the files in which art that was downloaded says who made it, and on what terms.
var licenseName = regexp.MustCompile(`(?i)^(licen[cs]es?|copying|credits|attributions?)([-_ ][^.]*)?(\.txt|\.md)?$`)

// credit adds a section to the licences, unless it is empty or is there already.
func (c *contents) credit(heading, text string) {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
	if section := fmt.Sprintf("== %s ==\n\n%s\n\n", heading, text); text != "" && !slices.Contains(c.credits, section) {
		c.credits = append(c.credits, section)
	}
}

// creditPack adds the licence files of one of the maker's packs.
func (c *contents) creditPack(place level.PackPlace) {
	const depth = 3 // A download often has a folder or two around it.
	if place.Tree != nil {
		c.creditFilesIn(place.Tree.Sub(place.Name), depth)
	} else if tree, err := file.OpenTree(place.Name); err == nil && !texture.IsBuiltIn(place.Name) {
		c.creditFilesIn(tree, depth)
	}
}

// creditFilesIn adds the licence files in the top levels of a tree.
func (c *contents) creditFilesIn(tree *file.Tree, depth int) {
	const largest = 256 << 10
	entries, _ := fs.ReadDir(tree, ".") // What cannot be listed has no licence to read.
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir() && depth > 1 && !file.IsHidden(name):
			c.creditFilesIn(tree.Sub(name), depth-1)
		case !entry.IsDir() && licenseName.MatchString(name):
			text, err := tree.Read(name, largest)
			if err != nil {
				c.Warnings = append(c.Warnings, file.Problem{File: tree.Path(name), Severity: file.Warning, Message: "left out: " + file.Cause(err).Error()})
				continue
			}
			c.listFile(tree.Path(name))
			c.credit(name, strings.ToValidUTF8(string(text), "?"))
		}
	}
}
