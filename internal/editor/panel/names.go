package panel

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

var iconTarget = widget.Icon{{8, 8, 4}, {8, 1.5, 8, 5}, {8, 11, 8, 14.5}, {1.5, 8, 5, 8}, {11, 8, 14.5, 8}}

// name shows the name of a tag, a kind, a sound or the like, and lets another be chosen or typed.
func (f form) name(id string, r image.Rectangle, spec level.Spec, name *string) {
	if q := f.tagRequest; q != nil && spec.Refers == level.ToTag && spec.Bearers != 0 {
		if q.Field == id && q.Answer != "" {
			*name, *q = q.Answer, tool.TagRequest{}
		}
		pick := widget.Button{Label: id + "/pick", Tip: "Pick it on the map", Icon: iconTarget, Bare: true, On: q.Field == id}
		if f.Button(widget.CutRight(&r, f.Px(26)), pick) {
			*q = tool.TagRequest{}
			if !pick.On {
				*q = tool.TagRequest{Field: id, Bearers: spec.Bearers}
			}
		}
	}
	if (spec.Refers == level.ToSound || spec.Refers == level.ToMusic) && *name != "" {
		f.playButton(id, &r, *name)
	}
	ink := widget.Ink
	if *name == "" {
		ink = widget.Muted
	}
	f.Label(f.Opener(id, r), ink, cmp.Or(*name, spec.Unset, "Choose…"))
	f.namePopup(id, r, spec, name)
}

// playButton cuts a button that plays a sound off the end of a row.
func (f form) playButton(id string, row *image.Rectangle, sound string) {
	b := widget.Button{Label: id + "/play", Tip: "Listen", Icon: widget.IconPlay, Bare: true, On: f.pictures.Playing == sound}
	if f.Button(widget.CutRight(row, f.Px(26)), b) {
		f.pictures.Play(sound)
	}
}

// namePopup lists the names that suit a key, if the popup with an id is open.
func (f form) namePopup(id string, owner image.Rectangle, spec level.Spec, name *string) {
	const field, list, mostRows = "find a name", "names", 10
	if f.PopupID() != id {
		return
	}
	// A name of any other sort is defined elsewhere, so what is typed is short for one that matches.
	names, mayBeNew := f.names(spec), spec.Defines || slices.Contains([]level.Referent{level.ToTag, level.ToFlag, level.ToCondition, level.ToKey, level.ToAmmo}, spec.Refers)
	if !spec.Required && spec.Unset != "" {
		names = slices.Insert(names, 0, "")
	}
	size := image.Pt(max(owner.Dx(), f.Px(230)), f.Px(float64(50+widget.RowHeight*min(len(names)+1, mostRows))))
	f.Popup(id, owner, size, func(card image.Rectangle) {
		if f.Focused() != field && !f.Dragging() && f.Peek().Key != ui.KeyEscape {
			f.search = ""
			f.Focus(field)
		}
		card = f.Pad(card, 0, 8)
		prompt := "Search"
		if mayBeNew {
			prompt = "Search, or type a new name"
		}
		f.SearchField(field, f.Pad(widget.CutTop(&card, f.Px(26)), 8, 0), &f.search, prompt)
		widget.CutTop(&card, f.Px(6))
		typed := strings.TrimSpace(f.search)
		found := slices.DeleteFunc(names, func(n string) bool { return !strings.Contains(strings.ToLower(n), strings.ToLower(typed)) })
		isKnown := slices.Contains(found, typed)
		if typed != "" && !isKnown && (len(found) == 0 || mayBeNew) {
			found = append(found, typed)
		}
		if f.TakeKey(ui.KeyEnter, ui.KeyNumEnter) {
			if typed != "" && !isKnown && !mayBeNew {
				typed = found[0]
			}
			*name = cmp.Or(typed, *name)
			f.ClosePopup()
		}
		f.Scroll(list, card, func(rows *widget.Form) {
			for _, n := range found {
				if row := widget.CutTop(&rows.Rest, f.Px(widget.RowHeight)); f.Visible(row) {
					if f.ListRow("name "+n, row, n == *name).Clicked {
						*name = n
						f.ClosePopup()
					}
					f.Label(f.Pad(row, 7, 0), widget.Ink, cmp.Or(n, spec.Unset))
				}
			}
		})
	})
}

// list shows a list of names, each of which can be changed, moved or removed.
func (f form) list(field level.Field) {
	names, _ := field.Get().([]string)
	edited, spec, label := slices.Clone(names), field.Spec, field.Label
	spec.Required = true
	for i := range edited {
		row, entry := f.Row(label, field.Help), f.within(field.Label, " ", i)
		label = ""
		if arrange(entry, &row, &edited, i) {
			break
		}
		entry.name(entry.prefix+"name", row, spec, &edited[i])
	}
	id, row, added := f.prefix+field.Label, f.Row(label, field.Help), ""
	f.Label(f.Opener(id, row), widget.Muted, "Add…")
	f.namePopup(id, row, spec, &added)
	if added != "" {
		edited = append(edited, added)
	}
	if !slices.Equal(edited, names) {
		field.Set(edited)
	}
}

// namesIn returns the names that a key of a level could have, apart from those of files.
func namesIn(l *level.Level, pictures *Pictures, spec level.Spec) (names []string) {
	catalog := l.Catalog()
	switch spec.Refers {
	case level.ToTag:
		tags := l.Tags()
		maps.DeleteFunc(tags, func(_ string, bearers level.Bearers) bool { return spec.Bearers != 0 && bearers&spec.Bearers == 0 })
		return slices.Sorted(maps.Keys(tags))
	case level.ToCondition:
		for _, name := range slices.Concat(document.Names(l, level.ToFlag), namesIn(l, pictures, level.Spec{Refers: level.ToKey})) {
			names = append(names, name, string(level.ConditionOf(name, false)))
		}
		return names
	case level.ToKind, level.ToKey:
		for _, kind := range catalog.Kinds {
			switch {
			case spec.Refers == level.ToKey && kind.Key != level.NoKey:
				names = append(names, string(kind.Key))
			case spec.Refers == level.ToKind && (spec.Bearers != level.Items || kind.IsItem()):
				names = append(names, kind.Name)
			}
		}
	case level.ToWeapon, level.ToAmmo:
		for _, weapon := range catalog.Weapons {
			name := weapon.Name
			if spec.Refers == level.ToAmmo {
				name = weapon.Ammo
			}
			if name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	case level.ToSound, level.ToMusic:
		names = pictures.sounds(spec.Refers == level.ToMusic)
	case level.ToArtwork:
		names = pictures.artwork()
	}
	for _, name := range document.Names(l, spec.Refers) {
		if !slices.Contains(names, name) && spec.Bearers == 0 {
			names = append(names, name)
		}
	}
	return names
}
