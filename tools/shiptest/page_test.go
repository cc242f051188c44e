//go:build ship

package shiptest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gridcast/gridcast/tools/windowtest"
)

// spy notes what a page would show only to a person: its errors, and how much sound it has played.
const spy = `
	var faults = [], heard = 0;
	console.log = console.warn = console.error = text => faults.push(text);
	for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) addEventListener(kind, e => faults.push(kind + e.message));
	const startSound = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function(when) {
		if (this.buffer.getChannelData(0).some(sample => Math.abs(sample) > 0.01)) heard += this.buffer.duration;
		startSound.call(this, when);
	}`

// A visit is a browser on a desktop, and the page that it is to open.
type visit struct {
	*windowtest.Desktop
	*windowtest.Browser
	path string
}

func (v visit) open() {
	v.Go("file://" + v.path)
	v.WaitUntil(`document.querySelector("canvas[width]")`)
}

func TestPage(t *testing.T) {
	t.Parallel()
	path := export(t, "web", "moon.html")
	if size := len(read(t, path)); size >= 5e6 {
		t.Errorf("the page has %d bytes", size)
	}
	for name, test := range map[string]func(*testing.T, visit){
		"plays, saves and continues":        pageContinues,
		"has the pointer, screen and sound": pageTakesOver,
		"plays in a frame without storage":  pageInFrame,
		"plays by touch on a phone":         pageOnPhone,
		"pauses when it is hidden":          pageHidden,
		"plays by controller":               pageByController,
		"says if the browser is too old":    pageInOldBrowser,
	} {
		t.Run(name, func(t *testing.T) {
			d := windowtest.Start(t)
			d.Run("openbox") // Without a window manager, there is no full screen.
			v := visit{d, d.Browse(), path}
			v.Prepare(spy)
			test(t, v)
			if faults := v.Eval("faults").([]any); len(faults) > 0 {
				t.Errorf("the console has %q", faults)
			}
		})
	}
}

func pageContinues(t *testing.T, v visit) {
	v.open()
	if got := v.Eval(`document.querySelector("b") ? "markup" : document.title`); got != title {
		t.Errorf("the title is %q", got)
	}
	playAndSave(v.Desktop, func() bool {
		return v.Eval(`Object.keys(localStorage).some(key => key.endsWith("quick.save"))`) == true
	})
	v.open()
	continueFromSave(v.Desktop)
}

func pageTakesOver(t *testing.T, v visit) {
	v.open()
	v.WaitForRest(0.1)
	if v.Eval("heard") != 0.0 {
		t.Error("it made a sound before the user had acted")
	}
	v.Do("key z")
	v.WaitUntil("heard > 0.5") // Only the title's tune, which is Ogg Vorbis, lasts so long.
	begin(v.Desktop)
	v.RepeatUntil("key z", "pointer lock", func() bool { return v.Eval("!!document.pointerLockElement") == true })
	v.RepeatUntil("mousemove_relative 200 0", "a turn to the wall", shows(v.Desktop, teal, 0.8))

	v.Do("key F11")
	v.WaitUntil("document.fullscreenElement")
}

func pageInFrame(t *testing.T, v visit) {
	var mutex sync.Mutex
	var asked []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		asked = append(asked, r.URL.Path)
		mutex.Unlock()
		if r.URL.Path == "/game" {
			http.ServeFile(w, r, v.path)
			return
		}
		fmt.Fprint(w, `<!DOCTYPE html><title>Moon's host</title><link rel="icon" href="data:,">
			<iframe src="/game" sandbox="allow-scripts allow-pointer-lock" width="1100" height="640"></iframe>`)
	}))
	defer server.Close()
	v.Go(server.URL)
	v.WaitFor("the title", shows(v.Desktop, navy, 0.05))
	v.Do("mousemove 1080 100 click 1")
	begin(v.Desktop)
	before := v.WaitForRest(0)
	v.Do("key F5")
	v.WaitForChange(before, 0.001) // It says that the save will not last.
	v.RepeatUntil("keydown Right sleep 0.2 keyup Right", "a turn to the wall", shows(v.Desktop, teal, 0.55))
	v.RepeatUntil("key F9", "the save to load", func() bool { return v.Share(teal) < 0.55 })

	mutex.Lock()
	defer mutex.Unlock()
	if !slices.Equal(asked, []string{"/", "/game"}) {
		t.Errorf("the server was asked for %v", asked)
	}
}

func pageOnPhone(t *testing.T, v visit) {
	v.Call("Emulation.setDeviceMetricsOverride", windowtest.Values{"width": 844, "height": 390, "deviceScaleFactor": 2, "mobile": true})
	v.Call("Emulation.setTouchEmulationEnabled", windowtest.Values{"enabled": true})
	touch := func(kind string, points ...windowtest.Values) {
		v.Call("Input.dispatchTouchEvent", windowtest.Values{"type": kind, "touchPoints": append([]windowtest.Values{}, points...)})
	}
	v.open()
	if size := v.Eval(`(c => c.width + "x" + c.height)(document.querySelector("canvas"))`); size != "1688x780" {
		t.Errorf("the canvas is %v, and so not sharp", size)
	}
	v.RepeatUntil("key Return", "the first level", shows(v.Desktop, teal, 0.08))
	touch("touchStart", windowtest.Values{"x": 150, "y": 300}) // The left thumb walks.
	touch("touchMove", windowtest.Values{"x": 150, "y": 200})
	v.WaitFor("the exit", func() bool { return v.Share(teal) < 0.005 })
	touch("touchEnd")
}

func pageHidden(t *testing.T, v visit) {
	v.Prepare("HTMLCanvasElement.prototype.requestPointerLock = null") // Losing that would pause it too.
	v.open()
	begin(v.Desktop)
	window := v.Call("Browser.getWindowForTarget", nil)["windowId"]
	for _, state := range []string{"minimized", "normal"} {
		v.Call("Browser.setWindowBounds", windowtest.Values{"windowId": window, "bounds": windowtest.Values{"windowState": state}})
		v.WaitUntil(fmt.Sprint("document.hidden == ", state == "minimized"))
	}
	v.WaitFor("the page", shows(v.Desktop, teal, 0.2))
	if v.Do("keydown w sleep 2"); v.Share(teal) < 0.2 {
		t.Error("the player walked to the exit")
	}
	v.RepeatUntil("click 1", "the game to go on", func() bool { return v.Share(teal) < 0.01 })
}

func pageByController(_ *testing.T, v visit) {
	v.Prepare(`var pad = {mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({value: 0}))};
		navigator.getGamepads = () => [null, pad];`)
	v.open()
	v.WaitFor("the first level", func() bool {
		v.Eval("new Promise(done => { pad.buttons[0].value ^= 1; requestAnimationFrame(() => requestAnimationFrame(done)) })")
		return v.Share(teal) > 0.2
	})
	v.Eval("pad.buttons[0].value = 0, pad.axes[1] = -1")
	v.WaitFor("the exit", func() bool { return v.Share(teal) < 0.01 })
}

func pageInOldBrowser(t *testing.T, v visit) {
	v.Prepare("delete window.WebAssembly")
	v.Go("file://" + v.path)
	if text := v.Eval("document.body.innerText").(string); !strings.HasPrefix(text, "This game needs a newer browser") || len(text) > 200 {
		t.Errorf("the page says %q", text)
	}
}
