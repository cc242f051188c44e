package panel

import (
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// An animator plays a kind of thing or a weapon in front of a wall.
type animator struct {
	// pose is the index of the one that the user has chosen, or 0 for each in turn.
	pose int
}

const (
	sceneryWall, sceneryFloor, sceneryTarget = "stone", "slab", "guard"

	animationFrame = time.Second / 30
)

func sceneryUses() []texture.Use {
	return []texture.Use{{Name: sceneryWall, Role: texture.Wall}, {Name: sceneryFloor, Role: texture.Flat}, {Name: sceneryTarget, Role: texture.Enemy}}
}

// scenery draws a wall, one tile high, above a floor. It returns the wall.
func (p *Pictures) scenery(c ui.Canvas, r image.Rectangle) image.Rectangle {
	tile := max(r.Dy()*9/20, 1)
	wall := image.Rect(r.Min.X, r.Min.Y+r.Dy()*3/10, r.Max.X, r.Min.Y+r.Dy()*3/10+tile)
	c.Gradient(image.Rect(r.Min.X, r.Min.Y, r.Max.X, wall.Min.Y), texture.Black, widget.Sheet)
	floor := p.Textures.Get(sceneryFloor).First().Average()
	c.Gradient(image.Rect(r.Min.X, wall.Max.Y, r.Max.X, r.Max.Y), floor.Mix(texture.Black, 0.65), floor.Mix(texture.Black, 0.2))
	for x := r.Min.X; x < r.Max.X && p.Textures.Has(sceneryWall); x += tile {
		c.TextureTinted(image.Rect(x, wall.Min.Y, x+tile, wall.Max.Y), p.Textures.Get(sceneryWall).First(), texture.RGB(0x80, 0x80, 0x88))
	}
	return wall
}

// posed returns a sprite doing something or, if it has no picture of that, standing. It is nil until it is loaded.
func (p *Pictures) posed(sprite, pose string) *texture.Animation {
	for _, name := range []string{sprite + pose, sprite} {
		if p.Textures.Has(name) || strings.HasPrefix(name, "#") && name == sprite {
			return p.Textures.Get(name)
		}
	}
	return nil
}

// stand draws a frame of an animation, which may be nil, with the middle of its foot at a point.
func stand(c ui.Canvas, a *texture.Animation, seconds float64, facing int, foot ui.Point, height float64) {
	if a != nil {
		picture := a.At(seconds, facing)
		half := height * picture.Aspect / 2
		c.Texture(image.Rectangle{Min: foot.Sub(ui.Pt(half, height)).Round(), Max: foot.Add(ui.Pt(half, 0)).Round()}, picture)
	}
}

// kind shows an enemy in each of its poses, turning as it stands and walks, and anything else as it stands.
func (a *animator) kind(f form, r image.Rectangle, kind level.Kind) {
	poses := []struct {
		label, ending string
		seconds       float64
	}{{"Stand", "", 4}, {"Walk", texture.Walk, 4}, {"Attack", texture.Attack, 1}, {"Pain", texture.Pain, 0.6}, {"Die", texture.Die, 1.8}}
	playing := poses[:1]
	if kind.IsEnemy() {
		labels := []string{"All"}
		for _, pose := range poses {
			labels = append(labels, pose.label)
		}
		row := f.Wide()
		f.Choice("pose", widget.Centered(row, image.Pt(min(row.Dx(), f.Px(340)), row.Dy())), labels, &a.pose)
		playing = poses[1:]
		if a.pose > 0 {
			playing = poses[a.pose-1:][:1]
		}
	}
	if !f.Drawing() {
		return
	}
	round := 0.0
	for _, pose := range playing {
		round += pose.seconds
	}
	seconds := math.Mod(f.Input.Time.Seconds(), round)
	for len(playing) > 1 && seconds >= playing[0].seconds {
		seconds, playing = seconds-playing[0].seconds, playing[1:]
	}
	c, pose, facing := f.Clip(r), playing[0], 0
	if pose.ending == "" || pose.ending == texture.Walk {
		facing = int(seconds/pose.seconds*8) % 8
	}
	wall := f.pictures.scenery(c, r)
	tile := float64(wall.Dy())
	foot := ui.Pt(ui.Middle(r).X, float64(wall.Max.Y)+tile/12-kind.Z*tile)
	stand(c, f.pictures.posed(kind.Sprite, pose.ending), seconds, facing, foot, min(kind.Scale, 4)*tile)
	f.WakeIn(animationFrame)
}

// weapon shows a weapon firing at a guard, as often as it can.
func (a *animator) weapon(f form, r image.Rectangle, weapon level.Weapon) {
	const distance, impactSeconds = 4, 0.45 // tiles; seconds
	if !f.Drawing() {
		return
	}
	c, p := f.Clip(r), f.pictures
	wall := p.scenery(c, r)
	tile, target := float64(wall.Dy()), ui.Middle(wall)
	stand(c, p.posed(sceneryTarget, ""), 0, 0, ui.Pt(target.X, float64(wall.Max.Y)+tile/12), 0.8*tile)
	flight, now := 0.0, f.Input.Time.Seconds()
	if weapon.Projectile != "" {
		flight = min(distance/weapon.Speed, 2)
	}
	muzzle, since := ui.Pt(target.X, float64(r.Max.Y)-0.6*tile), math.Mod(now, weapon.Reload)
	for pictureKey := min(int((flight+impactSeconds)/weapon.Reload), 16); pictureKey >= 0; pictureKey-- {
		age := since + float64(pictureKey)*weapon.Reload
		strays := rand.New(rand.NewPCG(uint64(now/weapon.Reload)-uint64(pictureKey), 0))
		for range weapon.Pellets {
			end := target.Add(ui.Pt((strays.Float64()-0.5)*min(weapon.Spread, 90)*math.Pi/180*distance, (strays.Float64()-0.5)*min(weapon.Spread/60, 0.3)).Mul(tile))
			if age < flight {
				size := min(weapon.Scale, 2) * tile * (2.5 - 1.5*age/flight)
				stand(c, p.posed(weapon.Projectile, ""), age, 0, muzzle.Add(end.Sub(muzzle).Mul(age/flight)).Add(ui.Pt(0, size/2)), size)
			} else if size := min(max(weapon.Blast/2, 0.2), 2) * tile; age < flight+impactSeconds && !weapon.Melee {
				stand(c, p.posed(weapon.Impact, ""), age-flight, 0, end.Add(ui.Pt(0, size/2)), size)
			}
		}
	}
	pose := ""
	if firing := p.posed(weapon.Sprite, texture.Fire); firing != nil && since < max(float64(len(firing.Frames[0]))/max(firing.FPS, 1), 0.1) {
		pose = texture.Fire
	}
	stand(c, p.posed(weapon.Sprite, pose), since, 0, ui.Pt(target.X, float64(r.Max.Y)), float64(r.Dy())*0.55)
	f.WakeIn(animationFrame)
}
