package main

import (
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
)

func Example() {
	main()
	// Output:
	// ###################################
	// #         #  ....     #  ....     #
	// #........ # ..  ..... # ..  ..... #
	// ####### . # . ##### . # . ##### . #
	// #      .. # . #    .. # . #    .. #
	// # ......  # . # ....  # . # ....  #
	// # . ####### . # . ##### . # . #####
	// # ..  ....... # ..  ..... # ..  ...
	// #  ....       #  ....     #  ....
	// ###################################
	// Out in 1281 steps.
}

func TestAStepDoesNotAllocate(t *testing.T) {
	grid, v := dda.GridOf(maze...), vehicle{position: dda.Tiles(1.5, 2)}
	if allocations := testing.AllocsPerRun(500, func() { v.step(grid) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
