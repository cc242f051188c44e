//go:build !windows

package browser

// Drives returns the drives, to which no folder leads. Only Windows has any.
func Drives() []Place { return nil }
