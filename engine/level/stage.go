package level

// A Stage is what actions act on. Package play is one for real, and package reach works out what could follow.
// Only Wait takes time: the rest begin, and return at once.
type Stage interface {
	// SetOpen opens or closes the doors and secret walls with a tag, and they stay so.
	SetOpen(tag string, open bool)
	// MoveFloor and MoveCeiling move those of the cells with a tag to a height, which counts from their storey's z.
	MoveFloor(tag string, to, speed float64)
	MoveCeiling(tag string, to, speed float64)
	// SetDamage changes what the floors with a tag do in a second to whoever stands on them.
	SetDamage(tag string, damage int)
	// Teleport puts the player at the first thing with a tag, facing its way.
	Teleport(tag string)
	// SetShown shows or hides the things, lamps, segments and decals with a tag.
	SetShown(tag string, shown bool)
	// SetPicture changes the picture of all that has a tag.
	SetPicture(tag, picture string)
	SetFlag(name string, set bool)
	// Give has the effect of picking up an item of a kind.
	Give(kind string)
	Hurt(health int)
	Say(text string)
	PlaySound(name string)
	// PlayMusic changes the tune, or stops it if the name is empty.
	PlayMusic(name string)
	// Wait holds back the rest of the trigger's list.
	Wait(seconds float64)
	// Exit ends the level. Unless next is empty it is the level to go to, written as [Level.Next] is.
	Exit(next string)
}
