package cause //series:ours

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

func podWith(c v1.Container, volume v1.VolumeSource) *v1.Pod {
	c.Name, c.Image = "c", "app"
	return &v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{c}, Volumes: []v1.Volume{{Name: "v", VolumeSource: volume}}}}
}

func describe(faults []Fault) (lines []string) {
	for _, f := range faults {
		lines = append(lines, fmt.Sprintf("%s: %s", f.Reason, f))
	}
	return lines
}

// objects holds a Secret and a ConfigMap named "there". Names that start with "away" cannot be read.
type objects struct{}

func (objects) check(name string) error {
	switch {
	case name == "there":
		return nil
	case strings.HasPrefix(name, "away"):
		return fmt.Errorf(`object "ns"/%q not registered`, name)
	default:
		return apierrors.NewNotFound(v1.Resource("object"), name)
	}
}

func (o objects) GetSecret(_, name string) (*v1.Secret, error) {
	return &v1.Secret{Data: map[string][]byte{"text": nil}}, o.check(name)
}

func (o objects) GetConfigMap(_, name string) (*v1.ConfigMap, error) {
	return &v1.ConfigMap{Data: map[string]string{"text": ""}, BinaryData: map[string][]byte{"binary": nil}}, o.check(name)
}

func named(name string) v1.LocalObjectReference { return v1.LocalObjectReference{Name: name} }

func configMapEnv(name, key string, optional bool) v1.EnvVar {
	return v1.EnvVar{ValueFrom: &v1.EnvVarSource{ConfigMapKeyRef: &v1.ConfigMapKeySelector{LocalObjectReference: named(name), Key: key, Optional: &optional}}}
}

func TestMissingReferences(t *testing.T) {
	items := []v1.KeyToPath{{Key: "text"}, {Key: "binary"}}
	for name, tc := range map[string]struct {
		container v1.Container
		volume    v1.VolumeSource
		want      []string
	}{
		"present, optional or unreadable": {container: v1.Container{Env: []v1.EnvVar{
			{}, configMapEnv("there", "text", false), configMapEnv("gone", "k", true), configMapEnv("there", "k", true), configMapEnv("away", "k", false),
		}}},
		"the cluster's own ConfigMap": {volume: v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{LocalObjectReference: named("kube-root-ca.crt")}}},
		"each object once, envFrom first": {
			container: v1.Container{
				Env:     []v1.EnvVar{configMapEnv("gone", "a", false), configMapEnv("gone", "b", false)},
				EnvFrom: []v1.EnvFromSource{{SecretRef: &v1.SecretEnvSource{LocalObjectReference: named("gone")}}},
			},
			want: []string{
				`SecretNotFound: container "c" needs Secret "gone", which does not exist`,
				`ConfigMapNotFound: container "c" needs ConfigMap "gone", which does not exist`,
			},
		},
		"binaryData serves volumes only": {
			container: v1.Container{Env: []v1.EnvVar{configMapEnv("there", "binary", false)}},
			volume:    v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{LocalObjectReference: named("there"), Items: items}},
			want:      []string{`ConfigMapKeyNotFound: container "c" needs key "binary" of ConfigMap "there", which has no such key`},
		},
		"projected": {
			volume: v1.VolumeSource{Projected: &v1.ProjectedVolumeSource{Sources: []v1.VolumeProjection{
				{Secret: &v1.SecretProjection{LocalObjectReference: named("there"), Items: items}},
				{ConfigMap: &v1.ConfigMapProjection{LocalObjectReference: named("gone"), Items: items}},
			}}},
			want: []string{
				`SecretKeyNotFound: volume "v" needs key "binary" of Secret "there", which has no such key`,
				`ConfigMapNotFound: volume "v" needs ConfigMap "gone", which does not exist`,
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			pod := podWith(tc.container, tc.volume)
			var got []Fault
			for site := range Sites(pod) {
				for _, f := range References(pod, site) {
					if content, err := f.Object.Read(objects{}, pod.Namespace); err == nil && content.Proves(f) {
						got = append(got, f)
					}
				}
			}
			if diff := cmp.Diff(tc.want, describe(got)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestInvalidFields(t *testing.T) {
	field := func(name string) *v1.ResourceFieldSelector { return &v1.ResourceFieldSelector{ContainerName: name} }
	var c v1.Container
	for _, name := range []string{"", "c", "x", "x"} {
		c.Env = append(c.Env, v1.EnvVar{ValueFrom: &v1.EnvVarSource{ResourceFieldRef: field(name)}})
	}
	pod := podWith(c, v1.VolumeSource{Projected: &v1.ProjectedVolumeSource{Sources: []v1.VolumeProjection{
		{DownwardAPI: &v1.DownwardAPIProjection{Items: []v1.DownwardAPIVolumeFile{{}, {ResourceFieldRef: field("y")}}}},
	}}})
	want := []string{
		`InvalidFieldReference: container "c" reads the resources of container "x", which is not in this pod`,
		`InvalidFieldReference: volume "v" reads the resources of container "y", which is not in this pod`,
	}
	if diff := cmp.Diff(want, describe(append(BadFields(pod, Container("c")), BadFields(pod, Volume("v"))...))); diff != "" {
		t.Error(diff)
	}
}

func TestUnavailableHostPath(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "file"), nil, 0o600), os.Symlink("loop", filepath.Join(dir, "loop"))); err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		path     string
		pathType v1.HostPathType
		want     string
	}{
		{"gone", v1.HostPathUnset, "none"},
		{"gone", v1.HostPathDirectory, "does not exist"},
		{"gone", v1.HostPathDirectoryOrCreate, "none"},
		{"gone", v1.HostPathFileOrCreate, "none"},
		{"gone/file", v1.HostPathFileOrCreate, `gone", which does not exist`},
		{"file", v1.HostPathFile, "none"},
		{"file", v1.HostPathDirectoryOrCreate, "to be a directory"},
		{"file/below", v1.HostPathFile, "does not exist"},
		{".", v1.HostPathSocket, "to be a socket"},
		{"loop", v1.HostPathFile, "error"},
	} {
		got := "none"
		if f, checked := HostPath(Volume("v"), &v1.HostPathVolumeSource{Path: filepath.Join(dir, tc.path), Type: &tc.pathType}); checked {
			if f, wrong, err := CheckHostPath(f, os.Stat); wrong {
				got = f.String()
			} else if err != nil {
				got = "error"
			}
		}
		if !strings.Contains(got, tc.want) {
			t.Errorf("%s as %q: got %q, want %q", tc.path, tc.pathType, got, tc.want)
		}
	}
}

func TestTypedErrorsKeepTheirTextAndLeakNoneOfIt(t *testing.T) {
	origin := errors.New("error SubPath `/hunter2` must not be an absolute path")
	mount := v1.VolumeMount{Name: "v", SubPathExpr: "$(DIR)"}
	pod := podWith(v1.Container{}, v1.VolumeSource{})
	for _, tc := range []struct {
		err    error
		reason api.Reason
		text   string
	}{
		{ImageNotPresent(origin), api.ReasonImageNotPresent, `image "app"`},
		{RunAsNonRoot(origin, new(int64), ""), api.ReasonInvalidSecurityContext, "runs as root"},
		{RunAsNonRoot(origin, nil, "nobody"), api.ReasonInvalidSecurityContext, `"nobody"`},
		{RunAsNonRoot(origin, ptr.To[int64](-1), ""), api.ReasonInvalidSecurityContext, `"-1"`},
		{SubPathVariable(origin, mount), api.ReasonInvalidSubPath, `"$(DIR)"`},
		{SubPathOutside(origin, mount), api.ReasonInvalidSubPath, "absolute"},
		{VolumeMode(origin, "disk", v1.PersistentVolumeBlock), api.ReasonVolumeModeMismatch, "under volumeDevices"},
	} {
		c, _ := Recognize(pod, Container("c"), StepConfig, fmt.Errorf("wrapped: %w", tc.err))
		if c.Reason != tc.reason || !strings.Contains(c.String(), tc.text) || strings.Contains(c.String(), "hunter2") {
			t.Errorf("got %+v, want %s with %q", c, tc.reason, tc.text)
		}
		if tc.err.Error() != origin.Error() || !errors.Is(tc.err, origin) {
			t.Errorf("%s: the error became %q", tc.reason, tc.err)
		}
	}
}

func TestRuntimePhrasesNeedTheSpecAndTheStep(t *testing.T) {
	broken := podWith(v1.Container{}, v1.VolumeSource{})
	broken.Spec.RuntimeClassName = ptr.To("gvisor")
	broken.Spec.SecurityContext = &v1.PodSecurityContext{RunAsGroup: new(int64), SeccompProfile: &v1.SeccompProfile{LocalhostProfile: ptr.To("p.json")}}
	sound := podWith(v1.Container{Command: []string{"sh"}}, v1.VolumeSource{})
	for _, tc := range []struct {
		step Step
		text string
		want api.Reason
	}{
		{StepSandbox, `unable to get OCI runtime for sandbox "4f2": no runtime for "runsc" is configured`, api.ReasonRuntimeHandlerNotFound},
		{StepSandbox, `failed to generate user string: user group "0" is specified without user`, api.ReasonInvalidSecurityContext},
		{StepCreate, `failed to generate container "4f2" spec: no command specified`, api.ReasonNoCommandSpecified},
		{StepCreate, `cannot load seccomp profile "/s/p.json": open /s/p.json: no such file or directory`, api.ReasonSeccompProfileNotFound},
		{StepCreate, `cannot load seccomp profile "/s/p.json": read /s/p.json: input/output error`, ""},
		{StepCreate, `failed to mount "/no command specified": timed out`, ""},
		{StepImage, `the registry said: no command specified`, ""},
	} {
		site := Container("c")
		if tc.step == StepSandbox {
			site = Site{}
		}
		if c, _ := Recognize(broken, site, tc.step, errors.New(tc.text)); c.Reason != tc.want || strings.Contains(c.String(), "4f2") || tc.want != "" && c.Step != tc.step {
			t.Errorf("%s: got %+v, want %q", tc.text, c, tc.want)
		}
		if c, ok := Recognize(sound, site, tc.step, errors.New(tc.text)); ok {
			t.Errorf("%s: got %+v for a sound spec", tc.text, c)
		}
	}
}
