//go:build e2e && consumers

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
)

// consumer is a tool that hack/consumers pins.
type consumer struct {
	name, module, pkg string
	// tree is the module's folder of manifests, and kustomization the folder in it that installs the tool.
	tree, kustomization string
	// workload is the kind of object that runs it.
	workload string
}

// consumerOverlay changes only the image, and what the pod asks of a small node.
const consumerOverlay = `resources: [upstream/%s]
patches:
- target: {kind: %s}
  patch: |
    - {op: add, path: /spec/template/spec/containers/0/image, value: %q}
    - {op: add, path: /spec/template/spec/containers/0/imagePullPolicy, value: Never}
    - {op: remove, path: /spec/template/spec/containers/0/command}
    - {op: remove, path: /spec/template/spec/containers/0/resources}
`

func (c consumer) build(t *testing.T, platform task.Platform) string {
	t.Helper()
	path := task.Out("consumers", c.name)
	noError(t, task.BuildPinned(t.Context(), task.Root("hack/consumers"), platform, c.module+c.pkg, path))
	return path
}

// install applies the tool's own manifests with more patches, and removes them when the test ends.
func (c consumer) install(t *testing.T, patches string) {
	t.Helper()
	name := "podstartup.test/" + c.name + ":1"
	img, err := image.Unprivileged(c.build(t, task.Node()))
	noError(t, err)
	noError(t, testCluster.LoadImage(t.Context(), name, img))
	module, err := task.FindModule(t.Context(), task.Root("hack/consumers"), c.module)
	noError(t, err)
	dir := t.TempDir()
	noError(t, errors.Join(
		os.CopyFS(filepath.Join(dir, "upstream"), os.DirFS(filepath.Join(module.Dir, c.tree))),
		os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(fmt.Sprintf(consumerOverlay, c.kustomization, c.workload, name)+patches), 0o600)))
	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, "delete", "--ignore-not-found", "--wait=false", "--kustomize", dir)
		noError(t, err)
	})
	_, err = testCluster.Kubectl(t.Context(), "apply", "--server-side", "--kustomize", dir)
	noError(t, err)
}

func (s scene) applyRecipe(t *testing.T, name string) {
	t.Helper()
	s.applyFile(t, task.Root("config/recipes", name))
}

// applyFile tries until the tool's webhook answers.
func (s scene) applyFile(t *testing.T, name string) {
	t.Helper()
	args := []string{"--namespace", s.namespace, "--filename", name}
	cluster.Eventually(t, name+" to be applied", func(ctx context.Context) error {
		_, err := testCluster.Kubectl(ctx, append([]string{"apply"}, args...)...)
		return err
	})
	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, append([]string{"delete", "--timeout=2m"}, args...)...)
		noError(t, err)
	})
}
