package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// reference is the slow, obvious renderer that the fast one must match. It follows one line of sight for each pixel,
// tries it against every grid line, sheet, decal and sprite in the world, and works in floating point throughout.
type reference struct {
	dda.View
	textures *texture.Set
	world    *world.World
	look     level.Look
	sheets   []placedSheet
	// generous gives the points at the soft edge of a shadow all of the lamp's light, and takes flames at their brightest.
	generous bool
	// fineness is how many points are tried across that edge.
	fineness int
}

type placedSheet struct {
	world.Sheet
	cell dda.Cell
}

func newReference(scene *Scene, camera dda.Camera, width, height int) *reference {
	r := &reference{View: camera.View(width, height), textures: scene.textures, world: scene.world, look: *scene.look()}
	for y := range r.world.Bounds().Dy() {
		for x := range r.world.Bounds().Dx() {
			for _, sheet := range r.world.Sheets(nil, dda.Cell{X: x, Y: y}) {
				r.sheets = append(r.sheets, placedSheet{sheet, dda.Cell{X: x, Y: y}})
			}
		}
	}
	return r
}

// paint is a premultiplied colour, with channels from 0 to 255: red, green, blue, alpha.
type paint [4]float64

func paintOf(c texture.Color) paint {
	r, g, b, a := c.Channels()
	return paint{float64(r), float64(g), float64(b), float64(a)}
}

func (p paint) over(back paint) paint {
	for c := range 3 {
		back[c] = min(p[c]+back[c]*(1-p[3]/255), 255)
	}
	return back
}

func (p paint) mix(other paint, share float64) paint {
	for c := range p {
		p[c] += (other[c] - p[c]) * share
	}
	return p
}

// A line is one of sight or of light.
type line struct {
	dda.Ray
	z, slope float64
}

func (l line) heightAt(depth float64) float64 { return l.z + l.slope*depth }

// A sighting is a surface on a line of sight.
type sighting struct {
	depth float64
	paint paint
}

// allows reports whether a pixel may have a colour, give or take some in each channel. A quick look at the shadows
// mostly settles that, but may miss a slit of light.
func (r *reference) allows(got texture.Color, column, row int, tolerance float64) bool {
	for _, r.fineness = range []int{1, 6} {
		r.generous = false
		least := r.pixel(column, row)
		most, off := least, 0.0
		if r.generous = true; len(r.world.Lamps()) > 0 {
			most = r.pixel(column, row)
		}
		for c := range 3 {
			off = max(off, min(least[c], 255)-paintOf(got)[c], paintOf(got)[c]-most[c])
		}
		if off <= tolerance {
			return true
		}
	}
	return false
}

func (r *reference) pixel(column, row int) paint {
	sight := line{r.Ray(column), r.Z, r.Slope(row)}
	end := r.trace(sight)
	seen := slices.Concat(r.sheetsOn(sight, end.depth+1e-7), r.spritesOn(sight, end.depth))
	slices.SortStableFunc(seen, func(a, b sighting) int { return cmp.Compare(b.depth, a.depth) })
	color := r.solid(sight, end)
	for _, s := range seen {
		color = s.paint.over(color)
	}
	return color
}

// An ending is where a line leaves the last space that it is in: on a flat, on a face of the next cell, or off the map.
type ending struct {
	depth      float64
	space      *world.Space
	cell, next dda.Cell
	flat       *world.Flat
	sky        world.Picture
}

func (r *reference) trace(l line) ending {
	crossings := []float64{0}
	width, height := r.world.Grid.Size()
	for i := -1; i <= max(width, height)+1; i++ {
		at := float64(i) * dda.TileSize
		for _, depth := range []float64{(at - l.Origin.X) / l.Dir.X, (at - l.Origin.Y) / l.Dir.Y} {
			if depth > 0 && !math.IsInf(depth, 0) {
				crossings = append(crossings, depth)
			}
		}
	}
	slices.Sort(crossings)

	var end ending
	for i, near := range crossings {
		far := crossings[i+1]
		end.depth, end.next = near, l.At((near+far)/2).Cell()
		var space *world.Space // Where steep slopes make two overlap, it is the upper.
		for i, s := range r.world.Column(end.next).Spaces {
			if p, z := l.At(near), l.heightAt(near); s.Floor.At(end.next, p) <= z && z <= s.Ceiling.At(end.next, p) {
				space = &r.world.Column(end.next).Spaces[i]
			}
		}
		if space == nil || !r.world.Grid.Contains(end.next) {
			return end
		}
		if end.space == nil || !end.space.Ceiling.IsSky() {
			end.sky = space.Ceiling.Picture
		}
		end.space, end.cell, end.depth = space, end.next, far
		for _, f := range []*world.Flat{&space.Floor, &space.Ceiling} {
			if depth := (f.At(end.cell, l.Origin) - l.z) / (l.slope - f.Slope.Dot(l.Dir)); near < depth && depth <= end.depth {
				end.depth, end.flat = depth, f
			}
		}
		if end.flat != nil {
			return end
		}
	}
	panic("the last crossings are beyond the map")
}

// solid returns the wall, floor, ceiling or sky that a line ends on.
func (r *reference) solid(l line, end ending) paint {
	switch {
	case end.flat != nil:
		return r.flat(l, end)
	case r.world.Grid.Contains(end.next):
		return r.face(l, end)
	case end.space.Ceiling.IsSky() && l.slope > 0:
		return r.sky(l, r.texture(end.sky))
	}
	return r.gradient(l).in(r.ambient())
}

func (r *reference) texture(p world.Picture) *texture.Texture {
	return r.textures.Get(r.world.Pictures()[p]).At(r.world.Time, 0)
}

func (r *reference) face(l line, end ending) paint {
	face := dda.West
	for face < dda.South && end.next.Beyond(face) != end.cell {
		face++
	}
	side, p, z := end.next.Box().Side(face), l.At(end.depth), l.heightAt(end.depth)
	facade, along := r.world.Column(end.next).FacadeAt(end.next, p, z), unit(side.Span())
	upright := func(t *texture.Texture, u, v, height, litAt float64) paint {
		return r.upright(l, end.depth, along, t, u, v, height, r.lightBetween(end.space, end.cell, p.Add(face.Normal().Scale(0.05)), litAt))
	}
	u, v := along.Dot(p.Sub(side.From))-facade.Offset.X, -z-facade.Offset.Y
	color := upright(r.texture(facade.Picture(face, end.space)), u/dda.TileSize, v/dda.TileSize, dda.TileSize, z)
	for _, d := range r.world.Decals() {
		if off := p.Sub(d.Center); !d.Hidden && !d.OnFloor && d.Face == face && math.Abs(off.Cross(along)) < 0.1 {
			if u, v, height, on := r.onDecal(&d, off.Dot(along), d.Z-z); on {
				color = upright(r.texture(d.Picture), u, v, height, d.Z).over(color)
			}
		}
	}
	return color
}

// onDecal returns where in a decal's picture a point is that is so far right of its middle and below it.
func (r *reference) onDecal(d *world.Decal, right, down float64) (u, v, height float64, on bool) {
	size := dda.Tiles(d.Spec.Size(r.texture(d.Picture).Aspect))
	u, v = 0.5+right/size.X, 0.5+down/size.Y
	return u, v, size.Y, 0 <= u && u < 1 && 0 <= v && v < 1
}

// upright returns a point of a picture that is height tall, and stands along some direction.
func (r *reference) upright(l line, depth float64, along dda.Vec, t *texture.Texture, u, v, height float64, light paint) paint {
	pixels := height * r.Distance / depth * min(1, anisotropy*math.Abs(l.Dir.Cross(along)))
	return r.shade(t, sample(t, u, v+1e-7, 1.5*pixels), paint{}.mix(light, 1-r.look.SideShade*along.X*along.X), depth)
}

func (r *reference) flat(l line, end ending) paint {
	f, p := end.flat, l.At(end.depth)
	light := r.lightOn(f.Plane, f == &end.space.Floor, end.cell, p)
	level := func(t *texture.Texture, u, v, size float64) paint {
		pixels := size * r.Distance / end.depth * min(1, anisotropy*math.Abs(l.slope-f.Slope.Dot(l.Dir)))
		return r.shade(t, sample(t, u, v, 1.5*pixels), light, end.depth)
	}
	color := r.gradient(l).in(light)
	if f.Picture != world.NoPicture {
		color = level(r.texture(f.Picture), p.X/dda.TileSize, p.Y/dda.TileSize, dda.TileSize)
	}
	for _, d := range r.world.Decals() {
		if !d.Hidden && d.OnFloor && f == &end.space.Floor && math.Abs(f.At(end.cell, d.Center)-d.Z) < 0.1 {
			up, off := dda.Heading(d.Spec.Angle), p.Sub(d.Center)
			if u, v, height, on := r.onDecal(&d, up.Cross(off), -up.Dot(off)); on {
				color = level(r.texture(d.Picture), u, v, height).over(color)
			}
		}
	}
	return color
}

func (r *reference) gradient(l line) paint {
	ends := r.look.Floor
	if l.slope > 0 {
		ends = r.look.Ceiling
	}
	return paintOf(ends[1]).mix(paintOf(ends[0]), min(math.Abs(l.slope)*r.Distance/(float64(r.Height)/2), 1))
}

// sky blends four texels. The tests' skies are square, so they go round four times.
func (r *reference) sky(l line, t *texture.Texture) paint {
	const quarter = math.Pi / 2
	m := t.Mips[detailFor(quarter*r.Distance)]
	side := 1 << m.LogWidth
	x, across := math.Modf((4+l.Dir.Angle()/90)*float64(side) - 0.5)
	y, down := math.Modf(max((1-l.slope/quarter)*float64(side)-0.5, 0))
	row := func(y int) paint {
		y = min(y, side-1)
		return paintOf(t.Texel(m, int(x)%side, y)).mix(paintOf(t.Texel(m, int(x+1)%side, y)), across)
	}
	return row(int(y)).mix(row(int(y)+1), down)
}

// crosses returns where a line goes through a sheet, and the heights of its edges there.
func (s *placedSheet) crosses(l line) (depth, bottom, top float64, ok bool) {
	depth, _, ok = s.Intersect(l.Ray)
	p, z := l.At(depth), l.heightAt(depth)
	bottom, top = s.Bottom.At(s.cell, p), s.Top.At(s.cell, p)-s.Sunk*(s.Top.Z-s.Bottom.Z)
	return depth, bottom, top, ok && l.At(depth-1e-6).Cell() == s.cell && bottom <= z && z <= top
}

func (r *reference) sheetsOn(l line, limit float64) (seen []sighting) {
	for i := range r.sheets {
		s := &r.sheets[i]
		depth, bottom, top, ok := s.crosses(l)
		if !ok || depth >= limit {
			continue
		}
		t, along, z := r.texture(s.Picture), unit(s.Span()), l.heightAt(depth)
		down, height := -z-s.Sunk*(s.Top.Z-s.Bottom.Z), float64(dda.TileSize)
		if s.Door || s.Railing {
			heightAt := func(p dda.Vec) float64 { return s.Top.At(s.cell, p) - s.Bottom.At(s.cell, p) }
			down, height = top-z, max(heightAt(s.From), heightAt(s.To))
		}
		u, light := along.Dot(l.At(depth).Sub(s.From))/dda.TileSize, r.lightOnSheet(s, l, depth, (top+bottom)/2)
		seen = append(seen, sighting{depth, r.upright(l, depth, along, t, u, down/height, height, light)})
	}
	return seen
}

func (r *reference) spritesOn(l line, limit float64) (seen []sighting) {
	for _, sprite := range r.world.Sprites() {
		offset, ahead := sprite.Position.Sub(r.Position), r.Forward
		if r.Lens == dda.Fisheye {
			ahead = unit(offset)
		}
		facing := math.Mod(sprite.Angle-offset.Scale(-1).Angle()+720+22.5, 360) / 45
		t := r.textures.Get(r.world.Pictures()[sprite.Picture]).At(r.world.Time-sprite.Since, int(facing))
		half := ahead.Right().Scale(sprite.Height * t.Aspect / 2)
		depth, u, ok := dda.Segment{From: sprite.Position.Sub(half), To: sprite.Position.Add(half)}.Intersect(l.Ray)
		// Through the other lenses, the picture is spread evenly by angle.
		turn := func(from, to dda.Vec) float64 { return math.Atan2(from.Cross(to), from.Dot(to)) }
		switch r.Lens {
		case dda.Angular:
			u = turn(offset.Sub(half), l.Dir) / turn(offset.Sub(half), offset.Add(half))
		case dda.Fisheye:
			depth = offset.Length()
			u = 0.5 + turn(offset, l.Dir)*depth/(2*half.Length())
			ok = 0 <= u && u < 1
		}
		v := (sprite.Z + sprite.Height - l.heightAt(depth)) / sprite.Height
		if ok && 0 <= v && v < 1 && depth < limit && offset.Dot(ahead) > nearestSprite && !sprite.Hidden {
			texel := sample(t, u, v, 2*sprite.Height*r.Distance/depth)
			seen = append(seen, sighting{depth, r.shade(t, texel, r.lightAt(sprite.Position, sprite.Z+sprite.Height/2), depth)})
		}
	}
	return seen
}

// detailFor returns the sharpest mip with no more than so many texels along a side.
func detailFor(texels float64) int { return int(min(max(math.Log2(texels), 0), texture.MaxDetail)) }

func sample(t *texture.Texture, u, v, texels float64) paint {
	return paintOf(t.Sample(u, v, detailFor(texels)))
}

// in returns a colour as it looks in a light, for which 1 shows it as it is.
func (p paint) in(light paint) paint {
	return paint{p[0] * light[0], p[1] * light[1], p[2] * light[2], p[3]}
}

// shade lights a texel, and fogs it. One that glows is in full light, and shows through dark fog.
func (r *reference) shade(t *texture.Texture, texel, light paint, depth float64) paint {
	fog, ratio := paintOf(r.look.Fog), depth/dda.TileSize/r.look.Range
	if t.Glow {
		light, ratio = paint{1, 1, 1}, ratio*min(max(fog[0], fog[1], fog[2])/64, 1)
	}
	keep := [...]float64{1 / (1 + ratio*ratio), max(0, 1-ratio), 1}[slices.Index([]level.Falloff{level.InverseSquare, level.Linear, level.NoFalloff}, r.look.Falloff)]
	texel = texel.in(light)
	for c := range 3 {
		texel[c] = min(texel[c]*keep+fog[c]*(1-keep)*texel[3]/255, 255)
	}
	return texel
}
