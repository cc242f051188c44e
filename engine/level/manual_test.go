package level

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func manualPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func examplesIn(page string) (examples []string) {
	for _, block := range strings.Split(page, "```toml\n")[1:] {
		text, _, _ := strings.Cut(block, "```")
		examples = append(examples, text)
	}
	return examples
}

func TestTheManualsExamplesAreSound(t *testing.T) {
	for _, example := range examplesIn(manualPage(t, "level-format.md")) {
		if _, problems := Parse("the example", []byte(example)); len(problems) > 0 {
			t.Error(problems)
		}
	}
	for _, example := range examplesIn(manualPage(t, "games.md")) {
		if _, problems := ReadGame(fstest.MapFS{GameFile: {Data: []byte(example)}}, "the example"); len(problems) > 0 {
			t.Error(problems)
		}
	}
}

func TestTheManualHasEveryKey(t *testing.T) {
	stock := StockGame()
	kinds, events := slices.Concat(kindKeys.names(), weaponKeys.names()), triggerKeys.names()
	for _, kind := range stock.Kinds {
		kinds = append(kinds, kind.Name)
	}
	for _, weapon := range stock.Weapons {
		kinds = append(kinds, weapon.Name)
	}
	for _, event := range Events() {
		events = append(events, string(event))
	}
	for _, verb := range verbs {
		events = append(events, verb.keys().names()...)
	}
	for name, words := range map[string][]string{
		"level-format.md": slices.Concat(levelKeys.names(), startKeys.names(), lookKeys.names(), tileKeys.names(), storeyKeys.names(),
			segmentKeys.names(), thingKeys.names(), lightKeys.names(), decalKeys.names()),
		"games.md":  slices.Concat(gameKeys.names(), pageKeys.names(), playerKeys.names()),
		"kinds.md":  kinds,
		"events.md": events,
	} {
		page := strings.NewReplacer("[", "", "]", "").Replace(manualPage(t, name))
		if lacking := slices.DeleteFunc(words, func(word string) bool { return strings.Contains(page, "`"+word+"`") }); len(lacking) > 0 {
			t.Errorf("%s lacks %q", name, lacking)
		}
	}
}
