package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/export"
	"github.com/gridcast/gridcast/internal/export/player"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// An exportChoice is a way to export, as the dialog offers it.
type exportChoice struct {
	target      player.Target
	label, note string
}

func exportChoices() []exportChoice {
	return []exportChoice{
		{player.Web, "Web page", "One HTML file that plays in any browser, from a disk or from any host. For itch.io, upload it as a zip."},
		{player.Windows, "Windows", "One program with the game's title and icon, which needs nothing installed."},
		{player.Linux, "Linux", "One program. In a zip it stays runnable when it is sent."},
	}
}

// exporting is what was last chosen in the dialog.
type exporting struct {
	choice int
	zipped bool
	// stem is the path of the export without its extension, as it was chosen for the game or the level in source.
	source, stem string
}

func (x *exporting) extension() string {
	if x.zipped {
		return ".zip"
	}
	return export.Extension(exportChoices()[x.choice].target)
}

// askExport exports the game, or the level if it is in none.
func (e *Editor) askExport() {
	x, source, name := &e.exporting, e.file.File, cmp.Or(e.workspace.Doc.Level.Name, file.Stem(e.file.File))
	if e.game != nil {
		source, name = e.game.File(), e.game.Game.Name()
	}
	if x.source != source {
		x.source, x.stem = source, filepath.Join(documents(), project.Slug(name))
	}
	e.push(func(c *widget.Context) (over bool, then func()) {
		c.Dialog("Export "+name, image.Pt(c.Px(520), c.Px(140+widget.DialogButtonsHeight)), func(body image.Rectangle) {
			clicked := c.DialogButtons(&body, widget.Button{Label: "Cancel"}, widget.Button{Label: "Export", Primary: true})
			e.exportFields(c.Form(body))
			over = clicked != "" || c.TakeKey(ui.KeyEscape)
			if clicked == "Export" {
				then = func() { e.export(export.Options{Path: source, Target: exportChoices()[x.choice].target, Out: x.out()}) }
			}
		})
		return over, then
	})
}

// out returns the export's path. A program for Linux has no extension, and must not take the name of the game's folder.
func (x *exporting) out() string {
	if out := x.stem + x.extension(); !file.IsFolder(out) {
		return out
	}
	return x.stem + "-linux" + x.extension()
}

func (e *Editor) exportFields(f *widget.Form) {
	x := &e.exporting
	var labels []string
	for _, s := range exportChoices() {
		labels = append(labels, s.label)
	}
	f.Choice("target", f.Next(f.Px(28)), labels, &x.choice)
	f.Paragraph(f.Next(f.Px(40)), ui.AlignLeft, f.Small(), widget.Muted, exportChoices()[x.choice].note)
	f.Checkbox("zip", f.Row("Pack it", ""), "In a zip", &x.zipped)
	if e.pathRow(f, "File", x.out()) {
		options := browser.Options{Title: "Export to", Verb: "Choose", Folder: filepath.Dir(x.stem), Name: filepath.Base(x.out()), Extension: x.extension(), Saving: true}
		e.browse(options, func(path string) {
			x.stem = path
			if file.HasExtension(path, x.extension()) {
				x.stem = strings.TrimSuffix(path, filepath.Ext(path))
			}
		})
	}
}

func (e *Editor) export(options export.Options) {
	e.awaitSteps("Exporting "+filepath.Base(options.Out)+"…", func(ctx context.Context, progress func(step string, done, total int)) func() {
		options.Progress = progress
		report, err := export.Export(ctx, options)
		return func() {
			switch {
			case err == nil:
				e.showList("Exported "+report.Title, func(f *widget.Form) { listReport(f, options.Out, report) })
			case errors.Is(err, fs.ErrExist) && !options.Force:
				options.Force = true
				e.ask("Replace "+filepath.Base(options.Out)+"?", filepath.Dir(options.Out)+" has a file of that name. Replacing cannot be undone.",
					answer{"Cancel", nil}, answer{"Replace", func() { e.export(options) }})
			case ctx.Err() != nil:
				e.say("Nothing was exported")
			default:
				e.tell("Nothing was exported", err)
			}
		}
	})
}

// listReport says where an export is, and what went into it.
func listReport(f *widget.Form, out string, report *export.Report) {
	row, button := f.Wide(), widget.Button{Label: "Copy the path"}
	if f.Button(widget.CutRight(&row, f.ButtonWidth(button)), button) {
		f.Output.Copy = out
	}
	f.Label(row, widget.Ink, f.ElideStart(f.Body(), out, row.Dx()-f.Px(8)))
	f.Note(widget.Muted, fmt.Sprintf("That one file, of %.1f MB, is all there is to send.", float64(report.Size)/1e6))
	f.Space(widget.Margin)
	if report.Needs != "" {
		f.Note(widget.Caution, report.Needs)
	}
	listProblems(f, report.Warnings)
	f.Note(widget.Ink, fmt.Sprintf("It holds %d stock pictures and sounds, and these files of yours:", report.Stock))
	for _, name := range report.Files {
		color := widget.Muted
		if slices.Contains(report.Outside, name) {
			color, name = widget.Caution, name+" (from outside the game's folder)"
		}
		if row := widget.CutTop(&f.Rest, f.Px(18)); f.Visible(row) {
			f.TextIn(row, ui.AlignLeft, f.Small(), color, f.ElideStart(f.Small(), name, row.Dx()))
		}
	}
}
