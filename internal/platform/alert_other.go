//go:build !windows && !js

package platform

import (
	"fmt"
	"os"
)

// Alert tells the user why the program cannot go on: on standard error. Only a message box on Windows has the title.
func Alert(_, text string) { fmt.Fprintln(os.Stderr, text) }
