package game

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/ui"
)

// titleLevel is the shipped level that is wandered through behind the title.
const titleLevel = "showcase"

func (a *App) openTitle(pack string) error {
	scene, err := a.loader.Open(titleLevel, pack)
	if err != nil {
		// A copy on disk that is half edited must not keep the game from starting.
		var fallbackErr error
		if scene, fallbackErr = a.loader.Open("", pack); fallbackErr != nil {
			return err
		}
		a.complain(err)
	}
	a.adopt(scene)
	a.session, a.backdrop, a.menus, a.title, a.notices.standing = nil, newBackdrop(scene), nil, gameName, ""
	a.menus.open(a.titleMenu())
	return nil
}

// A backdrop is a level that a camera strolls through by itself.
type backdrop struct {
	scene    *render.Scene
	wanderer *explain.Wanderer
}

func newBackdrop(scene *assets.Scene) *backdrop {
	w := world.New(scene.Level)
	return &backdrop{render.NewScene(w, scene.Textures), explain.NewWanderer(w, w.CameraAt(scene.Level.StartPose()), rand.Uint64())}
}

func (b *backdrop) show(st *stage, m *menu) ui.Output {
	in := st.controls.in
	seconds := min(in.Elapsed, longestFrame).Seconds()
	b.scene.World().Time += seconds
	b.wanderer.Step(seconds)

	st.resize()
	st.display.drawWorld(b.scene, st.through(b.wanderer.Camera()))
	m.shadeBehind(st.display.world)
	out := st.endWithMenu(m)
	if out.Sleep = 0; !in.Focused {
		out.Sleep = time.Second / 20
	}
	return out
}

func (a *App) titleMenu() *menu {
	m := &menu{face: banner{title: gameName, tagline: "Find the keys. Find the way out."}.draw, shade: leftShade}
	if from := a.progress.Continue; from.Level != "" {
		m.items = append(m.items, item{label: "Continue", value: fixed(levelTitle(from.Level)), act: func() { a.startTour(from) }})
	}
	m.items = append(m.items,
		a.submenu("New game", a.newGameMenu),
		a.submenu("Levels", a.levelsMenu),
		a.submenu("Random level", a.randomMenu),
		a.submenu("How it works", a.lessonsMenu),
		a.submenu("Options", a.optionsMenu),
		a.submenu("Controls", a.controlsMenu),
		item{label: "Quit", act: func() { a.quit = true }})
	return m
}

// newGameMenu asks how hard the game is to be.
func (a *App) newGameMenu() *menu {
	m := &menu{title: "New game", subtitle: "You can change your mind under Options.", width: 560}
	for _, d := range difficulties {
		m.items = append(m.items, item{label: d.label, note: d.note, act: func() {
			a.settings.Difficulty = d.value
			a.saveSettings()
			a.startTour(freshAt(""))
		}})
		if d.value == a.settings.Difficulty {
			m.selected = len(m.items) - 1
		}
	}
	return a.withBack(m)
}

func levelTitle(name string) string {
	if !filepath.IsAbs(name) {
		shipped := assets.ShippedLevels()
		if i := slices.IndexFunc(shipped, func(c assets.Choice) bool { return c.Name == name }); i >= 0 {
			return shipped[i].Title
		}
	}
	return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
}

func (a *App) levelsMenu() *menu {
	var items []item
	add := func(choices []assets.Choice, notes bool) {
		for _, choice := range choices {
			it := item{label: choice.Title, act: func() { a.startTour(freshAt(choice.Name)) }}
			if best, finished := a.progress.best(choice.Name); finished {
				it.value = fixed("Best " + clockTime(best))
			}
			if notes {
				it.note = choice.Name
			}
			items = append(items, it)
		}
	}
	add(assets.ShippedLevels(), false)
	if own := assets.UserLevels(); len(own) > 0 {
		items = append(items, item{label: "Your levels"})
		add(own, true)
	}
	m := a.withBack(&menu{title: "Levels", width: 680, items: items})
	m.footnote = "Your own levels are listed from " + a.settingsFile.store.Where("levels") + ". Or drop one on this window."
	return m
}

func (a *App) randomMenu() *menu {
	const seeds = 100_000 // Few enough to read one off the level's name and give it to leveltool new.
	choice := func(kind generate.Kind, label, note string) item {
		return item{label: label, note: note, act: func() { a.startRandom(kind, rand.Uint64N(seeds)) }}
	}
	return a.withBack(&menu{title: "Random level", width: 560, items: []item{
		choice(generate.Dungeon, "Dungeon", "Rooms with doors, keys, lamps, enemies and a secret."),
		choice(generate.Maze, "Maze", "One way out, and nobody to fight."),
		choice(generate.Segments, "Field of walls", "A yard of thin walls at every angle."),
	}})
}

func (a *App) lessonsMenu() *menu {
	m := &menu{title: "How it works", subtitle: "Raycasting, shown live on the real engine", width: 620}
	for topic := range explain.Topics {
		m.items = append(m.items, item{
			label: topic.Title(), note: topic.Summary(), value: fixed((ui.Key1 + ui.Key(topic)).String()), act: func() { a.openLab(topic) },
		})
	}
	return a.withBack(m)
}
