package world

// A Picture stands for the name of a texture, so that a frame looks up no strings.
type Picture int32

// NoPicture stands for none.
const NoPicture Picture = -1

type pictureNames struct {
	names  []string
	byName map[string]Picture
}

// Picture returns the number that stands for a texture's name in this world.
func (w *World) Picture(name string) Picture {
	p := &w.pictures
	id, ok := p.byName[name]
	if !ok {
		if p.byName == nil {
			p.byName = map[string]Picture{}
		}
		id = Picture(len(p.names))
		p.names, p.byName[name] = append(p.names, name), id
	}
	return id
}

func (w *World) pictureOrNone(name string) Picture {
	if name == "" {
		return NoPicture
	}
	return w.Picture(name)
}

// Pictures returns the names of the textures, indexed by Picture. The list only ever grows.
func (w *World) Pictures() []string { return w.pictures.names }
