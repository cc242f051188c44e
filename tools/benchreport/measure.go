package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/benchmark/parse"
)

// A benchmark is a package's folder and the name of a benchmark in it, without "Benchmark".
type benchmark struct{ pkg, name string }

// inChromium reports whether the benchmark is one of those that run as WebAssembly. They have sections of their own.
func (b benchmark) inChromium() bool { return strings.HasPrefix(b.name, "InBrowser") }

// needsNewerGo reports whether the benchmark is of the 128-bit kernels. They have a section of their own.
func (b benchmark) needsNewerGo() bool { return strings.HasSuffix(b.name, "/128-bit") }

type result struct{ nanoseconds, bytes, allocations float64 }

// measure runs the benchmarks that a section names, and keeps the best of two runs of each.
func (s section) measure() (map[benchmark]result, error) {
	patterns := map[string][]string{}
	for _, r := range s.rows {
		for _, name := range slices.Compact([]string{r.name, r.baseline}) {
			if name != "" {
				patterns[r.pkg] = append(patterns[r.pkg], "^Benchmark"+strings.ReplaceAll(regexp.QuoteMeta(name), "/", "$/^")+"$")
			}
		}
	}
	results := map[benchmark]result{}
	for pkg, names := range patterns {
		command := exec.Command("go", "test")
		if s.rows[0].inChromium() {
			command = exec.Command("scripts/test-in-chromium.sh")
		}
		if s.rows[0].needsNewerGo() {
			toolchain, err := os.ReadFile("scripts/toolchain")
			if err != nil {
				return nil, err
			}
			command.Env = append(os.Environ(), "GOTOOLCHAIN="+strings.TrimSpace(string(toolchain)))
		}
		command.Args = append(command.Args, "-run=^$", "-bench="+strings.Join(names, "|"), "-benchmem", "-benchtime=200ms", "-count=2", "./"+pkg)
		out, err := command.CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("%s: %w\n%s", pkg, err, out)
		}
		readResults(results, pkg, string(out))
	}
	return results, nil
}

// readResults reads the output of go test.
func readResults(results map[benchmark]result, pkg, out string) {
	decoration := regexp.MustCompile(`^Benchmark|-\d+$`)
	for line := range strings.Lines(out) {
		if b, err := parse.ParseLine(line); err == nil {
			key := benchmark{pkg, decoration.ReplaceAllString(b.Name, "")}
			if best, ok := results[key]; !ok || b.NsPerOp < best.nanoseconds {
				results[key] = result{b.NsPerOp, float64(b.AllocedBytesPerOp), float64(b.AllocsPerOp)}
			}
		}
	}
}
