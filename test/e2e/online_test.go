//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const outsideHost = "registry.example.com"

var buildResolverOnce = sync.OnceValues(func() (string, error) {
	out := task.Out("node", "resolver")
	return out, task.Build(suite, task.Root(), task.Node(), "./test/resolver", out, "")
})

// testOnline puts the node online in a world that is only the patched node, with a resolver and a registry.
func testOnline(t *testing.T, s scene, node *cluster.Node) {
	requireFence(t)
	world := s.on(cluster.Patched)
	address := world.serveAsTheWorld(t, node)
	s.confine(t, address)
	dns := s.startCoreDNS(t)
	lookUp := func(ctx context.Context) (string, error) {
		return s.execIn(ctx, "client", "nslookup", "-type=a", outsideHost+".", dns)
	}
	s.create(t, "client")
	s.create(t, "offline", examples.WithImage(outsideHost+"/public/other:1"))
	s.wait(t, "client", examples.IsReady)
	s.wait(t, "offline", examples.IsWaiting("ErrImagePull", "ImagePullBackOff"))
	s.remove(t, "offline")
	if out, err := lookUp(t.Context()); err == nil {
		t.Errorf("an offline node resolves %s: %s", outsideHost, out)
	}
	if counted(t, node, "filter", "--ctorigdstport 53") == 0 {
		t.Error("the node has refused no query")
	}
	if asked, err := world.node().Exec(t.Context(), "cat", "/run/"+s.namespace+".names"); err != nil || asked != "" {
		t.Fatalf("an offline node has asked for %q (%v)", asked, err)
	}

	noError(t, node.SetOnline(t.Context(), true))
	t.Cleanup(func() { noError(t, node.SetOnline(suite, false)) })
	requireFence(t)
	cluster.Eventually(t, "CoreDNS to resolve an outside name", func(ctx context.Context) error {
		out, err := lookUp(ctx)
		if err == nil && !strings.Contains(out, address) {
			return fmt.Errorf("got %s", out)
		}
		return err
	})
	// The node's own registry would have served this too, so the proof is that its name was asked for.
	const asked = "pulled." + outsideHost
	s.create(t, "outside", withPull(asked+"/public/busybox:1.36", v1.PullAlways))
	s.create(t, "own", withPull(cluster.PublicImage, v1.PullAlways))
	s.wait(t, "outside", examples.IsReady)
	s.wait(t, "own", examples.IsReady)
	if names, err := world.node().Exec(t.Context(), "cat", "/run/"+s.namespace+".names"); !strings.Contains(names, asked) || strings.Contains(names, "registry.test") {
		t.Errorf("the resolver was asked for %q (%v)", names, err)
	}
}

// serveAsTheWorld starts the resolver and a registry that the client trusts, and returns their address.
func (s scene) serveAsTheWorld(t *testing.T, client *cluster.Node) string {
	t.Helper()
	own := "/run/" + s.namespace
	node, err := testCluster.Client.CoreV1().Nodes().Get(t.Context(), s.node().Name, metav1.GetOptions{})
	noError(t, err)
	address := node.Status.Addresses[slices.IndexFunc(node.Status.Addresses, func(a v1.NodeAddress) bool { return a.Type == v1.NodeInternalIP })].Address
	resolver, err := buildResolverOnce()
	noError(t, err)
	chain, key, err := cert.GenerateSelfSignedCertKey("*."+outsideHost, nil, nil)
	noError(t, err)
	noError(t, s.node().Install(t.Context(), resolver, "/opt/podstartup/resolver"))
	noError(t, s.node().WriteFile(t.Context(), own+".pem", slices.Concat(chain, key)))
	for unit, argv := range map[string][]string{
		"resolver": {"--property=StandardOutput=file:" + own + ".names", "/opt/podstartup/resolver", address},
		"registry": {"/opt/podstartup/registry", "-listen", address + ":443", "-tls", own + ".pem", "-archive", "/opt/podstartup/images.tar"},
	} {
		s.exec(t, append([]string{"systemd-run", "--unit", s.namespace + unit}, argv...)...)
		s.execAtEnd(t, "systemctl", "stop", s.namespace+unit)
	}
	noError(t, client.WriteFile(t.Context(), "/etc/ssl/certs/"+s.namespace+".pem", chain))
	noError(t, client.RestartContainerd(t.Context()))
	return address
}

// confine makes that address the node's resolver, and has rules of the test's own keep the node from the engine's gateway and beyond.
func (s scene) confine(t *testing.T, resolver string) {
	t.Helper()
	gateway, err := s.node().Exec(t.Context(), "sh", "-c", "ip -json route show default | jq -j '.[0].gateway'")
	noError(t, err)
	subnet, err := s.node().Exec(t.Context(), "sh", "-c", "ip -json -4 route show dev eth0 scope link | jq -j '.[0].dst'")
	noError(t, err)
	iptables := func(args string) []string { return strings.Fields("iptables -w -t mangle " + args) }
	s.exec(t, iptables("-N CONFINED")...)
	s.execAtEnd(t, iptables("-X CONFINED")...)
	s.execAtEnd(t, iptables("-F CONFINED")...)
	for _, rule := range []string{"-m conntrack --ctorigdst " + gateway + " -j DROP", "-d 10.244.0.0/16 -j RETURN", "-o eth0 ! -d " + subnet + " -j DROP"} {
		s.exec(t, iptables("-A CONFINED "+rule)...)
	}
	s.exec(t, iptables("-I POSTROUTING -j CONFINED")...)
	s.execAtEnd(t, iptables("-D POSTROUTING -j CONFINED")...)

	// The engine has mounted the file, so it is written in place.
	s.exec(t, "sh", "-euc", `cp /etc/resolv.conf /run/resolv.saved; echo "nameserver $1" >/etc/resolv.conf`, "-", resolver)
	s.execAtEnd(t, "cp", "/run/resolv.saved", "/etc/resolv.conf")
}

// startCoreDNS runs a copy of the add-on's pod, which reads the node's resolver at its start, and returns its address.
func (s scene) startCoreDNS(t *testing.T) string {
	t.Helper()
	deployment, err := testCluster.Client.AppsV1().Deployments(metav1.NamespaceSystem).Get(t.Context(), "coredns", metav1.GetOptions{})
	noError(t, err)
	system := scene{metav1.NamespaceSystem, s.role}
	system.create(t, s.namespace, func(pod *v1.Pod) { pod.Spec = deployment.Spec.Template.Spec })
	t.Cleanup(func() { system.remove(t, s.namespace) })
	return system.wait(t, s.namespace, examples.IsReady).Status.PodIP
}
