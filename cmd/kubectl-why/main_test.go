package main

import (
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podstartup/podstartup/internal/version"
)

func TestCommandLine(t *testing.T) {
	const pod = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}, "status": {"phase": "Pending"}}`
	for _, test := range []struct {
		args        string
		code        int
		out, errOut string
	}{
		{"--version", 0, "kubectl why version " + version.String(), ""},
		{"--help", 0, "kubectl why [TYPE", ""},
		{"--bogus", 1, "", "error: unknown flag: --bogus\n"},
		{"-f - pod/p -ojson", 3, `"verdict": "Wait"`, ""},
		{"__complete -o y", 0, "yaml\n", ""},
	} {
		streams, in, out, errOut := genericiooptions.NewTestIOStreams()
		in.WriteString(pod)
		code := run(strings.Fields(test.args), streams)
		if code != test.code || !strings.Contains(out.String(), test.out) || !strings.Contains(errOut.String(), test.errOut) {
			t.Errorf("%s: exit code %d\n%s%s", test.args, code, out, errOut)
		}
	}
}
