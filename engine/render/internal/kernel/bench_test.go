package kernel

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
)

// BenchmarkRow times the kernels that draw, for one row of a whole strip, as a frame of two sizes would call them.
func BenchmarkRow(b *testing.B) {
	for _, distance := range []float32{277, 1663} {
		in := typicalInputs(distance)
		for _, d := range drawings {
			for _, set := range Sets() {
				b.Run(fmt.Sprintf("%s/%v/%s", d.name, distance, set.Name), func(b *testing.B) {
					const repeats = 20
					best := time.Hour
					for b.Loop() {
						start := time.Now()
						for range repeats {
							d.draw(&set, in)
						}
						best = min(best, time.Since(start))
					}
					b.ReportMetric(float64(best)/repeats/testRows, "ns/op")
				})
			}
		}
	}
}

// typicalInputs are a wall four tiles away and the floor before it, with the projection plane at some distance.
func typicalInputs(distance float32) *inputs {
	in := randomInputs(rand.New(rand.NewPCG(1, 1)))
	in.texture = texture.New(image.NewGray(image.Rect(0, 0, 64, 64)))
	s, w, mip := &in.strip, &in.wall, in.texture.Mips[texture.MaxDetail]
	s.Fog, s.ForwardX, s.ForwardY, w.Texels, w.Lanes = 0, 0.8, 0.6, in.texture.Texels, AllLanes
	var bearings Rays
	for i := range Lanes {
		bearings.X[i], bearings.Y[i], in.slope.Horizon[i] = 1, float32(i)/distance, -distance/8
		w.Top[i], w.Bottom[i], w.Light[i], w.Keep[i] = 0, testRows, 0x606060, 200
		w.Column[i], w.Wrap[i], w.Step[i] = mip.Offset+uint32(256*float32(i)/distance)*mip.Stride, 63, uint32((256+float32(i))/distance*(1<<TexelShift))
	}
	aim(s, &bearings)
	in.slope.Reach, in.slope.Mip, in.slope.Texels = 32*distance, mip, w.Texels
	for y := range in.rows {
		depth := distance / 2 / (distance/8 + float32(y)*distance/5/testRows)
		in.rows[y] = FlatRow{Gain: [4]uint16{200, 200, 200}, Depth: uint32(depth*(1<<16)) &^ 1, Detail: min(uint32(5+distance/depth/100), 6)}
		in.smooth.Rows[y].Upper = uint32(y / 12)
	}
	return in
}
