package tool

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// Wiring is the state of the work on triggers.
type Wiring struct {
	// Device is the index in [Devices] of what the Wire tool makes, and Spots the places that have been chosen for it.
	Device int
	Spots  []Spot
	// Trigger is the number, from 1, of the trigger that is open in the inspector, or 0.
	Trigger int
	// Made counts the devices that have been made, so that the inspector can show each new one.
	Made       int
	TagRequest TagRequest
}

// A TagRequest is a field of the inspector that waits for a tag to be picked on the map.
type TagRequest struct {
	Field   string
	Bearers level.Bearers
	Answer  string
}

// IsOpen reports whether the next click is the answer.
func (q TagRequest) IsOpen() bool { return q.Field != "" && q.Answer == "" }

// A Spot is what a click or a drag has chosen: some cells of a storey, and the object there if it was a click on one.
type Spot struct {
	Cells  image.Rectangle
	Storey int
	Object document.Object
}

// Middle returns the middle of the spot's cells.
func (s Spot) Middle() level.Point {
	return document.Stance{Ends: [2]level.Point{document.Middle(s.Cells.Min), document.Middle(s.Cells.Max.Sub(image.Pt(1, 1)))}}.Middle()
}

// choosing returns the gesture that chooses a spot.
func (ws *Workspace) choosing(press Pointer, chosen func(Spot) error) Gesture {
	return func(p Pointer) error {
		ws.Span = document.Between(press.Cell(), p.Cell()).Intersect(ws.Doc.Bounds())
		if !p.Done || ws.Span.Empty() {
			return nil
		}
		spot := Spot{Cells: ws.Span, Storey: ws.Doc.Storey}
		if o := ws.Under(press); !p.Moved && o.Class.Row() != nil {
			spot.Object = o
		}
		ws.Span = image.Rectangle{}
		err := chosen(spot)
		if err != nil {
			ws.Doc.Revert()
		}
		return err
	}
}

// beginWire chooses a device's next spot, and makes the device once it has them all. A right click starts again.
func (ws *Workspace) beginWire(press Pointer) Gesture {
	if press.Erasing {
		return once[Pointer](func() error { ws.Spots = nil; return nil })
	}
	return ws.choosing(press, func(spot Spot) error {
		device, spots := Devices()[ws.Device], slices.Concat(ws.Spots, []Spot{spot})
		if len(spots) < len(device.Prompts) {
			ws.Spots = spots
			return nil
		}
		if len(spots) > 1 && spots[0] == spot {
			return errors.New("choose another place for the effect")
		}
		ws.Doc.Touch(device.Name)
		b := &builder{Workspace: ws, press: press}
		trigger := device.make(b, spots[0], spot)
		ws.Spots = nil
		if b.err != nil {
			return b.err
		}
		if trigger.On != "" {
			ws.Doc.Level.Triggers = append(ws.Doc.Level.Triggers, trigger)
			ws.Trigger, ws.Made = len(ws.Doc.Level.Triggers), ws.Made+1
		}
		return nil
	})
}

// Prompt says what the next click is for, or is empty if it is for the tool as usual.
func (ws *Workspace) Prompt() string {
	switch device := Devices()[ws.Device]; {
	case ws.TagRequest.IsOpen() && ws.TagRequest.Bearers == level.Places:
		return "Click where the player arrives"
	case ws.TagRequest.IsOpen():
		return fmt.Sprintf("Click the %v", ws.TagRequest.Bearers)
	case ws.Tool == Wire && ws.Piece == nil:
		return device.Name + ": " + device.Prompts[len(ws.Spots)]
	}
	return ""
}

// beginAnswer gives the inspector the tag of what is clicked, which gets one if it has none.
func (ws *Workspace) beginAnswer(press Pointer) Gesture {
	if press.Erasing {
		return once[Pointer](func() error { ws.TagRequest = TagRequest{}; return nil })
	}
	return ws.choosing(press, func(spot Spot) error {
		const anyCells = level.Cells | level.Floors | level.Doors
		ws.Doc.Touch("Edit trigger")
		w, wanted := &builder{Workspace: ws, press: press}, ws.TagRequest.Bearers
		var tag string
		switch {
		case wanted == level.Places && spot.Object.Class != document.Thing:
			tag = w.marker(spot)
		case wanted&^anyCells != 0 && spot.Object.Class != document.Nothing:
			tag = w.tagObject(spot.Object, "")
		case wanted&anyCells != 0:
			tag = w.tagAsItIs(spot)
		}
		if ws.Doc.Level.Tags()[tag]&wanted == 0 {
			return cmp.Or(w.err, fmt.Errorf("that is no %v", wanted))
		}
		ws.TagRequest.Answer = tag
		return nil
	})
}
