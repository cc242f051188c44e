package render_test

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
)

// A frame is an [image.Image], so it can go straight to an encoder.
func Example() {
	l, _ := level.Parse("corridor.toml", []byte(`
map = '''
######
#....r
######
'''
tiles.r = { wall = "#c04040" }
look.falloff = "none"`))
	textures, _ := l.LoadTextures()
	w := world.New(l)

	renderer := render.New(0)
	defer renderer.Close()
	frame := render.NewFrame(dda.PlaneWidth, dda.PlaneHeight)
	renderer.Draw(frame, render.NewScene(w, textures), w.CameraAt(l.StartPose()))

	fmt.Println(frame.Bounds(), frame.At(160, 100))
	// Output: (0,0)-(320,200) #c04040
}
