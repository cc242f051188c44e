package convert_test

import (
	"fmt"
	"image/color"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

// largeMaps returns one random square map in each format, by file name.
func largeMaps(side int) maptest.Files {
	dice := rand.New(rand.NewPCG(1, 1))
	rows := make([]string, side)
	for y := range rows {
		row := []byte(strings.Repeat("#", side))
		for x := 1; x < side-1 && y > 0 && y < side-1; x++ {
			if dice.IntN(4) > 0 {
				row[x] = '.'
			}
		}
		rows[y] = string(row)
	}
	spell := func(wall, open, head, tail, before, between, after, betweenRows string) string {
		return head + before + maptest.Spell(strings.Join(rows, "/"), wall, open, between, after+betweenRows+before) + after + tail
	}
	ids := spell("1", "0", "", "", "", ",", "", ",\n")
	resize := strings.NewReplacer(`width="5" height="4"`, fmt.Sprintf(`width="%d" height="%[1]d"`, side),
		`"width": 5, "height": 4`, fmt.Sprintf(`"width": %d, "height": %[1]d`, side)).Replace
	return maptest.Files{
		"text.txt":  spell("#", " ", "", "", "", "", "", "\n"),
		"grid.csv":  spell("12", "-1", "", "", "", ",", "", "\n"),
		"array.c":   spell("1", "0", "int map[][] = {\n", "};", "{", ", ", "}", ",\n"),
		"map.cub":   maptest.CubHead + strings.Replace(spell("1", "0", "", "", "", "", "", "\n"), "0", "N", 1),
		"csv.tmx":   resize(maptest.TMX(maptest.SheetTileset, maptest.TileLayer("a", ids))),
		"xml.tmx":   resize(maptest.TMX(maptest.SheetTileset, spell(`<tile gid="1"/>`, "<tile/>", "<layer><data>", "</data></layer>", "", "", "", "\n"))),
		"zlib.tmx":  resize(maptest.TMX(maptest.SheetTileset, `<layer><data encoding="base64" compression="zlib">`+maptest.PackIDs(ids, "zlib")+`</data></layer>`)),
		"map.ldtk":  fmt.Sprintf(`{"levels": [{"layerInstances": [{"__type": "IntGrid", "__cWid": %d, "__cHei": %[1]d, "intGridCsv": [%s]}]}]}`, side, ids),
		"ogmo.json": fmt.Sprintf(`{"layers": [{"gridCellsX": %d, "gridCellsY": %[1]d, "grid": [%s]}]}`, side, spell(`"1"`, `"0"`, "", "", "", ",", "", ",\n")),
		"map.png": maptest.PNG(side, side, func(x, y int) color.NRGBA {
			return map[byte]color.NRGBA{'#': maptest.Red, '.': maptest.Blue}[rows[y][x]]
		}),
		"map.tmj": resize(maptest.TMJ(`{"type": "tilelayer", "data": [` + ids + `]}`)),
	}
}

// BenchmarkImport times all that leveltool import does, from file to file. Each size has ten times the cells of the last.
func BenchmarkImport(b *testing.B) {
	for _, side := range []int{324, 1024, 3238} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			large := largeMaps(side)
			project := maptest.CubProject("sheet.png", maptest.SheetPNG())
			maps.Copy(project, large)
			folder := project.Write(b, ".")
			for _, name := range slices.Sorted(maps.Keys(large)) {
				if len(large[name]) > level.MaxFileBytes {
					continue
				}
				b.Run(name, func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						im, err := convert.Open(filepath.Join(folder, name), convert.Options{})
						if err == nil {
							err = im.Save(im.Level, filepath.Join(folder, "out.toml"), true)
						}
						if err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		})
	}
}
