//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	serviceRange = "10.96.0.0/16"
	// No Service and no node has these.
	unusedService, unusedPod = "10.96.255.254", "10.244.200.1"
)

// requireFence reads from every node's rules and routes that both ranges stay in. It sends nothing.
func requireFence(t *testing.T) {
	t.Helper()
	for _, node := range testCluster.Nodes {
		for _, rule := range []string{
			"filter -C OUTPUT -j PODSTARTUP",
			"filter -C FORWARD -j PODSTARTUP",
			"filter -C PODSTARTUP -d " + serviceRange + " -j REJECT",
			"mangle -C POSTROUTING -j PODSTARTUP",
			"mangle -C PODSTARTUP -d " + serviceRange + " -j DROP",
		} {
			_, err := node.Exec(t.Context(), strings.Fields("iptables -w -t "+rule)...)
			noError(t, err)
		}
		routes, err := node.Exec(t.Context(), "ip", "route", "show", "match", unusedPod)
		noError(t, err)
		if !strings.Contains(routes, "unreachable 10.244.0.0/16") {
			t.Fatalf("%s has these routes to a pod that does not exist:\n%s", node.Name, routes)
		}
	}
}

// counted returns the packets that the table's first rule with this text has matched.
func counted(t *testing.T, node *cluster.Node, table, text string) int {
	t.Helper()
	rules, err := node.Exec(t.Context(), "iptables-save", "--counters", "--table", table)
	noError(t, err)
	match := regexp.MustCompile(`(?m)^\[(\d+):\d+\] .*` + regexp.QuoteMeta(text)).FindStringSubmatch(rules)
	if match == nil {
		t.Fatalf("%s has no rule with %q:\n%s", node.Name, text, rules)
	}
	packets, err := strconv.Atoi(match[1])
	noError(t, err)
	return packets
}

func (s scene) execIn(ctx context.Context, pod string, argv ...string) (string, error) {
	return testCluster.Kubectl(ctx, slices.Concat([]string{"exec", "--namespace", s.namespace, pod, "--", "timeout", "20"}, argv)...)
}

func wantFailure(t *testing.T, text string) func(string, error) {
	return func(out string, err error) {
		t.Helper()
		if err == nil || !strings.Contains(out+err.Error(), text) {
			t.Errorf("got %q and the error %v, want %q", out, err, text)
		}
	}
}

// An address for which kube-proxy has no rule takes the path that every address takes while it is down.
func TestTheClustersRangesStayIn(t *testing.T) {
	t.Parallel()
	requireFence(t)
	s := newScene(t, cluster.Patched)
	s.create(t, "pod")
	s.wait(t, "pod", examples.IsReady)
	const refusal = "-A PODSTARTUP -d " + serviceRange
	for from, connect := range map[string]func(address string) (string, error){
		"a pod": func(address string) (string, error) { return s.execIn(t.Context(), "pod", "nc", address, "80") },
		"the node": func(address string) (string, error) {
			return s.node().Exec(t.Context(), "timeout", "20", "bash", "-c", `: >"/dev/tcp/$1/80"`, "-", address)
		},
	} {
		before := counted(t, s.node(), "filter", refusal)
		wantFailure(t, "Connection refused")(connect(unusedService))
		if counted(t, s.node(), "filter", refusal) == before {
			t.Errorf("the rule did not count the packet from %s", from)
		}
		wantFailure(t, "No route to host")(connect(unusedPod))
	}
}

// expose gives the pod a Service of its own name.
func (s scene) expose(t *testing.T, name string, port, targetPort int32) examples.PodOption {
	t.Helper()
	labels := map[string]string{"app": name}
	_, err := testCluster.Client.CoreV1().Services(s.namespace).Create(t.Context(), &v1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       v1.ServiceSpec{Selector: labels, Ports: []v1.ServicePort{{Port: port, TargetPort: intstr.FromInt32(targetPort)}}},
	}, metav1.CreateOptions{})
	noError(t, err)
	return func(pod *v1.Pod) { pod.Labels = labels }
}

func TestAPodReachesAServiceByName(t *testing.T) {
	t.Parallel()
	requireFence(t)
	s := newScene(t, cluster.Patched)
	s.create(t, "web", s.expose(t, "web", 80, 8080), withMain(func(c *v1.Container) {
		c.Command = []string{"sh", "-c", "hostname >/tmp/index.html && exec httpd -f -p 8080 -h /tmp"}
	}))
	for _, role := range []cluster.Role{cluster.Patched, cluster.Stock} {
		s.on(role).create(t, string(role))
		cluster.Eventually(t, "the page on the "+string(role)+" node", func(ctx context.Context) error {
			page, err := s.execIn(ctx, string(role), "wget", "-qO-", "http://web")
			if err == nil && page != "web\n" {
				return fmt.Errorf("got %q", page)
			}
			return err
		})
	}
}
