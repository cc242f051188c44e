package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// reference is the slow, obvious renderer that the fast one must match. It follows one line of sight for each pixel,
// tries it against every grid line, sheet and sprite in the world, and works in floating point throughout.
type reference struct {
	dda.View
	scene *Scene
	world *world.World
	look  level.Look
}

// paint is a premultiplied colour, with channels from 0 to 255: red, green, blue, alpha.
type paint [4]float64

func paintOf(c texture.Color) paint {
	r, g, b, a := c.Channels()
	return paint{float64(r), float64(g), float64(b), float64(a)}
}

// A sighting is a surface on a line of sight.
type sighting struct {
	depth float64
	paint paint
}

// pixelLine is the line through one pixel.
type pixelLine struct {
	dda.Ray
	slope       float64
	column, row int
}

func newReference(scene *Scene, camera dda.Camera, width, height int) *reference {
	return &reference{camera.View(width, height), scene, scene.world, *scene.look()}
}

func (r *reference) pixel(column, row int) paint {
	line := pixelLine{r.Ray(column), r.Slope(row), column, row}
	solid := r.solid(line)
	seen := slices.Concat(r.sheets(line), r.sprites(line))
	slices.SortStableFunc(seen, func(a, b sighting) int { return cmp.Compare(b.depth, a.depth) })
	color := solid.paint
	for _, s := range seen {
		if s.depth < solid.depth+1e-7 {
			for c := range 3 {
				color[c] = min(s.paint[c]+color[c]*(1-s.paint[3]/255), 255)
			}
		}
	}
	return color
}

// solid returns the wall, step, floor, ceiling or sky that a line ends on.
func (r *reference) solid(line pixelLine) sighting {
	crossings := []float64{0}
	width, height := r.world.Grid.Size()
	for i := -1; i <= max(width, height)+1; i++ {
		at := float64(i) * dda.TileSize
		for _, depth := range []float64{(at - line.Origin.X) / line.Dir.X, (at - line.Origin.Y) / line.Dir.Y} {
			if depth > 0 && !math.IsInf(depth, 0) {
				crossings = append(crossings, depth)
			}
		}
	}
	slices.Sort(crossings)

	from := line.Origin.Cell()
	for i, near := range crossings {
		far := crossings[i+1]
		cell, before := line.At((near+far)/2).Cell(), r.world.TileAt(world.Place{Cell: from})
		tile, z := r.world.TileAt(world.Place{Cell: cell}), r.Z+line.slope*near
		open := r.world.Grid.Contains(cell) && !r.world.IsSolid(cell)
		sameSky := open && before.Spec.Sky != "" && before.Spec.Sky == tile.Spec.Sky
		switch {
		case before.Spec.Sky != "" && !sameSky && z > before.Ceiling:
			return sighting{near, r.sky(line, before.Spec.Sky)}
		case !r.world.Grid.Contains(cell) && before.Spec.Sky != "":
			return sighting{near, r.sky(line, before.Spec.Sky)}
		case !r.world.Grid.Contains(cell):
			return sighting{near, lit(r.gradient(line), light.LevelOf(r.look.Ambient), 1)}
		case !open || z < tile.Floor || z > tile.Ceiling && !sameSky:
			return r.face(line, near, from, cell)
		}
		name, level := tile.Spec.Floor, tile.Floor
		if line.slope > 0 {
			name, level = tile.Spec.Ceiling, tile.Ceiling
		}
		if depth := (level - r.Z) / line.slope; line.slope != 0 && depth <= far && (line.slope < 0 || tile.Spec.Sky == "") {
			return sighting{depth, r.flat(line, depth, name)}
		}
		from = cell
	}
	panic("the last crossings are beyond the map")
}

func (r *reference) face(line pixelLine, depth float64, from, cell dda.Cell) sighting {
	face := dda.West
	for face < dda.South && cell.Beyond(face) != from {
		face++
	}
	tile := r.world.TileAt(world.Place{Cell: cell})
	name := cmp.Or(tile.Spec.Side, r.world.TileAt(world.Place{Cell: from}).Spec.Side, "stone")
	if r.world.IsSolid(cell) {
		name = tile.Face(face)
	}
	lamp := r.lightAt(line.At(depth).Add(face.Normal().Scale(0.05)))
	return sighting{depth, r.upright(line, depth, cell.Box().Side(face), r.texture(name), 0, lamp)}
}

func (r *reference) texture(name string) *texture.Texture {
	return r.scene.textures.Get(name).At(r.world.Time, 0)
}

func (r *reference) upright(line pixelLine, depth float64, s dda.Segment, t *texture.Texture, sunk float64, lamp light.Level) paint {
	tangent := unit(s.Span())
	u, v := tangent.Dot(line.At(depth).Sub(s.From))/dda.TileSize, -(r.Z+line.slope*depth+sunk)/dda.TileSize
	pixels := r.SliceHeight(depth) * min(1, anisotropy*math.Abs(line.Dir.Cross(tangent)))
	return r.fogged(lit(sample(t, u, v+1e-7, 1.5*pixels), lamp, 1-r.look.SideShade*tangent.X*tangent.X), depth)
}

func (r *reference) flat(line pixelLine, depth float64, name string) paint {
	at := line.At(depth)
	if name == "" {
		return lit(r.gradient(line), r.lightAt(at), 1)
	}
	pixels := r.SliceHeight(depth) * min(1, anisotropy*math.Abs(line.slope))
	return r.fogged(lit(sample(r.texture(name), at.X/dda.TileSize, at.Y/dda.TileSize, 1.5*pixels), r.lightAt(at), 1), depth)
}

func (r *reference) gradient(line pixelLine) paint {
	ends := r.look.Floor
	if line.slope > 0 {
		ends = r.look.Ceiling
	}
	return paintOf(ends[1].Mix(ends[0], min(math.Abs(line.slope)*r.Distance/(float64(r.Height)/2), 1)))
}

func (r *reference) sky(line pixelLine, name string) paint {
	if line.slope <= 0 {
		return lit(r.gradient(line), light.LevelOf(r.look.Ambient), 1)
	}
	t := r.texture(name) // The tests' sky is square, so it goes round four times.
	const quarter = math.Pi / 2
	return sample(t, line.Dir.Angle()/90, max(1-line.slope/quarter, 0), 1.5*quarter*r.Distance)
}

func (r *reference) sheets(line pixelLine) (seen []sighting) {
	for y := range r.world.Bounds().Dy() {
		for x := range r.world.Bounds().Dx() {
			cell := dda.Cell{X: x, Y: y}
			for _, sheet := range r.world.Sheets(nil, cell) {
				depth, _, ok := sheet.Intersect(line.Ray)
				if !ok || line.At(depth-1e-6).Cell() != cell {
					continue
				}
				tile, t := r.world.TileAt(world.Place{Cell: cell}), r.texture(r.world.Pictures()[sheet.Picture])
				sunk, z, at := sheet.Sunk*(tile.Ceiling-tile.Floor), r.Z+line.slope*depth, line.At(depth)
				if z > tile.Ceiling-sunk {
					if t.Opaque && sunk == 0 && tile.Spec.Sky != "" { // Like a wall, it has only sky above it.
						seen = append(seen, sighting{depth, r.sky(line, tile.Spec.Sky)})
					}
					continue
				}
				if normal := unit(sheet.Span()).Right(); t.Opaque && sunk == 0 {
					at = at.Add(normal.Scale(math.Copysign(sheetClearance, -normal.Dot(line.Dir))))
				}
				box := (&frameState{scene: r.scene}).roomAround(cell)
				at = dda.Vec{X: min(max(at.X, box.Min.X), box.Max.X-0.01), Y: min(max(at.Y, box.Min.Y), box.Max.Y-0.01)}
				seen = append(seen, sighting{depth, r.upright(line, depth, sheet.Segment, t, sunk, r.lightAt(at))})
			}
		}
	}
	return seen
}

func (r *reference) sprites(line pixelLine) (seen []sighting) {
	for _, sprite := range r.world.Sprites() {
		offset, ahead := sprite.Position.Sub(r.Position), r.Forward
		if r.Lens == dda.Fisheye {
			ahead = unit(offset)
		}
		facing := math.Mod(sprite.Angle-offset.Scale(-1).Angle()+720+22.5, 360) / 45
		t := r.scene.textures.Get(r.world.Pictures()[sprite.Picture]).At(r.world.Time-sprite.Since, int(facing))
		half := ahead.Right().Scale(sprite.Height * t.Aspect / 2)
		depth, u, ok := dda.Segment{From: sprite.Position.Sub(half), To: sprite.Position.Add(half)}.Intersect(line.Ray)
		// Through the other lenses, the picture is spread evenly by angle.
		turn := func(from, to dda.Vec) float64 { return math.Atan2(from.Cross(to), from.Dot(to)) }
		switch r.Lens {
		case dda.Angular:
			u = turn(offset.Sub(half), line.Dir) / turn(offset.Sub(half), offset.Add(half))
		case dda.Fisheye:
			depth = offset.Length()
			u = 0.5 + turn(offset, line.Dir)*depth/(2*half.Length())
			ok = 0 <= u && u < 1
		}
		v := (sprite.Z + sprite.Height - r.Z - line.slope*depth) / sprite.Height
		if ok && 0 <= v && v < 1 && offset.Dot(ahead) > nearestSprite && !sprite.Hidden {
			texel := sample(t, u, v, 2*sprite.Height*r.Distance/depth)
			seen = append(seen, sighting{depth, r.fogged(lit(texel, r.lightAt(sprite.Position), 1), depth)})
		}
	}
	return seen
}

// sample reads the sharpest mip with no more than so many texels along a side.
func sample(t *texture.Texture, u, v, texels float64) paint {
	return paintOf(t.Sample(u, v, int(min(max(math.Log2(texels), 0), texture.MaxDetail))))
}

func lit(p paint, l light.Level, share float64) paint {
	for c := range 3 {
		p[c] *= float64(l>>(16-8*c)&0xff) / 128 * share
	}
	return p
}

func (r *reference) fogged(p paint, depth float64) paint {
	ratio := depth / dda.TileSize / r.look.Range
	keep := map[level.Falloff]float64{level.InverseSquare: 1 / (1 + ratio*ratio), level.Linear: max(0, 1-ratio), level.NoFalloff: 1}[r.look.Falloff]
	for c, fog := range paintOf(r.look.Fog) {
		if c < 3 {
			p[c] = min(p[c]*keep+fog*(1-keep)*p[3]/255, 255)
		}
	}
	return p
}

func (r *reference) lightAt(p dda.Vec) light.Level { return r.scene.light.At(p, -1e6) }
