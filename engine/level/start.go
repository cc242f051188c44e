package level

// A Pose is a place and a heading: 0 looks east and 90 south.
type Pose struct {
	X, Y, Angle float64
	Storey      int
}

var startKeys = keys[Pose]{
	coordinate("x", func(p *Pose) *float64 { return &p.X }),
	coordinate("y", func(p *Pose) *float64 { return &p.Y }),
	angle(func(p *Pose) *float64 { return &p.Angle }),
	storey(func(p *Pose) *int { return &p.Storey }),
}

// StartPose returns where the player starts: at Start, or else in the middle of the first open cell, looking east.
func (l *Level) StartPose() Pose {
	if l.Start != nil {
		return *l.Start
	}
	return l.defaultStart()
}

func (l *Level) defaultStart() Pose {
	for i, id := range l.Map.Cells {
		if l.Tiles[id].IsOpen() {
			return Pose{X: float64(i%l.Map.Width) + 0.5, Y: float64(i/l.Map.Width) + 0.5}
		}
	}
	return Pose{X: 0.5, Y: 0.5}
}
