package startup

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestMessagesAreBoundedAndPrintable(t *testing.T) {
	pieces := []string{"A", "é", "世", "\x1b[2J", "\n", "\xff", `"`, `\`, "; ", "$key", `container "c0" `, "\U000e0001"}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var v Verdict
		for i := range 1 + rng.IntN(12) {
			var image strings.Builder
			for range 1 + rng.IntN([]int{4, 40, 4000}[rng.IntN(3)]) {
				image.WriteString(pieces[rng.IntN(len(pieces))])
			}
			v.Faults = append(v.Faults, Fault{Site: ContainerSite(fmt.Sprint("c", i)), Cause: InvalidImageName, Subject: Subject{Image: image.String(), Key: "leak"}})
		}
		message := v.Message()
		if len(message) > maxMessageBytes || !utf8.ValidString(message) || strings.ContainsFunc(message, unicode.IsControl) || strings.Contains(message, "leak") {
			t.Fatalf("seed %d: %d bytes: %q", seed, len(message), message)
		}
		left := len(v.Faults) - strings.Count(message, "which is not a valid image name")
		if left > 0 && !strings.HasSuffix(message, fmt.Sprintf("; and %d more", left)) {
			t.Fatalf("seed %d: %d faults are neither listed nor counted: %q", seed, left, message)
		}
	}
}
