package likeness

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Hints are what a picture's name says of it.
type Hints struct {
	materials  []string // Stock names.
	wall, flat bool
	// fitting marks a door, a switch or a sign, which looks odd repeated along a wall.
	fitting bool
	// NoSurface marks what comes with walls but is none: a material's other maps and its previews, or a game's menus and sky.
	NoSurface bool
	// Sheet marks an atlas or a font, which is many pictures in one.
	Sheet bool
}

// sheetName matches the names of pictures that hold many.
var sheetName = regexp.MustCompile(`(?i)atlas|tile.?(set|map)|(sheet|walls|floors|flats|textures|sprites|items)[^a-z]*$|(^|[^a-z])font|font($|[^a-z])|charset`)

// HintsOfName returns the hints of a texture that is known to be a wall, or else a floor or ceiling.
func HintsOfName(name string, wall bool) Hints {
	h := HintsOfFile(name)
	h.wall, h.flat, h.NoSurface, h.Sheet = wall, !wall, false, false
	return h
}

// HintsOfFile reads a picture's path, with slashes.
func HintsOfFile(file string) Hints {
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	own := words(stem)
	all := append(words(path.Base(path.Dir(file))), own...)
	has := func(words []string, wanted string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(wanted, " "+word+" ") })
	}
	h := Hints{
		wall:    has(all, " wall "),
		flat:    has(all, " floor flat ground ceil ceiling terrain roof "),
		fitting: has(all, " door doortrak gate sw switch button sign exit pad window "),
		Sheet:   sheetName.MatchString(stem),
		NoSurface: has(own, " preview thumb thumbnail screenshot sample ") || len(own) > 1 && has(own[1:],
			" normal normalgl normaldx nor nrm roughness displacement disp height bump ao occlusion ambientocclusion arm "+
				"metalness metallic specular spec gloss opacity mask emission emissive ") || len(own) > 2 && has(own[len(own)-2:], " rough "),
	}
	for _, word := range own {
		if material := materialOf(word); material != "" {
			h.materials = append(h.materials, material)
		}
	}
	const screen = " hud ui gui menu font cursor crosshair icon logo splash "
	if !has(own, " wall floor ceiling ") && len(h.materials) == 0 {
		h.NoSurface = h.NoSurface || has(words(path.Dir(file)), screen+"face screenshot ") ||
			has(own, screen+"title background inventory gameover sky skybox ")
	}
	return h
}

// materialOf returns the stock name that a word of a file's name suggests, if any.
func materialOf(word string) string {
	switch word {
	case "brick", "stone", "wood", "metal", "moss", "rock", "plaster", "marble", "panel", "carving", "pillar", "banner",
		"shelf", "cracked", "crate", "exit", "slab", "cobble", "dirt", "grass", "carpet", "grate", "water", "lava", "vault":
		return word
	case "pipe", "plank", "tile", "beam":
		return word + "s"
	case "wooden", "timber", "log":
		return "wood"
	case "steel", "iron", "rust", "rusty":
		return "metal"
	case "mossy", "vine", "ivy", "slime":
		return "moss"
	case "cave", "cliff":
		return "rock"
	case "stucco", "concrete":
		return "plaster"
	case "relief", "carved":
		return "carving"
	case "book", "bookshelf":
		return "shelf"
	case "cobblestone", "pebble", "paving":
		return "cobble"
	case "mud", "soil", "sand", "gravel":
		return "dirt"
	case "rug", "fabric":
		return "carpet"
	case "magma":
		return "lava"
	}
	return ""
}

// compound matches two words that are run together, the second of which says what a picture shows.
var compound = regexp.MustCompile(`^(.{2,})(brick|stone|wood|metal|moss|rock|marble|plank|grass|dirt|lava|water|wall|floor|door)$`)

// words splits a name such as "RedBricks_04" or "redbrick" into "red" and "brick".
func words(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		previous = r
		if unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	var split []string
	for word := range strings.FieldsSeq(spaced.String()) {
		if !strings.HasSuffix(word, "ss") {
			word = strings.TrimSuffix(word, "s")
		}
		if parts := compound.FindStringSubmatch(word); parts != nil && materialOf(word) == "" {
			split = append(split, parts[1:]...)
		} else {
			split = append(split, word)
		}
	}
	return slices.DeleteFunc(split, func(word string) bool { return word == "" || word == "k" }) // As in "brick_4k".
}

// Promise ranks pictures by their names alone.
func (h Hints) Promise() int {
	switch {
	case h.NoSurface:
		return 0
	case h.fitting:
		return 1
	case h.wall || h.flat || h.Sheet || len(h.materials) > 0:
		return 3
	}
	return 2
}
