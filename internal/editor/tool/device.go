package tool

import (
	"cmp"
	"errors"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// A Device is something ready-made that the Wire tool puts in a level: cells, objects and the trigger that joins them.
type Device struct {
	Name, Tip string
	// Picture stands for it in the palette.
	Picture string
	// Prompts ask for its cause and then for its effect. With only one, they are the same.
	Prompts []string
	// make returns the zero trigger if it needs none.
	make func(b *builder, cause, effect Spot) level.Trigger
}

// SignDevice names the one device that is of no use until its words are typed.
const SignDevice = "Sign"

// Devices returns all the devices.
func Devices() []Device {
	const gate = "click where the gate goes, or a door"
	return []Device{
		{"Lever and gate", "A lever on a wall, and a gate that only it opens", "switch-off",
			[]string{"click the wall that gets the lever", gate}, leverAndGate},
		{"Lift", "A floor that rises when it is stepped on, and comes back", "lift",
			[]string{"click or drag where the lift goes", "click the floor that it leads to, or drag to raise a ledge beside it"}, lift},
		{"Teleporter", "A pad that sends the player somewhere else", "teleporter",
			[]string{"click where the pad goes", "click where the player arrives"}, teleporter},
		{"Ambush", "Enemies that appear when the player steps somewhere", "guard",
			[]string{"drag across the floor that sets it off", "click or drag where the enemies appear"}, ambush},
		{SignDevice, "A board that says something when it is used", "noticeboard", []string{"click a wall"}, sign},
		{"Lava", "A floor that burns", "lava", []string{"drag across the floor"}, lava},
		{"Boss door", "A door that opens when an enemy dies", "boss", []string{"click the enemy, or where a boss goes", gate}, bossDoor},
		{"Anything", "Join any two things with a trigger, to finish in the inspector", "",
			[]string{"click the cause: a wall, a floor, an enemy or an item", "click the effect: a door, a floor, a thing or a lamp"}, anything},
	}
}

func leverAndGate(b *builder, cause, effect Spot) level.Trigger {
	lever := b.lever(cause)
	return level.Trigger{On: level.OnUse, Tag: lever, Prompt: "Pull", Do: []level.Action{
		level.NewAction("picture", lever, "switch-on"), level.NewAction("open", b.gate(effect, "bars")),
	}}
}

// lift waits at the lower floor, so that it cannot leave anyone behind there.
func lift(b *builder, cause, effect Spot) level.Trigger {
	const ledge, speed, pause, stay = 0.75, 1.0, 0.5, 3.0
	low, high, found := b.Doc.Ends(cause.Storey, cause.Cells.Min, effect.Cells.Min)
	if found && effect.Storey != cause.Storey {
		low, _ = b.Doc.FloorAt(cause.Storey, cause.Cells.Min)
		high, found = b.Doc.FloorAt(effect.Storey, effect.Cells.Min)
	}
	if !found {
		b.err = errors.New("a lift goes from one floor to another, and not from or to a wall")
		return level.Trigger{}
	}
	if low.Z == high.Z {
		high.Z, effect.Storey = high.Z+ledge, high.Storey
		b.paint(effect, document.Paint(func(tile level.Tile) level.Tile {
			tile.Floor, tile.FloorHeight = cmp.Or(tile.Floor, b.Material.Floor), high.Tile.FloorHeight+ledge // A gradient would hide its top.
			tile.CeilingHeight = max(tile.CeilingHeight, tile.FloorHeight+1)
			return tile
		}).Where(isFloor))
	} else if low.Z > high.Z {
		low, high = high, low
	}
	cause.Storey = min(low.Storey, high.Storey)
	base := b.Doc.Level.StoreyZ(cause.Storey)
	b.Doc.OpenShaft(cause.Cells, cause.Storey, max(low.Storey, high.Storey))
	tag := b.tagCells(cause, "lift", func(tile level.Tile) level.Tile {
		return level.Tile{
			Floor: "lift", Side: "metal", FloorHeight: low.Z - base,
			Ceiling: tile.Ceiling, Sky: tile.Sky, CeilingHeight: max(tile.CeilingHeight, high.Z-base+1),
		}
	})
	b.err = cmp.Or(b.err, b.Doc.MakeHeadroom(low, high.Z))
	return level.Trigger{On: level.OnEnter, Tag: tag, Repeat: true, Do: []level.Action{
		level.NewAction("wait", pause), level.NewAction("floor", tag, high.Z-base),
		level.NewAction("wait", (high.Z-low.Z)/speed+stay), level.NewAction("floor", tag, low.Z-base),
	}}
}

func teleporter(b *builder, cause, effect Spot) level.Trigger {
	pad := b.tagCells(cause, "pad", b.floored(cause, func(tile *level.Tile) { tile.Floor = "teleporter" }))
	return level.Trigger{On: level.OnEnter, Tag: pad, Repeat: true, Do: []level.Action{level.NewAction("teleport", b.marker(effect))}}
}

func ambush(b *builder, cause, effect Spot) level.Trigger {
	const most = 4
	tag, enemies := b.Doc.FreshTag("ambush"), b.enemies(effect)
	if len(enemies) == 0 {
		cells := b.standingRoom(effect)
		for i, count := 0, min(len(cells), most); i < count; i++ {
			enemies = append(enemies, b.put(b.enemyKind("guard"), effect.Storey, cells[i*len(cells)/count], cause))
		}
	}
	for _, o := range enemies {
		enemy := &b.Doc.Level.Things[o.Index]
		enemy.Tag, enemy.Hidden = tag, true
	}
	return level.Trigger{On: level.OnEnter, Tag: b.tagFloor(cause, "tripwire"), Do: []level.Action{level.NewAction("show", tag)}}
}

func sign(b *builder, _, _ Spot) level.Trigger {
	board := level.Decal{Picture: "noticeboard", Color: texture.White, Z: 0.5, Tag: b.Doc.FreshTag("sign")}
	if b.LayNear(&board, b.press); board.On == level.OnFloor {
		b.err = errors.New("a sign goes on a wall: click close to the side that it should face")
	}
	b.Doc.Add(document.Decal, &board)
	return level.Trigger{On: level.OnUse, Tag: board.Tag, Repeat: true, Prompt: "Read", Do: []level.Action{level.NewAction("say", "Keep out!")}}
}

func lava(b *builder, at, _ Spot) level.Trigger {
	burning := b.floored(at, func(tile *level.Tile) { tile.Floor, tile.Damage = "lava", 20 })
	b.paint(at, burning.Where(func(tile level.Tile) bool { return !isWall(tile) && tile.Door == "" }))
	return level.Trigger{}
}

func bossDoor(b *builder, cause, effect Spot) level.Trigger {
	tag, bosses := b.Doc.FreshTag("boss"), b.enemies(cause)
	if cells := b.standingRoom(cause); len(bosses) == 0 && len(cells) > 0 {
		bosses = append(bosses, b.put("boss", cause.Storey, cells[len(cells)/2], effect))
	}
	for _, o := range bosses {
		tag = cmp.Or(b.Doc.Level.Things[o.Index].Tag, tag) // It may be part of an ambush.
	}
	for _, o := range bosses {
		b.Doc.Level.Things[o.Index].Tag = tag
	}
	return level.Trigger{On: level.OnKilled, Tag: tag, Do: []level.Action{
		level.NewAction("open", b.gate(effect, "door")), level.NewAction("say", "A door has opened."),
	}}
}

// anything makes the likeliest trigger for two things that are there already.
func anything(b *builder, cause, effect Spot) level.Trigger {
	tagOf := func(s Spot) string {
		if s.Object.Class != document.Nothing {
			return b.tagObject(s.Object, "")
		}
		return b.tagAsItIs(s)
	}
	t, target := level.Trigger{On: level.OnUse, Tag: tagOf(cause)}, tagOf(effect)
	tags := b.Doc.Level.Tags()
	for _, event := range []level.Event{level.OnEnter, level.OnKilled, level.OnTaken} {
		if tags[t.Tag]&event.Bearers() != 0 && tags[t.Tag]&level.Doors == 0 {
			t.On = event
		}
	}
	action := level.NewAction("picture", target, "cracked")
	switch entry := effect.Object.In(b.Doc.Level); {
	case entry != nil && level.IsHidden(entry):
		action = level.NewAction("show", target)
	case entry != nil:
		action = level.NewAction("hide", target)
	case tags[target]&level.Doors != 0:
		action = level.NewAction("open", target)
	case tags[target]&level.Floors != 0:
		height := 0.0
		if floor, _ := b.Doc.FloorAt(effect.Storey, effect.Cells.Min); floor.Tile.FloorHeight == 0 {
			height = 0.25
		}
		action = level.NewAction("floor", target, height)
	}
	t.Do = []level.Action{action}
	return t
}
