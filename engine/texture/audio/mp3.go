package audio

import (
	"bytes"
	"errors"
)

// mp3Seconds adds up the frames of an MP3 file, passing over tags and damage between them as a decoder does.
func mp3Seconds(data []byte) (seconds float64, err error) {
	const tagHeader = 10
	if len(data) > tagHeader && string(data[:3]) == "ID3" {
		size := 0
		for _, sevenBits := range data[6:tagHeader] {
			size = size<<7 | int(sevenBits&0x7f)
		}
		data = bytes.TrimLeft(data[min(tagHeader+size, len(data)):], "\x00")
	}
	if size, _ := mp3Frame(data); size == 0 {
		return 0, errors.New("the MP3 file is cut short or damaged")
	}
	for len(data) > 0 {
		size, length := mp3Frame(data)
		seconds, data = seconds+length, data[max(size, 1):]
	}
	return seconds, nil
}

// mp3Frame returns the size and length of the frame that data starts with, or zeros if there is no whole one.
func mp3Frame(data []byte) (size int, seconds float64) {
	const layer3, mpeg1 = 0xe2, 3
	if len(data) < 4 || data[0] != 0xff || data[1]&0xe6 != layer3 {
		return 0, 0
	}
	version, samples := data[1]>>3&3, 576
	kilobits := [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[data[2]>>4]
	if version == mpeg1 {
		samples = 1152
		kilobits = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[data[2]>>4]
	}
	rate := [4]int{11025, 12000, 8000}[data[2]>>2&3] * [4]int{1, 0, 2, 4}[version]
	if rate == 0 || kilobits == 0 {
		return 0, 0
	}
	size = samples/8*kilobits*1000/rate + int(data[2]>>1&1)
	if size > len(data) {
		return 0, 0
	}
	return size, float64(samples) / float64(rate)
}
