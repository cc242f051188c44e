package draft

// Alternatives are what a file leaves for [Options] to settle.
type Alternatives struct {
	// Layers are the names that Options.Layer may be, and Layer is the one that was taken, if any.
	Layers []string
	Layer  string
	// AreLevels says that each of the Layers is a level, and that together they make a game.
	AreLevels bool
	// Widths are those that the cells divide by, if they are not typed in rows.
	Widths []int
	// Legend has the map's signs, and what each was taken for.
	Legend []Sign
}

// A Doubt is a refusal that the user can settle: with a floor if it has a Legend, else with one of its Widths, else with one
// of its Layers.
type Doubt struct {
	Alternatives
	err error
}

// Doubtf is [Draft.Errorf] for a [Doubt], with the draft's alternatives so far.
func (d *Draft) Doubtf(line int, format string, args ...any) error {
	return &Doubt{d.Alternatives, d.Errorf(line, format, args...)}
}

func (d *Doubt) Error() string { return d.err.Error() }

// Unwrap returns the error that holds the file's problems.
func (d *Doubt) Unwrap() error { return d.err }
