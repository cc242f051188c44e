// Package tomlfile reads and writes the TOML files that people also edit by hand: levels, packs and settings.
//
// [Parse] gives the tree of a file's values with their lines, and [Document.Apply] changes some of them and leaves
// every other byte alone.
//
// Two libraries have one job each. Pelletier's parser says where keys, values and comments stand, and BurntSushi/toml
// decodes and encodes every value.
package tomlfile
