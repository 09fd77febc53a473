package kubetree

import (
	"strings"
	"testing"
)

const marked = `package p

import (
	"fmt"
	"os"
)

type T struct {
	A int
	// B is later.
	B int //series:retry
}

func f() {
	if fmt.Sprint() == "" { //series:retry
		os.Exit(1)
	}
	fmt.Print([]int{
		1, //series:ours
	})
}
`

func TestWithParts(t *testing.T) {
	for _, tc := range []struct {
		parts []Part
		want  string
	}{
		{nil, "package p\n\nimport (\n\t\"fmt\"\n)\n\ntype T struct {\n\tA int\n}\n\nfunc f() {\n\tfmt.Print([]int{\n\t})\n}\n"},
		{[]Part{Retry}, strings.NewReplacer(" //series:retry", "", "\t\t1, //series:ours\n", "").Replace(marked)},
		{AllParts, strings.NewReplacer(" //series:retry", "", " //series:ours", "").Replace(marked)},
	} {
		if got, err := withParts(marked, tc.parts); got != tc.want {
			t.Errorf("with %v: %v\n%s\nwant\n%s", tc.parts, err, got, tc.want)
		}
	}
	if got, err := withParts("// Doc.\npackage p //series:ours\n\nvar V int\n", []Part{Retry}); got != "" || err != nil {
		t.Errorf("a file of ours gave %q, %v", got, err)
	}
}

func TestABadMarkerIsRefused(t *testing.T) {
	for want, source := range map[string]string{
		`line 3: "retyr" is none`:  "package p\n\nvar V int //series:retyr\n",
		"line 4: a marker belongs": "package p\n\nfunc f() {\n} //series:retry\n",
	} {
		_, err := withParts(source, AllParts)
		wantError(t, err, want)
	}
}
