package level

import (
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
)

// A glossary holds the names that a level or a game defines, against which those that it mentions are checked.
type glossary struct {
	catalog *Catalog
	names   map[Referent]map[string]bool
	sorted  map[Referent][]string
	tags    map[string]Bearers
}

func newGlossary(l *Level) *glossary {
	g := &glossary{catalog: l.Catalog(), names: map[Referent]map[string]bool{}, sorted: map[Referent][]string{}}
	for _, kind := range g.catalog.Kinds {
		g.define(ToKind, kind.Name)
		g.define(ToKey, string(kind.Key))
	}
	for _, weapon := range g.catalog.Weapons {
		g.define(ToWeapon, weapon.Name)
	}
	return g
}

func (g *glossary) define(what Referent, name string) {
	if g.names[what] == nil {
		g.names[what] = map[string]bool{}
	}
	if name != "" {
		g.names[what][name] = true
	}
}

// suggest is for when all the names are defined.
func (g *glossary) suggest(word string, among ...Referent) string {
	for _, what := range among {
		if g.sorted[what] == nil {
			g.sorted[what] = slices.Sorted(maps.Keys(g.names[what]))
		}
		if hint := suggest(word, g.sorted[what]); hint != "" {
			return hint
		}
	}
	return ""
}

// checkNames finds the kinds, weapons, tags and flags that the level mentions and nothing defines.
func (r *reader) checkNames() {
	l, g := r.level, newGlossary(r.level)
	if len(l.Triggers) > 0 {
		g.tags = l.Tags()
		for tag := range g.tags {
			g.define(ToTag, tag)
		}
	}
	var uses []Mention
	levelLists.walk(r.doc.Root, l, func(m Mention) string {
		switch {
		case m.Defines:
			g.define(m.Refers, m.Name)
		case m.Refers != 0 && (m.Bearers != 0 || !g.names[m.Refers][m.Name]):
			uses = append(uses, m)
		}
		return m.Name
	})
	places := r.firstThings()
	for _, m := range uses {
		if r.checkDefined(g, m); m.Refers == ToTag && m.Bearers == Places && places[m.Name] != nil {
			r.checkDestination(m, places[m.Name])
		}
	}
}

func (r *reader) checkDefined(g *glossary, m Mention) {
	known, name := g.names[m.Refers][m.Name], quote(m.Name)
	switch m.Refers {
	case ToKind, ToWeapon:
		kind, _ := g.catalog.Find(m.Name)
		var cell *Cell
		if thing, ok := m.Owner.(*Thing); ok {
			cell = r.cellOnMap(thing.X, thing.Y)
		}
		if what := map[Referent]string{ToKind: "kind", ToWeapon: "weapon"}[m.Refers]; !known && !r.full(file.Error) {
			r.report(file.Error, m.Line(), cell, "unknown %s %s%s", what, name, g.suggest(m.Name, m.Refers))
		} else if m.Bearers != 0 && bearersOf(kind)&m.Bearers == 0 {
			r.report(file.Warning, m.Line(), cell, "%s does nothing: the kind %s is no %v", m.Key, name, m.Bearers)
		}
	}
	if r.full(file.Warning) {
		return
	}
	switch m.Refers {
	case ToTag:
		if trigger, ok := m.Owner.(*Trigger); ok && (trigger.On == OnStart || !r.wasRead(trigger.node, "on")) {
			return
		}
		if !known {
			r.report(file.Warning, m.Line(), nil, "nothing bears the tag %s%s", name, orAdvise(g.suggest(m.Name, ToTag), m))
		} else if m.Bearers != 0 && g.tags[m.Name]&m.Bearers == 0 {
			r.report(file.Warning, m.Line(), nil, "no %v bears the tag %s, only some %v%s", m.Bearers, name, g.tags[m.Name], orAdvise("", m))
		}
	case ToFlag:
		if !known {
			r.report(file.Warning, m.Line(), nil, "nothing sets the flag %s%s", name, orAdvise(g.suggest(m.Name, ToFlag), m))
		}
	case ToCondition:
		if m.Name, _ = Condition(m.Name).Split(); !g.names[ToFlag][m.Name] && !g.names[ToKey][string(KeyNamed(m.Name))] {
			r.report(file.Warning, m.Line(), nil, "nothing sets the flag %s, and no key has that name%s",
				quote(m.Name), orAdvise(g.suggest(m.Name, ToFlag, ToKey), m))
		}
	}
}

// orAdvise returns a hint, or else how to bring a tag or a flag into being.
func orAdvise(hint string, m Mention) string {
	switch {
	case hint != "":
		return hint
	case m.Refers == ToTag && m.Bearers != 0:
		return "; give some " + m.Bearers.String() + " tag = " + quote(m.Name)
	case m.Refers == ToTag:
		return "; give something tag = " + quote(m.Name)
	}
	return "; give a trigger the action { set = " + quote(m.Name) + " }"
}

// firstThings returns the first thing with each tag.
func (r *reader) firstThings() map[string]*Thing {
	first := map[string]*Thing{}
	for i := len(r.level.Things) - 1; i >= 0; i-- {
		first[r.level.Things[i].Tag] = &r.level.Things[i]
	}
	return first
}

func (r *reader) checkDestination(m Mention, thing *Thing) {
	cell := r.cellOnMap(thing.X, thing.Y)
	if cell == nil {
		r.report(file.Error, m.Line(), nil, "%s %s leads off the map; move the thing on line %d onto it", m.Key, quote(m.Name), thing.Line())
		return
	}
	// A secret wall, or a closed cell that an action can move, may be open by then.
	if wall := r.level.wallAround(thing.Storey, *cell); wall != nil && !wall.Push && (wall.Wall != "" || wall.Tag == "") {
		r.report(file.Error, m.Line(), cell, "%s %s leads into a wall, at cell %d, %d; move the thing on line %d to an open cell",
			m.Key, quote(m.Name), cell.X, cell.Y, thing.Line())
	}
}

// checkTriggers finds triggers and actions that say too little or too much.
func (r *reader) checkTriggers() {
	for _, t := range r.level.Triggers {
		switch {
		case !r.wasRead(t.node, "on") || r.unreadable[t.node.Child("tag")]:
		case t.On == OnStart && t.Tag != "":
			r.report(file.Warning, t.KeyLine("tag"), nil, `[[triggers]] tag does nothing with on = "start"`)
		case t.On == OnFlag && t.Tag == "":
			r.report(file.Error, t.Line(), nil, `a trigger with on = "flag" needs a tag: the name of the flag`)
		case t.On != OnStart && t.Tag == "":
			r.report(file.Error, t.Line(), nil, "a trigger with on = %s needs a tag: that of some %v", quote(string(t.On)), t.On.Bearers())
		}
		if do := t.node.Child("do"); len(t.Do) == 0 && (do == nil || do.IsArray() && len(do.Children) == 0) {
			r.report(file.Warning, t.Line(), nil, `the trigger does nothing; give it actions, as in do = [{ open = "gate" }]`)
		}
		for _, a := range t.Do {
			if a.Verb == nil {
				continue
			}
			if first := &a.Verb.Keys[0]; first.Refers != 0 && first.Unset == "" && r.wasRead(a.node, first.Key) && a.Value(first.Key) == "" {
				r.report(file.Warning, a.Line(), nil, "the action %s names nothing", first.Key)
			}
		}
	}
}
