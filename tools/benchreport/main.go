// Benchreport runs the project's main benchmarks and prints each beside its baseline and its target. It is what
// "make bench" runs. Arguments pick the sections whose titles hold any of them.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
)

func main() {
	log.SetFlags(0)
	fmt.Printf("%s, %s/%s, %d cores. Close other programs first.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, s := range sections() {
		picks := func(word string) bool { return strings.Contains(strings.ToLower(s.title), strings.ToLower(word)) }
		if len(os.Args) > 1 && !slices.ContainsFunc(os.Args[1:], picks) {
			continue
		}
		fmt.Printf("\n%s\n", s.title)
		results, err := s.measure()
		if err == nil {
			err = s.print(os.Stdout, results)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// print writes a section's table.
func (s section) print(out io.Writer, results map[benchmark]result) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, r := range s.rows {
		got, ok := results[r.benchmark]
		base, hasBase := results[benchmark{r.pkg, r.baseline}]
		if !ok || r.baseline != "" && !hasBase {
			return fmt.Errorf("%s did not run %s %s", r.pkg, r.name, r.baseline)
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\n", r.label, milliseconds(got.nanoseconds), r.judge(got, base))
	}
	return table.Flush()
}

// judge compares a result with its baseline and its target.
func (r row) judge(got, base result) string {
	var parts []string
	met := true
	switch ratio := got.nanoseconds / base.nanoseconds; {
	case r.baseline == "":
	case r.adds > 0:
		more := got.nanoseconds - base.nanoseconds
		parts, met = append(parts, fmt.Sprintf("%s more than %s; under %v ms more", milliseconds(more), milliseconds(base.nanoseconds), r.adds)), more < r.adds*1e6
	case r.atMost == 0:
		parts = append(parts, fmt.Sprintf("%.1fx as fast as %s", 1/ratio, milliseconds(base.nanoseconds)))
	case r.inMemoryToo:
		memory := got.bytes / base.bytes
		parts, met = append(parts, fmt.Sprintf("%.1fx the time, %.1fx the memory; at most %vx", ratio, memory, r.atMost)), max(ratio, memory) <= r.atMost
	default:
		parts, met = append(parts, fmt.Sprintf("%.1fx %s; at most %vx", ratio, milliseconds(base.nanoseconds), r.atMost)), ratio <= r.atMost
	}
	if r.under > 0 {
		parts, met = append(parts, fmt.Sprintf("under %v ms", r.under)), met && got.nanoseconds < r.under*1e6
	}
	if r.noAllocation {
		parts, met = append(parts, fmt.Sprintf("%v allocations, of none", got.allocations)), met && got.allocations == 0
	}
	if r.megabytes > 0 {
		parts, met = append(parts, fmt.Sprintf("%.2f MB, of %v", got.bytes/1e6, r.megabytes)), met && got.bytes < r.megabytes*1e6
	}
	if !met {
		parts = append(parts, "MISSED")
	}
	return strings.Join(parts, "; ")
}

func milliseconds(nanoseconds float64) string {
	if nanoseconds >= 1e8 {
		return fmt.Sprintf("%.0f ms", nanoseconds/1e6)
	}
	return fmt.Sprintf("%.3g ms", nanoseconds/1e6)
}
