//go:build dist

package dist

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
)

const pods = `
apiVersion: v1
kind: Pod
metadata: {name: healthy}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: broken}
spec:
  containers: [{name: main, image: BUSYBOX}]
`

func TestNodeImageWorksWithPlainKind(t *testing.T) {
	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	engine, err := host.FindEngine(ctx)
	must(t, err)
	_, err = image.Node(ctx, engine)
	must(t, err)
	kind, kubectl, home := task.Out("tools", "kind"), kubectl(t), t.TempDir()
	must(t, task.Build(ctx, task.Root(), task.Host(), "sigs.k8s.io/kind", kind, ""))
	t.Setenv("KUBECONFIG", filepath.Join(home, "kubeconfig"))
	t.Setenv("KUBECACHEDIR", home)
	t.Setenv("KIND_EXPERIMENTAL_PROVIDER", engine.Name)

	t.Cleanup(func() { must(t, cluster.Delete(context.Background(), cluster.PlainName)) })
	must(t, task.Retry(ctx, 3, func() error {
		ctx, cancel := context.WithTimeout(ctx, 8*time.Minute)
		defer cancel()
		if err := cluster.Delete(ctx, cluster.PlainName); err != nil {
			return err
		}
		if err := engine.CreateNetwork(ctx, cluster.PlainName); err != nil {
			return err
		}
		return task.Quiet(task.Command(ctx, task.Root(), kind, "create", "cluster", "--config", "hack/kind.yaml", "--name", cluster.PlainName))
	}))

	must(t, cluster.Poll(ctx, "the pods to be accepted", func(ctx context.Context) error {
		apply := task.Command(ctx, "", kubectl, "apply", "--filename=-")
		apply.Stdin = strings.NewReader(pods)
		return task.Quiet(apply)
	}))
	for pod, condition := range map[string]string{"healthy": "Ready", "broken": "FailedToStartup"} {
		must(t, cluster.Poll(ctx, fmt.Sprintf("pod %s to be %s", pod, condition), func(ctx context.Context) error {
			return task.Quiet(task.Command(ctx, "", kubectl, "wait", "pod/"+pod, "--for=condition="+condition))
		}))
	}
}
