package cub

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/convert/textline"
)

// settingParts splits a setting into its key and its value. The space after a standard key is often left out.
var settingParts = regexp.MustCompile(`^(?:(NO|SO|WE|EA)(\..*)|([FC])(\d+\s*,.*)|([^\s:=]+|\S)[\s:=]*(.*))$`)

// A keyLine is one setting.
type keyLine struct {
	line       int
	key, value string
	used       bool
}

// settingList is a file's settings. Those that nothing asks for are reported at the end.
type settingList struct {
	d     *draft.Draft
	all   []*keyLine
	byKey map[string][]*keyLine
}

func readSettings(d *draft.Draft, lines []textline.Line) *settingList {
	s := &settingList{d: d, byKey: map[string][]*keyLine{}}
	for _, l := range lines {
		parts := settingParts.FindStringSubmatch(l.Text)
		setting := &keyLine{line: l.Number, key: parts[1] + parts[3] + parts[5], value: parts[2] + parts[4] + parts[6]}
		for _, remark := range []string{" //", " # "} {
			setting.value, _, _ = strings.Cut(setting.value, remark)
		}
		setting.value = strings.Trim(setting.value, " \t\"'")
		key := setting.key
		if len(key) > 1 { // A key of one letter may name a cell, and cells have letter case.
			key = strings.ToUpper(key)
		}
		s.all = append(s.all, setting)
		s.byKey[key] = append(s.byKey[key], setting)
	}
	return s
}

// take returns the first setting that has the first of these keys that the file uses, or nil.
func (s *settingList) take(keys ...string) *keyLine {
	for _, key := range keys {
		found := s.byKey[key]
		if len(found) == 0 {
			continue
		}
		for _, again := range found[1:] {
			if !again.used && again.value != found[0].value {
				s.d.Warnf(again.line, "%s is set again; the value on line %d is used", again.key, found[0].line)
			}
			again.used = true
		}
		found[0].used = true
		return found[0]
	}
	return nil
}

// picture copies the picture that a setting names, and returns its texture. If it cannot, it returns the stock one.
func (s *settingList) picture(setting *keyLine, stock string) string {
	if setting == nil {
		return stock
	}
	if color, ok := parseColor(setting.value); ok {
		return color.String()
	}
	folder := filepath.Dir(s.d.Source) // Paths start from the project's root, which may be above it.
	path, err := s.d.Locate(folder, setting.value, draft.ProjectDepth)
	if words := strings.Fields(setting.value); err != nil && len(words) > 1 {
		if path, err = s.d.Locate(folder, words[0], draft.ProjectDepth); err == nil {
			s.d.Warnf(setting.line, "what follows the first picture of %s is left out", draft.Quote(setting.key))
		}
	}
	var name string
	if err == nil {
		name, err = s.d.CopyPicture(path)
	}
	if err != nil {
		s.d.Warnf(setting.line, "the picture %s is replaced by the stock %q: %v", draft.Quote(setting.value), stock, err)
	}
	return cmp.Or(name, stock)
}

// flat reads the settings of the floor or the ceiling. The standard key, which comes first, gives a colour or
// a picture, and the others a picture. It returns the texture, if there is one.
func (s *settingList) flat(gradient *[2]texture.Color, stock string, keys ...string) (string, error) {
	standard, extra := s.take(keys[0], strings.ToLower(keys[0])), s.take(keys[1:]...)
	if standard == nil && extra == nil {
		s.d.Warnf(0, "the file has no %s line; the usual colours are used", keys[0])
	}
	picture := ""
	for _, setting := range []*keyLine{standard, extra} {
		if setting == nil {
			continue
		}
		color, ok := parseColor(setting.value)
		switch {
		case ok:
			*gradient = [2]texture.Color{color, color}
		case strings.Contains(setting.value, "/") || imagefile.IsPicture(setting.value):
			picture = s.picture(setting, stock)
		default:
			return "", s.d.Errorf(setting.line, "%s should be three numbers from 0 to 255, as in 220,100,0, or a picture, not %s",
				setting.key, draft.Quote(setting.value))
		}
	}
	return picture, nil
}

func parseColor(text string) (texture.Color, bool) {
	if color, err := texture.ParseColor(strings.Replace(text, "0x", "#", 1)); err == nil {
		return color, true
	}
	numbers := strings.Fields(strings.ReplaceAll(text, ",", " "))
	var channels [3]uint8
	if len(numbers) != len(channels) {
		return 0, false
	}
	for i, number := range numbers {
		n, err := strconv.ParseUint(strings.TrimPrefix(number, "+"), 10, 8)
		if err != nil {
			return 0, false
		}
		channels[i] = uint8(n)
	}
	return texture.RGB(channels[0], channels[1], channels[2]), true
}

// warnOfUnused names each key that was left out, once.
func (s *settingList) warnOfUnused() {
	lines := map[string]int{}
	for _, setting := range s.all {
		if !setting.used {
			lines[setting.key]++
		}
	}
	for _, setting := range s.all {
		switch n := lines[setting.key]; {
		case setting.used || n == 0:
			continue
		case n == 1:
			s.d.Warnf(setting.line, "the setting %s is left out", draft.Quote(setting.key))
		default:
			s.d.Warnf(setting.line, "the setting %s is left out, here and on %s", draft.Quote(setting.key), draft.Count(n-1, "more line"))
		}
		delete(lines, setting.key)
	}
}
