package typed

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// The file system is the judge: a volume has a fault exactly if its files cannot all be written.
func TestLayoutAgreesWithTheFileSystem(t *testing.T) {
	names := []string{"a", "b", "ab", ".", strings.Repeat("n", maxName)}
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		randomPath := func() (path string) {
			for range 1 + rng.IntN(3) {
				path += names[rng.IntN(len(names))] + "/"
			}
			return strings.TrimSuffix(path, []string{"", "/"}[rng.IntN(2)])
		}
		required := []v1.KeyToPath{{Key: "k", Path: randomPath()}, {Key: "k", Path: randomPath() + []string{"", "", "", "n"}[rng.IntN(4)]}}
		// The other source has at most one key, and writes it under its own name or at a path.
		key, other := names[rng.IntN(3)], &v1.ConfigMapProjection{LocalObjectReference: v1.LocalObjectReference{Name: "other"}, Optional: new(true)}
		paths, content := []string{required[0].Path, required[1].Path}, &v1.ConfigMap{Data: map[string]string{}}
		at := key
		if rng.IntN(2) == 0 {
			at = randomPath()
			other.Items = []v1.KeyToPath{{Key: key, Path: at}}
		}
		if rng.IntN(2) == 0 {
			content.Data[key], paths = "", append(paths, at)
		}
		pod := &v1.Pod{Spec: v1.PodSpec{Volumes: []v1.Volume{{Name: "v", VolumeSource: v1.VolumeSource{Projected: &v1.ProjectedVolumeSource{
			Sources: []v1.VolumeProjection{{Secret: &v1.SecretProjection{Items: required}}, {ConfigMap: other}},
		}}}}}}

		blamed := slices.ContainsFunc(startup.Suspected(Causes, startup.Index(pod), volumeSite, startup.StepMount), func(f startup.Fault) bool {
			return f.Look == nil || f.Object.Name == "other" && startup.Content{ConfigMap: content}.Has(f.Key, f.Site)
		})
		dir := t.TempDir()
		fails := slices.ContainsFunc(paths, func(path string) bool {
			file := filepath.Join(dir, path)
			return os.MkdirAll(filepath.Dir(file), 0o700) != nil || os.WriteFile(file, nil, 0o600) != nil
		})
		if blamed != fails {
			t.Fatalf("seed %d: %q: blamed is %v, and writing fails is %v", seed, paths, blamed, fails)
		}
	}
}
