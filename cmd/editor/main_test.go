package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/tools/windowtest"
)

func TestTheProgram(t *testing.T) {
	program := windowtest.Build(t, ".")

	t.Run("says what is wrong", func(t *testing.T) {
		for _, c := range []struct {
			args   []string
			status int
			says   string
		}{
			{nil, exitBadInput, "display"},
			{[]string{"missing.cub"}, exitBadInput, "missing.cub"},
			{[]string{"--pack", "nowhere"}, exitBadInput, "nowhere"},
			{[]string{"--colour"}, exitBadUsage, "--help"},
		} {
			p := windowtest.Headless(t).Run(program, c.args...)
			if status := p.Wait(); status != c.status || !strings.Contains(p.Output(), c.says) {
				t.Errorf("%v: status %d, with %q", c.args, status, p.Output())
			}
		}
	})

	t.Run("recovers a stroke after being killed", func(t *testing.T) {
		desktop := windowtest.Start(t)
		first := desktop.Run(program, "new.toml")
		desktop.WaitForPicture()
		desktop.Do("mousemove 480 400 mousedown 1 mousemove 660 400 mouseup 1")
		desktop.WaitForTitle("*new.toml")
		desktop.WaitFor("the work is copied", func() bool {
			copies, _ := filepath.Glob(filepath.Join(desktop.Home, ".config/gridcast/editor/recovery/*.toml"))
			return len(copies) > 0
		})
		first.Kill()
		desktop.WaitFor("the window is gone", func() bool { return desktop.Title() == "" })

		second := desktop.Run(program)
		desktop.WaitForTitle("Untitled")
		desktop.Do("key Return")
		desktop.WaitForTitle("*new.toml")
		desktop.Do("key ctrl+s key ctrl+q")
		if status := second.Wait(); status != 0 {
			t.Fatalf("status %d, with %q", status, second.Output())
		}
		saved, err := os.ReadFile(filepath.Join(desktop.Home, "new.toml"))
		if err != nil || !strings.Contains(string(saved), ".####") {
			t.Errorf("the stroke is not in the file: %v\n%s", err, saved)
		}
	})
}
