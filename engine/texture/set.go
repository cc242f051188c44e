package texture

import (
	"image"
	"strings"
)

// An Animation is what a texture's name stands for: one still texture, or frames in time, from one side or from eight.
type Animation struct {
	// Frames is indexed by facing and then by time. Facing k shows a figure turned k eighths of a circle clockwise,
	// seen from above, from looking at the viewer.
	Frames [][]*Texture
	FPS    float64
	// Once holds the last frame instead of starting again.
	Once bool
}

// Still returns the animation that always shows t.
func Still(t *Texture) *Animation {
	return &Animation{Frames: [][]*Texture{{t}}}
}

// First returns the texture that stands for the whole animation.
func (a *Animation) First() *Texture {
	return a.Frames[0][0]
}

// At returns the texture so many seconds in, from the side with the given facing, 0 to 7.
func (a *Animation) At(seconds float64, facing int) *Texture {
	frames := a.Frames[facing*len(a.Frames)/8]
	if len(frames) == 1 {
		return frames[0]
	}
	frame := max(int(seconds*a.FPS), 0)
	if a.Once {
		return frames[min(frame, len(frames)-1)]
	}
	return frames[frame%len(frames)]
}

// A Set is the decoded textures that a level is drawn with. It never changes once made, so threads may share it.
type Set struct {
	byName  map[string]*Animation
	missing *Animation
}

// NewSet makes a set of the given animations.
func NewSet(byName map[string]*Animation) *Set {
	s := &Set{byName: make(map[string]*Animation, len(byName)), missing: Still(checkerboard())}
	for name, animation := range byName {
		s.byName[strings.ToLower(name)] = animation
	}
	return s
}

// Get returns what a name stands for, in any letter case: a member of the set, a plain colour such as "#c04040",
// or else a checkerboard. It may allocate, so keep the result rather than asking in every frame.
func (s *Set) Get(name string) *Animation {
	if animation, ok := s.byName[strings.ToLower(name)]; ok {
		return animation
	}
	if c, err := ParseColor(name); err == nil {
		return Still(Solid(c))
	}
	return s.missing
}

// Has reports whether the set has a member of that name.
func (s *Set) Has(name string) bool {
	_, ok := s.byName[strings.ToLower(name)]
	return ok
}

func checkerboard() *Texture {
	const side = 8
	colors := [2]Color{RGB(200, 40, 200), RGB(24, 24, 24)}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y := i%side, i/side
		picture.Set(x, y, colors[(x+y)%2])
	}
	return New(picture)
}
