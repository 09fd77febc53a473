//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/util/cert"

	"github.com/podstartup/podstartup/internal/dev/image"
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

func TestTheAPIServerReachesAWebhook(t *testing.T) {
	const name = "podstartup.test/webhook:1"
	img, err := image.BuildProgram(t.Context(), "./test/webhook")
	noError(t, err)
	noError(t, testCluster.LoadImage(t.Context(), name, img))
	t.Parallel()
	requireFence(t)
	s := newScene(t, cluster.Patched)
	chain, key, err := cert.GenerateSelfSignedCertKey("hook."+s.namespace+".svc", nil, nil)
	noError(t, err)
	s.create(t, "hook", s.expose(t, "hook", 443, 8443), withMain(func(c *v1.Container) {
		c.Image, c.Command, c.Env = name, nil, []v1.EnvVar{{Name: "TLS_CERT", Value: string(chain)}, {Name: "TLS_KEY", Value: string(key)}}
	}))
	hooks := testCluster.Client.AdmissionregistrationV1().ValidatingWebhookConfigurations()
	_, err = hooks.Create(t.Context(), &admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: s.namespace}, Webhooks: []admissionv1.ValidatingWebhook{{
		Name: "hook.podstartup.test", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(admissionv1.SideEffectClassNone),
		ClientConfig:      admissionv1.WebhookClientConfig{CABundle: chain, Service: &admissionv1.ServiceReference{Namespace: s.namespace, Name: "hook"}},
		NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{v1.LabelMetadataName: s.namespace}},
		Rules: []admissionv1.RuleWithOperations{{
			Operations: []admissionv1.OperationType{admissionv1.Create},
			Rule:       admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"secrets"}},
		}},
	}}}, metav1.CreateOptions{})
	noError(t, err)
	t.Cleanup(func() { noError(t, hooks.Delete(suite, s.namespace, metav1.DeleteOptions{})) })

	cluster.Eventually(t, "the webhook's own answer", func(ctx context.Context) error {
		_, err := testCluster.Client.CoreV1().Secrets(s.namespace).Create(ctx, newSecret("probe", nil), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil || !strings.Contains(err.Error(), "the webhook has seen probe") {
			return errors.Join(errors.New("it has not refused the Secret"), err)
		}
		return nil
	})
}
