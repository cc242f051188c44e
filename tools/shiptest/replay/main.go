// Replay plays each stock level with the same random input, and prints a hash of what it would save along the way.
// It should print the same on every system.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

func main() {
	const seconds = 60
	for _, name := range level.StockGame().Levels {
		l, problems := level.StockGame().Level(name)
		if err := problems.Err(); err != nil {
			log.Fatal(err)
		}
		g, random, hash := play.New(l, play.Options{}), rand.New(rand.NewPCG(1, 2)), sha256.New()
		oneIn := func(n int) bool { return random.IntN(n) == 0 }
		between := func(low, high int) float64 { return float64(100*low+random.IntN(100*(high-low))) / 100 }
		for range 2 * seconds {
			in := play.Input{Forward: between(0, 1), Strafe: between(-1, 1), Turn: between(-3, 3), Look: between(-1, 1),
				Run: oneIn(2), Jump: oneIn(4), Use: oneIn(2), Fire: oneIn(3)}
			for range play.StepsPerSecond / 2 {
				g.Step(in)
			}
			save, err := g.Save(name)
			if err != nil {
				log.Fatal(err)
			}
			hash.Write(save)
		}
		fmt.Printf("%s at %v: %x\n", name, g.Player.Center, hash.Sum(nil))
	}
}
