package panel

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (in *Inspector) selectionPage(f form) {
	switch d := in.Desk; {
	case d.Object.Class != document.Nothing:
		in.objectPage(f)
	case !d.Cells.Empty():
		in.cellsPage(f)
	case d.Tool == tool.Thing:
		f.Heading("Thing to place")
		f.thing(&d.Hand.Thing, d.Doc.Level.Catalog())
	case d.Tool == tool.Lamp:
		f.Heading("Lamp to place")
		f.lamp(&d.Hand.Lamp)
	case d.Tool == tool.Segment:
		f.Heading("Segment to draw")
		f.picture("Picture", "Clear pixels can be seen through", &d.Hand.Segment, texture.Sheet, "")
	case d.Tool.Paints():
		in.handPage(f)
	default:
		f.Heading("Nothing is selected")
		f.Note(widget.Muted, "Click a cell, a thing, a lamp or a segment on the map, or drag across some cells.")
	}
}

func (in *Inspector) objectPage(f form) {
	d, doc, l, i := in.Desk, in.Desk.Doc, in.Desk.Doc.Level, in.Desk.Object.Index
	switch d.Object.Class {
	case document.Start:
		f.Heading("The player's start")
		pose := l.StartPose()
		f.point("Position", &pose.X, &pose.Y)
		if f.number("Facing", facingNote, &pose.Angle, angleRange); pose != l.StartPose() {
			doc.Place(d.Object, document.StanceAt(level.Point{X: pose.X, Y: pose.Y}, pose.Angle))
		}
		return
	case document.Thing:
		f.Heading("Thing")
		edit(doc, "Edit thing", &l.Things[i], func(thing *level.Thing) {
			f.point("Position", &thing.X, &thing.Y)
			f.thing(thing, l.Catalog())
		})
	case document.Lamp:
		f.Heading("Lamp")
		edit(doc, "Edit lamp", &l.Lights[i], func(lamp *level.Light) {
			f.point("Position", &lamp.X, &lamp.Y)
			if f.lamp(lamp); *lamp != l.Lights[i] {
				d.Hand.Lamp.Color, d.Hand.Lamp.Radius = lamp.Color, lamp.Radius // The next is likely to match.
			}
		})
	case document.Segment:
		f.Heading("Segment")
		edit(doc, "Edit segment", &l.Segments[i], func(s *level.Segment) {
			f.point("From", &s.From.X, &s.From.Y)
			f.point("To", &s.To.X, &s.To.Y)
			f.picture("Picture", "Clear pixels can be seen through", &s.Texture, texture.Sheet, "")
		})
	}
	f.Space(widget.Gap)
	if f.button(widget.Button{Label: "Delete " + d.Object.Class.String()}) {
		in.report(d.Delete())
	}
}

const facingNote = "0 looks east, 90 south, 180 west and 270 north"

func (f form) thing(thing *level.Thing, catalog *level.Catalog) {
	const noKind = "Only a picture"
	kind := catalog.Resolve(*thing)
	f.Dropdown("Kind", f.Row("Kind", "What it is in the game. The Kinds tab makes more."), cmp.Or(thing.Kind, noKind), func() []widget.Item {
		items := []widget.Item{{Label: noKind, Checked: thing.Kind == "", Do: func() { thing.Kind, thing.Sprite = "", cmp.Or(kind.Sprite, "barrel") }}, {}}
		for _, k := range catalog.Kinds {
			items = append(items, widget.Item{Label: k.Name, Checked: k.Name == thing.Kind, Do: func() { thing.Kind, thing.Sprite = k.Name, "" }})
		}
		return items
	})
	none := "The kind's own"
	if thing.Kind == "" {
		none = ""
	}
	f.picture("Picture", "", &thing.Sprite, texture.Decoration, none)
	f.number("Facing", facingNote, &thing.Angle, angleRange)
	f.number("Raised by", "Above the floor", &thing.Z, heightRange)

	// These two show the kind's values, and are written to the file only where they differ.
	scale, solid, usual := kind.Scale, kind.Solid, catalog.Resolve(level.Thing{Kind: thing.Kind})
	if f.number("Height", "", &scale, scaleRange); scale != kind.Scale {
		if thing.Scale = scale; scale == usual.Scale {
			thing.Scale = 0
		}
	}
	if f.flag("Solid", "Blocks the way", &solid); solid != kind.Solid {
		if thing.Solid = &solid; solid == usual.Solid {
			thing.Solid = nil
		}
	}
}

var scaleRange = widget.Range{Min: level.MinLength, Max: level.MaxScale, Step: 0.05, Unit: "tiles"}

func (f form) lamp(lamp *level.Light) {
	f.color("Colour", "It is added to the ambient light", &lamp.Color)
	f.number("Radius", "Where its light has faded to nothing", &lamp.Radius, widget.Range{Max: level.MaxRadius, Step: 0.25, Unit: "tiles"})
}
