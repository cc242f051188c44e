//go:build nolessons

package game

// linksLessons is false in the web player for games that do not offer them, whose pages are that much smaller.
const linksLessons = false
