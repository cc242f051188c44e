package audio

import (
	"encoding/binary"
	"errors"
)

// oggSeconds reads the pages of an Ogg file. Each says how many samples its stream has had so far.
func oggSeconds(data []byte) (float64, error) {
	const header, firstOfStream = 27, 2
	var before, seconds, rate float64
	for len(data) >= header && string(data[:4]) == "OggS" && len(data) >= header+int(data[26]) {
		body, size := data[header+int(data[26]):], 0
		for _, segment := range data[header:][:data[26]] {
			size += int(segment)
		}
		if size > len(body) {
			break
		}
		if data[5]&firstOfStream != 0 {
			if size < 16 || string(body[:7]) != "\x01vorbis" {
				return 0, errors.New("the Ogg file holds something other than Vorbis, such as Opus; save it as Ogg Vorbis")
			}
			before, rate = seconds, float64(binary.LittleEndian.Uint32(body[12:]))
		}
		if samples := int64(binary.LittleEndian.Uint64(data[6:])); samples > 0 && rate > 0 {
			seconds = before + float64(samples)/rate
		}
		data = body[size:]
	}
	if seconds == 0 {
		return 0, errors.New("the Ogg file is cut short")
	}
	return seconds, nil
}
