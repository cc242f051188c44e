package level

import (
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
)

// A vocabulary holds the names that a level or a game defines, against which those that it mentions are checked.
type vocabulary struct {
	catalog *Catalog
	names   map[Referent]map[string]bool
	sorted  map[Referent][]string
	tags    map[string]Bearers
}

func newVocabulary(catalog *Catalog) *vocabulary {
	v := &vocabulary{catalog: catalog, names: map[Referent]map[string]bool{}, sorted: map[Referent][]string{}}
	for _, kind := range v.catalog.Kinds {
		v.define(ToKind, kind.Name)
		v.define(ToKey, string(kind.Key))
	}
	for _, weapon := range v.catalog.Weapons {
		v.define(ToWeapon, weapon.Name)
	}
	return v
}

func (v *vocabulary) define(what Referent, name string) {
	if v.names[what] == nil {
		v.names[what] = map[string]bool{}
	}
	if name != "" {
		v.names[what][name] = true
	}
}

// suggest is for when all the names are defined.
func (v *vocabulary) suggest(word string, among ...Referent) string {
	for _, what := range among {
		if v.sorted[what] == nil {
			v.sorted[what] = slices.Sorted(maps.Keys(v.names[what]))
		}
		if hint := suggest(word, v.sorted[what]); hint != "" {
			return hint
		}
	}
	return ""
}

// checkNames finds the kinds, weapons, tags and flags that the level mentions and nothing defines.
func (r *reader) checkNames() {
	l, v := r.level, newVocabulary(r.level.Catalog())
	if len(l.Triggers) > 0 {
		v.tags = l.Tags()
		for tag := range v.tags {
			v.define(ToTag, tag)
		}
	}
	var uses []Mention
	levelLists.walk(r.doc.Root, l, func(m Mention) string {
		switch {
		case m.Defines:
			v.define(m.Refers, m.Name)
		case m.Refers != 0 && (m.Bearers != 0 || !v.names[m.Refers][m.Name]):
			uses = append(uses, m)
		}
		return m.Name
	})
	places := r.firstThings()
	for _, m := range uses {
		r.checkDefined(v, m)
		if m.Refers == ToTag && m.Bearers == Places && places[m.Name] != nil {
			r.checkDestination(m, places[m.Name])
		}
	}
}

// checkDefined reports a name that stands for nothing, or for the wrong sort of thing.
func (r *reader) checkDefined(v *vocabulary, m Mention) {
	switch {
	case m.Refers == ToKind:
		r.checkInCatalog(v, m, "kind")
	case m.Refers == ToWeapon:
		r.checkInCatalog(v, m, "weapon")
	case r.full(file.Warning): // The rest are only warnings, and looking for a suggestion takes time.
	case m.Refers == ToTag:
		r.checkTag(v, m)
	case m.Refers == ToFlag && !v.names[ToFlag][m.Name]:
		r.report(file.Warning, m.Line(), nil, "nothing sets the flag %s%s", quote(m.Name), orAdvise(v.suggest(m.Name, ToFlag), m))
	case m.Refers == ToCondition:
		r.checkCondition(v, m)
	}
}

func (r *reader) checkInCatalog(v *vocabulary, m Mention, noun string) {
	var cell *Cell
	if thing, ok := m.Owner.(*Thing); ok {
		cell = r.cellOnMap(thing.X, thing.Y)
	}
	kind, _ := v.catalog.Find(m.Name)
	switch {
	case !v.names[m.Refers][m.Name] && !r.full(file.Error):
		r.report(file.Error, m.Line(), cell, "unknown %s %s%s", noun, quote(m.Name), v.suggest(m.Name, m.Refers))
	case m.Bearers != 0 && bearersOf(kind)&m.Bearers == 0:
		r.report(file.Warning, m.Line(), cell, "%s does nothing: the kind %s is no %v", m.Key, quote(m.Name), m.Bearers)
	}
}

func (r *reader) checkTag(v *vocabulary, m Mention) {
	trigger, ofTrigger := m.Owner.(*Trigger)
	switch {
	case ofTrigger && (trigger.On == OnStart || !r.wasRead(trigger.node, "on")): // Its real fault is reported elsewhere.
	case !v.names[ToTag][m.Name]:
		r.report(file.Warning, m.Line(), nil, "nothing bears the tag %s%s", quote(m.Name), orAdvise(v.suggest(m.Name, ToTag), m))
	case m.Bearers != 0 && v.tags[m.Name]&m.Bearers == 0:
		r.report(file.Warning, m.Line(), nil, "no %v bears the tag %s, only some %v%s", m.Bearers, quote(m.Name), v.tags[m.Name], orAdvise("", m))
	}
}

func (r *reader) checkCondition(v *vocabulary, m Mention) {
	m.Name, _ = Condition(m.Name).Split()
	if !v.names[ToFlag][m.Name] && !v.names[ToKey][string(KeyNamed(m.Name))] {
		r.report(file.Warning, m.Line(), nil, "nothing sets the flag %s, and no key has that name%s",
			quote(m.Name), orAdvise(v.suggest(m.Name, ToFlag, ToKey), m))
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
