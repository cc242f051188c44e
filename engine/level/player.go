package level

// A Player is what the player of a game starts with.
type Player struct {
	Health int
	// Weapons are in hand from the start, and the first is drawn.
	Weapons []string
}

var playerKeys = keys[Player]{
	number("health", 1, MaxAmount, func(p *Player) *int { return &p.Health }).about("Health", "At the start, and at most"),
	many("weapons", ToWeapon, func(p *Player) *[]string { return &p.Weapons }).initially([]string{}).about("Weapons", "In hand from the start"),
}
