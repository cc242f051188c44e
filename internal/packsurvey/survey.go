// Package packsurvey finds out what a texture pack holds, lacks and cannot read. It gives that as text, as a contact
// sheet, or as a pack.toml to edit.
package packsurvey

import (
	"context"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
)

// A Survey is what has been found out about a pack. [New] makes one, and [Survey.Match] adds to it.
type Survey struct {
	pack  *texture.Pack
	infos []texture.Info
	// used are a level's textures, and wanted are those and the stock ones.
	used, wanted []texture.Use
	whole        bool
	matches      []texture.Match
	// passedOver says why pictures were not matched to anything.
	passedOver []texture.Warning
}

// New reads all of a pack's pictures. Used are the textures of a level that it is meant for, if any.
func New(ctx context.Context, pack *texture.Pack, used []texture.Use, withThumbnails bool, options texture.Options) (*Survey, error) {
	s := &Survey{pack: pack, used: used, wanted: texture.Stock(), whole: pack.IsWhole(used)}
	for _, use := range used {
		if !slices.ContainsFunc(s.wanted, func(stock texture.Use) bool { return strings.EqualFold(stock.Name, use.Name) }) {
			s.wanted = append(s.wanted, use)
		}
	}
	thumbnails := 0
	if withThumbnails {
		thumbnails = maxOnSheet
	}
	var err error
	s.infos, err = pack.Inspect(ctx, thumbnails, options)
	return s, err
}

// IsWhole is [texture.Pack.IsWhole] for the level.
func (s *Survey) IsWhole() bool { return s.whole }

// Match chooses by likeness a picture for each surface that the pack lacks. The chain begins with the pack.
func (s *Survey) Match(ctx context.Context, chain texture.Chain, options texture.Options) error {
	for _, uses := range [][]texture.Use{s.used, s.wanted} { // The level's names get what the game would give them.
		matches, passedOver, err := chain.Matches(ctx, uses, options)
		if err != nil {
			return err
		}
		s.passedOver = passedOver
		for _, match := range matches {
			if !s.isMatched(match.Name) {
				s.matches = append(s.matches, match)
			}
		}
	}
	return nil
}

func (s *Survey) isMatched(name string) bool {
	return slices.ContainsFunc(s.matches, func(m texture.Match) bool { return strings.EqualFold(m.Name, name) })
}
