package dump

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

var fragments = []string{
	"a", "word ", "a long run of words that makes the encoder fold its line ", "/path", "0", "1", "07", "0x1F", "1e3", "1.5", "10.0.0.1", "5Mi",
	"2026-01-01", "0a-1b-2c-3d-4e", "no", "True", "null", "~", " ", "  ", "\n", "\t", ": ", ":", " #", "- ", "-", "--", "'", `"`, `\`, "{}", "[", "&a", "*a", "|", "é",
}

func randomText(random *rand.Rand) string {
	var text string
	for range random.IntN(5) {
		text += fragments[random.IntN(len(fragments))]
	}
	return text
}

func randomValue(random *rand.Rand, depth int) any {
	switch kind := random.IntN(6); {
	case depth == 0 || kind == 0 && depth < 4:
		fields := map[string]any{}
		for range 1 + random.IntN(3) {
			fields[[]string{"name", "f:spec", `k:{"a":"b"}`, ".", "app.example.com/x"}[random.IntN(5)]] = randomValue(random, depth+1)
		}
		return fields
	case kind == 1 && depth < 4:
		return []any{randomText(random), randomValue(random, random.IntN(2)*4), nil}[:random.IntN(4)]
	case kind == 2:
		return []any{0, 42, -1, 0.5, true, nil}[random.IntN(6)]
	}
	return randomText(random)
}

// Whatever the fast path accepts, it reads as the library does: both what an
// encoder writes, and the same after a careless edit.
func TestBlockToJSONAgreesWithTheLibrary(t *testing.T) {
	const rounds = 3000
	accepted := 0
	for seed := range uint64(rounds) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := string(must(yaml.Marshal(randomValue(random, 0))))
		at := random.IntN(len(text))
		edited := text[:at] + randomText(random) + text[at:]
		for i, text := range []string{text, edited} {
			fast, ok := blockToJSON([]byte(text))
			if !ok {
				continue
			}
			accepted += 1 - i
			slow, err := yaml.YAMLToJSON([]byte(text))
			var got, want any
			if err != nil || json.Unmarshal(fast, &got) != nil || json.Unmarshal(slow, &want) != nil || !cmp.Equal(got, want) {
				t.Fatalf("seed %d: %q\n got %s\nwant %s, %v", seed, text, fast, slow, err)
			}
		}
	}
	if accepted < rounds*9/10 {
		t.Errorf("the fast path took only %d of %d encoded documents", accepted, rounds)
	}
}
