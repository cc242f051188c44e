package grid

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/tiled"
)

// A legend works out what each symbol of a table means, and says so wherever that is a guess.
type legend struct {
	*gridFile
	d       *draft.Draft
	t       *table
	tallies []tally
	// zeroIsWall holds where something else marks the open cells.
	zeroIsWall bool
	// floor is the symbol that is taken to be open when none of the usual ones is there, or blank.
	floor symbol
	// walls has the tile of each wall's name, since several symbols may have one name.
	walls map[string]level.TileID
}

// resolve returns the number that a name stands for, if the file defines it as one.
func (f *gridFile) resolve(s symbol) symbol {
	if value, ok := f.constants[f.names[s]]; ok {
		return f.of(value)
	}
	return s
}

// paint fills the draft's map from a table.
func (f *gridFile) paint(d *draft.Draft, t *table) error {
	l := &legend{gridFile: f, d: d, t: t, tallies: t.tallies(), walls: map[string]level.TileID{}}
	if len(l.tallies) > level.MaxTiles || slices.ContainsFunc(l.tallies, func(c tally) bool { return c.symbol == overflow }) {
		return d.Errorf(t.line(), "the map has more than the limit of %d kinds of tile", level.MaxTiles)
	}
	l.findOpenCells()
	l.reserveStockWalls()
	start := l.findStart()
	tiles := make([]level.TileID, len(f.names))
	for _, count := range l.tallies {
		if count.symbol == start || l.isOpen(count) {
			continue
		}
		var err error
		if tiles[count.symbol], err = l.tileFor(count); err != nil {
			return err
		}
	}
	for y, r := range t.rows {
		cells := d.Map.Cells[y*d.Map.Width:]
		for x, s := range r.cells {
			cells[x] = tiles[s]
		}
	}
	if _, onCompass := l.heading(start); start != blank && !onCompass {
		d.Start.Angle = d.LongestView(int(d.Start.X), int(d.Start.Y))
	}
	return nil
}

// name returns what a symbol says, with constants resolved and without the bits in which Tiled notes a flip.
func (l *legend) name(count tally) string {
	s := l.resolve(count.symbol)
	if n, ok := l.number(s); ok && l.isCSV && (n < -1<<28 || n >= 1<<28) {
		return strconv.Itoa(int(uint32(n) &^ tiled.FlipBits))
	}
	return l.names[s]
}

func (l *legend) isOpen(count tally) bool {
	if l.name(count) == "0" {
		return !l.zeroIsWall
	}
	return count.symbol == l.floor || l.isEmptyCell(l.resolve(count.symbol))
}

func (l *legend) guess(count tally, what string) {
	l.d.Warnf(l.t.rows[count.y].line, "%s is read as %s", draft.Quote(l.names[count.symbol]), what)
}

// findOpenCells settles whether 0 is open, and what is if nothing usual is there.
func (l *legend) findOpenCells() {
	var zero, other, inner tally
	for _, count := range l.tallies {
		switch inside := count.cells - count.border; {
		case l.name(count) == "0":
			zero = count
		case l.isEmptyCell(l.resolve(count.symbol)):
			if count.cells > other.cells || l.name(count) == "-1" && l.isCSV {
				other = count
			}
		case inside > inner.cells-inner.border && 4*count.border < inside+1:
			inner = count
		}
	}
	switch {
	case zero.cells > 0 && other.cells > 0 && l.name(other) == "-1" && (l.isCSV || other.cells > zero.cells || zero.border > other.border):
		l.zeroIsWall = true
		l.guess(zero, "a wall and -1 as open, as in Tiled's CSV export")
	case zero.border > 0 && other.cells > 0 && other.border == 0 && 2*zero.border > zero.cells:
		l.zeroIsWall = true
		l.guess(zero, "a wall, since it lies on the border and other cells are blank")
	case zero.cells > 0 && other.cells > 0 && l.name(other) == "-1":
		l.guess(other, "open, and so is 0")
	case zero.cells == 0 && other.cells == other.border && inner.cells > 0:
		l.floor = inner.symbol
		l.guess(inner, "open, since it fills the inside and no cell there is 0, . or blank")
	}
}

// reserveStockWalls lets # and 1 to 9 be what they are in a level file.
func (l *legend) reserveStockWalls() {
	for id, stock := range level.StockTiles() {
		name := string(stock.Char)
		if stock.Wall != "" && slices.ContainsFunc(l.tallies, func(count tally) bool { return l.name(count) == name }) {
			l.walls[name] = level.TileID(id)
			l.d.StandIns.Reserve(stock.Wall)
		}
	}
}

// findStart looks for a usual sign for the player that is in one cell only. It returns that symbol, or blank.
func (l *legend) findStart() symbol {
	for _, sign := range strings.Fields("P p @ N S s ^ > v < W E") {
		for _, count := range l.tallies {
			isWallOrExit := count.border > 0 && (sign == "W" || sign == "E")
			if l.names[count.symbol] != sign || count.cells != 1 || count.symbol == l.floor || isWallOrExit {
				continue
			}
			angle, _ := l.heading(count.symbol)
			l.d.StartIn(count.x, count.y, angle)
			l.guess(count, "the start")
			return count.symbol
		}
	}
	return blank
}

// heading returns the way that a sign for the player points. Among numbers, letters are points of the compass as in
// a .cub file; elsewhere S is just "start".
func (l *legend) heading(s symbol) (float64, bool) {
	sign, _ := utf8.DecodeRuneInString(l.names[s])
	if i := strings.IndexRune(">v<^", sign); i >= 0 {
		return float64(90 * i), true
	}
	_, amongNumbers := l.walls["1"]
	angle, ok := draft.CompassAngle(sign)
	return angle, ok && amongNumbers
}

// tileFor returns the tile of a symbol that is not plainly open.
func (l *legend) tileFor(c tally) (level.TileID, error) {
	name := l.name(c)
	if id, ok := l.walls[name]; ok {
		return id, nil
	}
	_, isNumber := parseNumber(name)
	switch word := strings.ToLower(name); {
	case isNumber:
	case name == "D" || word == "door":
		l.guess(c, "a door")
		return l.d.TileFor(draft.DoorTile("door"))
	case word == "exit" || name == "E" && c.cells == 1:
		l.guess(c, "the exit")
		return l.d.TileFor(draft.ExitTile(level.PlainTile()))
	case c.border == 0 && !looksLikeWall(name):
		l.guess(c, "open floor, in "+draft.Count(c.cells, "cell")+", since its meaning is not known")
		return level.OpenTile, nil
	case !looksLikeWall(name):
		l.guess(c, "a wall, since it lies on the border")
	}
	tile := draft.WallTile(l.d.StandIns.Wall())
	if char, size := utf8.DecodeRuneInString(name); size == len(name) {
		tile.Char = char
	}
	id, err := l.d.TileFor(tile)
	l.walls[name] = id
	return id, err
}

func looksLikeWall(name string) bool {
	return slices.Contains(strings.Fields("W X x B * + - | = % █ ▓ ▒ ■ ─ │"), name) || strings.Contains(strings.ToLower(name), "wall")
}
