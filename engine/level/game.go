package level

import (
	"cmp"
	"iter"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
)

// GameFile is the name of the file that makes a folder or a zip a game.
const GameFile = "game.toml"

// A Game is everything that a game.toml says. Paths in it count from that file's folder.
type Game struct {
	// Path is that of its game.toml, as problems name it, and Files is what lies in and below that file's folder.
	Path  string
	Files *file.Tree

	Title, Tagline, Author string
	// SaveID tells its saves from those of another game with the same title and author.
	SaveID string
	// Logo and Icon are pictures: each a file of the game, or a name in its pack. So is Backdrop, unless it is a level.
	Logo, Icon, Backdrop string
	// Music plays behind the title.
	Music string
	// Pack is for the levels that name none.
	Pack   string
	Levels []string
	Pages  []Page
	// Credits is lines of text.
	Credits string

	// Resolution, such as "320x200", and FOV, in degrees, hold until the player chooses others.
	Resolution string
	FOV        float64
	// SwapPacks lets players swap packs, Lessons lets them see How it works, and SkipLevels lets them choose any level.
	SwapPacks, Lessons, SkipLevels bool

	Player  Player
	Weapons []Weapon
	Kinds   []Kind

	// Verbs are the actions that a Go program adds. Set them before reading a level.
	Verbs []*Verb
	// Library has the built-in packs that its levels use.
	Library *texture.Library
	// Mend is as for a [Level].
	Mend bool

	source *gameSource
}

// A Page is a screen of text, with a picture, that is shown before, between or after the levels.
type Page struct {
	Title, Text, Picture, Music string
	// Before or After is a level. With neither, the page opens the game or, with Ending, ends it.
	Before, After string
	Ending        bool

	origin
}

// The range of a game's field of view, in degrees.
const (
	MinFOV = 30
	MaxFOV = 120
)

var gameKeys = keys[Game]{
	text("title", func(g *Game) *string { return &g.Title }).orElse("The folder's name"),
	text("tagline", func(g *Game) *string { return &g.Tagline }).about("Tagline", "A line under the title"),
	text("author", func(g *Game) *string { return &g.Author }),
	reference("logo", ToArtwork, func(g *Game) *string { return &g.Logo }).about("Logo", "Shown in place of the title"),
	reference("icon", ToArtwork, func(g *Game) *string { return &g.Icon }).about("Icon", "Of the window, the executable and the web page"),
	reference("backdrop", ToArtwork, func(g *Game) *string { return &g.Backdrop }).orElse("The first level").
		about("Backdrop", "A picture, or a level to wander through, behind the title").
		varying(func(g *Game, s *Spec) {
			if g.BackdropIsLevel() {
				s.Refers = ToLevel
			}
		}),
	reference("music", ToMusic, func(g *Game) *string { return &g.Music }).initially("").about("Music", "Plays behind the title"),
	reference("pack", ToPack, func(g *Game) *string { return &g.Pack }).orElse("Default").about("Pack", "For the levels that name none"),
	required(many("levels", ToLevel, func(g *Game) *[]string { return &g.Levels })).about("Levels", "In the order of play"),
	paragraphs("credits", func(g *Game) *string { return &g.Credits }).about("Credits", "Shown after the ending"),
	text("resolution", func(g *Game) *string { return &g.Resolution }).in("Players").about("Resolution", "Such as 320x200, until the player chooses another"),
	number("fov", MinFOV, MaxFOV, func(g *Game) *float64 { return &g.FOV }).by(5, "degrees").in("Players").
		about("Field of view", "Until the player chooses another"),
	flag("swap_packs", func(g *Game) *bool { return &g.SwapPacks }).in("Players").about("Swap packs", "Players may change the pictures"),
	flag("lessons", func(g *Game) *bool { return &g.Lessons }).in("Players").about("How it works", "Players may see how raycasting works"),
	flag("skip_levels", func(g *Game) *bool { return &g.SkipLevels }).in("Players").about("Skip levels", "Players may choose levels that they have not reached"),
	text("save_id", func(g *Game) *string { return &g.SaveID }).in("Players").
		about("Save ID", "Keeps saves apart from those of another game with this title. Changing it starts players afresh"),
	subtable("player", func(g *Game) *Player { return &g.Player }, playerKeys),
	entries("pages", func(g *Game) *[]Page { return &g.Pages }, pageKeys),
	entries("weapons", func(g *Game) *[]Weapon { return &g.Weapons }, weaponKeys),
	entries("kinds", func(g *Game) *[]Kind { return &g.Kinds }, kindKeys),
}

var pageKeys = keys[Page]{
	text("title", func(p *Page) *string { return &p.Title }),
	paragraphs("text", func(p *Page) *string { return &p.Text }),
	reference("picture", ToArtwork, func(p *Page) *string { return &p.Picture }),
	reference("music", ToMusic, func(p *Page) *string { return &p.Music }).orElse("Whatever is playing"),
	reference("before", ToLevel, func(p *Page) *string { return &p.Before }).about("Before", "The level that it comes before"),
	reference("after", ToLevel, func(p *Page) *string { return &p.After }).about("After", "The level that it comes after"),
	flag("ending", func(p *Page) *bool { return &p.Ending }).about("Ending", "Comes after the last level, whichever that is"),
}

// Clone returns a copy that can be changed, checked or encoded on another thread.
func (g *Game) Clone() *Game {
	c := *g
	gameKeys.detach(&c)
	c.Verbs = slices.Clone(g.Verbs)
	return &c
}

// Equal reports whether two games say the same, apart from their paths and their comments.
func (g *Game) Equal(other *Game) bool { return gameKeys.equal(g, other) }

// BackdropIsLevel reports whether Backdrop is a level, and not a picture.
func (g *Game) BackdropIsLevel() bool { return file.HasExtension(g.Backdrop, ".toml") }

// Name returns the game's title, or else the name of its folder or zip.
func (g *Game) Name() string {
	folder := filepath.Base(file.Absolute(g.Files.Label))
	if file.HasExtension(folder, ".zip") {
		folder = file.Stem(folder)
	}
	return cmp.Or(g.Title, folder)
}

// Index returns where a level, spelled in any way, comes in Levels, or -1.
func (g *Game) Index(level string) int {
	if i := slices.Index(g.Levels, level); i >= 0 {
		return i
	}
	level = file.Fold(level)
	return slices.IndexFunc(g.Levels, func(listed string) bool { return file.Fold(listed) == level })
}

// PagesBetween returns the pages to show on the way from one level to another. The first is empty when the game begins,
// and the second when it ends.
func (g *Game) PagesBetween(from, to string) (pages []Page) {
	is := func(a, b string) bool { return a != "" && b != "" && file.Fold(a) == file.Fold(b) }
	for _, shows := range []func(Page) bool{
		func(p Page) bool { return from == "" && p.Before == "" && p.After == "" && !p.Ending },
		func(p Page) bool { return is(p.After, from) },
		func(p Page) bool { return is(p.Before, to) && !is(p.After, from) },
		func(p Page) bool { return to == "" && p.Ending && !is(p.After, from) },
	} {
		for _, page := range g.Pages {
			if shows(page) {
				pages = append(pages, page)
			}
		}
	}
	return pages
}

// Mentions yields every name that the game's file gives.
func (g *Game) Mentions() iter.Seq[Mention] {
	return mentions(func(visit visitor) { gameKeys.walk(g.root(), g, visit) })
}

// Rename gives a kind, a weapon, a level or the like a new name, wherever the game's file mentions it.
func (g *Game) Rename(what Referent, from, to string) {
	gameKeys.walk(g.root(), g, renamer(what, from, to))
}

// EmptyLevel returns one that stands for the game itself, to find the game's own packs, pictures and sounds by.
func (g *Game) EmptyLevel() *Level {
	l := New(1, 1)
	l.Path, l.Game, l.InGame = g.Path, g, GameFile
	return l
}
