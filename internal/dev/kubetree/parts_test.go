package kubetree

import (
	"strings"
	"testing"
)

func TestWithParts(t *testing.T) {
	const source = `package p

type T struct {
	a      int
	longer int //series:one
	//series:begin two
	b int
	c int //series:one
	//series:end
}
`
	for parts, want := range map[string]string{
		"":        "\ta int\n",
		"one":     "\ta      int\n\tlonger int\n",
		"two":     "\ta int\n\tb int\n",
		"one two": "\ta      int\n\tlonger int\n\tb      int\n\tc      int\n",
	} {
		got, err := WithParts(source, func(name string) bool { return strings.Contains(parts, name) })
		if err != nil || got != "package p\n\ntype T struct {\n"+want+"}\n" {
			t.Errorf("with %q: %v\n%s", parts, err, got)
		}
	}
}

func TestWithPartsDropsAFileOrRefusesIt(t *testing.T) {
	for source, fails := range map[string]bool{
		"//series:begin a\n\npackage p\n\n//series:end\n":             false,
		"package p\n//series:begin a\n":                               true,
		"package p\n//series:end\n":                                   true,
		"package p\n//series:begin a\n//series:begin b\n//series:end": true,
	} {
		if got, err := WithParts(source, func(string) bool { return false }); got != "" || (err != nil) != fails {
			t.Errorf("%q gives %q, %v", source, got, err)
		}
	}
}
