package play

// Boss returns the name of the first boss that is after the player, and its hit points in all its phases together.
func (g *Game) Boss() (name string, hitPoints, most int, found bool) {
	for _, id := range g.actives() {
		if e := g.entity(id); e.spec.Boss != "" && e.isAlive() && e.Doing != Asleep {
			hitPoints, most = e.HitPoints+g.hitPointsFrom(e.spec.Becomes), g.hitPointsFrom(e.Kind)
			if things := g.World.Level.Things; int(id) < len(things) {
				most = max(most, g.hitPointsFrom(things[id].Kind))
			}
			return e.spec.Boss, min(hitPoints, most), most, true
		}
	}
	return "", 0, 0, false
}

// hitPointsFrom returns those of a kind and of the enemies that it goes on to become.
func (g *Game) hitPointsFrom(name string) (sum int) {
	const mostPhases = 32 // They may go round in a ring.
	for range mostPhases {
		kind, _ := g.Catalog.Find(name)
		if !kind.IsEnemy() {
			break
		}
		sum, name = sum+kind.HitPoints, kind.Becomes
	}
	return sum
}
