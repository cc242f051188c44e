package platform

import (
	"cmp"
	"image"
	"math"
	"syscall/js"
	"unsafe"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/ui"
)

// maxPixels is the most that an app is asked to draw. A denser display shows each as a sharp square of its own pixels.
const maxPixels = 1920 * 1200

// A canvas shows frames. The page's style stretches it over the window, keeping its shape.
type canvas struct {
	element, context js.Value

	// points is the size of the window in CSS pixels, and pixels the size that the app is told.
	points, pixels, frame image.Point
	scale                 float64

	// picture is an ImageData as wide as the frame's stride, and pairs the pixels that go into it, two to a word.
	picture js.Value
	pairs   []uint64
}

func newCanvas(element js.Value) canvas {
	return canvas{element: element, context: element.Call("getContext", "2d", map[string]any{"alpha": false})}
}

// measure reads the window's size, and reports whether it has changed.
func (c *canvas) measure() bool {
	c.points = image.Pt(max(browser.Get("innerWidth").Int(), 1), max(browser.Get("innerHeight").Int(), 1))
	density := browser.Get("devicePixelRatio").Float()
	c.scale = density / math.Ceil(density*math.Sqrt(float64(c.points.X*c.points.Y)/maxPixels))
	pixels := ui.PointOf(c.points).Mul(c.scale).Round()
	return changed(&c.pixels, image.Pt(max(pixels.X, 1), max(pixels.Y, 1)))
}

// toFrame returns the pixel of the frame at which a pointer's event happened.
func (c *canvas) toFrame(event js.Value) image.Point {
	frame := cmp.Or(c.frame, c.pixels)
	shown := ui.Fit(frame, image.Rectangle{Max: c.points})
	along := func(name string, start, length, pixels int) int {
		return int(math.Floor((event.Get(name).Float() - float64(start)) * float64(pixels) / float64(max(length, 1))))
	}
	return image.Pt(along("clientX", shown.Min.X, shown.Dx(), frame.X), along("clientY", shown.Min.Y, shown.Dy(), frame.Y))
}

func (c *canvas) show(frame *render.Frame) {
	count := frame.Stride * frame.Height / 2
	if changed(&c.frame, frame.Bounds().Size()) || count != len(c.pairs) {
		c.element.Set("width", frame.Width)
		c.element.Set("height", frame.Height)
		c.picture, c.pairs = browser.Get("ImageData").New(frame.Stride, frame.Height), make([]uint64, count)
	}
	swapRedAndBlue(c.pairs, unsafe.Slice((*uint64)(unsafe.Pointer(&frame.Pix[:2*count][0])), count))
	js.CopyBytesToJS(c.picture.Get("data"), bytesOf(c.pairs))
	c.context.Call("putImageData", c.picture, 0, 0)
}
