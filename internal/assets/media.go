package assets

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// An OwnFile is a sound, a tune or a picture that a level or a game names by its path, and not as a part of a pack.
type OwnFile struct {
	// Typed is the name that was given, and Name the file's path within Tree.
	Typed, Name string
	Tree        *file.Tree
}

// Read returns the file's bytes.
func (f OwnFile) Read() ([]byte, error) { return f.Tree.Read(f.Name, texture.MaxSoundBytes) }

// ownFile finds the file that a name stands for. Unless a pack has it, the name may leave out one of some extensions.
func (s *Scene) ownFile(typed string, inPack bool, extensions ...string) (OwnFile, error) {
	if path.Ext(typed) != "" {
		tree, name, err := s.Level.FindFile(typed)
		if err == nil || inPack || !errors.Is(err, fs.ErrNotExist) {
			return OwnFile{typed, name, tree}, err
		}
	}
	if inPack {
		return OwnFile{}, fs.ErrNotExist
	}
	for _, extension := range extensions {
		if tree, name, err := s.Level.FindFile(typed + extension); err == nil {
			return OwnFile{typed, name, tree}, nil
		}
	}
	return OwnFile{}, fs.ErrNotExist
}

func (s *Scene) soundFile(typed string) (OwnFile, error) {
	inPack := slices.ContainsFunc(s.Chain, func(p *texture.Pack) bool { return p.HasSound(PackSound(typed)) })
	return s.ownFile(typed, inPack, ".ogg", ".mp3", ".wav")
}

func (s *Scene) artworkFile(typed string) (OwnFile, error) {
	return s.ownFile(typed, s.Chain.Has(typed), ".png", ".jpg")
}

// PackSound returns the name by which a sound is looked up in packs: without any folder or extension.
func PackSound(typed string) string {
	name := path.Base(strings.ReplaceAll(typed, `\`, "/"))
	if audio.IsSound(name) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// Sound returns the WAV, Ogg Vorbis or MP3 file of a sound or a tune: a file of the level's or its game's, or else a
// name in its packs. If there is none, the error is [fs.ErrNotExist]. Any goroutine may call it.
func (s *Scene) Sound(name string) ([]byte, error) {
	f, err := s.soundFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return s.Chain.Sound(PackSound(name))
	}
	var data []byte
	if err == nil {
		data, err = f.Read()
	}
	if err == nil {
		_, err = audio.Length(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Tree.Path(f.Name), file.Cause(err))
	}
	return data, nil
}

// checkSound returns the error that [Scene.Sound] would.
func (s *Scene) checkSound(name string) error {
	if _, err := s.soundFile(name); errors.Is(err, fs.ErrNotExist) {
		return s.Chain.CheckSound(PackSound(name))
	}
	_, err := s.Sound(name)
	return err
}

// Artwork is [Scene.Sound] for a logo, an icon, a backdrop or the picture of a page.
func (s *Scene) Artwork(name string) (image.Image, error) {
	f, err := s.artworkFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return s.Chain.Picture(name)
	}
	var picture image.Image
	var data []byte
	if err == nil {
		data, err = f.Read()
	}
	if err == nil {
		picture, err = imagefile.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Tree.Path(f.Name), file.Cause(err))
	}
	return picture, nil
}

// Needs are all that a scene can show and play.
type Needs struct {
	// Textures and Sounds are names in its packs. A sound is there only if the level asks for it by name: the
	// [texture.StockSounds] are played too.
	Textures []texture.Use
	Sounds   []string
	Files    []OwnFile
}

// Needs returns what the level needs or, for the [TitleScreenOf] a game, what its title and its pages do.
func (s *Scene) Needs() Needs {
	needs := Needs{Textures: level.Uses(s.reading.uses)}
	sounds := s.Level.Sounds()
	if s.Source.IsTitleScreen() {
		for m := range s.Level.Game.Mentions() {
			switch m.Refers {
			case level.ToMusic:
				sounds = append(sounds, m.Name)
			case level.ToArtwork:
				if f, err := s.artworkFile(m.Name); err == nil {
					needs.Files = append(needs.Files, f)
				} else {
					needs.Textures = append(needs.Textures, texture.Use{Name: m.Name, Role: texture.Page})
				}
			}
		}
	}
	for _, name := range sounds {
		if f, err := s.soundFile(name); err == nil {
			needs.Files = append(needs.Files, f)
		} else {
			needs.Sounds = append(needs.Sounds, PackSound(name))
		}
	}
	return needs
}

// CheckMedia reads every sound, tune and whole picture that the level names, which opening it does not, and returns a
// warning for each that is missing or damaged. For the [TitleScreenOf] a game it does so for the game's file, and also for the
// sprites of all its kinds and weapons.
func (s *Scene) CheckMedia() (problems file.Problems) {
	l, mentions := s.Level, s.Level.Mentions()
	if s.Source.IsTitleScreen() {
		mentions = l.Game.Mentions()
		uses := l.Game.Textures()
		_, warnings, _ := s.Chain.Load(context.Background(), level.Uses(uses), texture.Options{}) // It fails only with its context.
		problems = l.TextureProblems(uses, warnings)
	}
	checked := map[string]bool{}
	for m := range mentions {
		var err error
		switch {
		case checked[m.Name] || len(problems) >= file.MaxProblems:
			continue
		case m.Refers == level.ToSound || m.Refers == level.ToMusic:
			err = s.checkSound(m.Name)
		case m.Refers == level.ToArtwork:
			_, err = s.Artwork(m.Name)
		default:
			continue
		}
		checked[m.Name] = true
		switch {
		case errors.Is(err, fs.ErrNotExist):
			problems = append(problems, l.Warnf(m.Line(), nil, "%s: there is no file %q, and no pack has that name", m.Key, m.Name))
		case errors.Is(err, file.ErrOutside) && s.Source.IsTitleScreen(): // Reading the game's file has said so.
		case errors.Is(err, file.ErrOutside):
			problems = append(problems, l.Warnf(m.Line(), nil, "%s: %q leads out of the level's folder or its game, and is not played", m.Key, m.Name))
		case err != nil:
			problems = append(problems, l.Warnf(m.Line(), nil, "%s: %v", m.Key, err))
		}
	}
	for _, name := range texture.StockSounds() {
		if err := s.Chain.CheckSound(name); err != nil && !checked[name] && !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, file.Problem{Severity: file.Warning, Message: err.Error()})
		}
	}
	return problems
}
