package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"time"
)

const fullScale = 1 << 15

// The encodings that a WAV file can name. An extensible one names the real encoding further on.
const (
	integers   = 1
	floats     = 3
	extensible = 0xfffe
)

// A wave is a WAV file's samples, and how to read them.
type wave struct {
	channels, rate, width int
	read                  func([]byte) float64
	data                  []byte
}

func parseWAV(data []byte) (wave, error) {
	if FormatOf(data) != WAV {
		return wave{}, errors.New("it is not a WAV file")
	}
	format, samples := chunk(data[12:], "fmt "), chunk(data[12:], "data")
	if len(format) < 16 || samples == nil {
		return wave{}, errors.New("the WAV file is cut short")
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint16(format[at:])) }
	w := wave{channels: word(2), rate: int(binary.LittleEndian.Uint32(format[4:])), width: (word(14) + 7) / 8, data: samples}
	encoding := word(0)
	if encoding == extensible && len(format) >= 26 {
		encoding = word(24)
	}
	w.read = sampleReader(encoding, w.width)
	if w.read == nil {
		return wave{}, errors.New("the WAV file is compressed; save it as PCM")
	}
	if w.channels == 0 || w.rate < 1000 || w.rate > 400_000 {
		return wave{}, fmt.Errorf("a WAV file cannot have %d channels at %d Hz", w.channels, w.rate)
	}
	return w, nil
}

// length returns the samples in each channel.
func (w wave) length() int { return len(w.data) / (w.channels * w.width) }

func wavSeconds(data []byte) (float64, error) {
	w, err := parseWAV(data)
	if err != nil {
		return 0, err
	}
	return float64(w.length()) / float64(w.rate), nil
}

// DecodeWAV reads uncompressed sound of any rate, depth and number of channels, up to [MaxLength]. It returns pairs of
// samples, left and right, and how many pairs there are to a second. More than two channels are mixed into one.
func DecodeWAV(data []byte) (samples []int16, rate int, err error) {
	w, err := parseWAV(data)
	if err != nil {
		return nil, 0, err
	}
	samples = make([]int16, 2*min(w.length(), w.rate*int(MaxLength/time.Second)))
	if w.width == 2 && w.channels <= 2 { // Nearly all files are, and their samples need only be copied.
		for i := range samples {
			samples[i] = int16(binary.LittleEndian.Uint16(w.data[2*(i*w.channels/2):]))
		}
		return samples, w.rate, nil
	}
	for i := range samples {
		first, count := i/2*w.channels, w.channels
		if w.channels == 2 {
			first, count = i, 1
		}
		sum := 0.0
		for channel := range count {
			if v := w.read(w.data[(first+channel)*w.width:]); !math.IsNaN(v) {
				sum += min(max(v, -1), 1)
			}
		}
		samples[i] = int16(min(sum/float64(count)*fullScale, math.MaxInt16))
	}
	return samples, w.rate, nil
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
