package texture

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
)

// An unsupportedFile is a picture or a sound in a format that is not read. Its warning says what to do about that.
type unsupportedFile struct {
	Warning
	isSound bool
}

// asUnsupported goes by a file's name.
func asUnsupported(label string) (unsupportedFile, bool) {
	const (
		pictures = "TIF TIFF PCX DDS KTX KTX2 PPM PGM PNM QOI EXR HDR AVIF HEIC JXL SVG ICO LMP XPM42 PSD XCF KRA ASE ASEPRITE"
		sounds   = "FLAC OPUS M4A AAC WMA AIF AIFF AU VOC MID MIDI MOD XM IT S3M"
	)
	switch format := strings.ToUpper(strings.TrimPrefix(filepath.Ext(label), ".")); {
	case slices.Contains(strings.Fields(pictures), format):
		return unsupportedFile{Warning{File: label, Message: format + " pictures are not read; save it as a PNG"}, false}, true
	case slices.Contains(strings.Fields(sounds), format):
		return unsupportedFile{Warning{File: label, Message: format + " sounds are not read; save it as WAV, Ogg Vorbis or MP3"}, true}, true
	}
	return unsupportedFile{}, false
}

// Unsupported names the pack's pictures and sounds whose formats are not read. Most are an artist's working files.
func (p *Pack) Unsupported() (warnings []Warning) {
	for _, u := range p.unsupported {
		warnings = append(warnings, u.Warning)
	}
	return warnings
}

// unsupportedPicture finds the picture that would have a name if its format were read.
func (c Chain) unsupportedPicture(name string) (Warning, bool) {
	return c.findUnsupported(name, false, (*Pack).Has)
}

// unsupportedSound is unsupportedPicture for a sound.
func (c Chain) unsupportedSound(name string) (Warning, bool) {
	return c.findUnsupported(name, true, (*Pack).HasSound)
}

func (c Chain) findUnsupported(name string, isSound bool, has func(*Pack, string) bool) (Warning, bool) {
	for _, p := range c {
		if has(p, name) {
			break
		}
		for _, u := range p.unsupported {
			if u.isSound == isSound && strings.EqualFold(file.Stem(u.File), name) {
				return u.Warning, true
			}
		}
	}
	return Warning{}, false
}
