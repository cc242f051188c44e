package texture

import (
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
)

const (
	lookDetail = 5 // Pictures are compared at 32 x 32.
	lookSide   = 1 << lookDetail
	// leastCover is how much of a picture must be solid for it to serve as a wall.
	leastCover = 0.98
)

// A look is what the eye takes from a picture at a glance. Brightness and colour run from 0 to about 1.
type look struct {
	brightness, redness, yellowness float64
	contrast                        float64
	// across and down are how much the brightness changes from one texel to the next: planks and bricks differ here.
	across, down float64
	// blocks are the mean brightness of each sixteenth of the picture, and motif how much they differ: an emblem or a
	// screen makes that large, and masonry does not.
	blocks [16]float64
	motif  float64
	// stretch is how many times the picture must double along one side to become square.
	stretch float64
	cover   float64
	opaque  bool
}

func lookOf(t *Texture) *look {
	l := &look{stretch: math.Abs(math.Log2(t.Aspect)), opaque: t.Opaque}
	const texels = lookSide * lookSide
	var light [lookSide][lookSide]float64
	for x := range lookSide {
		for y := range lookSide {
			r8, g8, b8, a8 := t.Sample((float64(x)+0.5)/lookSide, (float64(y)+0.5)/lookSide, lookDetail).Channels()
			r, g, b := float64(r8)/255, float64(g8)/255, float64(b8)/255
			light[x][y] = 0.3*r + 0.59*g + 0.11*b
			l.brightness += light[x][y] / texels
			l.blocks[4*x/lookSide*4+4*y/lookSide] += light[x][y] * 16 / texels
			l.redness += (r - g) / texels
			l.yellowness += ((r+g)/2 - b) / texels
			l.cover += float64(a8) / 255 / texels
		}
	}
	for x := range lookSide {
		for y := range lookSide {
			l.contrast += math.Abs(light[x][y]-l.brightness) / texels
			l.across += math.Abs(light[x][y]-light[(x+1)%lookSide][y]) / texels
			l.down += math.Abs(light[x][y]-light[x][(y+1)%lookSide]) / texels
		}
	}
	for _, block := range l.blocks {
		l.motif = max(l.motif, math.Abs(block-l.brightness)/(l.brightness+0.1))
	}
	return l
}

// isCopy reports whether two pictures differ by no more than saving one in another size or format would explain.
func (l *look) isCopy(other *look) bool {
	most := max(math.Abs(l.redness-other.redness), math.Abs(l.yellowness-other.yellowness), math.Abs(l.contrast-other.contrast))
	for i, block := range l.blocks {
		most = max(most, math.Abs(block-other.blocks[i]))
	}
	return most < 0.01 && math.Abs(l.grain()-other.grain()) < 0.2
}

// grain is 1 for a picture of upright stripes and -1 for one of level stripes.
func (l *look) grain() float64 { return (l.across - l.down) / (l.across + l.down + 0.01) }

// hints are what a picture's name says of it.
type hints struct {
	materials  []string // Stock names.
	wall, flat bool
	// fitting marks a door, a switch, a sign or an atlas, which looks odd repeated along a wall.
	fitting bool
	// notColor marks the other maps and the previews that come with a material from an asset site.
	notColor bool
}

func hintsOfName(use Use) hints {
	h := hintsOfFile(use.Name)
	h.wall, h.flat, h.notColor = use.Role == Wall, use.Role == Flat, false
	return h
}

func hintsOfFile(file string) hints {
	own := words(stem(path.Base(file)))
	all := append(words(path.Base(path.Dir(file))), own...)
	has := func(words []string, wanted string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(wanted, " "+word+" ") })
	}
	h := hints{
		wall:    has(all, " wall "),
		flat:    has(all, " floor flat ground ceil ceiling terrain roof "),
		fitting: has(all, " door doortrak gate sw switch button sign exit pad window sky icon logo atlas tileset tilemap spritesheet "),
		notColor: has(own, " preview thumb thumbnail screenshot sample ") || len(own) > 1 && has(own[1:],
			" normal normalgl normaldx nor nrm roughness displacement disp height bump ao occlusion ambientocclusion arm "+
				"metalness metallic specular spec gloss opacity mask emission emissive ") || len(own) > 2 && has(own[len(own)-2:], " rough "),
	}
	for _, word := range own {
		if material := materialOf(word); material != "" {
			h.materials = append(h.materials, material)
		}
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

// words splits a name such as "RedBricks_04" into "red" and "brick".
func words(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		if previous = r; unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	split := strings.Fields(spaced.String())
	for i, word := range split {
		if !strings.HasSuffix(word, "ss") {
			split[i] = strings.TrimSuffix(word, "s")
		}
	}
	return slices.DeleteFunc(split, func(word string) bool { return word == "" || word == "k" }) // As in "brick_4k".
}

// promise ranks pictures by their names alone.
func (h hints) promise() int {
	switch {
	case h.notColor:
		return 0
	case h.fitting:
		return 1
	case h.wall || h.flat || len(h.materials) > 0:
		return 3
	}
	return 2
}

// isFlawed reports whether a picture would make a poor wall, whatever it stood for.
func (s *subject) isFlawed() bool { return s.hints.fitting || s.look.stretch > 1.1 || !s.look.opaque }

// unlikeness is the cost of showing picture in place of wish. It is rounded, so that processors that round the last
// digit differently still agree on the order.
func unlikeness(wish, picture *subject) int {
	a, b := wish.look, picture.look
	cost := 2*math.Abs(math.Sqrt(a.brightness)-math.Sqrt(b.brightness)) +
		3*math.Hypot(a.redness-b.redness, a.yellowness-b.yellowness) +
		1.5*math.Abs(a.contrast-b.contrast) +
		0.25*math.Abs(a.grain()-b.grain()) +
		0.3*max(b.motif-a.motif, 0) +
		0.1*b.stretch
	if picture.isFlawed() {
		cost += 0.5
	}
	if wish.hints.wall && picture.hints.flat && !picture.hints.wall || wish.hints.flat && picture.hints.wall && !picture.hints.flat {
		cost += 0.12
	}
	if slices.ContainsFunc(wish.hints.materials, func(m string) bool { return slices.Contains(picture.hints.materials, m) }) {
		cost -= 0.6
	}
	return int(math.Round(cost * 1000))
}
