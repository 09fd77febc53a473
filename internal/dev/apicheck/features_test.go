package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

const released = `package p
const Reason = "A"
type Host interface{ Pod(uid string) bool }
type Cause struct{ Text string }
func (c Cause) Step() int { return 0 }
func Of(site string, rest ...int) error { return nil }
func hidden() {}
`

func featuresOf(t *testing.T, source string) []string {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return features(pkg)
}

func TestOnlyBreakingChangesAreRefused(t *testing.T) {
	for name, tc := range map[string]struct{ old, now, gone string }{
		"a new function":          {"func hidden", "func Shown", ""},
		"a new field":             {"Text string", "Text, More string", ""},
		"a renamed parameter":     {"site string", "at string", ""},
		"a renamed function":      {"func Of", "func From", "func Of"},
		"another parameter type":  {"site string", "site int", "func Of"},
		"no longer variadic":      {"...int", "[]int", "func Of"},
		"another value":           {`"A"`, `"B"`, "const Reason"},
		"a new interface method":  {"bool }", "bool; Stop() }", "type Host"},
		"a removed field":         {"Text string", "text string", "field Cause.Text"},
		"no longer comparable":    {"Text string", "Text string; list []int", "comparable"},
		"a pointer as a receiver": {"c Cause", "c *Cause", "method Cause.Step"},
	} {
		t.Run(name, func(t *testing.T) {
			gone := missing(strings.Join(featuresOf(t, released), "\n"), featuresOf(t, strings.Replace(released, tc.old, tc.now, 1)))
			if got := strings.Join(gone, "\n"); (got == "") != (tc.gone == "") || !strings.Contains(got, tc.gone) {
				t.Errorf("gone: %q, want %q", got, tc.gone)
			}
		})
	}
}
