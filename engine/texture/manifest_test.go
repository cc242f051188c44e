package texture

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/texture/sheet"
)

func cellColor(column, row int) Color { return RGB(uint8(10*column), uint8(10*row), 99) }

// atlas has 4 x 8 cells of 4 x 2 pixels, with a gap around and between them.
func atlas(gap int) string {
	return encode(paint(4*(4+gap)+gap, 8*(2+gap)+gap, func(x, y int) color.Color {
		if x%(4+gap) < gap || y%(2+gap) < gap {
			return White
		}
		return cellColor(x/(4+gap), y/(2+gap))
	}))
}

// fullManifest has every key of format 1. Later versions must read it as it stands, so add to it and change nothing.
const fullManifest = `format = 1
name = "Mine"
author = "Me"
license = "CC0"

[textures]
brick = { file = "atlas.png", size = [4, 2], cell = [2, 5] }
stone = { file = "spaced.png", size = [4, 2], cell = [3, 7], margin = 1, spacing = 1 }
water = { files = ["a.png", "b.png"], fps = 4 }
walker = { file = "atlas.png", frames = 4, facings = 8, fps = 2.5 }

[textures.spark]
file = "atlas.png"
size = [4, 2]
cell = [1, 3]
frames = 3
once = true

[meta]
anything = 1
`

func manifestFiles(manifest string) tree {
	return tree{
		"pack.toml": manifest, "atlas.png": atlas(0), "spaced.png": atlas(1),
		"a.png": plainPNG(red), "b.png": plainPNG(green), "moss.png": plainPNG(teal),
	}
}

func TestAtlasesAndAnimations(t *testing.T) {
	c := chainOf(manifestFiles(fullManifest).zip(t))
	set, warnings := load(t, c, walls("brick", "stone", "water", "walker", "moss"))
	if p := c[0]; len(warnings) > 0 || p.Name != "Mine" || p.Author != "Me" || p.License != "CC0" {
		t.Fatalf("%q, %q, %q, with %v", p.Name, p.Author, p.License, warnings)
	}
	for _, c := range []struct {
		name    string
		seconds float64
		facing  int
		want    Color
	}{
		{"brick", 9, 3, cellColor(2, 5)}, {"stone", 0, 0, cellColor(3, 7)}, {"moss", 0, 0, teal},
		{"water", 0.3, 0, green}, {"water", 0.55, 0, red},
		{"walker", 1.3, 6, cellColor(3, 6)}, {"walker", 1.7, 1, cellColor(0, 1)},
		{"spark", 0, 0, cellColor(1, 3)}, {"spark", 100, 0, cellColor(3, 3)},
	} {
		if got := set.Get(c.name).At(c.seconds, c.facing).Average(); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	if names := c[0].Names(); !slices.Equal(names, []string{"brick", "moss", "spark", "stone", "walker", "water"}) {
		t.Errorf("names are %q", names)
	}
	infos := must(c[0].Inspect(t.Context(), 1, Options{}))
	if w := infos[4]; w.Size.X != 4 || w.Frames != 4 || w.Facings != 8 || w.Thumbnail != nil || infos[0].Thumbnail.Average() != cellColor(2, 5) {
		t.Errorf("infos are %+v", infos)
	}
}

func TestLicenceMayBeSpeltEitherWay(t *testing.T) {
	if p := must(Open(manifestFiles(`licence = "CC0"`).folder(t))); p.License != "CC0" || len(p.Warnings) > 0 {
		t.Errorf("got %q, with %v", p.License, p.Warnings)
	}
}

func TestAFaultInTheManifestCostsOneTexture(t *testing.T) {
	for definition, want := range map[string]string{
		`"absent.png"`:                      `no picture "absent.png"`,
		`"walls\brick.png"`:                 "write /",
		`3`:                                 "textures.brick must be the path",
		`{ file = "a.png", rows = [0, 1] }`: "picks cells",
		`{ file = "a.png", transparent = "pink" }`:             "a colour such as",
		`{ size = [4, 2] }`:                                    "file or files",
		`{ files = [] }`:                                       "list of pictures",
		`{ file = "a.png", frame = 2 }`:                        `unknown key "frame"`,
		`{ file = "a.png", frames = 0 }`:                       "1 to 256",
		`{ file = "a.png", frames = 3 }`:                       "do not divide",
		`{ file = "a.png", facings = 3 }`:                      "1, 2, 4 or 8",
		`{ file = "a.png", fps = nan }`:                        "above 0",
		`{ file = "a.png", once = "yes" }`:                     "true or false",
		`{ file = "a.png", size = 64 }`:                        "two whole numbers",
		`{ file = "a.png", cell = [0, 0] }`:                    "needs the size",
		`{ file = "atlas.png", size = [4, 2], cell = [4, 0] }`: "16 x 16 pixels, so it has no cell [4, 0]",
	} {
		t.Run(want, func(t *testing.T) {
			set, warnings := load(t, chainOf(manifestFiles("[textures]\nbrick = "+definition).folder(t)), walls("brick", "moss"))
			wantWarning(t, warnings, "pack.toml:2: ", want)
			wantStock(t, set, "brick")
			wantColor(t, set, "moss", teal)
		})
	}
}

func TestANameOutsideTheTexturesTableIsPointedOut(t *testing.T) {
	wantWarning(t, must(Open(manifestFiles("\nbrick = 'a.png'").folder(t))).Warnings, "pack.toml:2: ", `"brick"`, "[textures]")
}

func TestSpritesLoseTheirBackdropsUnlessTheManifestSaysOtherwise(t *testing.T) {
	files := tree{
		"barrel.png": figureOn(Black), "brick.png": figureOn(Black), "plant.png": figureOn(Black), "statue.png": figureOn(blue),
		"pack.toml": "[textures]\nplant = { transparent = 'none' }\nstatue = { transparent = '#0000c8', glow = true }",
	}
	set, warnings := load(t, chainOf(files.folder(t)), walls("barrel", "brick", "plant", "statue"))
	for name, want := range map[string]Color{"barrel": 0, "brick": Black, "plant": Black, "statue": 0} {
		picture := set.Get(name).First()
		if corner := picture.Sample(0, 0, MaxDetail); corner != want || picture.Sample(0.5, 0.5, MaxDetail) != green || picture.Glow != (name == "statue") {
			t.Errorf("%s has %v in its corner, and glow is %v; %v", name, corner, picture.Glow, warnings)
		}
	}
}

func TestThePoseDecidesWhetherItLoops(t *testing.T) {
	manifest := "[textures]\norc = 'a.png'\nbow = 'a.png'\n"
	plays := map[string]bool{"orc-walk": false, "orc-die": true, "orc-attack": true, "hound-die": true, "bow-fire": true, "camp-fire": false}
	for name := range plays {
		manifest += name + " = { files = ['a.png', 'b.png'] }\n"
	}
	set, _ := load(t, chainOf(manifestFiles(manifest).folder(t)), []Use{{"orc", Enemy}, {"hound", Enemy}, {"bow", Weapon}, {"camp-fire", Decoration}})
	for name, once := range plays {
		if set.Get(name).Once != once {
			t.Errorf("%s: once is %v", name, !once)
		}
	}
}

func TestDefineKeepsTheRestOfTheFile(t *testing.T) {
	const old = "# Mine.\n[textures]\nbrick = 'a.png' # The best.\norc = { file = 'b.png', glow = true, margin = 1 } # Green.\n"
	text := string(must(Define(ManifestName, []byte(old), map[string]Definition{
		"orc":         {Files: []string{"atlas.png"}, Grid: sheet.Grid{Size: image.Pt(4, 2)}, First: image.Pt(1, 0), Frames: 2, Rows: []int{7, 2}},
		`a "new" one`: {Files: []string{"b.png"}},
	})))
	wantWords(t, text, "# Mine.", "brick = 'a.png' # The best.", "# Green.")
	set, warnings := load(t, chainOf(manifestFiles(text).folder(t)), walls("orc", `a "new" one`))
	wantColor(t, set, `a "new" one`, green)
	if orc := set.Get("orc"); len(warnings) > 0 || strings.Contains(text, "glow") ||
		orc.At(0, 0).Average() != cellColor(1, 7) || orc.At(0.2, 4).Average() != cellColor(2, 2) {
		t.Errorf("%v\n%s", warnings, text)
	}
}

func FuzzManifest(f *testing.F) {
	f.Add(fullManifest)
	files := manifestFiles("")
	f.Fuzz(func(t *testing.T, manifest string) {
		fsys := fstest.MapFS{}
		for name, content := range files {
			fsys[name] = &fstest.MapFile{Data: []byte(content)}
		}
		fsys[ManifestName].Data = []byte(manifest)
		p, err := OpenFS(fsys, "fuzz")
		if err != nil {
			return
		}
		set, _ := load(t, Chain{p}, walls(p.Names()...))
		for _, name := range p.Names() {
			if set.Get(name).At(1e6, 7) == nil {
				t.Fatalf("%q has no texture", name)
			}
		}
	})
}
