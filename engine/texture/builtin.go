package texture

// DefaultPack is the built-in pack in which every name is looked up last.
const DefaultPack = "dungeon"

// Folder is the name of the folder that holds packs, beside the program or in the working folder.
const Folder = "textures"

// BuiltInNames is [Library.Names] for the nil library.
func BuiltInNames() []string { return (*Library)(nil).Names() }

// IsBuiltIn is [Library.Has] for the nil library.
func IsBuiltIn(name string) bool { return (*Library)(nil).Has(name) }

// BuiltIn is [Library.Open] for the nil library.
func BuiltIn(name string) (*Pack, error) { return (*Library)(nil).Open(name) }

// Embedded opens a built-in pack as it is inside the program, whatever is on disk.
func Embedded(name string) (*Pack, error) { return (*Library)(nil).original(name) }

// IsBuiltIn reports whether p is a built-in pack, or the copy that wins over one.
func (p *Pack) IsBuiltIn() bool { return p.builtIn != "" }

// IsDefault reports whether p is the default pack, or the copy that wins over it.
func (p *Pack) IsDefault() bool { return p.builtIn == DefaultPack }
