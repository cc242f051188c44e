package game

import (
	"errors"
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/ui"
)

// Still draws a game's title as a player would see it, or one of its pages unless that is nil. It stores nothing, and
// takes as long as reading the pictures and the backdrop's level does.
func Still(g *level.Game, page *level.Page, size image.Point) (*render.Frame, error) {
	const usualHeight, fadedIn = 800, 10 // pixels; seconds
	if len(g.Levels) == 0 {
		return nil, errors.New("the game has no levels")
	}
	g = g.Clone()
	g.Music, g.Pages = "", nil
	if page != nil {
		g.Pages = []level.Page{{Title: page.Title, Text: page.Text, Picture: page.Picture}}
	}
	a, err := New(Options{Game: g})
	if err != nil {
		return nil, err
	}
	defer a.Close()
	if page != nil {
		a.showPages("", g.Levels[0], func() {})
	}
	in := ui.NewInput(size)
	in.Scale = float64(size.Y) / usualHeight
	a.Update(in) // It asks for the pictures.
	a.opening.flush()
	a.Update(in)
	a.artwork.reading.flush()
	a.backdrop.age, a.menus.Top().Age = fadedIn, fadedIn
	return a.Update(in).Frame, nil
}
