// Package winexe gives a Windows executable its title, its icon and its manifest.
package winexe

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/gridcast/gridcast/internal/icon"
)

// manifest tells Windows that the program scales itself on each display, uses UTF-8, and is no installer.
const manifest = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true/pm</dpiAware>
      <dpiAwareness xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">PerMonitorV2, PerMonitor</dpiAwareness>
      <activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
    </windowsSettings>
  </application>
  <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3">
    <security><requestedPrivileges><requestedExecutionLevel level="asInvoker" uiAccess="false"/></requestedPrivileges></security>
  </trustInfo>
</assembly>
`

// A Label is what Explorer shows of a program.
type Label struct {
	Title, Author string
	// Icon is Gridcast's own if it is nil.
	Icon image.Image
}

// WithLabel returns a copy of an executable that bears a label, in place of any that it had.
func WithLabel(executable []byte, label Label) ([]byte, error) {
	var pictures []image.Image
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, icon.Of(label.Icon, side))
	}
	icons, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	var info version.Info
	if err := errors.Join(
		info.Set(version.LangDefault, version.ProductName, label.Title),
		info.Set(version.LangDefault, version.FileDescription, label.Title),
		info.Set(version.LangDefault, version.CompanyName, label.Author),
		resources.SetIcon(winres.ID(1), icons),
		resources.Set(winres.RT_MANIFEST, winres.ID(1), version.LangDefault, []byte(manifest)),
	); err != nil {
		return nil, err
	}
	resources.SetVersionInfo(info)
	var labelled bytes.Buffer
	err = resources.WriteToEXE(&labelled, bytes.NewReader(executable))
	return labelled.Bytes(), err
}
