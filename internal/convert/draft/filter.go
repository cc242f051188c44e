package draft

// Where returns the items that pass a test, and leaves the list as it is.
func Where[T any](items []T, passes func(T) bool) (passed []T) {
	for _, item := range items {
		if passes(item) {
			passed = append(passed, item)
		}
	}
	return passed
}
