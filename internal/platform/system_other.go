//go:build !linux && !js

package platform

func hushAudioDriver()   {}
func watchDisplay()      {}
func chosenDPI() float64 { return 0 }
