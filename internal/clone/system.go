package clone

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A System is what programs are compiled for.
type System string

// The systems. Those for x86-64 have SDL linked in.
const (
	// Here is this machine, with the Go and the SDL that it has.
	Here    System = "here"
	Web     System = "web"
	Linux   System = "linux-amd64"
	Windows System = "windows-amd64"
	// LinuxArm links against the libraries that scripts/arm64-libraries.sh has fetched, and uses the user's own.
	LinuxArm System = "linux-arm64"
)

const (
	// toolchainFile names the Go that builds what is shipped. It has vector code for WebAssembly and Arm.
	toolchainFile = "scripts/toolchain"
	// armLibraries has Debian's SDL for arm64.
	armLibraries = ".tools/arm64"
)

// coldPackages take no time in a frame. Compiling them without inlining makes a page 0.2 MB smaller.
const coldPackages = `archive/... bufio context crypto/... encoding/json fmt io/... maps os path/... reflect regexp/...
	sort strconv strings syscall time unicode
	github.com/BurntSushi/... github.com/pelletier/... golang.org/x/image/font/... golang.org/x/text/...
	./engine/file/... ./engine/level ./engine/texture/likeness ./engine/texture/sheet ./engine/texture/xpm
	./internal/assets ./internal/explain ./internal/export/... ./internal/storage
	./internal/game ./internal/game/controls ./internal/game/menu ./internal/game/profile`

// OS returns the system's GOOS.
func (s System) OS() string {
	switch s {
	case Here:
		return runtime.GOOS
	case Web:
		return "js"
	}
	name, _, _ := strings.Cut(string(s), "-")
	return name
}

// Exe returns what the name of a program ends in.
func (s System) Exe() string {
	if s.OS() == "windows" {
		return ".exe"
	}
	return ""
}

// Compiler returns the go command, set up for a system. Without a network it may have to do with the installed Go.
func (c Clone) Compiler(ctx context.Context, s System) Compiler {
	cc := Compiler{Clone: c, System: s}
	// Cgo reads SDL's header hundreds of times. The CPPFLAGS leave the vector instructions out of it, which makes a first
	// build several times quicker.
	switch s {
	case Here:
		return cc
	case Web:
		cc.env = []string{"GOARCH=wasm", "GOEXPERIMENT=nojsonv2"} // The older encoding/json is 0.2 MB smaller.
		for pattern := range strings.FieldsSeq(coldPackages) {
			cc.extra = append(cc.extra, "-gcflags="+pattern+"=-l")
		}
	case Linux:
		cc.static, cc.env = true, []string{"GOARCH=amd64", "CGO_ENABLED=1", "CGO_CPPFLAGS=-DSDL_DISABLE_IMMINTRIN_H"}
	case Windows:
		cc.static, cc.env = true, []string{"GOARCH=amd64", "CGO_ENABLED=1", "CGO_CPPFLAGS=-D_X86INTRIN_H_INCLUDED", "CC=x86_64-w64-mingw32-gcc"}
	case LinuxArm:
		libraries := filepath.Join(c.Root, armLibraries)
		cc.env = []string{
			"GOARCH=arm64", "CGO_ENABLED=1", "CGO_CPPFLAGS=-DSDL_DISABLE_ARM_NEON_H", "CC=aarch64-linux-gnu-gcc",
			"PKG_CONFIG_LIBDIR=" + filepath.Join(libraries, "pkgconfig"),
			// Go's cache does not notice that pkg-config's answer has changed, and would link against another clone's folder.
			`CGO_LDFLAGS="-L` + filepath.Join(libraries, "usr/lib/aarch64-linux-gnu") + `"`,
		}
	}
	cc.env = append(cc.env, "GOOS="+s.OS())
	if s == Windows { // What the newer Go builds does not start under Wine 8, and so could not be tested.
		return cc
	}

	c.Tell("Getting the Go that builds for "+string(s), 0, 0)    // The first time, that is a download.
	text, _ := os.ReadFile(filepath.Join(c.Root, toolchainFile)) // Without it, the name is refused below.
	name, newer := strings.TrimSpace(string(text)), cc
	newer.env = append(slices.Clip(cc.env), "GOTOOLCHAIN="+name)
	if _, err := newer.output(ctx, "version"); err != nil {
		c.Tell(name+" could not be fetched, so the installed Go builds slower programs", 0, 0)
		return cc
	}
	return newer
}
