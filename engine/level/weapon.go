package level

// A Weapon is one row of a game's table of weapons.
type Weapon struct {
	Name   string
	Damage int

	origin
}

var weaponKeys = keys[Weapon]{
	required(text("name", func(w *Weapon) *string { return &w.Name })),
	required(number("damage", 0, MaxAmount, func(w *Weapon) *int { return &w.Damage })),
}
