package synth

import (
	"math"
	"math/bits"
	"math/cmplx"
)

// Fourier replaces samples, whose number is a power of two, with their discrete Fourier transform.
func Fourier(x []complex128) {
	for i := range x {
		if j := int(bits.Reverse(uint(i)) >> bits.LeadingZeros(uint(len(x)-1))); i < j {
			x[i], x[j] = x[j], x[i]
		}
	}
	for half := 1; half < len(x); half *= 2 {
		turn, step := complex(1, 0), cmplx.Rect(1, -math.Pi/float64(half))
		for k := range half {
			for i := k; i < len(x); i += 2 * half {
				odd := turn * x[i+half]
				x[i], x[i+half] = x[i]+odd, x[i]-odd
			}
			turn *= step
		}
	}
}
