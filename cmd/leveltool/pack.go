package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
)

type packCommand struct {
	Pack  string `arg:"" help:"A built-in pack, a folder or a zip."`
	Level string `help:"Match the pack to this level's textures first, its own names among them."`
	Sheet string `placeholder:"OUT.png" help:"Draw a contact sheet."`
	Write bool   `help:"Write the matching to the pack's pack.toml, to edit."`
	Force bool   `help:"Replace the contact sheet, or add to a pack.toml, if the file is already there."`
}

// A survey is all that the command finds out about a pack.
type survey struct {
	pack    *texture.Pack
	infos   []texture.Info
	wanted  []texture.Use
	whole   bool
	matches []texture.Match
}

func (c *packCommand) Validate() error {
	if c.Pack == "" {
		return errors.New("the pack's name is empty")
	}
	if c.Sheet != "" {
		return checkPictureName("--sheet", c.Sheet, ".png")
	}
	return nil
}

func (c *packCommand) Run() error {
	pack, err := assets.OpenPack(c.Pack)
	if err != nil {
		return err
	}
	if err := c.checkOutputs(pack); err != nil {
		return err
	}
	s, err := c.survey(pack)
	if err != nil {
		return err
	}
	if err := s.print(os.Stdout); err != nil {
		return err
	}
	if c.Sheet != "" {
		if err := s.writeSheet(c.Sheet); err != nil {
			return err
		}
	}
	if c.Write {
		return s.writeManifest()
	}
	return nil
}

// checkOutputs refuses before any slow work, and before anything is written.
func (c *packCommand) checkOutputs(pack *texture.Pack) error {
	if _, err := os.Lstat(c.Sheet); err == nil && !c.Force {
		return fmt.Errorf("%s is already there; --force replaces it", c.Sheet)
	}
	for _, use := range texture.Stock() { // Not the other names: one of those may be an earlier sheet.
		if err := checkNotRead(c.Sheet, pack.Files(use.Name)); err != nil {
			return err
		}
	}
	if !c.Write {
		return nil
	}
	if len(pack.Folders()) == 0 {
		return fmt.Errorf("%s is not a folder, so it cannot be given a %s; unpack a zip first", c.Pack, texture.ManifestName)
	}
	if _, err := os.Lstat(manifestPath(pack)); err == nil && !c.Force {
		return fmt.Errorf("%s is already there; --force adds the names that it lacks, and keeps the rest", manifestPath(pack))
	}
	return nil
}

func (c *packCommand) survey(pack *texture.Pack) (*survey, error) {
	ctx := context.Background()
	chain, err := texture.NewChain(pack)
	if err != nil {
		return nil, err
	}
	var used []texture.Use
	if c.Level != "" {
		scene, err := assets.Open(c.Level, "")
		if err != nil {
			return nil, err
		}
		chain, used = append(texture.Chain{pack}, scene.Chain...), level.Uses(scene.Level.Textures())
	}

	s := &survey{pack: pack, whole: pack.IsWhole(used), wanted: texture.Stock()}
	for _, use := range used {
		if !slices.ContainsFunc(s.wanted, func(stock texture.Use) bool { return strings.EqualFold(stock.Name, use.Name) }) {
			s.wanted = append(s.wanted, use)
		}
	}
	thumbnails := 0
	if c.Sheet != "" {
		thumbnails = maxOnSheet
	}
	if s.infos, err = pack.Inspect(ctx, thumbnails, withProgressBar("Reading")); err != nil {
		return nil, err
	}
	if !s.whole && !c.Write {
		return s, nil
	}
	for _, uses := range [][]texture.Use{used, s.wanted} { // The level's names get what the game would give them.
		matches, err := chain.Matches(ctx, uses, withProgressBar("Matching"))
		if err != nil {
			return nil, err
		}
		for _, match := range matches {
			if !s.isMatched(match.Name) {
				s.matches = append(s.matches, match)
			}
		}
	}
	return s, nil
}

func (s *survey) isMatched(name string) bool {
	return slices.ContainsFunc(s.matches, func(m texture.Match) bool { return strings.EqualFold(m.Name, name) })
}

func (s *survey) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(w, "\n%s:\n  %s\n", title, strings.Join(lines, "\n  "))
		}
	}
	fmt.Fprintln(w, s.title())
	if s.whole {
		fmt.Fprintln(w, "A whole pack: choosing it changes every wall, floor and ceiling.")
	} else {
		fmt.Fprintln(w, "Choosing it changes only the textures that it names.")
	}

	var held, faults, matched []string
	for _, info := range s.infos {
		if info.Fault != nil {
			faults = append(faults, info.Fault.String())
		} else {
			held = append(held, fmt.Sprintf("%s\t%s\t%s", info.Name, describe(info), info.File))
		}
	}
	for _, warning := range s.pack.Warnings {
		faults = append(faults, warning.String())
	}
	for _, match := range s.matches {
		matched = append(matched, match.Name+"\t"+match.File)
	}
	section(fmt.Sprintf("Textures (%d)", len(held)), held)
	section("Sounds", wrapWords(s.pack.Sounds()))
	section("Lacks, and matches by likeness", matched)
	section("Lacks, and leaves to the next pack", s.lacking())
	section("Cannot read", faults)
	return w.Flush()
}

func (s *survey) title() string {
	title := s.pack.Name
	if s.pack.Author != "" {
		title += ", by " + s.pack.Author
	}
	if s.pack.License != "" {
		title += " (" + s.pack.License + ")"
	}
	return title
}

// describe returns the size of a texture, and the shape of an animation.
func describe(info texture.Info) string {
	text := fmt.Sprintf("%dx%d", info.Size.X, info.Size.Y)
	if info.Frames > 1 {
		text += fmt.Sprintf(", %d frames", info.Frames)
	}
	if info.Facings > 1 {
		text += fmt.Sprintf(", %d facings", info.Facings)
	}
	return text
}

// lacking returns lines of the wanted names that the pack neither has nor matches, role by role.
func (s *survey) lacking() (lines []string) {
	add := func(heading string, names []string) {
		for _, line := range wrapWords(names) {
			lines, heading = append(lines, heading+"\t"+line), ""
		}
	}
	for role := texture.Wall; role <= texture.Weapon; role++ {
		var names []string
		for _, use := range s.wanted {
			if use.Role == role && !s.pack.Has(use.Name) && !s.isMatched(use.Name) {
				names = append(names, use.Name)
			}
		}
		add(role.String(), names)
	}
	add("Sounds", slices.DeleteFunc(texture.StockSounds(), s.pack.HasSound))
	return lines
}

func wrapWords(words []string) (lines []string) {
	const width = 76
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
