// Package windowtest drives a program in a real window, on a private X server, with xdotool.
//
//	desktop := windowtest.Start(t)
//	game := desktop.Run(windowtest.Build(t, "."), "level.toml")
//	before := desktop.WaitForPicture()
//	desktop.Do("keydown w")
//	desktop.WaitForChange(before, 0.03)
//
// Nothing here sleeps for a fixed time: waits poll, so they are quick on a fast machine and still pass on a slow one.
package windowtest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is how long a wait lasts before the test fails.
const patience = 60 * time.Second

// findWindow makes the window the subject of the xdotool commands after it.
const findWindow = "search --onlyvisible --name ."

// A Desktop is an X server and a home folder that last as long as a test.
type Desktop struct {
	// Home is where programs start, and where their settings go: in .config, .cache and .local/state.
	Home string
	// Env is the environment of the programs that are run next.
	Env []string

	t        testing.TB
	server   *exec.Cmd
	screen   string // The file that the server keeps its pixels in.
	programs []*Program
}

// Start starts a 1280x800 desktop with the pointer in its middle. It skips the test under -short, or off Linux.
func Start(t testing.TB) *Desktop { return StartSized(t, image.Pt(1280, 800)) }

// StartSized is like [Start], with a screen of another size.
func StartSized(t testing.TB, size image.Point) *Desktop {
	t.Helper()
	d := Headless(t)
	folder := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y),
		"-fbdir", folder, "-nocursor", "-nolisten", "tcp", "-noreset")
	announcement, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("window tests need Xvfb and xdotool, which `make test` installs: %v", err)
	}
	d.server = server
	t.Cleanup(d.StopServer)
	display, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	d.Env = append(d.Env, "DISPLAY=:"+strings.TrimSpace(display))
	d.screen = filepath.Join(folder, "Xvfb_screen0")
	// Without a window manager, the keyboard goes to the window under the pointer.
	d.Do(fmt.Sprintf("mousemove %d %d", size.X/2, size.Y/2))
	return d
}

// StopServer takes the display away.
func (d *Desktop) StopServer() {
	_ = d.server.Process.Signal(syscall.SIGTERM)
	_ = d.server.Wait()
}

// Headless returns a desktop without a display, to see what a program does about that.
func Headless(t testing.TB) *Desktop {
	t.Helper()
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("window tests run on Linux, without -short")
	}
	home := t.TempDir()
	return &Desktop{Home: home, t: t, Env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8",
		"SDL_AUDIODRIVER=dummy", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
	}}
}

// For returns the same desktop for a subtest, with which the programs that it runs will end.
func (d *Desktop) For(t testing.TB) *Desktop {
	part := *d
	part.t, part.programs = t, nil
	return &part
}

// Do runs xdotool on some words, such as "key ctrl+s" or "mousemove 10 20 click 1", and returns what it prints.
func (d *Desktop) Do(words string) string {
	d.t.Helper()
	return d.Exec("xdotool", strings.Fields(words)...)
}

// Resize makes the window another size, in the top left corner of the screen.
func (d *Desktop) Resize(size image.Point) {
	d.t.Helper()
	d.Do(fmt.Sprintf("%s windowmove 0 0 windowsize %d %d", findWindow, size.X, size.Y))
}

// Title returns the window's title, or "" if there is no window yet.
func (d *Desktop) Title() string {
	d.t.Helper()
	var title []byte
	// xdotool dies if any window, seen or not, is destroyed while it searches. That does not mean that there is none.
	d.WaitFor("a search of the windows", func() bool {
		var err error
		title, err = d.command("xdotool", strings.Fields(findWindow+" getwindowname")...).Output()
		failure, failed := errors.AsType[*exec.ExitError](err)
		return !failed || !bytes.Contains(failure.Stderr, []byte("BadWindow"))
	})
	return strings.TrimSpace(string(title))
}

// Exec runs a command on the desktop to its end, and returns what it prints.
func (d *Desktop) Exec(name string, args ...string) string {
	d.t.Helper()
	output, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %s: %v\n%s", name, strings.Join(args, " "), err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d *Desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *Desktop) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Dir, command.Env = d.Home, d.Env
	return command
}

// WaitFor polls until done returns true. If it never does, the test fails with all that its programs printed.
func (d *Desktop) WaitFor(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			for _, program := range d.programs {
				d.t.Logf("%s printed:\n%s", program.command.Path, program.Output())
			}
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// RepeatUntil does some input again and again until done, for a program that gives no sign of being ready for it.
func (d *Desktop) RepeatUntil(words, what string, done func() bool) {
	d.t.Helper()
	var next time.Time
	d.WaitFor(what, func() bool {
		finished := done()
		if !finished && time.Now().After(next) {
			d.Do(words)
			next = time.Now().Add(time.Second)
		}
		return finished
	})
}

// WaitForTitle waits until the window's title contains some text.
func (d *Desktop) WaitForTitle(text string) {
	d.t.Helper()
	d.WaitFor(fmt.Sprintf("a title with %q", text), func() bool { return strings.Contains(d.Title(), text) })
}
