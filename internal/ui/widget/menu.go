package widget

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/internal/ui"
)

// An Item is a row of a menu. The zero Item is a line between groups.
type Item struct {
	Label string
	// Keys names its shortcut.
	Keys              string
	Checked, Disabled bool
	Do                func()
}

// A Menu is a title in a menu bar. Items is called only while it is open.
type Menu struct {
	Title string
	Items func() []Item
}

// MenuBar shows a row of menus. A title has the id "menu TITLE", and a row "item LABEL".
func (c *Context) MenuBar(r image.Rectangle, menus []Menu) {
	id := func(i int) string { return "menu " + menus[(i+len(menus))%len(menus)].Title }
	open := slices.IndexFunc(menus, func(m Menu) bool { return c.popup.id == "menu "+m.Title })
	if e := c.event; open >= 0 && e.Kind == ui.Press && (e.Key == ui.KeyLeft || e.Key == ui.KeyRight) {
		c.OpenPopup(id(open + pick(e.Key == ui.KeyLeft, -1, 1)))
		c.Take()
	}
	for i, menu := range menus {
		title := CutLeft(&r, c.TextWidth(c.Body(), menu.Title)+c.Px(18))
		t := c.Touch(id(i), title)
		if t.Pressed || open >= 0 && open != i && c.event.Kind == ui.Move && c.Pointer.In(title) {
			c.OpenPopup(id(i))
			c.LetGo() // So that the button can be released on a row.
		}
		if t.Hovered || c.popup.id == id(i) {
			c.Box(title, Raised)
		}
		c.TextIn(title, ui.AlignCenter, c.Body(), Ink, menu.Title)
		if c.popup.id == id(i) {
			c.menu(id(i), title, menu.Items())
		}
	}
}

// Dropdown shows the current choice, and a menu of the others when it is clicked.
func (c *Context) Dropdown(id string, r image.Rectangle, current string, items func() []Item) {
	c.Label(c.Opener(id, r), Ink, current)
	if c.popup.id == id {
		c.menu(id, r, items())
	}
}

// Select is a [Context.Dropdown] of labels, one of them chosen. It reports whether another was.
func (c *Context) Select(id string, r image.Rectangle, labels []string, chosen *int) bool {
	before, current := *chosen, ""
	if 0 <= before && before < len(labels) {
		current = labels[before]
	}
	c.Dropdown(id, r, current, func() (items []Item) {
		for i, label := range labels {
			items = append(items, Item{Label: label, Checked: i == before, Do: func() { *chosen = i }})
		}
		return items
	})
	return *chosen != before
}

// MenuButton is a button that opens a menu.
func (c *Context) MenuButton(r image.Rectangle, b Button, items func() []Item) {
	if c.Button(r, b) {
		c.OpenPopup(b.Label)
	} else if c.popup.id == b.Label {
		c.menu(b.Label, r, items())
	}
}

// Opener is a button that opens the popup with the same id. It returns the space in which to show the present value.
func (c *Context) Opener(id string, r image.Rectangle) image.Rectangle {
	t := c.Touch(id, r)
	if t.Clicked {
		c.OpenPopup(id)
	}
	c.Box(r, pick(t.Hovered || c.popup.id == id, Hover, Raised))
	c.Icon(CutRight(&r, c.Px(22)), IconChevron, Muted)
	CutLeft(&r, c.Px(7))
	return r
}

func (c *Context) itemHeight(item Item) int { return c.Px(pick(item.Label == "", 9.0, RowHeight)) }

func (c *Context) menu(id string, owner image.Rectangle, items []Item) {
	size := image.Pt(max(owner.Dx(), c.Px(150)), 2*c.Px(5))
	for _, item := range items {
		size.X = max(size.X, c.TextWidth(c.Body(), item.Label+item.Keys)+c.Px(76))
		size.Y += c.itemHeight(item)
	}
	c.Popup(id, owner, size, func(r image.Rectangle) {
		stepped := c.stepThrough(items)
		c.Scroll(id, c.padOut(c.Pad(r, 0, 5), 5), func(f *Form) {
			for i, item := range items {
				row := CutTop(&f.Rest, c.itemHeight(item))
				if stepped && i == c.popup.item {
					c.Reveal(id, row)
				}
				if c.menuRow(row, i, item) {
					c.ClosePopup()
					c.LetGo()
					item.Do()
					return
				}
			}
		})
	})
}

// stepThrough lets the arrow keys move among the rows that can be chosen.
func (c *Context) stepThrough(items []Item) bool {
	up := c.TakeKey(ui.KeyUp)
	if !up && !c.TakeKey(ui.KeyDown) {
		return false
	}
	at := pick(up, max(c.popup.item, 0), c.popup.item)
	for range items {
		if at = (at + pick(up, len(items)-1, 1)) % len(items); items[at].Label != "" && !items[at].Disabled {
			c.popup.item = at
			break
		}
	}
	return true
}

// menuRow reports whether a row was chosen.
func (c *Context) menuRow(row image.Rectangle, i int, item Item) bool {
	if item.Label == "" {
		c.Fill(Centered(row, image.Pt(row.Dx(), c.Hairline())), Hover)
		return false
	}
	t, e := c.Touch("item "+item.Label, row), c.event
	over := c.Pointer.In(row.Intersect(c.reach))
	if over && e.Kind == ui.Move {
		c.popup.item = i
	}
	lit := c.popup.item == i && !item.Disabled
	if lit {
		c.Box(row, Selected)
	}
	if mark := CutLeft(&row, c.Px(26)); item.Checked {
		c.Icon(mark, IconCheck, Accent)
	}
	CutRight(&row, c.Px(Margin))
	c.TextIn(row, ui.AlignRight, c.Body(), pick(item.Disabled, Faint, Muted), item.Keys)
	c.Label(row, pick(item.Disabled, Faint, Ink), item.Label)

	// A press on the title may be dragged here; but the release that opened a dropdown is not a choice.
	draggedHere := lit && over && e.Kind == ui.Release && e.Key == ui.MouseLeft
	return !item.Disabled && (t.Clicked || draggedHere || lit && c.TakeKey(ui.KeyEnter, ui.KeyNumEnter))
}
