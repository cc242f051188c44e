// Package file is how Gridcast touches users' files, and says what is wrong with them.
//
// [Read] keeps within a limit. [Write] replaces one file atomically, and a [Batch] several, all or none. A [Tree] is a
// folder or a [Zip] that no path can lead out of. [Problems] are errors and warnings with their files and lines.
// Package tomlfile, below this one, edits TOML without losing its comments.
package file
