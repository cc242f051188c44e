package world

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Lamp adds its colour to the ambient light, fading to nothing at its radius. One without a radius is off.
type Lamp struct {
	Position dda.Vec
	Z        float64
	Color    texture.Color
	// Radius is measured on the map.
	Radius float64
	// Flicker, from 0 to 1, is how much of its light wavers.
	Flicker float64
}

// A LampID is an index into [World.Lamps]. The level's lights come first.
type LampID int32

// NoLamp is the ID of none.
const NoLamp LampID = -1

// Lamps returns all the lamps. Change them through [World.SetLamp].
func (w *World) Lamps() []Lamp { return w.lamps }

// AddLamp adds a lamp.
func (w *World) AddLamp(lamp Lamp) LampID {
	id := LampID(len(w.lamps))
	w.lamps = append(w.lamps, Lamp{})
	w.SetLamp(id, lamp)
	return id
}

// SetLamp moves a lamp, changes it or turns it off.
func (w *World) SetLamp(id LampID, lamp Lamp) { w.changeLamp(lamp, Change{Lamp: id}) }

func (w *World) changeLamp(to Lamp, change Change) {
	if w.lamps[change.Lamp] != to {
		w.lamps[change.Lamp] = to
		w.log.add(change)
	}
}

// ShowLamp turns one of the level's lights on or off.
func (w *World) ShowLamp(id LampID, shown bool) {
	lamp := w.lampOf(&w.Level.Lights[id])
	if !shown {
		lamp.Radius = 0
	}
	w.SetLamp(id, lamp)
}

// usualLampHeight is how far up its room a lamp hangs, unless it says: high enough that steps cast short shadows, and
// low enough to shine through doorways.
const usualLampHeight = 0.7

func (w *World) lampOf(light *level.Light) Lamp {
	p := dda.Tiles(light.X, light.Y)
	c := p.Cell()
	space := w.Column(c).SpaceOn(light.Storey)
	floor, ceiling := space.Floor.At(c, p), space.Ceiling.At(c, p)
	z := floor + light.Z*dda.TileSize
	if light.Z == 0 {
		z = floor + float64((space.Top.At(c, p)-floor)*usualLampHeight)
	}
	const hair = 0.5
	return Lamp{p, max(min(z, ceiling-hair), floor+hair), light.Color, light.Radius * dda.TileSize, light.Flicker}
}

func (w *World) readLights() {
	lights := w.Level.Lights
	for id := len(lights); id < len(w.lamps); id++ {
		w.SetLamp(LampID(id), Lamp{})
	}
	for id := range lights {
		if id == len(w.lamps) {
			w.AddLamp(Lamp{})
		}
		w.ShowLamp(LampID(id), !lights[id].Hidden || w.Revealed)
	}
	w.lamps = w.lamps[:len(lights)]
}
