package document

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A Site is one place where a tag is: cells that are joined, or an object.
type Site struct {
	Storey int
	At     level.Point
	// Cells are empty for an object.
	Cells image.Rectangle
}

// Sites returns where each tag is. One that is in very many places has only the first of them.
func (d *Document) Sites() map[string][]Site {
	const most = 32
	l, sites := d.Level, map[string][]Site{}
	anyTagged := slices.ContainsFunc(l.Tiles, func(t level.Tile) bool { return t.Tag != "" })
	for storey := 0; anyTagged && storey <= len(l.Storeys); storey++ {
		for m, y := l.MapOf(storey), 0; y < m.Height; y++ {
			for row, x, end := rowOf(m, y), 0, 0; x < len(row); x = end {
				end = runEnd(row, x)
				tag, run := l.Tiles[row[x]].Tag, image.Rect(x, y, end, y+1)
				if tag == "" || storey > 0 && row[x] == level.OpenTile {
					continue
				}
				if i := slices.IndexFunc(sites[tag], func(s Site) bool { return s.Storey == storey && s.Cells.Inset(-1).Overlaps(run) }); i >= 0 {
					sites[tag][i] = siteOf(storey, sites[tag][i].Cells.Union(run))
				} else if len(sites[tag]) < most {
					sites[tag] = append(sites[tag], siteOf(storey, run))
				}
			}
		}
	}
	for o, entry := range entriesOf(l) {
		if tag := *level.TagOf(entry); tag != "" && len(sites[tag]) < most {
			s := d.Stance(o)
			sites[tag] = append(sites[tag], Site{Storey: s.Storey, At: s.Middle()})
		}
	}
	return sites
}

func siteOf(storey int, cells image.Rectangle) Site {
	sum := cells.Min.Add(cells.Max)
	return Site{storey, level.Point{X: float64(sum.X) / 2, Y: float64(sum.Y) / 2}, cells}
}

// A Link is one cause of one effect, and the index of the trigger that joins them.
type Link struct {
	From, To Site
	Trigger  int
}

// Links returns what sets off what, given [Document.Sites]. A trigger that waits for a flag is set off by whatever sets that.
func (d *Document) Links(sites map[string][]Site) (links []Link) {
	const most, mostCauses = 2000, 32
	triggers, setters := d.Level.Triggers, map[string][]Site{}
	causes := func(t *level.Trigger) []Site {
		switch start := d.Stance(Object{Class: Start}); t.On {
		case level.OnStart:
			return []Site{{Storey: start.Storey, At: start.Ends[0]}}
		case level.OnFlag:
			return setters[t.Tag]
		}
		return sites[t.Tag]
	}
	for i := range triggers {
		for _, flag := range Targets(&triggers[i], level.ToFlag) {
			if len(setters[flag]) < mostCauses {
				setters[flag] = append(setters[flag], causes(&triggers[i])...)
			}
		}
	}
	for i := range triggers {
		for _, tag := range slices.Compact(Targets(&triggers[i], level.ToTag)) {
			for _, from := range causes(&triggers[i]) {
				for _, to := range sites[tag] {
					if len(links) < most && (tag != triggers[i].Tag || triggers[i].On == level.OnFlag) {
						links = append(links, Link{from, to, i})
					}
				}
			}
		}
	}
	return links
}
