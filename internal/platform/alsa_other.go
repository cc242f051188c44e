//go:build !linux

package platform

func hushAudioDriver() {}
