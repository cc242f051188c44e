package windowtest

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// ChromiumFlags returns the flags with which Chromium keeps to itself: no network of its own, and no graphics card.
func ChromiumFlags() []string {
	flags := []string{"--no-first-run", "--disable-gpu", "--disable-quic", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // It will not start as root otherwise.
	}
	return flags
}

// A Browser is Chromium with one page, which fills a desktop. Keys and the mouse reach it as they do any program; all else
// goes by Chromium's DevTools protocol, over a pipe.
type Browser struct {
	desktop  *Desktop
	commands *os.File
	pipe     *os.File
	answers  *bufio.Reader
	session  string
	lastID   int
}

// Values are the parameters or the results of a command.
type Values = map[string]any

// Browse starts Chromium on an empty page.
func (d *Desktop) Browse() *Browser {
	d.t.Helper()
	theirIn, commands, err := os.Pipe()
	d.check(err)
	defer theirIn.Close()
	answers, theirOut, err := os.Pipe()
	d.check(err)
	defer theirOut.Close()

	size := d.Screenshot().Rect.Size()
	command := d.command("chromium", append(ChromiumFlags(), "--remote-debugging-pipe", "--user-data-dir="+filepath.Join(d.Home, "browser"),
		"--test-type", "--window-position=0,0", fmt.Sprintf("--window-size=%d,%d", size.X, size.Y), "--app=data:text/html,")...)
	command.ExtraFiles = []*os.File{theirIn, theirOut}
	program := d.start(command)
	d.t.Cleanup(func() {
		commands.Close() // That makes it quit, with all its helpers.
		program.Wait()
		answers.Close()
	})

	b, page := &Browser{desktop: d, commands: commands, pipe: answers, answers: bufio.NewReader(answers)}, ""
	d.WaitFor("the browser's page", func() bool {
		for _, target := range b.Call("Target.getTargets", nil)["targetInfos"].([]any) {
			if info := target.(Values); info["type"] == "page" {
				page = info["targetId"].(string)
			}
		}
		return page != ""
	})
	b.session = b.Call("Target.attachToTarget", Values{"targetId": page, "flatten": true})["sessionId"].(string)
	b.Call("Page.enable", nil)
	b.WaitUntil(`location.protocol == "data:" && document.readyState == "complete"`)
	return b
}

// Call sends a command of the DevTools protocol, and returns its result.
func (b *Browser) Call(method string, parameters Values) Values {
	b.desktop.t.Helper()
	answer := b.send(method, parameters)
	if answer.Error != nil {
		b.desktop.t.Fatalf("%s: %v", method, answer.Error)
	}
	return answer.Result
}

// A message is a command, the answer to one, or an event.
type message struct {
	ID      int    `json:"id"`
	Session string `json:"sessionId,omitempty"`
	Method  string `json:"method"`
	Params  Values `json:"params,omitempty"`
	Result  Values `json:"result,omitempty"`
	Error   Values `json:"error,omitempty"`
}

func (b *Browser) send(method string, parameters Values) (answer message) {
	b.desktop.t.Helper()
	b.lastID++
	command, err := json.Marshal(message{ID: b.lastID, Session: b.session, Method: method, Params: parameters})
	b.desktop.check(err)
	_, err = b.commands.Write(append(command, 0))
	b.desktop.check(errors.Join(err, b.pipe.SetReadDeadline(time.Now().Add(patience))))
	for answer.ID != b.lastID {
		text, err := b.answers.ReadBytes(0)
		b.desktop.check(err)
		answer = message{}
		b.desktop.check(json.Unmarshal(text[:len(text)-1], &answer))
	}
	return answer
}

// Prepare runs a script in every page that is opened from now on, before the page's own.
func (b *Browser) Prepare(script string) {
	b.Call("Page.addScriptToEvaluateOnNewDocument", Values{"source": script})
}

// Go opens an address, and waits until all of the page is there.
func (b *Browser) Go(address string) {
	b.desktop.t.Helper()
	b.Eval("window.isOld = true")
	b.Call("Page.navigate", Values{"url": address})
	b.WaitUntil(`!window.isOld && document.readyState == "complete"`)
}

// Eval returns the value of some JavaScript, as JSON would have it. It waits for a promise.
func (b *Browser) Eval(script string) any {
	b.desktop.t.Helper()
	answer := b.Call("Runtime.evaluate", Values{"expression": script, "returnByValue": true, "awaitPromise": true})
	if answer["exceptionDetails"] != nil {
		b.desktop.t.Fatalf("%s: %v", script, answer["result"])
	}
	return answer["result"].(Values)["value"]
}

// WaitUntil waits until some JavaScript is true. It is not while it fails, as it may between two pages.
func (b *Browser) WaitUntil(condition string) {
	b.desktop.t.Helper()
	b.desktop.WaitFor(condition, func() bool {
		result, _ := b.send("Runtime.evaluate", Values{"expression": "!!(" + condition + ")"}).Result["result"].(Values)
		return result["value"] == true
	})
}
