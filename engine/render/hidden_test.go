package render

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"golang.org/x/image/draw"
)

func TestTrimmingTakesOffJustTheHiddenEnds(t *testing.T) {
	const rows = 60
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 1))
		var hidden hiddenRows
		var isHidden [rows]bool
		for range rng.IntN(8) {
			top := rng.Int32N(rows)
			r := rowRange{top, min(top+rng.Int32N(16)-2, rows)}
			for hidden.add(r); r.top < r.bottom; r.top++ {
				isHidden[r.top] = true
			}
		}
		whole := rowRange{rng.Int32N(rows), rng.Int32N(rows)}
		want := whole
		for !want.isEmpty() && isHidden[want.top] {
			want.top++
		}
		for !want.isEmpty() && isHidden[want.bottom-1] {
			want.bottom--
		}
		if got := hidden.trim(whole); got != want && (!got.isEmpty() || !want.isEmpty()) {
			t.Fatalf("%v less %v is %v, want %v", whole, hidden, got, want)
		}
	}
}

// withoutOutlines returns the same pictures, as if nothing were known of where they are solid.
func withoutOutlines(textures *texture.Set, names []string) *texture.Set {
	byName := map[string]*texture.Animation{}
	for _, name := range names {
		picture := *textures.Get(name)
		picture.Frames = slices.Clone(picture.Frames)
		for facing, frames := range picture.Frames {
			picture.Frames[facing] = nil
			for _, t := range frames {
				bare := &texture.Texture{Texels: t.Texels, Mips: t.Mips, Aspect: t.Aspect, Opaque: t.Opaque, Glow: t.Glow}
				picture.Frames[facing] = append(picture.Frames[facing], bare)
			}
		}
		byName[name] = &picture
	}
	return texture.NewSet(byName)
}

func TestASpriteShowsWhereverItsEdgeFallsInAPixel(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(picture, image.Rect(2, 0, 6, 8), image.NewUniform(color.NRGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	l := level.New(40, 3)
	l.Look.Falloff, l.Things = level.NoFalloff, []level.Thing{{Sprite: "post", X: 25.5, Y: 1.5, Scale: 1}}
	w, r, frame := world.New(l), newTestRenderer(t, 1), NewFrame(64, 8)
	scene := NewScene(w, texture.NewSet(map[string]*texture.Animation{"post": texture.Still(texture.New(picture))}))
	camera := w.CameraAt(level.Pose{X: 0.5, Y: 1.5})
	camera.FOV = 10
	view := camera.View(frame.Width, frame.Height)
	// Its left edge goes past the middle of a pixel, in steps finer than the renderer's rounding.
	for step := -50.0; step < 50; step++ {
		camera.Position.Y = dda.TileSize + 25*dda.TileSize*(32-16.5-step/100_000)/view.Distance
		if r.Draw(frame, scene, camera); !slices.Contains(frame.Row(4), red) {
			t.Fatalf("it does not show from %v", camera.Position)
		}
	}
}

func TestLeavingOutWhatSpritesHideChangesNoPixel(t *testing.T) {
	l := hall(hallSide, true)
	furnish(l)
	addStoreys(l, 1)
	textures, problems := l.LoadTextures()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	w, r, layers := world.New(l), newTestRenderer(t, 1), 0
	counting := *r.job.kernels
	blend := counting.Blend
	counting.Blend, r.job.kernels = func(s *kernel.Strip, w *kernel.Wall) { layers++; blend(s, w) }, &counting

	culled, whole := NewScene(w, textures), NewScene(w, withoutOutlines(textures, w.Pictures()))
	got, want, spared := NewFrame(650, 400), NewFrame(650, 400), 0
	for seed := range uint64(20) {
		camera := randomCamera(rand.New(rand.NewPCG(seed, 2)), w)
		layers = 0
		r.Draw(want, whole, camera)
		spared, layers = spared+layers, 0
		r.Draw(got, culled, camera)
		if spared -= layers; !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("the frames differ from %+v", camera)
		}
	}
	if spared == 0 {
		t.Error("no layer was left out")
	}
}
