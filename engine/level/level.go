package level

import "slices"

// Format is the newest version of the level file that this package understands.
const Format = 1

// A Level is everything that a level file says.
type Level struct {
	// Path is the level's file, or empty. Problems name it, and Pack and Next are relative to it; see [Level.MoveTo].
	Path string
	// Game is the game that it belongs to, or nil. InGame is its path within that, as the game lists it, and is empty for
	// a level that only borrows the game's kinds and weapons.
	Game   *Game
	InGame string

	Name string
	// Pack is a built-in pack, or a folder or zip relative to the file.
	Pack string
	// Next is the level that the exit leads to, relative to the file.
	Next string
	// Music is the tune that plays in it.
	Music string

	Map Map
	// Storeys are the maps above the ground: Storeys[0] is storey 1.
	Storeys []Storey
	// Tiles are the kinds of cell, indexed by the map's TileIDs.
	Tiles []Tile
	// Start is nil when the file leaves it out; see [Level.StartPose].
	Start *Pose
	Look  Look

	Segments []Segment
	Things   []Thing
	Lights   []Light
	Decals   []Decal
	Triggers []Trigger
	// Kinds and Weapons are the level's own, beside its game's and the stock ones.
	Kinds   []Kind
	Weapons []Weapon
	// Meta is the author's own keys, which Gridcast does not read. No two have the same key.
	Meta []Note

	// Mend makes saving drop the keys that the file should not have, and replace the values that could not be read with
	// those that stood in for them. Otherwise both are kept byte for byte, and stay errors.
	Mend bool

	source *levelSource
}

var levelKeys = keys[Level]{
	text("name", func(l *Level) *string { return &l.Name }).about("Name", "The level's title"),
	reference("pack", ToPack, func(l *Level) *string { return &l.Pack }).about("Pack", "Where its pictures and sounds come from").orElse("Default"),
	reference("next", ToLevel, func(l *Level) *string { return &l.Next }).about("Next level", "Where the exit leads"),
	reference("music", ToMusic, func(l *Level) *string { return &l.Music }).about("Music", "The tune that plays in it"),
}

// levelLists are the arrays of tables, in the order in which a new file has them.
var levelLists = slices.Concat(
	keys[Level]{
		entries("storeys", func(l *Level) *[]Storey { return &l.Storeys }, storeyKeys),
		entries("weapons", func(l *Level) *[]Weapon { return &l.Weapons }, weaponKeys),
		entries("kinds", func(l *Level) *[]Kind { return &l.Kinds }, kindKeys),
	},
	objectLists(),
	keys[Level]{entries("triggers", func(l *Level) *[]Trigger { return &l.Triggers }, triggerKeys)},
)

// New returns a level of open cells, with the stock tiles and the default look.
func New(width, height int) *Level {
	return &Level{
		Map:   Map{Width: width, Height: height, Cells: make([]TileID, width*height)},
		Tiles: StockTiles(),
		Look:  DefaultLook(),
	}
}

// Clone returns a copy that can be changed, checked or encoded on another thread.
func (l *Level) Clone() *Level {
	c := *l
	c.Map.Cells = slices.Clone(l.Map.Cells)
	c.Tiles = slices.Clone(l.Tiles)
	c.Start = clonePointer(l.Start)
	levelLists.detach(&c)
	c.Meta = slices.Clone(l.Meta)
	return &c
}

// Equal reports whether two levels say the same, apart from their paths, their comments, the order of their tiles
// and tiles that no cell uses.
func (l *Level) Equal(other *Level) bool {
	sameTile := func(a, b TileID) bool { return l.Tiles[a] == other.Tiles[b] }
	return levelKeys.equal(l, other) && l.StartPose() == other.StartPose() && lookKeys.equal(&l.Look, &other.Look) &&
		levelLists.equal(l, other) && l.Map.Width == other.Map.Width && slices.EqualFunc(l.Map.Cells, other.Map.Cells, sameTile) &&
		slices.EqualFunc(l.Storeys, other.Storeys, func(a, b Storey) bool { return addTheSame(&a.Map, &b.Map, sameTile) })
}

func clonePointer[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
