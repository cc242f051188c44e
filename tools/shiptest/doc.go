// Package shiptest tests what users are given: the archives that "make dist" has built, and the games that those export.
// It needs Wine and Chromium, so it is a module of its own, which "make ship-test" runs and "make test" does not.
package shiptest
