package wolf_test

import (
	"encoding/binary"
	"slices"
)

// runTag is the word that begins a run in [packPlane].
const runTag = 0xabcd

// appendLittle appends numbers, and arrays of them, with their low bytes first.
func appendLittle(data []byte, values ...any) []byte {
	for _, value := range values {
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, value); err != nil {
			panic(err)
		}
	}
	return data
}

// packPlane compresses a plane into runs, and then perhaps in Carmack's way.
func packPlane(plane []uint16, carmack bool) []byte {
	runs := []uint16{uint16(2 * len(plane))}
	for len(plane) > 0 {
		n := 1
		for n < len(plane) && plane[n] == plane[0] {
			n++
		}
		if n > 3 || plane[0] == runTag {
			runs = append(runs, runTag, uint16(n), plane[0])
		} else {
			runs = append(runs, plane[:n]...)
		}
		plane = plane[n:]
	}
	if !carmack {
		return appendLittle(nil, runs)
	}
	const near, far, copied = 0xa7, 0xa8, 3
	packed := appendLittle(nil, uint16(2*len(runs)))
	for i := 0; i < len(runs); i++ {
		from := 0
		for from < i && (i+copied > len(runs) || !slices.Equal(runs[from:from+copied], runs[i:i+copied])) {
			from++
		}
		switch high := byte(runs[i] >> 8); {
		case from < i && i-from < 8:
			packed = append(packed, copied, near, byte(i-from))
			i = i + copied - 1
		case from < i:
			packed, i = appendLittle(append(packed, copied, far), uint16(from)), i+copied-1
		case high == near || high == far:
			packed = append(packed, 0, high, byte(runs[i]))
		default:
			packed = appendLittle(packed, runs[i])
		}
	}
	return packed
}
