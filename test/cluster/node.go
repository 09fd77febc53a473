package cluster

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/series"
)

// Role says what a node is for.
type Role string

// RoleLabel is the node label that holds a node's [Role].
const RoleLabel = "podstartup.test/role"

const (
	// Stock runs the unpatched kubelet.
	Stock Role = "stock"
	// Patched runs the patched kubelet with [AllGates].
	Patched Role = "patched"
	// Scratch starts like Patched. Tests may restart or swap its kubelet and containerd, one test at a time.
	Scratch Role = "scratch"
	// Ask runs a kubelet that is built from the ask's patches alone.
	Ask Role = "ask"
)

// Selector returns the nodeSelector that puts a pod on the node with this role.
func (r Role) Selector() map[string]string { return map[string]string{RoleLabel: string(r)} }

// ControlPlaneTaint is on the first node of a test cluster that has several, which is the [Stock] one.
const ControlPlaneTaint = "node-role.kubernetes.io/control-plane"

// Tolerations returns what a pod needs besides [Role.Selector].
func (r Role) Tolerations() []v1.Toleration {
	if r != Stock {
		return nil
	}
	return []v1.Toleration{{Key: ControlPlaneTaint, Operator: v1.TolerationOpExists}}
}

// Kubelet is a kubelet program. Every node has the stock and the patched one.
type Kubelet string

// The kubelets, by their paths on a node.
const (
	StockKubelet   Kubelet = "/usr/bin/kubelet"
	PatchedKubelet Kubelet = image.KubeletPath
	AskKubelet     Kubelet = image.KubeletPath + "-ask"
)

// Gate is a feature gate of the patched kubelet.
type Gate string

// The patched kubelet's gates.
const (
	GateCondition    Gate = "PodFailedToStartupCondition"
	GateRetry        Gate = "PodStartupRetry"
	GatePrecheck     Gate = "PodStartupPrecheck"
	GateVolumeReason Gate = "VolumeConfigErrorReason"
	GatePulls        Gate = "PodImagePullFailing"
	GateDeadline     Gate = "PodStartupDeadline"
)

// Off returns the setting that turns the gate off, for one that is on unless set.
func (g Gate) Off() Gate { return g + "=false" }

// AllGates returns the gates that a patched node starts with.
func AllGates() []Gate {
	return []Gate{GateCondition, GateRetry, GatePrecheck, GateVolumeReason, GatePulls, GateDeadline}
}

// Node is a node of the cluster.
type Node struct {
	// Name is the name of both the Node object and its container.
	Name string
	Role Role

	cluster *Cluster
}

// Exec runs a program on the node, with no shell, and returns its standard
// output. An error holds its standard error.
func (n *Node) Exec(ctx context.Context, argv ...string) (string, error) {
	return n.cluster.engine.Exec(ctx, n.Name, nil, argv...)
}

// WriteFile replaces a file on the node in one step, creating its folders.
func (n *Node) WriteFile(ctx context.Context, path string, data []byte) error {
	return n.install(ctx, path, "0644", bytes.NewReader(data))
}

// Install copies a program of this machine to the node.
func (n *Node) Install(ctx context.Context, program, path string) error {
	file, err := os.Open(program)
	if err != nil {
		return err
	}
	defer file.Close()
	return n.install(ctx, path, "0755", file)
}

func (n *Node) install(ctx context.Context, path, mode string, content io.Reader) error {
	const script = `mkdir -p "$(dirname "$1")"; new=$(mktemp "$(dirname "$1")/.new.XXXXXX"); cat >"$new"; chmod "$2" "$new"; mv -fT "$new" "$1"`
	_, err := n.cluster.engine.Exec(ctx, n.Name, content, "sh", "-euc", script, "sh", path, mode)
	return err
}

// StopKubelet stops the kubelet. Containers keep running.
func (n *Node) StopKubelet(ctx context.Context) error {
	_, err := n.Exec(ctx, "systemctl", "stop", "kubelet")
	return err
}

// StartKubelet starts the kubelet and waits until it is healthy. It does not
// need the API server; see [Node.WaitReady].
func (n *Node) StartKubelet(ctx context.Context) error {
	if _, err := n.Exec(ctx, "systemctl", "start", "kubelet"); err != nil {
		return err
	}
	return n.waitKubelet(ctx)
}

// RestartKubelet is [Node.StopKubelet] and then [Node.StartKubelet].
func (n *Node) RestartKubelet(ctx context.Context) error {
	if err := n.StopKubelet(ctx); err != nil {
		return err
	}
	return n.StartKubelet(ctx)
}

// SetKubelet (re)starts the node's kubelet as that program, with exactly these
// gates on, and waits until the node is ready.
func (n *Node) SetKubelet(ctx context.Context, kubelet Kubelet, gates ...Gate) error {
	if kubelet == StockKubelet && len(gates) > 0 {
		return fmt.Errorf("the stock kubelet has no gate %s", gates[0])
	}
	if err := n.WriteFile(ctx, "/etc/default/podstartup", []byte(kubeletSetting(kubelet, gates))); err != nil {
		return err
	}
	if err := n.RestartKubelet(ctx); err != nil {
		return err
	}
	err := n.waitNode(ctx, "report its new kubelet", func(node *v1.Node) error {
		version := node.Status.NodeInfo.KubeletVersion
		if strings.Contains(version, kubetree.VersionSuffix) != (kubelet != StockKubelet) || strings.HasSuffix(version, series.AskLabel) != (kubelet == AskKubelet) {
			return fmt.Errorf("it reports %s", version)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return n.WaitReady(ctx)
}

// kubeletSetting is the environment file that the node image's kubelet unit reads.
func kubeletSetting(kubelet Kubelet, gates []Gate) string {
	command := string(kubelet)
	for _, gate := range gates {
		name, value, _ := strings.Cut(string(gate), "=")
		command += " --feature-gates=" + name + "=" + cmp.Or(value, "true")
	}
	return "PODSTARTUP_KUBELET=" + command + "\n"
}

// ReloadKubelet builds the patched kubelet, installs it on every node, and restarts it where it runs.
func (c *Cluster) ReloadKubelet(ctx context.Context) error {
	path, err := image.NodeKubelet(ctx)
	if err != nil {
		return err
	}
	return c.eachNode(func(n *Node) error {
		if n.Role == Ask {
			_, ask, err := series.BuildAsk(ctx)
			if err != nil {
				return err
			}
			return n.RunAsk(ctx, ask)
		}
		if err := n.Install(ctx, path, string(PatchedKubelet)); err != nil || n.Role == Stock {
			return err
		}
		return n.SetKubelet(ctx, PatchedKubelet, AllGates()...)
	})
}

// RunAsk installs a kubelet that is built from the ask, and starts it with its gate on.
func (n *Node) RunAsk(ctx context.Context, program string) error {
	if err := n.Install(ctx, program, string(AskKubelet)); err != nil {
		return err
	}
	return n.SetKubelet(ctx, AskKubelet, GateCondition)
}

// RestartContainerd restarts containerd and waits until it answers. Containers keep running.
func (n *Node) RestartContainerd(ctx context.Context) error {
	if _, err := n.Exec(ctx, "systemctl", "restart", "containerd"); err != nil {
		return err
	}
	return n.waitCommand(ctx, "containerd", "crictl", "version")
}

// WaitReady waits until the kubelet is healthy and the Node is Ready, with no taint but the control plane's.
func (n *Node) WaitReady(ctx context.Context) error {
	if err := n.waitKubelet(ctx); err != nil {
		return err
	}
	return n.waitNode(ctx, "be ready", func(node *v1.Node) error {
		for _, taint := range node.Spec.Taints {
			if taint.Key != ControlPlaneTaint {
				return fmt.Errorf("it has the taint %s", taint.Key)
			}
		}
		for _, condition := range node.Status.Conditions {
			if condition.Type == v1.NodeReady && condition.Status == v1.ConditionTrue {
				return nil
			}
		}
		return fmt.Errorf("its conditions are %v", node.Status.Conditions)
	})
}

func (n *Node) waitKubelet(ctx context.Context) error {
	return n.waitCommand(ctx, "the kubelet", "curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:10248/healthz")
}

func (n *Node) waitCommand(ctx context.Context, what string, argv ...string) error {
	return Poll(ctx, what+" on "+n.Name, func(ctx context.Context) error {
		_, err := n.Exec(ctx, argv...)
		return err
	})
}

func (n *Node) waitNode(ctx context.Context, what string, check func(*v1.Node) error) error {
	return Poll(ctx, "node "+n.Name+" to "+what, func(ctx context.Context) error {
		node, err := n.cluster.Client.CoreV1().Nodes().Get(ctx, n.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		return check(node)
	})
}
