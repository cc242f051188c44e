//go:build !js

package platform

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"os"
	"strconv"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/ui"
)

// A screen shows frames in a window.
//
// It deals in three measures: the window's own units, in which SDL reports the mouse; the pixels that they cover,
// of which there are more on a Retina display; and the pixels of the frame that is scaled into those.
type screen struct {
	window   *sdl.Window
	renderer *sdl.Renderer
	texture  *sdl.Texture
	target   *sdl.Rect // Allocated once, and apart, as cgo requires.

	units, pixels, frame image.Point
	// zoom is the window's units to a point. It is 1 where the system does the scaling itself.
	zoom    float64
	display int
	refresh time.Duration
	// stale is set when the window has lost its picture.
	stale bool
}

func (s *screen) open(options Options) (err error) {
	s.zoom = displayZoom(0)
	size := ui.PointOf(cmp.Or(options.Size, image.Pt(1280, 800))).Mul(s.zoom).Round()
	least := ui.PointOf(cmp.Or(options.MinSize, image.Pt(320, 200))).Mul(s.zoom).Round()
	if room, err := sdl.GetDisplayUsableBounds(0); err == nil && os.Getenv("SDL_VIDEODRIVER") != "dummy" {
		size = image.Pt(min(size.X, int(room.W)), min(size.Y, int(room.H)))
	}
	s.window, err = sdl.CreateWindow(options.Title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED,
		int32(size.X), int32(size.Y), sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return fmt.Errorf("opening a window: %w", err)
	}
	s.window.SetMinimumSize(int32(min(least.X, size.X)), int32(min(least.Y, size.Y)))

	flags := uint32(sdl.RENDERER_PRESENTVSYNC)
	if options.NoVSync {
		flags = 0
	}
	if s.renderer, err = sdl.CreateRenderer(s.window, -1, flags); err != nil {
		return fmt.Errorf("drawing in the window: %w", err)
	}
	s.target = new(sdl.Rect)
	s.measure()
	return nil
}

// displayZoom returns the units to a point on a display. X11 and Windows leave scaling to each program.
func displayZoom(display int) float64 {
	const pointsPerInch, windowHeight = 96, 800
	plausible := func(zoom float64) bool { return 0.5 <= zoom && zoom <= 8 }
	if zoom, _ := strconv.ParseFloat(os.Getenv("GRIDCAST_SCALE"), 64); plausible(zoom) {
		return zoom
	}
	_, dpi, _, _ := sdl.GetDisplayDPI(display)
	switch driver, _ := sdl.GetCurrentVideoDriver(); driver {
	case "windows":
		return max(float64(dpi)/pointsPerInch, 1)
	case "x11":
		if zoom := chosenDPI() / pointsPerInch; plausible(zoom) {
			return zoom
		}
		// Displays misreport their size, so a zoom that goes by it must also leave room for a whole window.
		bounds, _ := sdl.GetDisplayBounds(display)
		return max(math.Floor(2*min(float64(dpi)/pointsPerInch, float64(bounds.H)/windowHeight))/2, 1)
	}
	return 1
}

func (s *screen) destroy() {
	if s.renderer != nil {
		_ = s.renderer.Destroy()
	}
	if s.window != nil {
		_ = s.window.Destroy()
	}
}

// measure reads the window's size and its display's rate.
func (s *screen) measure() {
	width, height := s.window.GetSize()
	s.units = image.Pt(max(int(width), 1), max(int(height), 1))
	s.pixels = s.units
	if width, height, err := s.renderer.GetOutputSize(); err == nil && width > 0 && height > 0 {
		s.pixels = image.Pt(int(width), int(height))
	}
	s.refresh = time.Second / 60
	if display, err := s.window.GetDisplayIndex(); err == nil {
		if changed(&s.display, display) {
			s.zoom = displayZoom(display)
		}
		if mode, err := sdl.GetCurrentDisplayMode(display); err == nil && mode.RefreshRate > 0 {
			s.refresh = time.Second / time.Duration(mode.RefreshRate)
		}
	}
	s.stale = true
}

// scale returns the pixels to a point.
func (s *screen) scale() float64 { return s.zoom * float64(s.pixels.X) / float64(s.units.X) }

// picture returns the pixels of the window that the frame covers.
func (s *screen) picture() image.Rectangle {
	return ui.Fit(cmp.Or(s.frame, s.pixels), image.Rectangle{Max: s.pixels})
}

// toFrame returns the pixel of the frame at a place given in the window's units.
func (s *screen) toFrame(p image.Point) image.Point {
	picture, frame := s.picture(), cmp.Or(s.frame, s.pixels)
	along := func(unit, units, pixels, start, length, frame int) int {
		pixel := (float64(unit) + 0.5) * float64(pixels) / float64(units)
		return int(math.Floor((pixel - float64(start)) * float64(frame) / float64(max(length, 1))))
	}
	return image.Pt(
		along(p.X, s.units.X, s.pixels.X, picture.Min.X, picture.Dx(), frame.X),
		along(p.Y, s.units.Y, s.pixels.Y, picture.Min.Y, picture.Dy(), frame.Y))
}

// toUnits returns the part of the window, in its own units, that shows a part of the frame.
func (s *screen) toUnits(r image.Rectangle) sdl.Rect {
	picture, frame := s.picture(), cmp.Or(s.frame, s.pixels)
	convert := func(p image.Point) image.Point {
		return picture.Min.Add(p.Mul(picture.Dx()).Div(frame.X)).Mul(s.units.X).Div(s.pixels.X)
	}
	return rectOf(image.Rectangle{Min: convert(r.Min), Max: convert(r.Max)})
}

func rectOf(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

// show puts a frame in the window. With nil it mends the window from the last one, if there is need.
func (s *screen) show(frame *render.Frame) error {
	if frame != nil {
		if err := s.upload(frame); err != nil {
			return err
		}
	} else if !s.stale || s.texture == nil {
		return nil
	}
	s.stale = false

	picture := s.picture()
	if picture.Size() != s.pixels {
		if err := s.renderer.Clear(); err != nil {
			return err
		}
	}
	*s.target = rectOf(picture)
	if err := s.renderer.Copy(s.texture, nil, s.target); err != nil {
		return err
	}
	s.renderer.Present()
	return nil
}

func (s *screen) upload(frame *render.Frame) (err error) {
	if size := frame.Bounds().Size(); size != s.frame || s.texture == nil {
		s.dropTexture()
		// Enlarged pixels stay square; a frame larger than the window is smoothed instead.
		quality := "nearest"
		if size.X > s.pixels.X || size.Y > s.pixels.Y {
			quality = "linear"
		}
		sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, quality)
		s.texture, err = s.renderer.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STREAMING, int32(size.X), int32(size.Y))
		if err != nil {
			return err
		}
		s.frame = size
	}
	return s.texture.Update(nil, unsafe.Pointer(&frame.Pix[0]), 4*frame.Stride)
}

func (s *screen) dropTexture() {
	if s.texture != nil {
		_ = s.texture.Destroy()
		s.texture = nil
	}
}
