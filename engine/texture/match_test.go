package texture

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/texture/sheet"
)

// download returns so many pictures of different colours, under names that say nothing.
func download(pictures int) tree {
	random := rand.New(rand.NewPCG(5, 6))
	files := tree{}
	for i := range pictures {
		files[fmt.Sprintf("set/t%03d.png", i)] = plainPNG(Black | Color(random.Uint32()))
	}
	return files
}

func surfaces() []Use {
	return slices.DeleteFunc(Stock(), func(u Use) bool { return !u.Role.isSurface() })
}

func matchedFiles(t *testing.T, files tree, uses []Use) (paths []string) {
	matches, _, err := chainOf(files.folder(t)).Matches(t.Context(), uses, Options{})
	for _, match := range must(matches, err) {
		paths = append(paths, match.Files[0])
	}
	return paths
}

func TestWhichPacksAreWhole(t *testing.T) {
	picture := plainPNG(red)
	for name, c := range map[string]struct {
		files tree
		whole bool
	}{
		"strangers":         {tree{"a.png": picture, "b.png": picture, "brick.png": picture}, true},
		"half":              {tree{"a.png": picture, "brick.png": picture}, false},
		"the level's names": {tree{"a.png": picture, "mine.png": picture, "barrel.png": picture}, false},
		"with a pack.toml":  {tree{"a.png": picture, "pack.toml": ""}, false},
	} {
		if got := must(Open(c.files.folder(t))).IsWhole(walls("Mine")); got != c.whole {
			t.Errorf("%s: whole is %v", name, got)
		}
	}
}

func TestAWholePackReplacesSurfacesByLikeness(t *testing.T) {
	holes := encode(paint(8, 8, func(x, _ int) color.Color { return [2]Color{0, red}[x%2] }))
	own := tree{"ruby.png": plainPNG(red), "leaf.png": plainPNG(green), "net.png": holes, "ghost.png": plainPNG(red)}
	darkRed, darkGreen := RGB(150, 20, 20), RGB(20, 150, 20)
	whole := tree{"1.png": plainPNG(blue), "2.png": plainPNG(darkGreen), "3.png": plainPNG(darkRed), "4.png": holes, "5.png": "broken"}
	uses := append(walls("ruby", "net", "door", "#ff0000"), Use{"leaf", Flat}, Use{"ghost", Decoration})

	c := chainOf(whole.zip(t), own.folder(t))
	set, warnings := load(t, c, uses)
	wantColor(t, set, "ruby", darkRed)
	wantColor(t, set, "leaf", darkGreen)
	wantColor(t, set, "ghost", red)
	wantStock(t, set, "door")
	wantWarning(t, warnings, "5.png")
	if set.Get("net").First().Opaque {
		t.Error("the net has lost its holes")
	}
	if got := must(c.Thumbnail(t.Context(), Use{"ruby", Wall}, uses)).Average(); got != darkRed {
		t.Errorf("the thumbnail is %v", got)
	}
}

func TestABuiltInPackReplacesALevelsOwnWalls(t *testing.T) {
	station := must(BuiltIn("station"))
	set, _ := load(t, append(Chain{station}, chainOf(tree{"mine.png": plainPNG(teal)}.folder(t))...), walls("mine"))
	all, _ := load(t, Chain{station}, Stock())
	if !slices.ContainsFunc(surfaces(), func(u Use) bool { return all.Get(u.Name) == set.Get("mine") }) {
		t.Error("the wall is none of the station's")
	}
}

func TestDifferentWallsStayDifferentWhereTheyCan(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, pictures := range []int{1, 3, 9, 29, 30, 60} {
		c := chainOf(download(pictures).folder(t))
		for range 5 {
			uses := surfaces()
			random.Shuffle(len(uses), func(i, j int) { uses[i], uses[j] = uses[j], uses[i] })
			uses = uses[:1+random.IntN(len(uses))]
			set, _ := load(t, c, uses)
			looks := map[*Animation]bool{}
			for _, use := range uses {
				looks[set.Get(use.Name)] = true
			}
			if want := min(pictures, len(uses)); len(looks) != want {
				t.Errorf("%d pictures give %d names %d looks", pictures, len(uses), len(looks))
			}
		}
	}
}

func TestMatchingIsTheSameEachTimeAndInEachLevel(t *testing.T) {
	files, uses := download(60), surfaces()
	all, _ := load(t, chainOf(files.folder(t)), uses)
	slices.Reverse(uses)
	few, _ := load(t, chainOf(files.zip(t)), uses[5:25])
	for _, use := range uses[5:25] {
		wantColor(t, few, use.Name, all.Get(use.Name).First().Average())
	}
}

func TestMatchingHeedsNamesAndShapes(t *testing.T) {
	set, _ := load(t, Chain{stockPack}, walls("brick"))
	alike, unlike := set.Get("brick").First().Average(), RGB(110, 90, 80)
	for want, files := range map[string]tree{
		"OldBricks02.png":        {"OldBricks02.png": plainPNG(unlike), "x.png": plainPNG(alike)},
		"Ground037_1K_Color.png": {"Ground037_1K_Color.png": plainPNG(green), "Ground037_1K_NormalGL.png": plainPNG(alike), "Preview.png": plainPNG(alike)},
		"rough_a_diff_2k.png":    {"rough_a_diff_2k.png": plainPNG(green), "rough_a_rough_2k.png": plainPNG(alike)},
		"redbrick.png":           {"redbrick.png": plainPNG(blue), "x.png": plainPNG(alike)},
		"z.png":                  {"hud/bar.png": plainPNG(alike), "menuBackground.png": plainPNG(alike), "night_sky.png": plainPNG(alike), "z.png": plainPNG(blue)},
		"ui/wall_logo.png":       {"ui/wall_logo.png": plainPNG(blue), "ui/slider.png": plainPNG(alike)},
		"square.png": {
			"ribbon.png": encode(paint(40, 4, func(int, int) color.Color { return alike })),
			"square.png": plainPNG(blue), "a.png": figureOn(Black), "b.png": figureOn(Black), "c.png": figureOn(Black),
		},
		"wall1.png": {"welcome.png": encode(paint(320, 200, func(int, int) color.Color { return alike })), "wall1.png": plainPNG(blue)},
		"y.png":     {"big_door.png": plainPNG(alike), "y.png": plainPNG(unlike)},
	} {
		if got := matchedFiles(t, files, walls("brick")); !slices.Equal(got, []string{want}) {
			t.Errorf("brick is %q, want %s", got, want)
		}
	}
}

func TestCopiesInOtherSizesCountOnce(t *testing.T) {
	large := encode(paint(32, 32, func(int, int) color.Color { return RGB(120, 110, 110) }))
	files := tree{"8/a.png": plainPNG(RGB(120, 110, 110)), "32/a.png": large, "8/b.png": plainPNG(blue)}
	if got := matchedFiles(t, files, walls("stone", "rock")); !slices.Contains(got, "8/b.png") {
		t.Errorf("both walls look the same: %q", got)
	}
}

func TestMatchingLooksAtABoundedNumberOfPictures(t *testing.T) {
	fsys := countingFS{fstest.MapFS{}, make(chan string, 10_000)}
	for name, content := range download(3 * maxCandidates) {
		fsys.MapFS[name] = &fstest.MapFile{Data: []byte(content)}
	}
	load(t, Chain{must(OpenFS(fsys, "large")), stockPack}, walls("brick"))
	close(fsys.opened)
	read := map[string]bool{}
	for name := range fsys.opened {
		read[name] = true
	}
	if len(read) != maxCandidates {
		t.Errorf("%d pictures were read", len(read))
	}
}

func TestAStripOrAnAtlasIsCutIntoItsWalls(t *testing.T) {
	colors := []Color{red, green, blue, teal, RGB(90, 90, 90), RGB(200, 200, 40)}
	tiles := func(across, down int) string {
		return encode(paint(32*across, 32*down, func(x, y int) color.Color { return colors[x/32+y/32*across] }))
	}
	for name, pack := range map[string]string{
		"a strip":      tree{"walls.png": tiles(6, 1)}.folder(t),
		"a lone strip": tree{"a.png": tiles(1, 6)}.folder(t) + "/a.png",
		"an atlas among figures": tree{
			"wall_texture.png": tiles(3, 2), "a.png": figureOn(Black), "b.png": figureOn(Black), "c.png": figureOn(Black), "d.png": figureOn(Black),
		}.folder(t),
		"an atlas": tree{"a.png": tiles(3, 2), "font.png": encode(plain(White))}.zip(t),
	} {
		set, _ := load(t, chainOf(pack), walls("brick", "stone", "moss"))
		left := slices.Clone(colors)
		for _, wall := range []string{"brick", "stone", "moss"} {
			left = slices.DeleteFunc(left, func(c Color) bool { return c == set.Get(wall).First().Average() })
		}
		if len(left) != len(colors)-3 {
			t.Errorf("%s gives three walls %d of its tiles", name, len(colors)-len(left))
		}
	}
}

func TestASheetWithNoPlainGridNeedsToBeToldIt(t *testing.T) {
	c := chainOf(tree{"atlas.png": encode(paint(40, 24, func(x, _ int) color.Color { return []Color{red, green}[x/20] }))}.folder(t))
	set, warnings := load(t, c, walls("brick"))
	wantStock(t, set, "brick")
	wantWords(t, fmt.Sprint(warnings), "atlas.png", "--grid")
	for _, name := range []string{"", "Atlas.png"} {
		grid := sheet.Grid{Size: image.Pt(20, 24)}
		matches, _, _ := c.Matches(t.Context(), walls("brick", "moss"), Options{Grids: map[string]sheet.Grid{name: grid}})
		if len(matches) != 2 || matches[0].Grid != grid || matches[0].First.X != 0 || matches[1].First.X != 1 {
			t.Errorf("the matches are %+v", matches)
		}
	}
}

func TestAFigureOnABackdropIsNoWall(t *testing.T) {
	files := tree{"pillar.png": figureOn(Black), "light.png": figureOn(RGB(255, 0, 255)), "a.png": plainPNG(blue)}
	set, _ := load(t, chainOf(files.folder(t)), walls("pillar", "brick", "moss"))
	for _, name := range []string{"pillar", "brick", "moss"} {
		wantColor(t, set, name, blue)
	}
}
