package render

const (
	// uncachedPixels is about how many a frame must have to outgrow the processor's caches.
	uncachedPixels = 4 << 20
	// bandStrips is how many strips make a band.
	bandStrips = 15
)

// drawInBands draws some strips at a time into a small frame that stays in the caches, and copies that out by rows.
// Going down a large frame one lane at a time waits for memory at every row, which costs more than the copying.
func (s *strip) drawInBands(first, end int) {
	frame := s.job.frame
	if s.band == nil || s.band.Height < frame.Height {
		s.band = NewFrame(bandStrips*lanes, frame.Height)
	}
	for ; first < end; first += bandStrips {
		count := min(bandStrips, end-first)
		for i := range count {
			s.draw(first+i, s.band, i*lanes)
		}
		for y := range frame.Height {
			copy(frame.Row(y)[first*lanes:], s.band.Row(y)[:count*lanes])
		}
	}
}
