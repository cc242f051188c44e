package level_test

import (
	"fmt"
	"log"

	"github.com/gridcast/gridcast/engine/level"
)

func ExampleParse() {
	_, problems := level.Parse("hall.toml", []byte(`map = '''
####
#.?#
####
'''
[start]
angel = 90
`))
	fmt.Println(problems.Err())
	// Output:
	// hall.toml:3: unknown map character '?' at cell 2, 1: define it under [tiles]
	// hall.toml:7: unknown key start.angel; did you mean "angle"?
}

func ExampleNew() {
	l := level.New(5, 3)
	l.Name = "Cell"
	for i := range l.Map.Cells {
		l.Map.Cells[i] = level.WallTile
	}
	l.Map.Set(1, 1, level.OpenTile)
	l.Map.Set(3, 1, level.OpenTile)
	door := level.PlainTile()
	door.Door, door.Key = "door-gold", level.GoldKey
	id, err := l.TileFor(door)
	if err != nil {
		log.Fatal(err)
	}
	l.Map.Set(2, 1, id)
	l.Things = append(l.Things, level.Thing{Kind: "key-gold", X: 1.5, Y: 1.25})

	text, err := l.Encode()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(text))
	// Output:
	// format = 1
	// name = "Cell"
	//
	// map = '''
	// #####
	// #.G.#
	// #####
	// '''
	//
	// [tiles]
	// "G" = { door = "door-gold", key = "gold", auto = true }
	//
	// [[things]]
	// kind = "key-gold"
	// x = 1.5
	// y = 1.25
}
