package convert_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

func TestChoicesWorkAlikeInEveryFormat(t *testing.T) {
	const ids = "1,1,1,1,1, 1,2,3,4,1, 1,5,6,7,1, 1,1,1,1,1"
	rows := strings.ReplaceAll(ids, ", ", "\n")
	options := convert.Options{Choices: map[string]convert.Meaning{
		"2": {Role: draft.Start}, "3": {Role: draft.Door, Key: level.SilverKey}, "4": {Role: draft.Exit},
		"5": {Role: draft.Thing, Kind: "hound"}, "6": {Role: draft.Wall}, "7": {Role: draft.Floor},
	}}
	for name, text := range (maptest.Files{
		"a.csv": rows, "a.cub": strings.ReplaceAll(rows, ",", ""), "a.tmx": maptest.TMX("", maptest.TileLayer("Walls", ids)),
		"a.ldtk": `{"levels": [{"layerInstances": [{"__type": "IntGrid", "__cWid": 5, "__cHei": 4, "intGridCsv": [` + ids + `]}]}]}`,
	}) {
		t.Run(name, func(t *testing.T) {
			files := maptest.Files{name: text}
			im := files.OpenWith(t, name, options)
			maptest.ExpectMap(t, im, "#####/#.DX#/#.#.#/#####")
			maptest.ExpectStart(t, im, level.Pose{X: 1.5, Y: 1.5})
			if l := im.Level; !slices.Equal(l.Things, []level.Thing{{Kind: "hound", X: 1.5, Y: 2.5}}) || l.TileAt(2, 1).Key != level.SilverKey {
				t.Errorf("the things are %+v, and the door is %+v", l.Things, l.TileAt(2, 1))
			}
			if wall, door := im.Legend[0], im.Legend[2]; len(im.Legend) != 7 || wall.Cells != 14 || wall.Chosen || !door.Chosen || door.First != (level.Cell{X: 2, Y: 1}) {
				t.Errorf("the legend is %+v", im.Legend)
			}
		})
	}
}

func TestAChoiceThatIsMistypedIsRefused(t *testing.T) {
	path := maptest.Files{"a.txt": "#####\n#.g.#\n#####"}.Write(t, "a.txt")
	for phrase, choices := range map[string]map[string]convert.Meaning{
		`no sign "G"; it has "#", ".", "g"`: {"G": {Role: draft.Wall}},
		`no kind of thing called "dragon"`:  {"g": {Role: draft.Thing, Kind: "dragon"}},
	} {
		if _, err := convert.Open(path, convert.Options{Choices: choices}); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error does not say %s: %v", phrase, err)
		}
	}
}
