//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func TestWhyReadsSavedOutput(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	for name, format := range map[string]string{"secret-volume-missing": "yaml", "quota-exceeded": "json"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := runExample(t, podExample(t, name), cluster.Stock)
			cluster.Eventually(t, "the saved output to give the cause", func(ctx context.Context) error {
				saved, err := testCluster.Kubectl(ctx, "get", "all,events", "-n", run.Namespace, "-o", format, "--show-managed-fields")
				if err != nil {
					return err
				}
				result := runWhy(ctx, saved, "-f", "-", "-o", "json", "--kubeconfig", filepath.Join(t.TempDir(), "absent"))
				report, err := result.report()
				if err == nil && (len(report.Items) != 1 || report.Items[0].Blocker == nil || report.Items[0].Blocker.Reason != run.Example.Expect.Why) {
					err = fmt.Errorf("got %s", result.stdout)
				}
				return err
			})
		})
	}
}

func TestWhyReadsAClusterDump(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Stock)
	s.create(t, "app", examples.WithSecretVolume("tls"))
	s.create(t, "talker", withMain(func(c *v1.Container) { c.Command = []string{"sh", "-c", `printf -- '---\n{"kind": '; sleep 3600`} }))
	s.wait(t, "talker", examples.IsReady)
	s.waitEvent(t, "FailedMount")
	for _, format := range []string{"json", "yaml"} {
		dump, dir := []string{"cluster-info", "dump", "--namespaces", s.namespace, "--output", format}, t.TempDir()
		stream := s.kubectl(t, dump...)
		s.kubectl(t, append(dump, "--output-directory", dir)...)
		for _, source := range []string{"-", dir} {
			if got := runWhy(t.Context(), stream, "-f", source); got.code != why.ExitAct || got.stderr != "" ||
				!strings.Contains(got.stdout, `needs Secret "tls"`) || !strings.Contains(got.stdout, "1 of 2 workloads fine") {
				t.Errorf("%s from %s: got %+v", format, source, got)
			}
		}
	}
}

// A virtual kubelet runs images whose names no real one takes.
func TestWhyKnowsNoRulesForAVirtualNode(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	const saved = `{apiVersion: v1, kind: Pod, metadata: {name: queued, namespace: hpc},
  spec: {nodeName: slurm, containers: [{name: main, image: "docker://registry.test/team/app"}]},
  status: {phase: Pending, startTime: "2026-01-01T00:00:00Z", containerStatuses: [{name: main, state: {waiting: {reason: Waiting}}}]}}`
	if got := runWhy(t.Context(), "---\n"+saved, "-f", "-"); got.code != why.ExitWait {
		t.Errorf("got %+v", got)
	}
}
