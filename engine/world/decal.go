package world

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A Decal is one of the level's, laid on its surface. Its size follows from [level.Decal.Size].
type Decal struct {
	Spec level.Decal
	// Center and Z are its middle. Unless it is OnFloor, that is on a grid line, and it looks the way that Face does.
	Center  dda.Vec
	Z       float64
	OnFloor bool
	Face    dda.Face
	// Picture is NoPicture for text.
	Picture Picture
	// A Stranded one has no wall near it, and is always Hidden.
	Hidden, Stranded bool

	// One that is upright hangs on a tile, at the height hungAt until that moves.
	tile   level.TileID
	hungAt float64
}

// Cell returns the cell from which the decal's middle is seen.
func (d *Decal) Cell() dda.Cell {
	if d.OnFloor {
		return d.Center.Cell()
	}
	return d.Center.Add(d.Face.Normal()).Cell()
}

// Decals returns the level's decals, in its order. Change them through [World.ShowDecal] and [World.SetDecalPicture].
func (w *World) Decals() []Decal { return w.decals }

// DecalsWithin appends the decals, hidden or not, whose middles are in all the half-planes. It does not visit those far outside.
func (w *World) DecalsWithin(ids []int, region []HalfPlane) []int {
	return w.decalPlaces.within(ids, region)
}

// ShowDecal brings a decal into the world, or takes it out.
func (w *World) ShowDecal(id int, shown bool) { w.decals[id].Hidden = !shown || w.decals[id].Stranded }

// SetDecalPicture changes what a decal shows. NoPicture puts it back.
func (w *World) SetDecalPicture(id int, picture Picture) {
	d := &w.decals[id]
	if picture == NoPicture {
		picture = w.pictureOrNone(d.Spec.Picture)
	}
	if d.Picture != picture {
		d.Picture = picture
		w.log.add(Change{Lamp: NoLamp, Decals: true})
	}
}

// Covers reports whether a decal is on the place where a line has ended, given how many times wider than high its
// picture is.
func (d *Decal) Covers(hit Impact, aspect float64) bool {
	const near = 1
	width, height := d.Spec.Size(aspect)
	off := hit.Point.Sub(d.Center)
	across, down := off.Cross(d.Face.Normal()), hit.Z-d.Z
	on := (hit.Surface == Wall || hit.Surface == Step || hit.Surface == Lintel) && hit.Face == d.Face && math.Abs(off.Dot(d.Face.Normal())) < near
	if d.OnFloor {
		up := dda.Heading(d.Spec.Angle)
		across, down, on = off.Cross(up), off.Dot(up), hit.Surface == Floor && math.Abs(hit.Z-d.Z) < near+off.Length()/2
	}
	return on && !d.Hidden && math.Abs(across) <= width*dda.TileSize/2 && math.Abs(down) <= height*dda.TileSize/2
}

func (w *World) readDecals() {
	now := make([]Decal, len(w.Level.Decals))
	for i, spec := range w.Level.Decals {
		d := &now[i]
		*d = Decal{Spec: spec, Center: dda.Tiles(spec.X, spec.Y), OnFloor: spec.On == level.OnFloor, Picture: w.pictureOrNone(spec.Picture)}
		if d.OnFloor {
			d.Z = w.heightOf(d)
		} else {
			w.hang(d)
		}
		d.Hidden = d.Stranded || spec.Hidden && !w.Revealed
		w.decalPlaces.place(i, w.Inside(d.Center))
	}
	for i := len(w.decals) - 1; i >= len(now); i-- {
		w.decalPlaces.remove(i)
	}
	if !slices.Equal(now, w.decals) {
		w.decals = now
		w.log.add(Change{Lamp: NoLamp, Decals: true})
	}
}

func (w *World) heightOf(d *Decal) float64 {
	c := d.Cell()
	floor := w.Column(c).SpaceOn(d.Spec.Storey).Floor.At(c, d.Center)
	if d.OnFloor {
		return floor
	}
	return floor + d.Spec.Z*dda.TileSize
}

// hang moves a decal onto the nearest upright face that suits it, in its own cell or those around.
func (w *World) hang(d *Decal) {
	asked, least := *d, math.Inf(1)
	for i := range 9 {
		c := dda.Cell{X: asked.Center.Cell().X + i%3 - 1, Y: asked.Center.Cell().Y + i/3 - 1}
		for f := range dda.Faces {
			if asked.Spec.On != level.NearestWall && string(asked.Spec.On) != f.String() || !w.Grid.Contains(c) {
				continue
			}
			side, hung := c.Box().Side(f), asked
			// A hair short of its ends, so that the point belongs to this face alone.
			inset := side.Span().Scale(1.0 / 4096)
			hung.Center, hung.Face = dda.Segment{From: side.From.Add(inset), To: side.To.Sub(inset)}.Nearest(asked.Center), f
			hung.Z = w.heightOf(&hung)
			distance := hung.Center.Sub(asked.Center).Length()
			if distance < least && w.SpaceAt(hung.Center.Sub(f.Normal()), hung.Z) == nil && w.SpaceAt(hung.Center.Add(f.Normal()), hung.Z) != nil {
				*d, least = hung, distance
			}
		}
	}
	behind := d.Center.Sub(d.Face.Normal())
	d.Stranded, d.hungAt = math.IsInf(least, 1), d.Z
	d.tile = w.Column(behind.Cell()).FacadeAt(behind.Cell(), behind, d.Z).Tile
}

// carry moves a decal with the floor that it lies on, or with the side of the lift that it hangs on.
func (w *World) carry(d *Decal) {
	if t := &w.Tiles[d.tile]; d.OnFloor {
		d.Z = w.heightOf(d)
	} else if t.Spec.Wall == "" {
		d.Z = d.hungAt + t.moved()
	}
}
