//go:build !nolessons

package game

const linksLessons = true
