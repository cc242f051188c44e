package play

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
)

// fingerprint stands for all that a level says, and the kinds, weapons and player of its game. It leaves out comments,
// layout and every key at its default, so that keys can be added without spoiling saves. It does go by the numbers of the
// tiles, and takes them to be those of a numbering.
func fingerprint(l *level.Level, n numbering) string {
	hash := sha256.New()
	d := digest{bufio.NewWriter(hash)}
	d.part("start", new(l.StartPose()))
	d.maps(l, n)
	for _, class := range level.Classes() {
		for i := range class.Len(l) {
			d.part(strings.TrimSuffix(class.Key, "s"), class.At(l, i))
		}
	}
	for i := range l.Triggers {
		d.part("trigger", &l.Triggers[i])
		for j := range l.Triggers[i].Do {
			if action := &l.Triggers[i].Do[j]; action.Verb != nil {
				d.part(action.Verb.Name(), action)
			}
		}
	}
	parts(d, "kind", l.Kinds)
	parts(d, "weapon", l.Weapons)
	if game := l.Game; game != nil {
		d.part("player", &game.Player)
		parts(d, "game kind", game.Kinds)
		parts(d, "game weapon", game.Weapons)
	}
	_ = d.Flush() // A hash takes all that it is given.
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

type digest struct{ *bufio.Writer }

func (d digest) maps(l *level.Level, n numbering) {
	used := make([]*level.Tile, slices.Max(n)+1)
	for storey := range 1 + len(l.Storeys) {
		m := l.MapOf(storey)
		fmt.Fprintf(d, "\nmap %d %d %v ", m.Width, m.Height, l.StoreyZ(storey))
		for _, id := range m.Cells {
			used[n[id]] = &l.Tiles[id]
			_ = d.WriteByte(byte(n[id]))
			_ = d.WriteByte(byte(n[id] >> 8))
		}
	}
	for number, tile := range used {
		if tile != nil {
			d.part(fmt.Sprint("tile ", number), tile)
		}
	}
}

func parts[T any](d digest, name string, list []T) {
	for i := range list {
		d.part(name, &list[i])
	}
}

func (d digest) part(name string, part any) {
	fmt.Fprint(d, "\n", name)
	for _, field := range level.Fields(part) {
		value := reflect.ValueOf(field.Get())
		if field.Default == nil && value.IsZero() || reflect.DeepEqual(field.Default, value.Interface()) {
			continue
		}
		switch value = reflect.Indirect(value); value.Kind() {
		case reflect.String, reflect.Slice:
			fmt.Fprintf(d, " %s=%q", field.Key, value)
		case reflect.Uint32:
			fmt.Fprintf(d, " %s=%d", field.Key, value.Uint())
		default:
			fmt.Fprintf(d, " %s=%v", field.Key, value)
		}
	}
}
