package play

import (
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

var secondCell = dda.Cell{X: 2, Y: 1}

func TestADoorOpensAndThenShuts(t *testing.T) {
	g := start(t, ".D.")
	if events := hold(g, Input{Use: true}, 1); g.World.DoorOpen(world.Place{Cell: secondCell}) != 1 || !happened(events, DoorMoved) {
		t.Errorf("open by %v after %v", g.World.DoorOpen(world.Place{Cell: secondCell}), events)
	}
	if hold(g, Input{Use: true}, 5); g.World.DoorOpen(world.Place{Cell: secondCell}) != 0 || len(g.Doors) != 0 {
		t.Errorf("open by %v", g.World.DoorOpen(world.Place{Cell: secondCell}))
	}
}

func TestADoorStaysOpenOnSomeoneInTheDoorway(t *testing.T) {
	g := start(t, ".D.")
	hold(g, Input{Use: true}, 1)
	hold(g, Input{Forward: 1}, 0.3)
	for range steps(20) {
		if g.Step(Input{}); g.World.DoorOpen(world.Place{Cell: secondCell}) != 1 {
			t.Fatalf("it began to shut on the player at %v", g.Player.Pose())
		}
	}
}

func TestALockedDoorNeedsItsKey(t *testing.T) {
	g := start(t, "..G.X", thing("key-silver", 2.5, 1.5))
	hold(g, Input{Forward: 1}, 1)
	if events := hold(g, Input{Use: true}, 1); len(events) != 1 || events[0].Kind != DoorLocked || events[0].Key != level.GoldKey {
		t.Fatalf("got %v", events)
	}
	g.Player.Keys = g.Player.Keys.With(level.GoldKey)
	g.Step(Input{})
	if hold(g, Input{Forward: 1, Use: true}, 3); g.Outcome != Finished {
		t.Errorf("ended at %v", g.Player.Pose())
	}
}

func TestASecretWallOpensForGoodAndIsCounted(t *testing.T) {
	g := start(t, ".P.XP")
	if hold(g, Input{Forward: 1, Use: true}, 4); g.Outcome != Finished || g.Tally.Secrets != (Count{1, 2}) || g.World.IsSolid(secondCell) {
		t.Errorf("ended at %v with %+v", g.Player.Pose(), g.Tally)
	}
}

func TestADoorOutOfReachStaysShut(t *testing.T) {
	g := start(t, "..D.")
	if g.Step(Input{Use: true}); g.Player.Facing.Kind != NoTarget || len(g.Doors) > 0 {
		t.Errorf("facing %+v", g.Player.Facing)
	}
}

func TestNothingIsUsedThroughBars(t *testing.T) {
	g := start(t, ".D.", segment("bars", 2, 1, 2, 2))
	if hold(g, Input{Use: true}, 1); g.World.DoorOpen(world.Place{Cell: secondCell}) != 0 {
		t.Error("the door opened")
	}
}
