package grid

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/tiled"
)

// nameOf returns what a symbol says, with constants resolved and without the bits in which Tiled notes a flip.
func (f *gridFile) nameOf(s symbol) string {
	name := cmp.Or(f.constants[f.names[s]], f.names[s], draft.Blank)
	if n, err := strconv.ParseInt(name, 10, 64); err == nil && f.isSheet() && (n < -1<<28 || n >= 1<<28) {
		return strconv.Itoa(int(uint32(n) &^ tiled.FlipBits))
	}
	return name
}

// notOneCell matches a field that holds more than a cell, or a measurement.
var notOneCell = regexp.MustCompile(`\S\s+\S|\d[.,]\d|^\.\.\.$|^[(\[{].|.[)\]}]$`)

// paint fills the draft's map from a table.
func (f *gridFile) paint(t *table) error {
	var line int
	plan, err := draft.NewPlan(f.Draft, t.line(), t.width(), len(t.rows), func(x, y int) symbol {
		line = t.rows[y].line
		if x < len(t.rows[y].cells) {
			return t.rows[y].cells[x]
		}
		return blank
	}, func(s symbol) draft.Sign { return draft.Sign{Name: f.nameOf(s), Line: line} })
	if err != nil {
		return err
	}
	for i := range plan.Signs {
		if s := &plan.Signs[i]; !f.Choose(&s.Sign) && notOneCell.MatchString(s.Name) {
			return f.Errorf(s.Line, "%s is not a whole number, a sign or a word, as a cell must be", draft.Quote(s.Name))
		}
	}
	f.findFloor(plan)
	findStart(plan)
	var unknown []string
	kinds, isHex := f.Catalog(), isHexadecimal(plan)
	for i := range plan.Signs {
		s := &plan.Signs[i]
		if s.Role != "" || guess(plan, s, kinds, isHex) {
			continue
		}
		s.Role, s.Guess = draft.Floor, "its meaning is not known"
		if s.Cells > max(8, len(plan.Cells)/12) {
			unknown = append(unknown, draft.Quote(s.Name))
		}
	}
	if !t.isRoom && !t.isOpen && len(f.Options.Choices) == 0 {
		return f.DoubtLegend(plan, t.line(), "no sign is plainly the floor; if this is a map, leveltool import --floor SIGN says which is")
	} else if len(unknown) > 0 {
		return f.DoubtLegend(plan, t.line(), "much of the map is signs that could be walls or floor: %s; "+
			"say which with leveltool import --wall SIGN or --floor SIGN", draft.List(unknown))
	}
	return f.Paint(plan)
}

// findFloor takes the usual signs for open cells, unless 0 is a wall. If none is inside the map, it takes the one that fills it.
func (f *gridFile) findFloor(p *draft.Plan) {
	var other, filler *draft.PlanSign
	zero, inside := p.Find("0"), 0
	for i := range p.Signs {
		s := &p.Signs[i]
		if !s.Chosen && isOpenName(s.Name) {
			s.Role = draft.Floor
		}
		switch {
		case s.Role == draft.Floor:
			inside += s.Inside()
			if s != zero && (other == nil || s.Cells > other.Cells) {
				other = s
			}
		case !s.Chosen && 4*s.Border <= s.Inside() && (filler == nil || s.Inside() > filler.Inside()):
			filler = s
		}
	}
	minusOne := p.Find("-1")
	switch {
	case inside == 0 && filler != nil:
		filler.Role, filler.Guess = draft.Floor, "it fills the inside, where no cell is 0, . or blank"
	case zero == nil || zero.Chosen || other == nil:
	case minusOne != nil && !minusOne.Chosen && (f.isSheet() || minusOne.Inside() > zero.Inside() || zero.Border > minusOne.Border):
		zero.Role, zero.Guess = draft.Wall, "-1 is open, as in Tiled's CSV export"
	case other.Border == 0 && 2*zero.Border > zero.Cells:
		zero.Role, zero.Guess = draft.Wall, "it lies on the border, around other open cells"
	case minusOne != nil && !minusOne.Chosen:
		minusOne.Guess = "it often marks the outside"
	}
}

// findStart looks for a usual sign for the player that is in one cell only. Arrows point, and so do the letters of the compass
// among numbers, as in a .cub file; elsewhere S is just "start".
func findStart(p *draft.Plan) {
	found := slices.ContainsFunc(p.Signs, func(s draft.PlanSign) bool { return s.Role == draft.Start })
	for name := range strings.FieldsSeq("P p @ N S s ^ > v < W E") {
		s := p.Find(name)
		if s == nil {
			continue
		}
		if i := strings.Index(">v<^", name); i >= 0 {
			s.Heading = new(float64(90 * i))
		} else if angle, ok := draft.CompassAngle(name); ok && p.Find("1") != nil {
			s.Heading = &angle
		}
		if isWallOrExit := s.Border > 0 && (name == "W" || name == "E"); !found && s.Role == "" && s.Cells == 1 && !isWallOrExit {
			s.Role = draft.Start
			s.Guess = "it is a usual sign for the player"
			found = true
		}
	}
}

var (
	hexDigits = regexp.MustCompile(`^[0-9A-Fa-f]{1,2}$`)
	// stem is what the signs of one family share, as W-1 and W-2 do.
	stem = regexp.MustCompile(`^(\pL+|\d+)`)
)

// guess gives a meaning to a sign that is not the floor or the start, and reports whether anything speaks for one.
func guess(p *draft.Plan, s *draft.PlanSign, kinds *level.Catalog, isHex bool) bool {
	_, isNumber := parseNumber(s.Name)
	meaning, isWord := draft.MeaningOf(s.Name, kinds)
	family := stem.FindString(s.Name)
	isRelativeOnBorder := func(other draft.PlanSign) bool { return other.Border > 0 && strings.HasPrefix(other.Name, family) }
	s.Role = draft.Wall
	switch {
	case isNumber || s.Name == "#" || s.Name == "█":
	case isWord:
		s.Meaning = meaning
	case isHex && (s.Name != "D" && s.Name != "E" || p.Find("A") != nil || p.Find("C") != nil):
		s.Guess = "it is a hexadecimal number, as all the signs are"
	case s.Name == "D":
		s.Role, s.Guess = draft.Door, "it is a usual sign for one"
	case s.Name == "E" && s.Cells == 1:
		s.Role, s.Guess = draft.Exit, "it is a usual sign for one"
	case s.Border > 0:
		s.Guess = "it lies on the border"
	case slices.Contains(strings.Fields("W X x B * + - | = % ▓ ▒ ■ ─ │"), s.Name) || strings.Contains(strings.ToLower(s.Name), "wall"):
		s.Guess = "it is a usual sign for one"
	case family != "" && family != s.Name && slices.ContainsFunc(p.Signs, isRelativeOnBorder):
		s.Guess = "it begins as a sign on the border does"
	default:
		return false
	}
	return true
}

// isHexadecimal reports whether all the signs are digits of base 16, with more among them than 0, 1 and letters.
func isHexadecimal(p *draft.Plan) bool {
	return !slices.ContainsFunc(p.Signs, func(s draft.PlanSign) bool { return !hexDigits.MatchString(s.Name) && s.Name != draft.Blank }) &&
		slices.ContainsFunc(p.Signs, func(s draft.PlanSign) bool { return len(s.Name) == 2 || "2" <= s.Name && s.Name <= "9" })
}
