package texture_test

import (
	"fmt"
	"log"

	"github.com/gridcast/gridcast/engine/texture"
)

func ExampleLoad() {
	uses := []texture.Use{{Name: "water", Role: texture.Flat}, {Name: "tapestry", Role: texture.Wall}}
	set, warnings, err := texture.Load(uses, "station")
	if err != nil {
		log.Fatal(err)
	}
	water := set.Get("water")
	fmt.Println("the water moves:", water.At(0, 0) != water.At(0.5, 0))
	fmt.Println(warnings[0])
	// Output:
	// the water moves: true
	// no pack has a texture called "tapestry"
}
