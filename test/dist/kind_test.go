//go:build dist

package dist

import (
	"context"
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
	_, err = image.Node(ctx, engine, image.Full)
	must(t, err)
	kind, kubectl, home := task.Out("tools", "kind"), kubectl(t), t.TempDir()
	must(t, task.Build(ctx, task.Root(), task.Host(), "sigs.k8s.io/kind", kind, ""))
	t.Setenv("KUBECONFIG", filepath.Join(home, "kubeconfig"))
	t.Setenv("KUBECACHEDIR", home)
	t.Setenv("KIND_EXPERIMENTAL_PROVIDER", engine.Name)

	must(t, cluster.Delete(ctx, cluster.PlainName))
	before := hostSettings()
	t.Cleanup(func() {
		must(t, cluster.Delete(context.Background(), cluster.PlainName))
		after := hostSettings()
		for path, value := range before {
			if now, exists := after[path]; exists && now != value {
				t.Errorf("the cluster has left %s at %q; it was %q", path, now, value)
			}
		}
	})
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
	for _, args := range []string{
		"pod/healthy --for=condition=Ready",
		"pod/broken --for=condition=FailedToStartup",
		// CoreDNS is ready only once kube-proxy has done its work.
		"deployment/coredns --namespace=kube-system --for=condition=Available",
	} {
		must(t, cluster.Poll(ctx, args, func(ctx context.Context) error {
			return task.Quiet(task.Command(ctx, "", kubectl, strings.Fields("wait "+args)...))
		}))
	}
}

// hostSettings reads those of Linux's that kube-proxy, the kubelet or the engine are known to write.
func hostSettings() map[string]string {
	settings := map[string]string{}
	for _, pattern := range []string{
		"/proc/sys/net/netfilter/nf_conntrack_[bmt]*", "/sys/module/nf_conntrack/parameters/hashsize", "/proc/sys/net/bridge/*",
		"/proc/sys/net/ipv4/ip_forward", "/proc/sys/net/ipv[46]/conf/all/*", "/proc/sys/kernel/panic*", "/proc/sys/kernel/keys/*",
		"/proc/sys/vm/overcommit_memory", "/proc/sys/vm/panic_on_oom",
	} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			value, _ := os.ReadFile(path)
			settings[path] = string(value)
		}
	}
	return settings
}
