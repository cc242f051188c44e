package hud

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// DrawWiring lists, for a level's maker, the flags that are set and which triggers have fired. If those do not all fit,
// the ones that are running come first, and then those that have fired.
func (h *HUD) DrawWiring(p pen.Pen) {
	g, triggers := h.game, h.game.World.Level.Triggers
	font, height, pad := p.Regular(16), p.Px(24), p.Px(14)
	room := pen.Box(p.Area.Min.X+p.Px(pen.Margin), p.Area.Min.Y+p.Px(150), min(p.Px(520), p.Area.Dx()/2), p.Area.Dy()-p.Px(150+150)).Inset(pad)

	flags := "Flags: " + cmp.Or(strings.Join(g.Flags, ", "), "none set")
	flags = pen.Pieces(flags, 240, 4)[0]
	head := p.Px(30) + p.ParagraphHeight(font, flags, room.Dx()) + pad/2
	listed := h.triggersToList(max((room.Dy()-head)/height, 1))
	room.Max.Y = room.Min.Y + head + len(listed)*height
	p.Panel(room.Inset(-pad), 0.88)

	count := 0
	for _, has := range g.Fired {
		if has {
			count++
		}
	}
	p.TextIn(pen.Box(room.Min.X, room.Min.Y, room.Dx(), height), ui.AlignLeft, p.Bold(18), pen.Paper, fmt.Sprintf("Triggers: %d of %d fired", count, len(triggers)))
	p.Paragraph(pen.Box(room.Min.X, room.Min.Y+p.Px(30), room.Dx(), head), ui.AlignLeft, font, pen.Amber, flags)
	for row, i := range listed {
		r, state := pen.Box(room.Min.X, room.Min.Y+head+row*height, room.Dx(), height), triggerStates[h.stateOf(i)]
		p.Circle(ui.Pt(float64(r.Min.X)+5*p.Dot, ui.Middle(r).Y), 4*p.Dot, state.color)
		p.TextIn(r, ui.AlignRight, font, state.color, state.name)
		r.Min.X, r.Max.X = r.Min.X+p.Px(18), r.Max.X-p.Px(72)
		p.TextIn(r, ui.AlignLeft, font, pen.Paper, describe(&triggers[i]))
	}
}

// The states of a trigger, from the most telling.
const (
	running = iota
	fired
	idle
)

var triggerStates = [...]struct {
	name  string
	color texture.Color
}{running: {"running", pen.Amber}, fired: {"fired", pen.Healthy}, idle: {"not yet", pen.Muted}}

func (h *HUD) stateOf(trigger int) int {
	switch {
	case !h.game.Fired[trigger]:
		return idle
	case slices.ContainsFunc(h.game.Runs, func(r play.Run) bool { return r.Trigger == trigger }):
		return running
	}
	return fired
}

// triggersToList returns at most so many, in the level's order.
func (h *HUD) triggersToList(most int) (listed []int) {
	for state := range triggerStates {
		for i := 0; i < len(h.game.Fired) && len(listed) < most; i++ {
			if h.stateOf(i) == state {
				listed = append(listed, i)
			}
		}
	}
	slices.Sort(listed)
	return listed
}

// describe returns a line such as "use lever if power: open gate, wait, say".
func describe(t *level.Trigger) string {
	const mostActions = 6
	text := strings.TrimSpace(fmt.Sprint(t.On) + " " + t.Tag)
	joint := " if "
	for _, condition := range t.If {
		text, joint = text+joint+string(condition), ", "
	}
	var actions []string
	for _, a := range t.Do[:min(len(t.Do), mostActions)] {
		if a.Verb == nil {
			continue
		}
		words := a.Verb.Name()
		if refers := a.Verb.Keys[0].Refers; refers == level.ToTag || refers == level.ToFlag {
			words += " " + a.Text(words)
		}
		actions = append(actions, words)
	}
	return text + ": " + strings.Join(actions, ", ")
}
