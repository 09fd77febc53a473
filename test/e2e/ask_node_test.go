//go:build e2e && ask

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
)

// TestUpstreamsNodeSuite runs the ask's specs in upstream's e2e_node.test, which starts an etcd, an API server and
// the ask's kubelet of its own. A worker of the cluster is only its machine, and is of no use afterwards.
func TestUpstreamsNodeSuite(t *testing.T) {
	const pkg, dir, config = "k8s.io/kubernetes/test/e2e_node", "/opt/node-e2e", "/var/lib/kubelet/config.yaml"
	ctx, program := t.Context(), task.Out("bin", "e2e_node.test")
	s, kubelet, err := series.BuildAsk(ctx)
	noError(t, err)
	noError(t, s.DownloadTests(ctx, pkg))
	build, err := s.Go(ctx, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", program, pkg)
	noError(t, err)
	noError(t, task.Step("Building upstream's node e2e suite", func() error { return task.Quiet(task.Hurried(build)) }))

	node := scene{role: cluster.Ask}
	noError(t, node.node().StopKubelet(ctx))
	node.exec(t, "crictl", "rmp", "--all", "--force")
	noError(t, node.node().Install(ctx, program, dir+"/e2e_node.test"))
	noError(t, node.node().Install(ctx, kubelet, dir+"/kubelet"))
	// The suite runs as root here, and the node has no sudo.
	noError(t, node.node().WriteFile(ctx, "/usr/local/bin/sudo", []byte("#!/bin/sh\nexec \"$@\"\n")))
	node.exec(t, "chmod", "+x", "/usr/local/bin/sudo")
	// A kubelet that rotates certificates would use the cluster's, in place of the suite's token.
	node.exec(t, "sed", "--in-place", "/^rotateCertificates:/d", config)
	// Offline, our busybox stands in for the suite's.
	images, err := node.node().Exec(ctx, dir+"/e2e_node.test", "--list-images")
	noError(t, err)
	for _, name := range regexp.MustCompile(`\S+/busybox:\S+`).FindAllString(images, -1) {
		noError(t, node.node().TagImage(ctx, cluster.BusyboxImage, name))
	}

	output, err := node.node().Exec(ctx, "env", "--chdir="+dir, "./e2e_node.test", "--node-name="+node.node().Name, "--report-dir="+dir,
		"--kubelet-config-file="+config, "--container-runtime-endpoint=unix:///run/containerd/containerd.sock",
		"--prepull-images=false", "--ginkgo.focus=FailedToStartup", "--ginkgo.fail-on-empty", "--ginkgo.no-color", "--ginkgo.v")
	noError(t, task.WriteFile(task.Out("logs", "e2e_node.log"), []byte(output), 0o644))
	if err != nil {
		t.Fatalf("%v\nThe suite's output is in %s", err, task.Out("logs", "e2e_node.log"))
	}
	if _, summary, _ := strings.Cut(output, "\nRan "); !strings.Contains(summary, "SUCCESS!") {
		t.Fatalf("the suite did not report success: %s", output)
	} else {
		t.Log("Ran " + summary)
	}
}
