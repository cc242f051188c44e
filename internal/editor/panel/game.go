package panel

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A GamePage fills the window while a game is edited: a list of its parts, the form of one, and how that will look.
type GamePage struct {
	Project  *project.Project
	Pictures *Pictures
	// Open is the path in the game of the level in the workspace.
	Open string
	// Card describes a level, or returns nil while that is being found out.
	Card func(level string) *Card
	// Still returns the title, or a page unless that is nil, as it was last drawn. It is nil until it has been.
	Still func(page *level.Page, size image.Point) *render.Frame
	// These leave the page, or open dialogs.
	EditLevel                        func(level string)
	NewLevel, AddLevel, AddMediaFile func()

	forms *formState
	part  part
	// index is that of the level, page, weapon or kind that is on show, for each part that has several.
	index    [parts]int
	animator animator
	// revealed is the id of the row that was last scrolled to.
	revealed string
}

const contentsID = "game/contents"

type part int

const (
	titlePart part = iota
	levelsPart
	playerPart
	mediaPart
	storyPart
	weaponPart
	kindPart
	parts
)

// ShowLevels turns to the list of levels.
func (p *GamePage) ShowLevels() { p.part = levelsPart }

func (p *GamePage) form(f *widget.Form) form {
	if p.forms == nil {
		p.forms = newFormState(p.Pictures, p.names, nil)
	}
	return form{Form: f, formState: p.forms}
}

// Contents shows the list of the game's parts. A row has the id "game/LABEL", or "game/NOUN N" for one of several.
func (p *GamePage) Contents(c *widget.Context, r image.Rectangle) {
	g := p.Project.Game
	c.Scroll(contentsID, r, func(rows *widget.Form) {
		f := p.form(rows)
		f.Space(widget.Margin)
		for part, label := range []string{titlePart: "Title", levelsPart: "Levels", playerPart: "Player", mediaPart: "Pictures and sounds"} {
			p.entry(f, "game/"+label, label, "", part, 0)
		}
		if f.Button(f.section("Story"), widget.Button{Label: "New page", Icon: widget.IconPlus, Bare: true}) {
			p.newPage()
		}
		for i, page := range g.Pages {
			p.entry(f, fmt.Sprint("game/page ", i), cmp.Or(page.Title, strings.Join(strings.Fields(page.Text), " "), "A page"), "", int(storyPart), i)
		}
		catalog := g.Catalog()
		p.weapons().plusButton(f, f.section("Weapons"))
		for i, own := range g.Weapons {
			weapon, _ := catalog.Weapon(own.Name)
			p.entry(f, fmt.Sprint("game/weapon ", i), own.Name, cmp.Or(own.Sprite, weapon.Projectile, weapon.Sprite), int(weaponPart), i)
		}
		p.kinds().plusButton(f, f.section("Enemies, items, decorations"))
		for i, own := range g.Kinds {
			p.entry(f, fmt.Sprint("game/kind ", i), own.Name, cmp.Or(own.Sprite, own.Name), int(kindPart), i)
		}
		f.Space(widget.Margin)
	})
}

// section starts a list, and returns the place of the button that adds to it.
func (f form) section(title string) image.Rectangle {
	f.Space(widget.Margin)
	f.Fill(f.Next(f.Hairline()), widget.Outline)
	row := f.Wide()
	button := widget.CutRight(&row, f.Px(26))
	f.TextIn(row, ui.AlignLeft, f.Strong(), widget.Ink, title)
	return button
}

func (p *GamePage) entry(f form, id, label, sprite string, of, index int) {
	row, hasSeveral := widget.CutTop(&f.Rest, f.Px(28)), part(of) >= storyPart
	isChosen := p.part == part(of) && (!hasSeveral || p.index[of] == index)
	if isChosen && p.revealed != id {
		p.revealed = id
		f.Reveal(contentsID, row)
	}
	if !f.Visible(row) {
		return
	}
	if f.ListRow(id, row, isChosen).Clicked {
		p.part = part(of)
		if hasSeveral {
			p.index[of] = index
		}
	}
	row = f.Pad(row, 6, 1)
	if sprite != "" {
		p.Pictures.draw(f.Context, widget.CutLeft(&row, row.Dy()), sprite, true)
		widget.CutLeft(&row, f.Px(6))
	}
	f.Label(row, widget.Ink, label)
}

// Build shows the part that is chosen.
func (p *GamePage) Build(c *widget.Context, r image.Rectangle) {
	p.trim()
	left := widget.CutLeft(&r, min(max(r.Dx()*2/5, c.Px(320)), c.Px(480)))
	c.Fill(left, widget.Panel)
	c.Fill(r, widget.Backdrop)
	forms := [parts]func(form){p.titleForm, p.levelsForm, p.playerForm, p.mediaForm, p.storyForm, p.weaponForm, p.kindForm}
	c.Scroll(fmt.Sprint("game/form ", p.part), left, func(f *widget.Form) {
		f.Space(widget.Gap)
		forms[p.part](p.form(f))
		f.Space(widget.Margin)
	})
	p.trim()
	views := [parts]func(form){p.titleView, p.levelView, p.playerView, p.mediaView, p.storyView, p.weaponView, p.kindView}
	c.Within(r, func() { views[p.part](p.form(c.Form(c.Pad(r, 16, 16)))) })
}

// trim keeps to what the game has, as after an undo.
func (p *GamePage) trim() {
	g := p.Project.Game
	for part, length := range map[part]int{levelsPart: len(g.Levels), storyPart: len(g.Pages), weaponPart: len(g.Weapons), kindPart: len(g.Kinds)} {
		p.index[part] = max(min(p.index[part], length-1), 0)
		if length == 0 && p.part == part && part != levelsPart {
			p.part = titlePart
		}
	}
}

// Uses returns the textures that the page needs.
func (p *GamePage) Uses() []texture.Use {
	g := p.Project.Game
	uses := append(level.Uses(g.Textures()), sceneryUses()...)
	if first, armed := firstWeapon(g.Catalog()); armed {
		uses = append(uses, first.Pictures()...)
	}
	return uses
}

func (p *GamePage) names(spec level.Spec) []string {
	g := p.Project.Game
	switch {
	case spec.Key == "backdrop":
		return slices.Concat(p.Pictures.artwork(), g.Levels)
	case spec.Refers == level.ToLevel:
		return slices.Clone(g.Levels)
	case spec.Refers == level.ToPack:
		manifests, _ := fs.Glob(g.Files, "*/"+texture.ManifestName) // Any other can be typed.
		for i := range manifests {
			manifests[i] = path.Dir(manifests[i])
		}
		return append(manifests, texture.BuiltInNames()...)
	}
	return namesIn(g.EmptyLevel(), p.Pictures, spec)
}

// gameFields shows those of the game's own keys that pass a test.
func (p *GamePage) gameFields(f form, rows special, wanted func(level.Spec) bool) {
	for _, field := range level.Fields(p.Project.Game) {
		if !wanted(field.Spec) {
			rows[field.Key] = nil
		}
	}
	if f.fields(p.Project.Game, rows) {
		p.Project.Touch("Edit game")
	}
}

func (p *GamePage) titleForm(f form) {
	f.Heading("The game")
	p.gameFields(f, special{"music": func(field level.Field) { field.Unset = "Silence"; f.field(field) }},
		func(spec level.Spec) bool { return spec.Group == "" && spec.Key != "levels" })
}

func (p *GamePage) playerForm(f form) {
	f.Heading("The player")
	if f.fields(&p.Project.Game.Player, nil) {
		p.Project.Touch("Edit player")
	}
	f.unfolded["Players"] = true
	p.gameFields(f, special{"resolution": func(field level.Field) {
		sizes := []string{"320x200", "480x300", "640x400", "960x600", "1280x800", "native"}
		bind(field, func(size *string) {
			if !slices.Contains(sizes, *size) {
				sizes = append(sizes, *size)
			}
			dropdown(f, field.Label, f.Row(field.Label, field.Help), size, sizes, sizes)
		})
	}}, func(spec level.Spec) bool { return spec.Group != "" })
}

// Wants says what on the page would take a picture that is shown whole, or a sprite, or a sound, and sets that.
// It returns "" and nil if nothing would.
func (p *GamePage) Wants(what level.Referent) (taker string, give func(name string)) {
	p.trim()
	g := p.Project.Game
	var key *string
	switch i := p.index[p.part]; {
	case p.part == titlePart && what == level.ToSound:
		taker, key = "the title's music", &g.Music
	case p.part == titlePart && what == level.ToArtwork:
		taker, key = "the logo", &g.Logo
	case p.part == storyPart && what == level.ToSound:
		taker, key = "the page's music", &g.Pages[i].Music
	case p.part == storyPart && what == level.ToArtwork:
		taker, key = "the page's picture", &g.Pages[i].Picture
	case p.part == weaponPart && what == level.ToSound:
		taker, key = "the sound of "+g.Weapons[i].Name, &g.Weapons[i].Sound
	case p.part == weaponPart && what == level.ToWeapon:
		taker, key = g.Weapons[i].Name, &g.Weapons[i].Sprite
	case p.part == kindPart && what == level.ToKind:
		taker, key = g.Kinds[i].Name, &g.Kinds[i].Sprite
	default:
		return "", nil
	}
	return taker, func(name string) {
		*key = name
		p.Project.Touch("Use " + name)
	}
}
