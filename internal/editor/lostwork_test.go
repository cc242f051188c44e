package editor

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/ui"
)

// A clerk edits, opens, saves and crashes at random while another program changes the files, and gives random answers.
type clerk struct {
	*user
	*rand.Rand
	// files is what each file should hold, and theirs says that the editor has not read that version.
	files  map[string]string
	theirs map[string]bool
	// answered is the buttons that have been clicked since the last look.
	answered []string
}

func (c *clerk) name() string { return []string{"a.toml", "b.toml", "sub/c.toml"}[c.IntN(3)] }

// answer deals with one dialog. It types only the names that it knows, and so stays in its folder.
func (c *clerk) answer() {
	if c.shows("file name") && c.IntN(5) > 0 {
		c.enter("file name", file.Absolute(c.name()))
		if !c.shows("file name") {
			return
		}
	}
	buttons := []string{"Save", "Don't save", "Cancel", "Replace", "Rename…", "Write over", "Save as…", "Reload", "Keep mine", "Create", "Recover", "OK"}
	if c.shows("file name") {
		buttons = []string{"Cancel"}
	}
	buttons = slices.DeleteFunc(buttons, func(label string) bool { return !c.shows(label) })
	// The toolbar is too narrow here to have a Save button of its own.
	label := buttons[c.IntN(len(buttons))]
	c.answered = append(c.answered, label)
	c.choose(label)
}

func (c *clerk) act(step int) {
	switch c.IntN(12) {
	case 0, 1, 2, 3:
		doc := c.e.workspace.Doc
		doc.Level.Name = fmt.Sprint("Mine ", step)
		doc.Touch("Rename level")
	case 4:
		c.ctrl(ui.KeyS)
	case 5:
		c.Tap(ui.KeyLeftCtrl, ui.KeyLeftShift, ui.KeyS)
	case 6:
		c.ctrl(ui.KeyO)
	case 7:
		c.ctrl(ui.KeyN)
	case 8:
		c.Drop(c.name())
	case 9, 10:
		name := c.name()
		c.files[name], c.theirs[name] = fmt.Sprintf("name = 'Theirs %s'\n%s", strings.Repeat("i", step), hall), true
		write(c.TB, name, c.files[name])
		if file.Absolute(name) == c.e.file.File { // No need to wait until the loader sees it.
			c.e.file.changedOnDisk = true
		}
	case 11:
		if c.e.unsaved() {
			c.user = c.crash()
			c.Input.Size = smallWindow
		}
	}
	for c.Send(); len(c.e.dialogs) > 0; c.Send() {
		c.answer()
	}
}

func (c *clerk) said(labels ...string) bool {
	return slices.ContainsFunc(c.answered, func(label string) bool { return slices.Contains(labels, label) })
}

var smallWindow = image.Pt(800, 520)

func TestRandomFileCommandsLoseNoWorkUnasked(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			atHome(t)
			must(t, os.Mkdir("sub", 0o777))
			c := &clerk{user: launchSized(t, "", smallWindow, 1), Rand: rand.New(rand.NewPCG(seed, 7)), files: map[string]string{}, theirs: map[string]bool{}}
			for step := range 30 {
				mine, path, wasUnsaved := c.level().Name, c.e.file.File, c.e.unsaved()
				c.answered = nil
				c.act(step)

				kept := c.level().Name == mine || c.level().Name == fmt.Sprint("Mine ", step)
				for _, name := range []string{"a.toml", "b.toml", "sub/c.toml"} {
					data, _ := os.ReadFile(name)
					if now := string(data); now != c.files[name] {
						isOwn := file.Absolute(name) == path && !c.theirs[name]
						if c.files[name] != "" && !isOwn && !c.said("Replace", "Write over") {
							t.Fatalf("step %d: %s was written over after only %q", step, name, c.answered)
						}
						c.files[name], c.theirs[name], kept = now, false, kept || strings.Contains(now, mine)
					}
					if file.Absolute(name) == c.e.file.File && !c.e.unsaved() {
						want(t, "the saved "+filepath.Base(name), string(data), c.text())
						c.theirs[name] = false
					}
				}
				if wasUnsaved && !kept && !c.said("Don't save", "Reload") {
					t.Fatalf("step %d: %q was lost after only %q", step, mine, c.answered)
				}
			}
		})
	}
}
