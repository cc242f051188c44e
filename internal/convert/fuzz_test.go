package convert

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
)

// fuzz holds a reader to this: any text gives either problems, or a level without errors that saves as it is.
func fuzz(f *testing.F, name string, seeds ...string) {
	project := cubProject("sheet.png", sheetPNG())
	project["set.tsx"] = sheetTileset
	path := filepath.Join(project.write(f, "."), name)
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		im, err := convert(path, strings.ToValidUTF8(text, "\ufffd"), Options{})
		if err == nil {
			expectSound(t, im)
		} else if problems, ok := file.AsProblems(err); !ok || !problems.HasErrors() {
			t.Errorf("the error is %#v", err)
		}
	})
}

func spelled(isSource bool) (seeds []string) {
	for _, s := range spellings() {
		if isProgram(s.file) == isSource {
			seeds = append(seeds, s.spell(room))
		}
	}
	return seeds
}

func FuzzSource(f *testing.F) {
	fuzz(f, "a.c", append(spelled(true), "map = [1,1,1,1,0,1,1,1,1]", "[[1,1],[0,1],[", "a = [[[1,1,1],[1,0,1],[1,1,1]], 'x\\n', [2]]")...)
}

func FuzzPlainText(f *testing.F) {
	fuzz(f, "a.txt", append(spelled(false), "[One]\n4 3\n1 1 1 1\n1 P D 1\n1 1 1 1\n\n#####\n#S E#\n#####",
		"Title,,\n,A,B,C\n1,1,1,1\n,,,\n2,1,-1,0\n3,1,1,1")...)
}

func FuzzCub(f *testing.F) {
	fuzz(f, "a.cub", cubHead+cubRoom, "R 1 1\nS art/red.png\nD art/blue.png\nF art/red.png\n3 a/b.xpm\n\t111111\n 1111N2D31\n\n 1X1111111")
}

func tiledSeeds(extension string) (seeds []string) {
	for name, text := range encodings() {
		if strings.HasSuffix(name, ".tmx") == (extension == ".tmx") {
			seeds = append(seeds, text)
		}
	}
	return seeds
}

func FuzzTMX(f *testing.F) {
	fuzz(f, "a.tmx", append(tiledSeeds(".tmx"),
		tmx(`<tileset firstgid="1" source="set.tsx"/>`, filledLayer("floor", 2)+tileLayer("walls", roomIDs)+tmxObjects),
		tmx(sheetTileset, `<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="2">0,0,0,1</chunk></data></layer>`))...)
}

func FuzzTMJ(f *testing.F) {
	fuzz(f, "a.tmj", append(tiledSeeds(".tmj"), tmj(`{"type": "group", "layers": [`+
		`{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 2, "data": [0,0,0,1]}]},`+
		`{"type": "objectgroup", "name": "walls", "objects": [{"name": "start", "x": -8, "y": 8}, {"gid": 2, "x": -8, "y": 20},`+
		`{"polygon": [{"x": 0, "y": 0}, {"x": -9, "y": 9}], "properties": [{"name": "texture", "value": "bars"}]}]}]}`))...)
}
