package picture

import (
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

func commonestFirst(p *draft.Plan) []*draft.PlanSign {
	signs := make([]*draft.PlanSign, len(p.Signs))
	for i := range signs {
		signs[i] = &p.Signs[i]
	}
	slices.SortStableFunc(signs, func(a, b *draft.PlanSign) int { return b.Cells - a.Cells })
	return signs
}

// readColors gives each colour its meaning, and reports whether one is the floor.
func readColors(d *draft.Draft, p *draft.Plan) bool {
	// touches counts the sides that the cells of one colour have towards those of another.
	touches := make([][maxColors]int, len(p.Signs))
	p.Neighbours(func(a, b uint16) { touches[a][b]++ })
	for i := range p.Signs {
		d.Choose(&p.Signs[i].Sign)
	}
	floor := slices.IndexFunc(p.Signs, func(s draft.PlanSign) bool { return s.Role == draft.Floor })
	if floor < 0 {
		floor = findFloor(p, touches)
	}
	for i := range p.Signs {
		s := &p.Signs[i]
		sides := 0
		for _, n := range touches[i] {
			sides += n
		}
		switch {
		case s.Chosen:
		case i == floor:
			s.Role, s.Guess = draft.Floor, "the other colours enclose it"
		case floor >= 0 && isNear(s.Color, p.Signs[floor].Color):
			s.Role, s.Guess = draft.Floor, "it is nearly the colour of the floor"
		case s.Border > 0:
			s.Role, s.Guess = draft.Wall, "it lies on the border"
		case floor >= 0 && sides > 3*s.Cells && 4*touches[i][floor] > sides && s.Cells < p.Signs[floor].Cells/4:
			s.Role = draft.Floor
			s.Guess = "it stands in single cells on the floor, as a mark for a thing or a door does"
		default:
			s.Role, s.Guess = draft.Wall, "it is not the floor"
		}
	}
	return floor >= 0
}

// isNear reports whether two colours would pass for the same, as those of a soft brush do. Clear is like no other.
func isNear(a, b texture.Color) bool {
	const most = 12 << 8
	r, g, bl, _ := a.RGBA()
	r2, g2, bl2, _ := b.RGBA()
	apart := func(x, y uint32) uint32 { return max(x, y) - min(x, y) }
	return a != 0 && b != 0 && max(apart(r, r2), apart(g, g2), apart(bl, bl2)) <= most
}

// findFloor returns the colour that has the largest enclosed area, or -1 if another comes near it or it is too scattered.
func findFloor(p *draft.Plan, touches [][maxColors]int) int {
	areas, largest := enclosedAreas(p)
	best, second, total := -1, -1, 0
	for i, area := range areas {
		total += area
		switch {
		case area == 0 || p.Signs[i].Chosen:
		case best < 0 || area > areas[best]:
			best, second = i, best
		case second < 0 || area > areas[second]:
			second = i
		}
	}
	if best < 0 {
		return -1
	}
	// Where the walls have an outside of another colour around them, they are enclosed too. But only they touch it.
	outside := slices.IndexFunc(p.Signs, func(s draft.PlanSign) bool { return s.Border > p.Width+p.Height })
	if second >= 0 && outside >= 0 && outside != second && outside != best && 4*areas[second] > areas[best] {
		if 20*touches[second][outside] < touches[best][outside] && 4*touches[best][outside] > touches[best][second] {
			best, second = second, best
		}
		if 20*touches[best][outside] < touches[second][outside] {
			total -= areas[second]
		}
	}
	drawn, share := len(p.Cells), 0.5
	if outside >= 0 && outside != best {
		drawn -= p.Signs[outside].Cells
	}
	if len(p.Signs) > 6 { // The more colours, the more likely it is a picture of something.
		share = 0.7
	}
	if float64(areas[best]) <= share*float64(total) || 3*largest[best] < areas[best] || 5*areas[best] < drawn {
		return -1
	}
	return best
}

// enclosedAreas returns how many cells of each colour are cut off from the border, and the most that hang together.
// A colour that only leaks out, as at the ends of a maze, counts as cut off.
func enclosedAreas(p *draft.Plan) (areas, largest []int) {
	areas, largest = make([]int, len(p.Signs)), make([]int, len(p.Signs))
	open := make([]bool, len(p.Cells))
	// Only the commonest colours can be the floor. The rest need no search.
	const searched = 4
	for rank, s := range commonestFirst(p) {
		index := p.Cells[s.First.Y*p.Width+s.First.X]
		if rank >= searched {
			areas[index] = s.Inside()
			continue
		}
		for i, cell := range p.Cells {
			open[i] = cell == index
		}
		leaks := 5*s.Border < p.Width+p.Height
		for i := range open {
			if !open[i] {
				continue
			}
			if size, atEdge := draft.Flood(p.Width, open, i); !atEdge || leaks {
				areas[index], largest[index] = areas[index]+size, max(largest[index], size)
			}
		}
	}
	return areas, largest
}
