package main

import (
	"fmt"
	"image"
	"image/gif"
	"io"
	"iter"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/soniakeys/quant/median"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/option"
)

const (
	// animationRate is in frames a second. A GIF counts time in hundredths.
	animationRate = 20
	// maxAnimationPixels bounds all the frames together, which are held in memory at a byte a pixel.
	maxAnimationPixels = 1 << 29
	maxAnimationLength = 600
)

func framesIn(seconds float64) int { return int(math.Ceil(seconds * animationRate)) }

func checkAnimation(size option.Size, seconds float64) error {
	longest := min(maxAnimationPixels/float64(size.Width)/float64(size.Height)/animationRate, maxAnimationLength)
	if !(0 < seconds && seconds <= longest) {
		return fmt.Errorf("--seconds must be above 0 and, at %v, at most %.1f", size, math.Floor(longest*10)/10)
	}
	return nil
}

// encodeAnimation writes the first seconds of some frames as a GIF that loops, each frame with a palette of its own.
func encodeAnimation(w io.Writer, frames iter.Seq[*render.Frame], seconds float64) error {
	total, progress := framesIn(seconds), progressBar("Wandering")
	animation := gif.GIF{Image: make([]*image.Paletted, total), Delay: slices.Repeat([]int{100 / animationRate}, total)}

	// Choosing a frame's palette takes far longer than drawing it, so each core does one.
	var quantisers sync.WaitGroup
	cores, drawn := make(chan struct{}, runtime.GOMAXPROCS(0)), 0
	for frame := range frames {
		cores <- struct{}{}
		picture, slot := frame.RGBA(), &animation.Image[drawn]
		quantisers.Go(func() {
			*slot = median.Quantizer(256).Paletted(picture)
			<-cores
		})
		drawn++
		progress(drawn, total)
		if drawn == total {
			break
		}
	}
	quantisers.Wait()
	return gif.EncodeAll(w, &animation)
}
