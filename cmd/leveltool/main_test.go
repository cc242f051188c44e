package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"leveltool": main})
}

// TestScripts runs the sessions in testdata.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: emulate,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is the script command `exits STATUS PROGRAM ARG...`.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// emulate makes the scripts start leveltool through the qemu that GRIDCAST_TEST_EMULATOR names, if any. A test that
// runs under `go test -exec qemu-aarch64` cannot start a copy of itself directly.
func emulate(env *testscript.Env) error {
	emulator := os.Getenv("GRIDCAST_TEST_EMULATOR")
	if emulator == "" {
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	bin := filepath.Join(env.WorkDir, ".tmp")
	env.Setenv("PATH", bin+string(filepath.ListSeparator)+env.Getenv("PATH"))
	launcher := fmt.Sprintf("#!/bin/sh\nexec %s -0 leveltool '%s' \"$@\"\n", emulator, self)
	return os.WriteFile(filepath.Join(bin, "leveltool"), []byte(launcher), 0o755)
}
