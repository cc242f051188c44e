//go:build ship

package shiptest

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/internal/clone"
	"github.com/gridcast/gridcast/tools/windowtest"
)

// compiler returns the one that "make dist" uses for a system.
func compiler(t *testing.T, system clone.System) clone.Compiler {
	source, _ := clone.Around(".")
	return source.Compiler(t.Context(), system)
}

func buildReplay(t *testing.T, system clone.System) string {
	out := filepath.Join(t.TempDir(), "replay"+system.Exe())
	check(t, compiler(t, system).Build(t.Context(), clone.Program{Package: "./tools/shiptest/replay"}, out))
	return out
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	return string(output)
}

// checkReplay compares what the replay printed on some system with what it does on this one.
func checkReplay(t *testing.T, got string) {
	t.Helper()
	if want := run(t, buildReplay(t, clone.Here)); got != want || !strings.Contains(want, ".toml at ") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestTheSameInputGivesTheSameGame(t *testing.T) {
	t.Parallel()
	t.Run("in Chromium", func(t *testing.T) {
		goRoot, err := compiler(t, clone.Web).GoRoot(t.Context())
		check(t, err)
		inChromium := windowtest.Build(t, "../inchromium")
		checkReplay(t, run(t, inChromium, filepath.Join(goRoot, "lib/wasm/wasm_exec.js"), buildReplay(t, clone.Web)))
	})
	t.Run("on Arm", func(t *testing.T) { checkReplay(t, run(t, "qemu-aarch64", buildReplay(t, clone.LinuxArm))) })
}
