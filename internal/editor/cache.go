package editor

import "context"

// A cache has things by name that take too long to make in a frame.
type cache[T any] struct {
	entries map[string]cached[T]
	worker[func()]
}

type cached[T any] struct {
	value   T
	version any
}

// get returns the last that was made, or the zero T. If that is not of a version, another is made in the background, one
// at a time for as long as they are asked for.
func (c *cache[T]) get(name string, version any, wake func(), produce func() T) T {
	if keep, done := c.poll(); done {
		keep()
	}
	if c.entries == nil {
		c.entries = map[string]cached[T]{}
	}
	if entries := c.entries; entries[name].version != version && c.isIdle() {
		c.start(wake, func(context.Context) func() {
			value := produce()
			return func() { entries[name] = cached[T]{value, version} }
		})
	}
	return c.entries[name].value
}
