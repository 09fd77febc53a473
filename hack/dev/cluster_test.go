package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestNodeRoles(t *testing.T) {
	for _, tc := range []struct{ nodes, kubelets, want string }{
		{"", "", "[patched]"},
		{"", "stock", "[stock]"},
		{"3", "", "[patched patched patched]"},
		{"", "stock, patched", "[stock patched]"},
		{"3", "stock,patched", "[stock patched stock]"},
		{"1", "stock,patched", `NODES is "1"`},
		{"0", "", `NODES is "0"`},
		{"300", "", `NODES is "300"`},
		{"three", "", `NODES is "three"`},
		{"", "scratch", `KUBELET is "scratch"`},
	} {
		roles, err := nodeRoles(tc.nodes, tc.kubelets)
		if got := fmt.Sprint(roles, err); !strings.Contains(got, tc.want) {
			t.Errorf("%+v: got %s", tc, got)
		}
	}
}
