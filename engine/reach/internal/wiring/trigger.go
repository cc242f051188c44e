package wiring

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A Trigger is one of the level's, with its actions boiled down to effects.
type Trigger struct {
	Spec    *level.Trigger
	Index   int
	Effects []Effect

	conditions []condition
	// One that matters bears on where the player can go.
	matters, orderSensitive bool
	// spent is nil if it repeats, or if firing it again could change nothing.
	spent *Variable
}

// Event returns what the trigger waits for.
func (t *Trigger) Event() Event { return Event{t.Spec.On, t.Spec.Tag} }

// IsOrderSensitive reports whether the trigger does more than give gains, so that it matters when it fires.
func (t *Trigger) IsOrderSensitive() bool { return t.orderSensitive }

// Has reports whether any of the trigger's effects is of a kind.
func (t *Trigger) Has(kind EffectKind) bool {
	return slices.ContainsFunc(t.Effects, func(e Effect) bool { return e.Kind == kind })
}

// endsThings reports whether the trigger waits for the last of some things to go, which happens only once.
func (t *Trigger) endsThings() bool { return t.Spec.On == level.OnKilled || t.Spec.On == level.OnTaken }

func (t *Trigger) mayLoop() bool { return t.Spec.On == level.OnFlag && t.Spec.Repeat }

// A condition asks for a flag or a key of the same name, or for neither.
type condition struct {
	flag, key *Variable
	wanted    bool
}

// An Effect is one thing that an action does.
type Effect struct {
	Kind EffectKind
	// Variable and Value are what an Assign or a Move changes.
	Variable *Variable
	Value    Value
	// Thing is where a Teleport leads.
	Thing int
	// amount is a Wait's seconds, or a Move's speed.
	amount float64
}

// An EffectKind says what an effect does.
type EffectKind uint8

// The kinds of effect.
const (
	Assign EffectKind = iota
	Move
	Wait
	Teleport
	Kill
	Exit
)

func (w *Wiring) readTrigger(t *Trigger) {
	for _, c := range t.Spec.If {
		text, wanted := c.Split()
		t.conditions = append(t.conditions, condition{w.flag(text), w.key(level.KeyNamed(text)), wanted})
	}
	stage := &recorder{Wiring: w, trigger: t}
	for _, action := range t.Spec.Do {
		action.Do(stage)
	}
}

func (w *Wiring) flag(text string) *Variable { return w.variable(name{sort: Flag, text: text}) }

// A recorder is a stage on which nothing happens. It writes down what a trigger's actions would do.
type recorder struct {
	*Wiring
	trigger *Trigger
	hurt    int
}

var _ level.Stage = (*recorder)(nil)

func (r *recorder) add(e Effect) {
	if v := e.Variable; v != nil {
		v.mayBecome(e.Value)
		v.writers = append(v.writers, r.trigger)
	}
	r.trigger.Effects = append(r.trigger.Effects, e)
}

func (r *recorder) assign(v *Variable, yes bool) {
	if v != nil {
		r.add(Effect{Kind: Assign, Variable: v, Value: valueOf(yes)})
	}
}

func (r *recorder) SetOpen(tag string, open bool) {
	for _, id := range r.bearersOf(tag).tiles {
		r.assign(r.Tiles[id].Door, open)
	}
}

func (r *recorder) MoveFloor(tag string, to, speed float64) {
	for _, id := range r.bearersOf(tag).tiles {
		r.Tiles[id].Floor = r.move(name{Floor, tag, int(id)}, r.level.Tiles[id].FloorHeight, to, speed)
	}
}

func (r *recorder) MoveCeiling(tag string, to, speed float64) {
	for _, id := range r.bearersOf(tag).tiles {
		r.Tiles[id].Ceiling = r.move(name{Ceiling, tag, int(id)}, r.level.Tiles[id].CeilingHeight, to, speed)
	}
}

func (r *recorder) move(n name, from, to, speed float64) *Variable {
	v := r.variable(n)
	v.matters, v.first = true, v.ValueAt(from)
	r.add(Effect{Kind: Move, Variable: v, Value: v.ValueAt(to), amount: max(speed, level.MinLength)})
	return v
}

func (r *recorder) SetDamage(tag string, damage int) {
	for _, id := range r.bearersOf(tag).tiles {
		v := r.variable(name{Damage, tag, int(id)})
		v.matters, v.first = true, v.ValueAt(float64(r.level.Tiles[id].Damage))
		r.Tiles[id].Damage = v
		r.add(Effect{Kind: Assign, Variable: v, Value: v.ValueAt(float64(damage))})
	}
}

func (r *recorder) Teleport(tag string) {
	if things := r.bearersOf(tag).things; things != nil {
		r.add(Effect{Kind: Teleport, Thing: things[0]})
	}
}

func (r *recorder) SetShown(tag string, shown bool) {
	r.assign(r.Shown(tag, false), shown)
	r.assign(r.Shown(tag, true), shown)
}

func (r *recorder) SetFlag(text string, set bool) { r.assign(r.flag(text), set) }

func (r *recorder) Give(kind string) {
	if k, known := r.catalog.Find(kind); known && k.Key != level.NoKey {
		r.assign(r.key(k.Key), true)
	}
}

// Hurt counts only if it would kill someone in full health.
func (r *recorder) Hurt(health int) {
	r.hurt += health
	if r.hurt >= r.catalog.Player.Health {
		r.add(Effect{Kind: Kill})
	}
}

func (r *recorder) Wait(seconds float64) { r.add(Effect{Kind: Wait, amount: seconds}) }
func (r *recorder) Exit(string)          { r.add(Effect{Kind: Exit}) }

func (*recorder) SetPicture(_, _ string) {}
func (*recorder) Say(string)             {}
func (*recorder) PlaySound(string)       {}
func (*recorder) PlayMusic(string)       {}
