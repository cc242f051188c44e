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
	make func(w *workshop, cause, effect Spot) level.Trigger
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
		{SignDevice, "A board that says something when it is used", "sign", []string{"click a wall"}, sign},
		{"Lava", "A floor that burns", "lava", []string{"drag across the floor"}, lava},
		{"Boss door", "A door that opens when an enemy dies", "boss", []string{"click the enemy, or where a boss goes", gate}, bossDoor},
		{"Anything", "Join any two things with a trigger, to finish in the inspector", "",
			[]string{"click the cause: a wall, a floor, an enemy or an item", "click the effect: a door, a floor, a thing or a lamp"}, anything},
	}
}

func leverAndGate(w *workshop, cause, effect Spot) level.Trigger {
	lever := w.lever(cause)
	return level.Trigger{On: level.OnUse, Tag: lever, Prompt: "Pull", Do: []level.Action{
		level.NewAction("picture", lever, "switch-on"), level.NewAction("open", w.gate(effect, "bars")),
	}}
}

// lift waits at the lower floor, so that it cannot leave anyone behind there.
func lift(w *workshop, cause, effect Spot) level.Trigger {
	const ledge, speed, pause, stay = 0.75, 1.0, 0.5, 3.0
	low, high, found := w.Doc.Ends(cause.Storey, cause.Cells.Min, effect.Cells.Min)
	if found && effect.Storey != cause.Storey {
		low, _ = w.Doc.FloorAt(cause.Storey, cause.Cells.Min)
		high, found = w.Doc.FloorAt(effect.Storey, effect.Cells.Min)
	}
	if !found {
		w.err = errors.New("a lift goes from one floor to another, and not from or to a wall")
		return level.Trigger{}
	}
	if low.Z == high.Z {
		high.Z, effect.Storey = high.Z+ledge, high.Storey
		w.paint(effect, document.Paint(func(tile level.Tile) level.Tile {
			tile.Floor, tile.FloorHeight = cmp.Or(tile.Floor, w.Hand.Floor), high.Tile.FloorHeight+ledge // A gradient would hide its top.
			tile.CeilingHeight = max(tile.CeilingHeight, tile.FloorHeight+1)
			return tile
		}).Where(isFloor))
	} else if low.Z > high.Z {
		low, high = high, low
	}
	cause.Storey = min(low.Storey, high.Storey)
	base := w.Doc.Level.StoreyZ(cause.Storey)
	w.Doc.OpenShaft(cause.Cells, cause.Storey, max(low.Storey, high.Storey))
	tag := w.tagCells(cause, "lift", func(tile level.Tile) level.Tile {
		return level.Tile{
			Floor: "lift", Side: "metal", FloorHeight: low.Z - base,
			Ceiling: tile.Ceiling, Sky: tile.Sky, CeilingHeight: max(tile.CeilingHeight, high.Z-base+1),
		}
	})
	w.err = cmp.Or(w.err, w.Doc.MakeHeadroom(low, high.Z))
	return level.Trigger{On: level.OnEnter, Tag: tag, Repeat: true, Do: []level.Action{
		level.NewAction("wait", pause), level.NewAction("floor", tag, high.Z-base),
		level.NewAction("wait", (high.Z-low.Z)/speed+stay), level.NewAction("floor", tag, low.Z-base),
	}}
}

func teleporter(w *workshop, cause, effect Spot) level.Trigger {
	pad := w.tagCells(cause, "pad", w.floored(cause, func(tile *level.Tile) { tile.Floor = "teleporter" }))
	return level.Trigger{On: level.OnEnter, Tag: pad, Repeat: true, Do: []level.Action{level.NewAction("teleport", w.marker(effect))}}
}

func ambush(w *workshop, cause, effect Spot) level.Trigger {
	const most = 4
	tag, enemies := w.Doc.FreshTag("ambush"), w.enemies(effect)
	if len(enemies) == 0 {
		cells := w.standingRoom(effect)
		for i, count := 0, min(len(cells), most); i < count; i++ {
			enemies = append(enemies, w.put(w.enemyKind("guard"), effect.Storey, cells[i*len(cells)/count], cause))
		}
	}
	for _, o := range enemies {
		enemy := &w.Doc.Level.Things[o.Index]
		enemy.Tag, enemy.Hidden = tag, true
	}
	return level.Trigger{On: level.OnEnter, Tag: w.tagFloor(cause, "tripwire"), Do: []level.Action{level.NewAction("show", tag)}}
}

func sign(w *workshop, _, _ Spot) level.Trigger {
	board := level.Decal{Picture: "sign", Color: texture.White, Z: 0.5, Tag: w.Doc.FreshTag("sign")}
	if w.LayNear(&board, w.press); board.On == level.OnFloor {
		w.err = errors.New("a sign goes on a wall: click close to the side that it should face")
	}
	w.Doc.Add(document.Decal, &board)
	return level.Trigger{On: level.OnUse, Tag: board.Tag, Repeat: true, Prompt: "Read", Do: []level.Action{level.NewAction("say", "Keep out!")}}
}

func lava(w *workshop, at, _ Spot) level.Trigger {
	burning := w.floored(at, func(tile *level.Tile) { tile.Floor, tile.Damage = "lava", 20 })
	w.paint(at, burning.Where(func(tile level.Tile) bool { return !isWall(tile) && tile.Door == "" }))
	return level.Trigger{}
}

func bossDoor(w *workshop, cause, effect Spot) level.Trigger {
	tag, bosses := w.Doc.FreshTag("boss"), w.enemies(cause)
	if cells := w.standingRoom(cause); len(bosses) == 0 && len(cells) > 0 {
		bosses = append(bosses, w.put("boss", cause.Storey, cells[len(cells)/2], effect))
	}
	for _, o := range bosses {
		tag = cmp.Or(w.Doc.Level.Things[o.Index].Tag, tag) // It may be part of an ambush.
	}
	for _, o := range bosses {
		w.Doc.Level.Things[o.Index].Tag = tag
	}
	return level.Trigger{On: level.OnKilled, Tag: tag, Do: []level.Action{
		level.NewAction("open", w.gate(effect, "door")), level.NewAction("say", "A door has opened."),
	}}
}

// anything makes the likeliest trigger for two things that are there already.
func anything(w *workshop, cause, effect Spot) level.Trigger {
	tagOf := func(s Spot) string {
		if s.Object.Class != document.Nothing {
			return w.tagObject(s.Object, "")
		}
		return w.tagAsItIs(s)
	}
	t, target := level.Trigger{On: level.OnUse, Tag: tagOf(cause)}, tagOf(effect)
	tags := w.Doc.Level.Tags()
	for _, event := range []level.Event{level.OnEnter, level.OnKilled, level.OnTaken} {
		if tags[t.Tag]&event.Bearers() != 0 && tags[t.Tag]&level.Doors == 0 {
			t.On = event
		}
	}
	action := level.NewAction("picture", target, "cracked")
	switch entry := effect.Object.In(w.Doc.Level); {
	case entry != nil && level.IsHidden(entry):
		action = level.NewAction("show", target)
	case entry != nil:
		action = level.NewAction("hide", target)
	case tags[target]&level.Doors != 0:
		action = level.NewAction("open", target)
	case tags[target]&level.Floors != 0:
		height := 0.0
		if floor, _ := w.Doc.FloorAt(effect.Storey, effect.Cells.Min); floor.Tile.FloorHeight == 0 {
			height = 0.25
		}
		action = level.NewAction("floor", target, height)
	}
	t.Do = []level.Action{action}
	return t
}
