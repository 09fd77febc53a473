//go:build fleet

package fleet

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
)

// envtest complains at length if its log has nowhere to go.
func TestMain(m *testing.M) {
	log.SetLogger(klog.Background())
	m.Run()
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fleet is a control plane that lasts for one test.
type fleet struct {
	*cluster.Cluster
	t *testing.T
}

// pins is the module that has the versions of KWOK and Karpenter.
func pins() string { return task.Root("hack/fleet") }

func program(name string) string { return task.Out("fleet", name) }

func moduleDir(t *testing.T, module string) string {
	t.Helper()
	found, err := task.FindModule(t.Context(), pins(), module)
	noError(t, err)
	return found.Dir
}

func buildPrograms(t *testing.T, c *cluster.Cluster) {
	t.Helper()
	ctx := t.Context()
	tree, err := kubetree.Open(ctx)
	noError(t, err)
	noError(t, tree.Download(ctx))
	for _, name := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"} {
		noError(t, task.Step("Building the stock "+name, func() error { return tree.BuildStock(ctx, name, task.Host(), program(name)) }))
	}
	noError(t, tree.BuildStock(ctx, "kubectl", task.Host(), c.Bin("kubectl")))
	noError(t, task.BuildPinned(ctx, task.Root("hack/runtime"), task.Host(), image.EtcdPackage, program("etcd")))
	noError(t, task.BuildPinned(ctx, pins(), task.Host(), "sigs.k8s.io/kwok/cmd/kwok", program("kwok")))
	for _, name := range []string{"kubectl-why", "podstartup-controller"} {
		_, err := c.Build(ctx, name)
		noError(t, err)
	}
}

// start runs the control plane with those of the controller manager's controllers, and KWOK. A pod runs until the test ends it.
func start(t *testing.T, controllers ...string) *fleet {
	t.Helper()
	f := &fleet{Cluster: &cluster.Cluster{Root: task.Root(), Kubeconfig: filepath.Join(t.TempDir(), "kubeconfig")}, t: t}
	buildPrograms(t, f.Cluster)
	env := &envtest.Environment{UseExistingCluster: new(false), ControlPlaneStartTimeout: time.Minute, ControlPlaneStopTimeout: time.Minute}
	env.ControlPlane.KubectlPath, env.ControlPlane.Etcd = f.Bin("kubectl"), &envtest.Etcd{Path: program("etcd")}
	server := env.ControlPlane.GetAPIServer()
	server.Path = program("kube-apiserver")
	// Nothing here would take the taint of a new node off again.
	server.Configure().Set("disable-admission-plugins", "TaintNodesByCondition").Set("advertise-address", "127.0.0.1").
		Set("endpoint-reconciler-type", "none").Set("shutdown-send-retry-after", "true")
	config, err := env.Start()
	t.Cleanup(func() { noError(t, env.Stop()) })
	noError(t, err)
	noError(t, os.WriteFile(f.Kubeconfig, env.KubeConfig, 0o600))
	f.Config = rest.CopyConfig(config)
	f.Config.QPS, f.Config.ContentType = -1, runtime.ContentTypeProtobuf
	f.Client, err = kubernetes.NewForConfig(f.Config)
	noError(t, err)

	common := []string{"--kubeconfig=" + f.Kubeconfig, "--leader-elect=false", "--secure-port=0", "--kube-api-qps=500", "--kube-api-burst=500"}
	f.run("kube-scheduler", f.command(program("kube-scheduler"), common...))
	controllers = append(controllers, "job", "serviceaccount")
	f.run("kube-controller-manager", f.command(program("kube-controller-manager"), append(common, "--controllers="+strings.Join(controllers, ","))...))
	kwok, stages := []string{"--kubeconfig=" + f.Kubeconfig, "--manage-all-nodes"}, filepath.Join(moduleDir(t, "sigs.k8s.io/kwok"), "kustomize/stage")
	for _, stage := range []string{"node/fast/node-initialize", "pod/fast/pod-ready", "pod/fast/pod-delete"} {
		kwok = append(kwok, "--config="+filepath.Join(stages, stage+".yaml"))
	}
	f.run("kwok", f.command(program("kwok"), kwok...))
	return f
}

func (f *fleet) command(path string, args ...string) *exec.Cmd {
	cmd := exec.Command(path, args...)
	cmd.Env = append(os.Environ(), "KUBECONFIG="+f.Kubeconfig, "KWOK_WORKDIR="+f.t.TempDir())
	return cmd
}

// run starts a program, with its log in _output/logs. It must run until the test ends, or calls stop.
func (f *fleet) run(name string, cmd *exec.Cmd) (stop func()) {
	f.t.Helper()
	noError(f.t, os.MkdirAll(task.Out("logs", "fleet"), 0o755))
	output, err := os.Create(task.Out("logs", "fleet", name+".log"))
	noError(f.t, err)
	cmd.Stdout, cmd.Stderr = output, output
	noError(f.t, cmd.Start())
	ctx, cancel := context.WithCancel(context.Background())
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		if err := errors.Join(cmd.Wait(), output.Close()); ctx.Err() == nil {
			f.t.Errorf("%s has exited by itself (%v): see %s", name, err, output.Name())
		}
	}()
	stop = func() {
		cancel()
		_ = cmd.Process.Kill() // It may be gone.
		<-exited
	}
	f.t.Cleanup(stop)
	return stop
}

// apply takes a manifest's text.
func (f *fleet) apply(t *testing.T, manifest string) {
	t.Helper()
	cluster.Eventually(t, "the manifest to be applied", func(ctx context.Context) error {
		cmd := f.Command(ctx, "kubectl", "apply", "--server-side", "--filename", "-")
		cmd.Stdin = strings.NewReader(manifest)
		return task.Quiet(cmd)
	})
}

// await is for what takes minutes on a busy machine. The check returns what is still lacking.
func await(t *testing.T, period time.Duration, check func() error) {
	t.Helper()
	var lacking error
	err := wait.PollUntilContextTimeout(t.Context(), period, 20*time.Minute, true, func(context.Context) (bool, error) {
		lacking = check()
		return lacking == nil, nil
	})
	if err != nil {
		t.Fatal(fmt.Errorf("%w: %w", err, lacking))
	}
}
