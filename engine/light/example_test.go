package light_test

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// Light spills through a door when it opens.
func Example() {
	l, _ := level.Parse("corridor.toml", []byte(`
map = '''
######
#.D..#
######
'''
tiles.D = { door = "door" }
lights = [{ x = 1.5, y = 1.5, color = "#ffffff", radius = 6 }]`))
	w := world.New(l)
	lights, darkness := light.New(w, nil), light.LevelOf(texture.Black)
	for _, open := range []float64{0, 1} {
		w.SetDoorOpen(world.Place{Cell: dda.Cell{X: 2, Y: 1}}, open)
		lights.Update(light.Request{Ambient: darkness})
		fmt.Println("lit beyond the door:", lights.At(dda.Tiles(3.5, 1.5), 0) != darkness)
	}
	// Output:
	// lit beyond the door: false
	// lit beyond the door: true
}
