package game

import (
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/option"
)

// A Resolution is the size in pixels at which the world is drawn. The zero value is that of the window.
type Resolution struct{ Width, Height int }

func classicResolution() Resolution { return Resolution{dda.PlaneWidth, dda.PlaneHeight} }

func (r Resolution) isNative() bool { return r == Resolution{} }

// String returns "native", or a size such as "320x200".
func (r Resolution) String() string {
	if r.isNative() {
		return "native"
	}
	return option.Size(r).String()
}

// UnmarshalText reads what String writes.
func (r *Resolution) UnmarshalText(text []byte) error {
	var size option.Size
	if !strings.EqualFold(string(text), "native") {
		if err := size.UnmarshalText(text); err != nil {
			return fmt.Errorf(`%w, or "native"`, err)
		}
	}
	*r = Resolution(size)
	return size.CheckFrame()
}
