package world

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Lamp adds its colour to the ambient light, fading to nothing at its radius. One without a radius is off.
type Lamp struct {
	Position dda.Vec
	Color    texture.Color
	Radius   float64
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
func (w *World) SetLamp(id LampID, lamp Lamp) {
	if w.lamps[id] != lamp {
		w.lamps[id] = lamp
		w.log.add(Change{Lamp: id})
	}
}

func (w *World) readLights() {
	lights := w.Level.Lights
	for id := len(lights); id < len(w.lamps); id++ {
		w.SetLamp(LampID(id), Lamp{})
	}
	for id, light := range lights {
		if id == len(w.lamps) {
			w.AddLamp(Lamp{})
		}
		w.SetLamp(LampID(id), Lamp{dda.Tiles(light.X, light.Y), light.Color, light.Radius * dda.TileSize})
	}
	w.lamps = w.lamps[:len(lights)]
}
