package policy

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/podstartup/podstartup/pkg/api"
)

// mistakes are the usual causes of a file that cannot be decoded. The decoder's own error names none of them.
var mistakes = []struct {
	pattern *regexp.Regexp
	says    string
}{
	{regexp.MustCompile(`(?m)^[^#\n]*\x{a0}`), "has a no-break space, as text from a web page may; replace it with a plain one"},
	{regexp.MustCompile(`(?m)^ *\t[ \t]*[^#\s]`), "is indented with a tab, which YAML does not allow; use spaces"},
	{regexp.MustCompile(`(?m)^[^#\n]*\bmatch(?:Labels|Expressions)"?:`), `has a selector as an object; write it as for kubectl --selector, such as selector: "team=a"`},
}

// withHint adds such a cause to the decoder's error.
func withHint(err error, text []byte) error {
	for _, mistake := range mistakes {
		if at := mistake.pattern.FindIndex(text); at != nil {
			return fmt.Errorf("%w\nline %d %s", err, 1+bytes.Count(text[:at[0]], []byte("\n")), mistake.says)
		}
	}
	return err
}

const pullReasons = "ImageUnavailable or PullSecretNotFound, with inferred: true, and list the registry under cluster.registries"

// waitingReasons has what to write in place of each word that kubectl get pods shows.
var waitingReasons = map[api.Reason]string{
	"ImagePullBackOff":           pullReasons,
	"ErrImagePull":               pullReasons,
	"ErrImageNeverPull":          string(api.ReasonImageNotPresent),
	"CreateContainerConfigError": "the causes, such as SecretNotFound and ConfigMapKeyNotFound, or match by classes",
	"CreateContainerError":       "the causes, such as NoCommandSpecified, or match by classes",
	"ContainerCreating":          "the causes, such as SecretNotFound and ConfigMapNotFound, or match by classes",
}
