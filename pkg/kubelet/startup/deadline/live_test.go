package deadline

import (
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

func TestInputsOfASubPathExpr(t *testing.T) {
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
		f := startup.Fault{Site: startup.ContainerSite("c"), Subject: startup.Subject{Value: "logs/$(DIR)"}}
		var got []string
		for _, object := range inputsOf(startup.Index(pod), f) {
			got = append(got, object.Name)
		}
		if slices.Sort(got); !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}
