package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestRecipes takes each level from the manual's recipes, as level.toml, and runs the session of the same name on it.
func TestRecipes(t *testing.T) {
	page, err := os.ReadFile("../../docs/events.md")
	if err != nil {
		t.Fatal(err)
	}
	recipes := regexp.MustCompile("(?s)\n### ([^\n]+)\n(?:[^\n#][^\n]*\n|\n)*?```toml\n(.*?)```").FindAllSubmatch(page, -1)
	if blocks := strings.Count(string(page), "```toml"); len(recipes) != blocks || blocks == 0 {
		t.Fatalf("%d of the page's %d levels come straight after a heading", len(recipes), blocks)
	}
	for _, recipe := range recipes {
		name := strings.ReplaceAll(strings.ToLower(string(recipe[1])), " ", "-")
		testscript.Run(t, testscript.Params{
			Files: []string{filepath.Join("testdata", "recipes", name+".txtar")},
			Setup: func(env *testscript.Env) error {
				if err := os.WriteFile(filepath.Join(env.WorkDir, "level.toml"), recipe[2], 0o644); err != nil {
					return err
				}
				return emulate(env)
			},
		})
	}
}
