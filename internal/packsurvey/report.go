package packsurvey

import (
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

// Print writes the survey as text.
func (s *Survey) Print(out io.Writer) error {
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

	var held, sounds, matched, faults []string
	for _, info := range s.infos {
		if info.Fault != nil {
			faults = append(faults, info.Fault.String())
		} else {
			held = append(held, fmt.Sprintf("%s\t%s\t%s", info.Name, describe(info), info.File))
		}
	}
	for _, name := range s.pack.Sounds() {
		if err := (texture.Chain{s.pack}).CheckSound(name); err != nil {
			faults = append(faults, err.Error())
		} else {
			sounds = append(sounds, name)
		}
	}
	for _, warning := range slices.Concat(s.pack.Warnings, s.pack.Unsupported(), s.passedOver) {
		if !slices.Contains(faults[:min(len(faults), file.MaxProblems)], warning.String()) {
			faults = append(faults, warning.String())
		}
	}
	for _, match := range s.matches {
		line := match.Name + "\t" + match.Files[0]
		if match.Size != (image.Point{}) {
			line += fmt.Sprintf(", cell [%d, %d] of %dx%d", match.First.X, match.First.Y, match.Size.X, match.Size.Y)
		}
		matched = append(matched, line)
	}
	section(fmt.Sprintf("Textures (%d)", len(held)), held)
	section("Sounds", wrapWords(sounds))
	section("Lacks, and matches by likeness", matched)
	section("Lacks, and leaves to the next pack", s.lacking())
	section("Cannot read", faults)
	return w.Flush()
}

func (s *Survey) title() string {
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
	if info.Skimmed {
		text += ", only its header read"
	}
	return text
}

// lacking returns lines of the wanted names that the pack neither has nor matches, role by role.
func (s *Survey) lacking() (lines []string) {
	add := func(heading string, names []string) {
		for _, line := range wrapWords(names) {
			lines = append(lines, heading+"\t"+line)
			heading = ""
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
