package profile

import (
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/option"
)

// A Resolution is the size in pixels at which the world is drawn. The zero value is that of the window.
type Resolution struct{ Width, Height int }

// Classic returns the resolution of the first raycasters.
func Classic() Resolution { return Resolution{dda.PlaneWidth, dda.PlaneHeight} }

// ResolutionOf returns the one that a game begins with.
func ResolutionOf(g *level.Game) (r Resolution) {
	if r.UnmarshalText([]byte(g.Resolution)) != nil {
		return Classic()
	}
	return r
}

// IsNative reports whether it is the window's.
func (r Resolution) IsNative() bool { return r == Resolution{} }

// String returns "native", or a size such as "320x200".
func (r Resolution) String() string {
	if r.IsNative() {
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
