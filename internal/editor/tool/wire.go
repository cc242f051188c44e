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
	Made     int
	Question Question
}

// A Question is a field of the inspector that waits for a tag to be picked on the map.
type Question struct {
	Field   string
	Bearers level.Bearers
	Answer  string
}

// IsOpen reports whether the next click is the answer.
func (q Question) IsOpen() bool { return q.Field != "" && q.Answer == "" }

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
func (d *Desk) choosing(press Pointer, chosen func(Spot) error) Gesture {
	return func(p Pointer) error {
		d.Span = document.Between(press.Cell(), p.Cell()).Intersect(d.Doc.Bounds())
		if !p.Done || d.Span.Empty() {
			return nil
		}
		spot := Spot{Cells: d.Span, Storey: d.Doc.Storey}
		if o := d.Under(press); !p.Moved && o.Class.Row() != nil {
			spot.Object = o
		}
		d.Span = image.Rectangle{}
		err := chosen(spot)
		if err != nil {
			d.Doc.Revert()
		}
		return err
	}
}

// beginWire chooses a device's next spot, and makes the device once it has them all. A right click starts again.
func (d *Desk) beginWire(press Pointer) Gesture {
	if press.Erasing {
		return once[Pointer](func() error { d.Spots = nil; return nil })
	}
	return d.choosing(press, func(spot Spot) error {
		device, spots := Devices()[d.Device], slices.Concat(d.Spots, []Spot{spot})
		if len(spots) < len(device.Prompts) {
			d.Spots = spots
			return nil
		}
		if len(spots) > 1 && spots[0] == spot {
			return errors.New("choose another place for the effect")
		}
		d.Doc.Touch(device.Name)
		w := &workshop{Desk: d, press: press}
		trigger := device.make(w, spots[0], spot)
		d.Spots = nil
		if w.err != nil {
			return w.err
		}
		if trigger.On != "" {
			d.Doc.Level.Triggers = append(d.Doc.Level.Triggers, trigger)
			d.Trigger, d.Made = len(d.Doc.Level.Triggers), d.Made+1
		}
		return nil
	})
}

// Prompt says what the next click is for, or is empty if it is for the tool as usual.
func (d *Desk) Prompt() string {
	switch device := Devices()[d.Device]; {
	case d.Question.IsOpen() && d.Question.Bearers == level.Places:
		return "Click where the player arrives"
	case d.Question.IsOpen():
		return fmt.Sprintf("Click the %v", d.Question.Bearers)
	case d.Tool == Wire && d.Piece == nil:
		return device.Name + ": " + device.Prompts[len(d.Spots)]
	}
	return ""
}

// beginAnswer gives the inspector the tag of what is clicked, which gets one if it has none.
func (d *Desk) beginAnswer(press Pointer) Gesture {
	if press.Erasing {
		return once[Pointer](func() error { d.Question = Question{}; return nil })
	}
	return d.choosing(press, func(spot Spot) error {
		const anyCells = level.Cells | level.Floors | level.Doors
		d.Doc.Touch("Edit trigger")
		w, wanted := &workshop{Desk: d, press: press}, d.Question.Bearers
		var tag string
		switch {
		case wanted == level.Places && spot.Object.Class != document.Thing:
			tag = w.marker(spot)
		case wanted&^anyCells != 0 && spot.Object.Class != document.Nothing:
			tag = w.tagObject(spot.Object, "")
		case wanted&anyCells != 0:
			tag = w.tagAsItIs(spot)
		}
		if d.Doc.Level.Tags()[tag]&wanted == 0 {
			return cmp.Or(w.err, fmt.Errorf("that is no %v", wanted))
		}
		d.Question.Answer = tag
		return nil
	})
}
