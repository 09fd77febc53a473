package cause

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestEveryReasonHasASentence(t *testing.T) {
	for _, term := range api.ConditionTerms() {
		if !slices.ContainsFunc(catalogue, func(e entry) bool { return e.reason == term.Reason }) {
			t.Errorf("%s has none", term.Reason)
		}
	}
	for _, w := range catalogue {
		if text := (Fault{Reason: w.reason, flaw: w.flaw}).String(); strings.Contains(text, "$") {
			t.Errorf("%s is not filled in", text)
		}
	}
}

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
			v.Faults = append(v.Faults, Fault{Site: Container(fmt.Sprint("c", i)), Reason: api.ReasonInvalidImageName, Subject: Subject{Image: image.String(), Key: "leak"}})
		}
		message := v.Message()
		if len(message) > api.MaxMessageBytes || !utf8.ValidString(message) || strings.ContainsFunc(message, unicode.IsControl) || strings.Contains(message, "leak") {
			t.Fatalf("seed %d: %d bytes: %q", seed, len(message), message)
		}
		left := len(v.Faults) - strings.Count(message, "which is not a valid image name")
		if left > 0 && !strings.HasSuffix(message, fmt.Sprintf("; and %d more", left)) {
			t.Fatalf("seed %d: %d faults are neither listed nor counted: %q", seed, left, message)
		}
	}
}

func TestSubPathInputs(t *testing.T) {
	secret := func(variable, name string, optional bool) v1.EnvVar {
		return v1.EnvVar{Name: variable, ValueFrom: &v1.EnvVarSource{SecretKeyRef: &v1.SecretKeySelector{LocalObjectReference: v1.LocalObjectReference{Name: name}, Optional: &optional}}}
	}
	everything := func(prefix, name string) v1.EnvFromSource {
		return v1.EnvFromSource{Prefix: prefix, SecretRef: &v1.SecretEnvSource{LocalObjectReference: v1.LocalObjectReference{Name: name}}}
	}
	for name, tc := range map[string]struct {
		env  []v1.EnvVar
		from []v1.EnvFromSource
		want []string
	}{
		"direct":             {env: []v1.EnvVar{secret("OTHER", "no", false), secret("DIR", "a", false)}, from: []v1.EnvFromSource{everything("", "no")}, want: []string{"a"}},
		"through a value":    {env: []v1.EnvVar{secret("PART", "a", false), {Name: "DIR", Value: "x/$(PART)"}, secret("PART", "no", false)}, want: []string{"a"}},
		"defined twice":      {env: []v1.EnvVar{secret("DIR", "no", false), secret("DIR", "a", false)}, want: []string{"a"}},
		"optional, or else":  {env: []v1.EnvVar{secret("DIR", "a", false), secret("DIR", "b", true)}, want: []string{"a", "b"}},
		"from whole objects": {from: []v1.EnvFromSource{everything("D", "a"), everything("X", "no"), everything("", "b")}, want: []string{"a", "b"}},
	} {
		pod := &v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{{Name: "c", Env: tc.env, EnvFrom: tc.from}}}}
		f, _ := Recognize(pod, Container("c"), StepConfig, SubPathVariable(errors.New("missing value"), v1.VolumeMount{SubPathExpr: "logs/$(DIR)"}))
		var got []string
		for _, object := range SubPathInputs(pod, f) {
			got = append(got, object.Name)
		}
		if slices.Sort(got); !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

func TestInjectedConfigMapsMayBeLateButNotLackAKey(t *testing.T) {
	source := &v1.ConfigMapVolumeSource{LocalObjectReference: v1.LocalObjectReference{Name: "kube-root-ca.crt"}, Items: []v1.KeyToPath{{Key: "ca.crt"}, {Key: "ca.pem"}}}
	pod := &v1.Pod{Spec: v1.PodSpec{Volumes: []v1.Volume{{Name: "v", VolumeSource: v1.VolumeSource{ConfigMap: source}}}}}
	faults := References(pod, Volume("v"))
	if len(faults) != 1 || faults[0].Key != "ca.pem" || (Content{}).Proves(faults[0]) || !(Content{configMap: &v1.ConfigMap{}}).Proves(faults[0]) {
		t.Errorf("got %v", faults)
	}
}
