package imagefile

import "image"

// widenRange mends the colours of a lossy WebP. Its samples span only the range of video, but package webp hands them on
// as if they spanned all 256 values, which greys the picture.
func widenRange(picture image.Image) {
	lossy, _ := picture.(*image.YCbCr)
	if withAlpha, ok := picture.(*image.NYCbCrA); ok {
		lossy = &withAlpha.YCbCr
	}
	if lossy == nil {
		return
	}
	widen := func(samples []uint8, zero, newZero, span float64) {
		var widened [256]uint8
		for i := range widened {
			widened[i] = uint8(min(max((float64(i)-zero)*255/span+newZero+0.5, 0), 255))
		}
		for i, sample := range samples {
			samples[i] = widened[sample]
		}
	}
	widen(lossy.Y, 16, 0, 219)
	widen(lossy.Cb, 128, 128, 224)
	widen(lossy.Cr, 128, 128, 224)
}
