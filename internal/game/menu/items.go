package menu

import (
	"fmt"
	"math"
	"slices"
)

// Fixed returns a Value that never changes.
func Fixed(text string) func() string { return func() string { return text } }

// Toggle returns an item that switches something on and off.
func Toggle(label string, on *bool) Item {
	return Item{Label: label, Adjust: func(int) { *on = !*on }, Value: func() string {
		if *on {
			return "On"
		}
		return "Off"
	}}
}

// Slider returns an item that takes a number from low to high in steps, and shows it in a format of package fmt.
func Slider(label string, value *float64, low, high, step float64, format string) Item {
	set := func(v float64) { *value = math.Round(min(max(math.Round(v/step)*step, low), high)*100) / 100 }
	return Item{
		Label:    label,
		Value:    func() string { return fmt.Sprintf(format, *value) },
		Adjust:   func(by int) { set(*value + float64(by)*step) },
		Fraction: func() float64 { return (*value - low) / (high - low) },
		Slide:    func(to float64) { set(low + to*(high-low)) },
	}
}

// Choice returns an item that goes round some choices. The present value joins them, if it is not one.
func Choice[T comparable](label string, value *T, choices []T, title func(T) string) Item {
	if !slices.Contains(choices, *value) {
		choices = append(slices.Clip(choices), *value)
	}
	return Item{Label: label, Value: func() string { return title(*value) }, Adjust: func(by int) {
		*value = choices[(max(slices.Index(choices, *value), 0)+by+len(choices))%len(choices)]
	}}
}
