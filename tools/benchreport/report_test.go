package main

import (
	"strings"
	"testing"
)

func TestReportJudgesTheBestRunOfEachBenchmark(t *testing.T) {
	results := map[benchmark]result{}
	readResults(results, "p", `goos: linux
BenchmarkLoad/small-2   10   2000000 ns/op   100 B/op   1 allocs/op
BenchmarkLoad/large-2   10  90000000 ns/op  1500 B/op   1 allocs/op
BenchmarkLoad/large-2   10  20000000 ns/op  1500 B/op   1 allocs/op
PASS
`)
	large := benchmark{"p", "Load/large"}
	s := section{rows: []row{
		{label: "a", benchmark: large, under: 25},
		{label: "b", benchmark: large, baseline: "Load/small", atMost: 12},
		{label: "c", benchmark: large, baseline: "Load/small", atMost: 12, inMemoryToo: true},
		{label: "d", benchmark: large, noAllocation: true},
		{label: "e", benchmark: large, megabytes: 0.001},
	}}
	var out strings.Builder
	if err := s.print(&out, results); err != nil {
		t.Fatal(err)
	}
	want := `  a   20 ms   under 25 ms
  b   20 ms   10.0x 2 ms; at most 12x
  c   20 ms   10.0x the time, 15.0x the memory; at most 12x; MISSED
  d   20 ms   1 allocations, of none; MISSED
  e   20 ms   0.00 MB, of 0.001; MISSED
`
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &out, want)
	}
	s.rows[0].name = "Renamed"
	if s.print(&out, results) == nil {
		t.Error("a benchmark that did not run went unnoticed")
	}
}
