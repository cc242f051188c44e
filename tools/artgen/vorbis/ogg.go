package vorbis

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// ogg puts packets in pages. Each group begins a new page.
func ogg(groups ...[]packet) (file []byte) {
	const packetsInPage, firstOfStream, lastOfStream = 48, 2, 4
	var pages [][]packet
	for _, group := range groups {
		pages = slices.AppendSeq(pages, slices.Chunk(group, packetsInPage))
	}
	for number, packets := range pages {
		var lacing, body []byte
		for _, p := range packets {
			data := p.bytes()
			lacing = append(append(lacing, bytes.Repeat([]byte{255}, len(data)/255)...), byte(len(data)%255))
			body = append(body, data...)
		}
		page := []byte{'O', 'g', 'g', 'S', 0, map[int]byte{0: firstOfStream, len(pages) - 1: lastOfStream}[number]}
		page = binary.LittleEndian.AppendUint64(page, uint64(packets[len(packets)-1].samples))
		page = binary.LittleEndian.AppendUint32(page, 1) // The stream's serial number.
		page = binary.LittleEndian.AppendUint32(page, uint32(number))
		sumAt := len(page)
		page = slices.Concat(page, []byte{0, 0, 0, 0, byte(len(lacing))}, lacing, body)
		binary.LittleEndian.PutUint32(page[sumAt:], checksum(page))
		file = append(file, page...)
	}
	return file
}

// checksum is Ogg's CRC, which takes its bits in the other order from that of hash/crc32.
func checksum(page []byte) (sum uint32) {
	for _, b := range page {
		sum ^= uint32(b) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*0x04c11db7
		}
	}
	return sum
}
