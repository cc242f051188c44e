package windowtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Build compiles a main package, such as "." or "../game", and returns the program's path.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, pkg).CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", pkg, err, output)
	}
	return path
}

// A Program is a process on a desktop. It is killed when the test ends.
type Program struct {
	desktop *Desktop
	command *exec.Cmd
	log     string
	ended   chan struct{}
}

// Run starts a program in the desktop's home folder.
func (d *Desktop) Run(path string, args ...string) *Program {
	d.t.Helper()
	return d.start(d.command(path, args...))
}

func (d *Desktop) start(command *exec.Cmd) *Program {
	d.t.Helper()
	log, err := os.Create(filepath.Join(d.t.TempDir(), "output"))
	d.check(err)
	defer log.Close()
	p := &Program{desktop: d, command: command, log: log.Name(), ended: make(chan struct{})}
	p.command.Stdout, p.command.Stderr = log, log
	d.check(p.command.Start())
	go func() {
		_ = p.command.Wait()
		close(p.ended)
	}()
	d.t.Cleanup(p.Kill)
	d.programs = append(d.programs, p)
	return p
}

// Running reports whether the program has yet to end.
func (p *Program) Running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

// Output returns all that the program has printed, on standard output and standard error.
func (p *Program) Output() string {
	output, _ := os.ReadFile(p.log)
	return string(output)
}

// WaitForOutput waits until the program has printed some text.
func (p *Program) WaitForOutput(text string) {
	p.desktop.t.Helper()
	p.desktop.WaitFor(fmt.Sprintf("the output %q", text), func() bool { return strings.Contains(p.Output(), text) })
}

// Wait waits for the program to end, and returns its exit status.
func (p *Program) Wait() int {
	p.desktop.t.Helper()
	p.desktop.WaitFor("the program to end", func() bool { return !p.Running() })
	return p.command.ProcessState.ExitCode()
}

// EndWith does some input again and again until the program ends, and returns its exit status.
func (p *Program) EndWith(words string) int {
	p.desktop.t.Helper()
	p.desktop.RepeatUntil(words, "the program to end", func() bool { return !p.Running() })
	return p.Wait()
}

// RequestClose does what the window's close button does, by way of a signal that package platform treats alike.
func (p *Program) RequestClose() { p.Signal(os.Interrupt) }

// Signal sends the program a signal.
func (p *Program) Signal(signal os.Signal) { _ = p.command.Process.Signal(signal) }

// Kill ends the program at once, as a crash would.
func (p *Program) Kill() {
	_ = p.command.Process.Kill()
	<-p.ended
}
