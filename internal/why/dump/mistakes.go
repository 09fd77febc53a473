package dump

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// mistakes are what people save in place of kubectl's YAML or JSON, or with it.
var mistakes = []struct {
	pattern *regexp.Regexp
	says    string
}{
	{regexp.MustCompile(`(?m)^(?:\$ |❯ |➜ |PS [^\n>]*> |[^\s"'#]*[$%>#] (?:sudo )?(?:kubectl|k|oc) |\[[^\]\n]*\][$#] |(?:kubectl|oc) )`), "is a shell's prompt or command: remove it, and keep only what kubectl printed"},
	{regexp.MustCompile(`(?m)^Name: {2,}\S+\r?\n[A-Z]`), "starts the output of kubectl describe, which leaves too much out: " + advice},
	{regexp.MustCompile(`(?m)^(?:NAME|NAMESPACE|LAST SEEN) {2,}[A-Z]`), "starts a table of kubectl get: " + advice},
}

// mistakeIn returns an error that names such a line, or nil.
func mistakeIn(start []byte) error {
	for _, mistake := range mistakes {
		if at := mistake.pattern.FindIndex(start); at != nil {
			return fmt.Errorf("line %d %s", 1+bytes.Count(start[:at[0]], []byte("\n")), mistake.says)
		}
	}
	return nil
}

var (
	// A hash can look like this too, so a match is only a cause to look closer.
	hugeNumber   = regexp.MustCompile(`\d\.?[eE][-+]?\d{3}|\d{60}`)
	amountFields = []string{"requests", "limits", "capacity", "allocatable", "allocatedResources", "hard", "used", "overhead", "sizeLimit", "divisor"}
)

// checkAmounts refuses a quantity such as 1e-999999999, which would take for ever to decode or to compare. No API server stores one.
func checkAmounts(text []byte) error {
	if !hugeNumber.Match(text) {
		return nil
	}
	var object any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&object); err != nil {
		return err
	}
	return checkAmountsIn(object, "")
}

// checkAmountsIn takes the name of the field of amounts that the value is under, if it is.
func checkAmountsIn(value any, under string) (err error) {
	switch value := value.(type) {
	case map[string]any:
		for field, part := range value {
			// The decoder ignores the case of a field's name.
			if slices.ContainsFunc(amountFields, func(name string) bool { return strings.EqualFold(name, field) }) {
				err = cmp.Or(err, checkAmountsIn(part, field))
			} else {
				err = cmp.Or(err, checkAmountsIn(part, under))
			}
		}
	case []any:
		for _, part := range value {
			err = cmp.Or(err, checkAmountsIn(part, under))
		}
	default:
		if amount := fmt.Sprint(value); under != "" && hugeNumber.MatchString(amount) {
			return fmt.Errorf("%s has the amount %.30q, which no cluster would store: correct it", under, amount)
		}
	}
	return err
}
