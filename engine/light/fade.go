package light

// A Fade goes from one light towards another in even steps. It gives what [Level.Mix] does, with less work for each.
type Fade struct{ sum, step uint64 }

// FadeTo returns the fade that starts at l, and would come to another light after so many steps.
func (l Level) FadeTo(other Level, steps uint32) Fade {
	from := spread(uint32(l))
	return Fade{from << 8, (spread(uint32(other)) - from) * uint64(256/steps)}
}

// Next returns the light that the fade has come to, and takes a step.
func (f *Fade) Next() Level {
	sum := f.sum
	f.sum += f.step
	return Level(sum>>8&0xff00ff | sum>>32&0xff00)
}
