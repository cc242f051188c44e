package panel

import (
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (p *GamePage) mediaForm(f form) {
	f.Heading("Pictures and sounds")
	f.Note(widget.Muted, "Drop pictures, sprite sheets, sounds and tunes on the window, and they are copied into the game. "+
		"Each is known by its file's name, and one with a stock name, such as brick.png or shot.wav, replaces the stock one.")
	f.Space(widget.Gap)
	if f.Button(f.Next(f.Px(28)), widget.Button{Label: "Add a picture or a sound…"}) {
		p.AddMediaFile()
	}
	f.Heading("Sounds")
	var sounds []string
	for _, pack := range p.ownPacks() {
		sounds = append(sounds, pack.Sounds()...)
	}
	if sounds == nil {
		f.Note(widget.Muted, "The game has none of its own yet.")
	}
	for _, name := range sounds {
		if row := f.Wide(); f.Visible(row) {
			f.playButton("sound "+name, &row, name)
			f.Label(row, widget.Ink, name)
		}
	}
}

func (p *GamePage) mediaView(f form) {
	pictures := section{title: "Pictures"}
	for _, pack := range p.ownPacks() {
		for _, name := range pack.Names() {
			pictures.swatches = append(pictures.swatches, swatch{label: name, picture: name, choose: func() {}})
		}
	}
	if pictures.swatches == nil {
		f.caption("The game has no pictures of its own yet.")
		return
	}
	p.Pictures.gallery(f.Context, "game/pictures", f.Rest.Inset(-f.Px(widget.Margin)), "", []section{pictures})
}

// ownPacks returns those in use that lie in the game's folder.
func (p *GamePage) ownPacks() []*texture.Pack {
	return slices.DeleteFunc(slices.Clone(p.Pictures.chain), func(pack *texture.Pack) bool {
		return pack.Path == "" || !file.IsWithin(pack.Path, p.Project.Game.Files.Folder())
	})
}
