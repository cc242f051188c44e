//go:build unix

// Package scripts_test runs the set-up script on pretended machines, whose programs only say how they were called.
package scripts_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// setUp runs setup.sh on a machine that has only the given programs, each a line of shell.
func setUp(t *testing.T, programs map[string]string, answer string, jobs ...string) (output string, ok bool) {
	t.Helper()
	bin := t.TempDir()
	if err := os.Symlink("/bin/sh", filepath.Join(bin, "sh")); err != nil {
		t.Fatal(err)
	}
	for name, body := range programs {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+body+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	script := exec.Command("./setup.sh", jobs...)
	script.Env, script.Stdin = []string{"PATH=" + bin}, strings.NewReader(answer)
	printed, err := script.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return string(printed), err == nil
}

const saysSo = `echo "ran ${0##*/} $*"`

func TestSetupInstallsWhatIsMissing(t *testing.T) {
	for manager, want := range map[string]string{
		"apt-get": "ran apt-get install -y -qq --no-install-recommends pkg-config libsdl2-dev libsdl2-mixer-dev xvfb xdotool x11-xkb-utils x11-xserver-utils",
		"dnf":     "ran dnf install -y pkgconf-pkg-config SDL2-devel SDL2_mixer-devel xorg-x11-server-Xvfb xdotool setxkbmap xrdb",
		"pacman":  "ran pacman -S --needed --noconfirm pkgconf sdl2 sdl2_mixer xorg-server-xvfb xdotool xorg-setxkbmap xorg-xrdb",
		"brew":    "ran brew install pkgconf sdl2 sdl2_mixer xorg-server xdotool setxkbmap xrdb",
	} {
		machine := map[string]string{manager: saysSo, "go": "echo true", "cc": "", "id": "echo 0", "uname": "echo Linux"}
		output, ok := setUp(t, machine, "", "sdl", "window-tests")
		for _, want := range []string{"needs pkg-config, SDL2's headers, SDL2_mixer, Xvfb, xdotool, setxkbmap, xrdb.", want + "\n", "the first time only"} {
			if !ok || !strings.Contains(output, want) {
				t.Errorf("%s: want %q in\n%s", manager, want, output)
			}
		}
	}
}

func TestSetupInstallsOnceWhatSeveralJobsNeed(t *testing.T) {
	machine := map[string]string{"apt-get": saysSo, "go": "", "id": "echo 0", "uname": "echo Linux"}
	jobs := []string{"sdl", "window-tests", "chromium", "emulator", "ship-tests", "linux-amd64", "windows-amd64"}
	for _, first := range jobs {
		for _, second := range jobs {
			output, ok := setUp(t, machine, "", first, second)
			_, installed, _ := strings.Cut(output, "ran apt-get install")
			packages := strings.Fields(installed)
			slices.Sort(packages)
			if !ok || len(packages) == 0 || len(slices.Compact(packages)) != len(packages) {
				t.Errorf("%s and %s gave\n%s", first, second, output)
			}
		}
	}
}

func TestSetupAsksBeforeSudo(t *testing.T) {
	machine := map[string]string{"dnf": saysSo, "sudo": saysSo, "go": "", "id": "echo 1000"}
	for answer, agreed := range map[string]bool{"y\n": true, "n\n": false, "\n": false, "": false} {
		output, ok := setUp(t, machine, answer, "emulator")
		if ok != agreed || strings.Contains(output, "ran ") != agreed || !strings.Contains(output, "with sudo?") {
			t.Errorf("answering %q gave\n%s", answer, output)
		}
	}
}

func TestSetupIsSilentWhenNothingIsMissing(t *testing.T) {
	machine := map[string]string{"apt-get": saysSo, "go": "echo false", "cc": "", "pkg-config": ""}
	if output, ok := setUp(t, machine, "", "sdl"); !ok || output != "" {
		t.Errorf("got\n%s", output)
	}
}

func TestSetupNamesWhatItCannotInstall(t *testing.T) {
	if output, ok := setUp(t, map[string]string{"go": ""}, "", "sdl"); ok || !strings.Contains(output, "needs a C compiler") {
		t.Errorf("got\n%s", output)
	}
}
