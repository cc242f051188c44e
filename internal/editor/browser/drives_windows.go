package browser

import "golang.org/x/sys/windows"

// Drives returns the drives, to which no folder leads.
func Drives() (drives []Place) {
	present, _ := windows.GetLogicalDrives() // If it fails, a path can still be typed.
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present>>(letter-'A')&1 != 0 {
			drives = append(drives, Place{Name: "Drive " + string(letter) + ":", Path: string(letter) + `:\`})
		}
	}
	return drives
}
