//go:build !js

package main

import (
	"os"

	"github.com/gridcast/gridcast/internal/export/bundle"
)

// openBundle opens the end of this executable, which stays open for as long as it runs.
func openBundle() (*bundle.Files, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	self, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := self.Stat()
	if err != nil {
		return nil, err
	}
	return bundle.Open(self, info.Size())
}
