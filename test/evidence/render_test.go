package main

import (
	"strings"
	"testing"
)

func TestNormalize(t *testing.T) {
	s := &snapshot{namespace: "stock-healthy-x7k2bq", hidden: []string{"s3cr3t"}}
	for text, want := range map[string]string{
		`secret "db" not found`: `secret "db" not found`,
		"(combined from similar events): sandbox " + strings.Repeat("0f", 32):    "sandbox <id>",
		"pod healthy_stock-healthy-x7k2bq(0b5c7a52-1f0e-4d7b-9c1a-3e2f4a5b6c7d)": "pod healthy_<namespace>(<uid>)",
		`pods "web-6d4cf56db6-x7k2b" is forbidden`:                               `pods "web-<suffix>" is forbidden`,
		`pods "web-6d4cf56db6-" is forbidden`:                                    `pods "web-<suffix>" is forbidden`,
		"dial 127.0.0.1:5000:\n refused":                                         "dial <address>: refused",
		"SubPath `/s3cr3t` must not be absolute":                                 "SubPath `/<Secret value>` must not be absolute",
	} {
		if got := s.normalize(text); got != want {
			t.Errorf("normalize(%q) = %q, want %q", text, got, want)
		}
	}
}
