// Package shiptest tests what users are given: the archives that "make dist" has built, and the games that those export.
// It needs Chromium, Wine and qemu, so its tests are behind the tag ship, which "make ship-test" sets.
package shiptest
