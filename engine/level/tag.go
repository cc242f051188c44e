package level

// Bearers is a set of the sorts of thing that can bear a tag.
type Bearers uint16

// The bearers. One cell or thing may be of several sorts.
const (
	Cells  Bearers = 1 << iota
	Floors         // cells that can be stood in, or on
	Doors          // and secret walls
	Things
	Mortals // things that can be killed or broken
	Items
	Places // things, as somewhere to put the player
	Lamps
	Segments
	Decals
)

// String names the sorts, as in "lamp, segment or decal".
func (b Bearers) String() string {
	if b&Cells != 0 { // A wider sort includes the narrower ones.
		b &^= Floors | Doors
	}
	if b&Things != 0 {
		b &^= Mortals | Items | Places
	}
	var names []string
	for bit, name := range []string{"cell", "open cell", "door or secret wall", "thing", "enemy", "item", "thing", "lamp", "segment", "decal"} {
		if b&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return joinWithOr(names)
}

// Tags returns the tags that cells and objects bear, and what bears each.
func (l *Level) Tags() map[string]Bearers {
	tags := map[string]Bearers{}
	for storey := range len(l.Storeys) + 1 {
		for id, used := range l.tilesOn(storey) {
			if tile := &l.Tiles[id]; used {
				tags[tile.Tag] |= Cells | onlyIf(tile.hasRoom() || storey > 0, Floors) | onlyIf(tile.Door != "" || tile.Push, Doors)
			}
		}
	}
	for _, class := range classes {
		for i := range class.Len(l) {
			tags[*TagOf(class.At(l, i))] |= class.Bearers
		}
	}
	catalog := l.Catalog()
	for _, thing := range l.Things {
		if thing.Tag != "" {
			tags[thing.Tag] |= bearersOf(catalog.Resolve(thing))
		}
	}
	delete(tags, "")
	return tags
}

func bearersOf(kind Kind) Bearers {
	return Things | Places | onlyIf(kind.HitPoints > 0, Mortals) | onlyIf(kind.IsItem(), Items)
}

func onlyIf(holds bool, b Bearers) Bearers {
	if holds {
		return b
	}
	return 0
}
