package explain

import "github.com/gridcast/gridcast/internal/ui"

// A stepper lets the user go through a ray's walk one cell at a time. The zero value shows the whole ray.
type stepper struct {
	stepping bool
	// step is how many cells the ray has been stepped, while stepping.
	step int
}

// reached returns the number of steps on show, of a walk that takes so many.
func (t stepper) reached(last int) int {
	if t.stepping {
		return min(t.step, last)
	}
	return last
}

// command offers the commands that step a walk.
func (t *stepper) command(s *stage, last int) {
	if s.action("Step the ray", ui.KeySpace, ui.PadA) {
		switch {
		case !t.stepping:
			*t = stepper{stepping: true}
		case t.step < last:
			t.step++
		default:
			t.stepping = false
		}
	}
	if s.action("Step back", ui.KeyBackspace, ui.PadX) {
		*t = stepper{stepping: true, step: max(t.reached(last)-1, 0)}
	}
	if s.action("Whole ray", ui.KeyEnter, ui.PadY) {
		t.stepping = false
	}
	t.step = min(t.step, last)
}
