package windowtest

import "os"

// ChromiumFlags returns the flags with which Chromium keeps to itself: no network of its own, and no graphics card.
func ChromiumFlags() []string {
	flags := []string{"--no-first-run", "--disable-gpu", "--disable-quic", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // It will not start as root otherwise.
	}
	return flags
}
