package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The encodings that a WAV file can name. An extensible one names the real encoding further on.
const (
	integers   = 1
	floats     = 3
	extensible = 0xfffe
)

// decodeWAV reads uncompressed sound of any rate, depth and number of channels. More than two are mixed into one.
func decodeWAV(data []byte) (*Clip, error) {
	if len(data) < 12 || string(data[8:12]) != "WAVE" {
		return nil, errors.New("it is not a WAV file")
	}
	format, samples := chunk(data[12:], "fmt "), chunk(data[12:], "data")
	if len(format) < 16 || samples == nil {
		return nil, errors.New("the WAV file is cut short")
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint16(format[at:])) }
	encoding, channels, rate, width := word(0), word(2), int(binary.LittleEndian.Uint32(format[4:])), (word(14)+7)/8
	if encoding == extensible && len(format) >= 26 {
		encoding = word(24)
	}
	read := sampleReader(encoding, width)
	if read == nil {
		return nil, errors.New("the WAV file is compressed; save it as PCM")
	}
	if channels == 0 || rate < 1000 || rate > 400_000 {
		return nil, fmt.Errorf("a WAV file cannot have %d channels at %d Hz", channels, rate)
	}

	c := &Clip{rate: rate, samples: make([]int16, 2*min(len(samples)/(channels*width), pairsIn(MaxLength, rate)))}
	for i := range c.samples {
		first, count := i/2*channels, channels
		if channels == 2 {
			first, count = i, 1
		}
		sum := 0.0
		for channel := range count {
			if v := read(samples[(first+channel)*width:]); !math.IsNaN(v) {
				sum += min(max(v, -1), 1)
			}
		}
		c.samples[i] = int16(min(sum/float64(count)*fullScale, math.MaxInt16))
	}
	return c, nil
}

// chunk returns the body of the first chunk with a name, or nil. Recorders that stream leave too large a size in the last.
func chunk(data []byte, name string) []byte {
	for len(data) >= 8 {
		size := int(min(uint64(binary.LittleEndian.Uint32(data[4:])), uint64(len(data)-8)))
		if string(data[:4]) == name {
			return data[8:][:size]
		}
		data = data[min(8+size+size%2, len(data)):]
	}
	return nil
}

// sampleReader returns the way to read a sample of so many bytes, or nil if there is none.
func sampleReader(encoding, width int) func([]byte) float64 {
	switch {
	case encoding == integers && width == 1:
		return func(b []byte) float64 { return (float64(b[0]) - 128) / 128 }
	case encoding == integers && 2 <= width && width <= 4: // The top 16 bits are all that will be heard.
		return func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b[width-2:]))) / fullScale }
	case encoding == floats && width == 4:
		return func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }
	case encoding == floats && width == 8:
		return func(b []byte) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(b)) }
	}
	return nil
}
