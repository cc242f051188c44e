package game

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/ui"
)

// hands make a bot fight like a person, who is slow to notice an enemy and slower still for one out of view, and who
// aims at where it was a moment ago, with a shake.
type hands struct {
	random *rand.Rand
	// reaction is in frames, and shake in degrees.
	reaction int
	shake    float64

	// waiting is the frames until it reacts, and alert those for which it still expects an enemy.
	waiting, alert int
	shaken         float64
}

// aim takes the turn that would point straight at an enemy, if one is in sight, and returns the one to make instead.
func (h *hands) aim(found bool, exact float64) (turn float64, noticed, fire bool) {
	if h.alert--; !found {
		return 0, false, false
	}
	if h.alert <= 0 {
		if h.waiting = h.reaction; math.Abs(exact) > dda.DefaultFOV/2 {
			h.waiting *= 2
		}
	}
	h.alert = play.StepsPerSecond
	if h.waiting--; h.waiting > 0 {
		return 0, false, false
	}
	const drift, settling = 10, 7 // frames
	h.shaken += h.random.NormFloat64()*h.shake*math.Sqrt(2.0/drift) - h.shaken/drift
	off := exact + h.shaken
	return off / settling, true, math.Abs(off) < 3*h.shake
}

// playEpisode plays from the title to the end, trying again after a death, and returns what each level took.
func playEpisode(t *testing.T, difficulty play.Difficulty, h hands) (damage []int, deaths int, took time.Duration) {
	t.Helper()
	r := open(t, Options{})
	r.settings.Difficulty, h.random = difficulty, rand.New(rand.NewPCG(1, 1))
	r.choose("New game")
	r.Tap(ui.KeyEnter)
	for damage = []int{0}; r.screen() != "The end"; {
		damage[len(damage)-1] += attempt(r, &h)
		took += r.session.game.Tally.Time
		switch r.screen() {
		case "You died":
			if deaths++; deaths > 5 {
				t.Fatalf("died %d times, with damage %v", deaths, damage)
			}
			r.choose("Try again")
		case "Level complete":
			if r.Tap(ui.KeyEnter); r.screen() == "playing" {
				damage = append(damage, 0)
			}
		default:
			r.expect("The end")
		}
	}
	t.Logf("damage %v, %d deaths, %v", damage, deaths, took)
	return damage, deaths, took
}

// These bots know the way and leave the secrets, so a person takes longer.
func TestTheEpisodeGrowsHarderAndLastsAQuarterOfAnHour(t *testing.T) {
	t.Parallel()
	damage, _, took := playEpisode(t, play.Normal, hands{reaction: 30, shake: 3})
	if len(damage) != 5 || damage[4] < 100 || damage[4] < 2*damage[0] || took < 10*time.Minute || took > 25*time.Minute {
		t.Errorf("the levels did %v damage in %v", damage, took)
	}
}

func TestASlowAndShakyPlayerFinishesTheEpisodeOnEasy(t *testing.T) {
	t.Parallel()
	if _, deaths, _ := playEpisode(t, play.Easy, hands{reaction: 45, shake: 4.5}); deaths > 2 {
		t.Errorf("%d deaths", deaths)
	}
}

func TestNoShippedLevelTrapsThePlayer(t *testing.T) {
	for _, choice := range assets.ShippedLevels() {
		r := open(t, Options{Level: choice.Name})
		a, p := newAtlas(r.scene.Level), r.player()
		for _, key := range [...]level.Key{level.NoKey, level.SilverKey, level.GoldKey} {
			p.Keys = p.Keys.With(key)
			if traps := a.traps(p); len(traps) > 0 {
				t.Errorf("%s: no way back from %d places, such as cell %v", choice.Name, len(traps), traps[0].at.Cell())
			}
		}
	}
}

func TestAPitTooDeepToJumpOutOfIsATrap(t *testing.T) {
	for depth, isTrap := range map[string]bool{"-0.5": false, "-0.75": true} {
		r := playing(t, hall("..__..X")+"_ = { floor_height = "+depth+" }")
		if traps := newAtlas(r.scene.Level).traps(r.player()); len(traps) > 0 != isTrap {
			t.Errorf("at %s there are %d traps", depth, len(traps))
		}
	}
}
