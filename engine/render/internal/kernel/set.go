package kernel

// A Set is the kernels in one instruction set.
type Set uint8

// The sets. A processor that runs one runs those before it.
const (
	Portable Set = iota
	AVX2
	AVX512
)

// String returns the set's name.
func (k Set) String() string { return [...]string{"Go", "AVX2", "AVX-512"}[k] }
