package plan

import (
	"cmp"
	"image"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// A picture is a texture, and the part of it that is not clear, in fractions of its width and height.
type picture struct {
	*texture.Texture
	low, high ui.Point
}

func pictureOf(t *texture.Texture) picture {
	mip := t.Mips[texture.DetailFor(32)]
	width, height := 1<<mip.LogWidth, 1<<mip.LogHeight
	inked := cmp.Or(ui.Inked(t, mip), image.Rect(0, 0, width, height))
	fraction := func(p image.Point) ui.Point { return ui.Pt(float64(p.X)/float64(width), float64(p.Y)/float64(height)) }
	return picture{t, fraction(inked.Min), fraction(inked.Max)}
}

// around returns where to draw the picture so that what shows of it just fits a square.
func (p picture) around(middle ui.Point, side float64) image.Rectangle {
	shown, centre := p.high.Sub(p.low), p.low.Add(p.high).Mul(0.5)
	size := ui.Pt(p.Aspect, 1).Mul(side / max(shown.X*p.Aspect, shown.Y))
	corner := middle.Sub(ui.Pt(centre.X*size.X, centre.Y*size.Y))
	return image.Rectangle{Min: corner.Round(), Max: corner.Add(size).Round()}
}

func (p *Painter) picture(id world.Picture) picture {
	for len(p.pictures) <= int(id) {
		p.pictures = append(p.pictures, picture{})
	}
	if p.pictures[id].Texture == nil {
		p.pictures[id] = pictureOf(p.palette.textures.Get(p.world.Pictures()[id]).First())
	}
	return p.pictures[id]
}
