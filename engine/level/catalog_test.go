package level

import (
	"slices"
	"testing"
)

func TestACatalogGoesByTheRowsThatAreLeftAfterReplacing(t *testing.T) {
	l := New(1, 1)
	l.Weapons = []Weapon{
		{Name: "bow", Ammo: "arrows", MaxAmmo: 500},
		{Name: "crossbow", Ammo: "arrows", MaxAmmo: 40},
		{Name: "bow", Ammo: "arrows", MaxAmmo: 20},
	}
	l.Kinds = []Kind{
		{Name: "archer", HitPoints: 5, Ammo: 1, AmmoKind: "arrows"},
		{Name: "quiver", Ammo: 5, AmmoKind: "arrows"},
		{Name: "sheaf", Ammo: 20, AmmoKind: "arrows"},
	}
	c := l.Catalog()
	if arrows, unknown := c.MaxAmmo("arrows"), c.MaxAmmo("peas"); arrows != 40 || unknown != DefaultMaxAmmo {
		t.Errorf("the player can carry %d arrows and %d peas", arrows, unknown)
	}
	if item, _ := c.AmmoItem("arrows"); item.Name != "quiver" {
		t.Errorf("%q stands for arrows", item.Name)
	}
	held := []string{"crossbow", "bow", "shotgun", "gun"}
	if slices.SortFunc(held, c.CompareWeapons); !slices.Equal(held, []string{"gun", "shotgun", "bow", "crossbow"}) {
		t.Errorf("the weapons are in the order %q", held)
	}
	if l.Weapons[0].MaxAmmo != 500 {
		t.Error("the level was changed")
	}
}
