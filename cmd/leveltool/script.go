package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
)

// The limits of a script.
const (
	maxScriptBytes = 16 << 20
	maxScriptHours = 10
	maxTurn        = 36000
)

// A scriptLine is one line of what leveltool play is to do.
type scriptLine struct {
	number, steps int
	// held is the input for all its steps, and first that for the first of them.
	held, first play.Input
}

func (l scriptLine) inputAt(step int) play.Input {
	if step == 0 {
		return l.first
	}
	return l.held
}

// readScript reads lines such as "1.5 forward fire turn=90". Blank lines, and all that follows a #, are left out.
func readScript(path string) ([]scriptLine, error) {
	text, err := file.ReadText(path, maxScriptBytes)
	if err != nil {
		return nil, file.ProblemsOf(path, err).Err()
	}
	var script []scriptLine
	var problems file.Problems
	number, total := 0, 0
	for text := range strings.Lines(text) {
		number++
		text, _, _ = strings.Cut(text, "#")
		words := strings.Fields(text)
		if len(words) == 0 || len(problems) == file.MaxProblems {
			continue
		}
		line, err := parseScriptLine(words)
		if err != nil {
			problems = append(problems, file.Errorf(path, number, "%v", err)...)
			continue
		}
		total += line.steps
		if total > maxScriptHours*3600*play.StepsPerSecond {
			return nil, file.Errorf(path, number, "the input lasts longer than the limit of %d hours", maxScriptHours).Err()
		}
		line.number = number
		script = append(script, line)
	}
	return script, problems.Err()
}

func parseScriptLine(words []string) (line scriptLine, err error) {
	seconds, err := strconv.ParseFloat(words[0], 64)
	if err != nil || !(seconds >= 0) || math.IsInf(seconds, 0) {
		return line, fmt.Errorf(`a line begins with a number of seconds, as in "1.5 forward", not with %.40q`, words[0])
	}
	var once play.Input
	for i := 1; i < len(words); i++ {
		word := words[i]
		// A name in quotes may have spaces.
		for strings.Count(word, `"`) == 1 && i+1 < len(words) {
			i++
			word += " " + words[i]
		}
		if err := parseWord(word, &line.held, &once); err != nil {
			return line, err
		}
	}
	line.first = line.held
	line.first.Use = once.Use
	line.first.Turn = once.Turn
	line.first.Look = once.Look
	line.first.Weapon = once.Weapon
	// Whatever a line says is done for one step at least.
	line.steps = int(math.Round(min(seconds, math.MaxInt32) * play.StepsPerSecond))
	if len(words) > 1 {
		line.steps = max(line.steps, 1)
	}
	return line, nil
}

func parseWord(word string, held, once *play.Input) error {
	name, value, hasValue := strings.Cut(word, "=")
	name = strings.ToLower(name)
	switches := map[string]*bool{"run": &held.Run, "jump": &held.Jump, "crouch": &held.Crouch, "fire": &held.Fire, "use": &once.Use}
	moves := map[string][2]float64{"forward": {1, 0}, "back": {-1, 0}, "left": {0, -1}, "right": {0, 1}}
	move, isMove := moves[name]
	switch angle := map[string]*float64{"turn": &once.Turn, "look": &once.Look}[name]; {
	case angle != nil:
		degrees, err := strconv.ParseFloat(value, 64)
		if err != nil || !(math.Abs(degrees) <= maxTurn) {
			return fmt.Errorf("%s needs degrees, up to %d either way and with no spaces, as in %[1]s=30, not %[3]q", name, maxTurn, word)
		}
		*angle += degrees
	case name == "weapon":
		once.Weapon = strings.Trim(value, `"`)
		if once.Weapon == "" {
			return fmt.Errorf("weapon needs a name, with no spaces around the =, as in weapon=gun, not %.40q", word)
		}
	case switches[name] == nil && !isMove:
		return fmt.Errorf("unknown word %.40q; the words are forward, back, left, right, run, jump, crouch, fire, use, turn=, look= and weapon=", word)
	case hasValue:
		return fmt.Errorf("%s takes no value: the number at the start of the line says for how long", name)
	case isMove:
		held.Forward, held.Strafe = held.Forward+move[0], held.Strafe+move[1]
	default:
		*switches[name] = true
	}
	return nil
}
