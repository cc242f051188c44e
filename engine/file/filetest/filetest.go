// Package filetest sets up files for tests.
package filetest

import (
	"os"
	"path/filepath"
	"testing"
)

// Write makes a file and the folders that lead to it, and returns its path.
func Write(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// SetHome puts the user's configuration in a folder until the test ends, on any system.
func SetHome(t testing.TB, folder string) {
	for _, variable := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, folder)
	}
}
