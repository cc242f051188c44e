package reach

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/level"
)

// A workshop builds a sound level of square rooms that snake across the map. Each has a device that opens the way on.
type workshop struct {
	*level.Level
	// door is in the wall that leads on, and ahead is the way through it.
	door, ahead [2]int
	tag         string
}

type device func(*workshop)

func (w *workshop) set(back, aside int, tile level.Tile) {
	id, _ := w.TileFor(tile)
	w.Map.Set(w.door[0]-back*w.ahead[0]+aside*w.ahead[1], w.door[1]-back*w.ahead[1]+aside*w.ahead[0], id)
}

func (w *workshop) put(back int, thing level.Thing) {
	thing.X = float64(w.door[0]-back*w.ahead[0]) + 0.5
	thing.Y = float64(w.door[1]-back*w.ahead[1]) + 0.5
	thing.Tag = w.tag
	w.Things = append(w.Things, thing)
}

func (w *workshop) wire(on level.Event, repeat bool, do ...level.Action) {
	w.Triggers = append(w.Triggers, level.Trigger{On: on, Tag: w.tag, Repeat: repeat, Do: do})
}

func (w *workshop) gate() level.Action {
	w.set(0, 0, level.Tile{Door: "bars", Locked: true, Tag: w.tag + "-gate", CeilingHeight: 1})
	return level.NewAction("open", w.tag+"-gate")
}

func (w *workshop) lever(repeat bool, do ...level.Action) {
	w.set(0, 2, level.Tile{Wall: "panel", Tag: w.tag + "-lever", CeilingHeight: 1})
	w.Triggers = append(w.Triggers, level.Trigger{On: level.OnUse, Tag: w.tag + "-lever", Repeat: repeat, Do: do})
}

func leverAndGate(w *workshop) { w.lever(false, w.gate()) }

func timedGate(w *workshop) {
	w.lever(true, w.gate(), level.NewAction("wait", 4), level.NewAction("close", w.tag+"-gate"))
}

func bossDoor(w *workshop) {
	w.put(3, level.Thing{Kind: "guard"})
	w.wire(level.OnKilled, false, w.gate())
}

func teleporter(w *workshop) {
	w.set(1, 0, level.Tile{Tag: w.tag, CeilingHeight: 3})
	w.put(-2, level.Thing{Kind: "marker"})
	w.wire(level.OnEnter, true, level.NewAction("teleport", w.tag))
}

func lift(w *workshop) {
	w.set(0, 0, level.Tile{FloorHeight: 1.25, CeilingHeight: 3})
	w.set(1, 0, level.Tile{Tag: w.tag, CeilingHeight: 3})
	w.wire(level.OnEnter, true, level.NewAction("wait", 0.5), level.NewAction("floor", w.tag, 1.25), level.NewAction("wait", 4), level.NewAction("floor", w.tag, 0))
}

// slab is a block in the doorway that a lever lowers for good.
func slab(w *workshop) {
	w.set(0, 0, level.Tile{Tag: w.tag, FloorHeight: 1, CeilingHeight: 3})
	w.lever(false, level.NewAction("floor", w.tag, 0))
}

// toy is a block that a lever lowers for good, and that is in nobody's way.
func toy(w *workshop) {
	w.set(0, 0, level.Tile{CeilingHeight: 3})
	w.set(3, 2, level.Tile{Tag: w.tag, FloorHeight: 1, CeilingHeight: 3})
	w.lever(false, level.NewAction("floor", w.tag, 0))
}

// wired returns a level of so many rooms along a side, which have some devices in turn.
func wired(side, rooms int, devices ...device) *level.Level {
	w, size := workshop{Level: level.New(side, side)}, (side-1)/rooms
	floor, _ := w.TileFor(level.Tile{CeilingHeight: 3})
	for i := range w.Map.Cells {
		x, y := i%side, i/side
		w.Map.Cells[i] = floor
		if x%size == 0 || y%size == 0 || max(x, y) > rooms*size {
			w.Map.Cells[i] = level.WallTile
		}
	}
	for i := range rooms * rooms {
		x, y := i%rooms, i/rooms
		w.ahead = [2]int{1 - y%2*2, 0}
		if x == rooms-1 {
			w.ahead = [2]int{0, 1}
		}
		if y%2 == 1 {
			x = rooms - 1 - x
		}
		along := func(room, ahead int) int { return room*size + size*(1+ahead)/2 }
		w.door, w.tag = [2]int{along(x, w.ahead[0]), along(y, w.ahead[1])}, fmt.Sprint("room-", i)
		if i < rooms*rooms-1 {
			devices[i%len(devices)](&w)
		} else {
			w.lever(false, level.NewAction("exit", ""))
		}
	}
	return w.Level
}
