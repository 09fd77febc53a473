//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
)

// shopChart returns a copy of the chart in testdata, with one text replaced.
func shopChart(t *testing.T, from, to string) string {
	t.Helper()
	dir := t.TempDir()
	noError(t, os.CopyFS(dir, os.DirFS("testdata/shop")))
	for _, name := range []string{"web.yaml", "db.yaml"} {
		file := filepath.Join(dir, "templates", name)
		text, err := os.ReadFile(file)
		noError(t, err)
		noError(t, os.WriteFile(file, []byte(strings.Replace(string(text), from, to, 1)), 0o600))
	}
	return dir
}

// applyUntilTheEnd applies a file or a folder, and deletes its objects when the test ends.
func (s scene) applyUntilTheEnd(t *testing.T, path string) {
	t.Helper()
	s.kubectl(t, "apply", "--filename", path)
	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, "delete", "--namespace", s.namespace, "--filename", path, "--wait=false")
		noError(t, err)
	})
}

// shopFaults break one object each. says is what the gate must then print.
var shopFaults = map[string]struct {
	from, to string
	says     []string
}{
	"Deployment":  {"secretRef: {name: login}", "secretRef: {name: logon}", []string{`deployment/web: Act: SecretNotFound`, `service/web: Act: SecretNotFound`, "Fix:"}},
	"StatefulSet": {`[sleep, "7200"]`, `[sh, -c, "echo no data directory; exit 3"]`, []string{"statefulset/db: Act: ProcessExited", "| no data directory"}},
	"Job":         {`"true"]}]`, `"echo no table >/dev/termination-log; exit 1"]}]`, []string{"job/migrate: Act: ProcessExited", "| no table"}},
	"Service":     {"{selector: {app: web}, ports", "{selector: {app: wbe}, ports", []string{`service/web: Act: ResourceFailed`, `they have the values "db", "web"`}},
	"claim":       {"{accessModes:", "{storageClassName: fast, accessModes:", []string{`persistentvolumeclaim/uploads: Act: StorageClassNotFound`}},
}

func TestWhyGatesOnWhatWasApplied(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	apply := func(t *testing.T, from, to string) (scene, string) {
		s, manifests := newScene(t, cluster.Patched), filepath.Join(shopChart(t, from, to), "templates")
		s.applyUntilTheEnd(t, manifests)
		return s, manifests
	}
	t.Run("healthy", func(t *testing.T) {
		t.Parallel()
		s, manifests := apply(t, "", "")
		s.gate(t, "-f", manifests, "--for=complete")(why.ExitFine, "8 of 8 objects fine", "cronjob/backup: Fine: it is suspended", "of 10m] deployment/web: Wait")
		if s.job(t, "migrate").Status.CompletionTime == nil {
			t.Error("it returned before the Job had completed")
		}
		// With this name, kubectl delete does not take it for a manifest.
		noError(t, os.WriteFile(filepath.Join(manifests, "Kustomization"), []byte("resources: [web.yaml]\n"), 0o600))
		if got := awaitWhyText(t, why.ExitFine, []string{"5 of 5 objects fine", "/services"}, "-k", manifests, "-n", s.namespace, "-v=6"); strings.Contains(got.stderr, "/secrets") {
			t.Errorf("a Secret was asked for: %s", got.stderr)
		}
		awaitWhyText(t, why.ExitError, []string{`configmap/settings not found in namespace "default": apply the manifests first`}, "-k", manifests, "-n", "default")
		s.kubectl(t, "create", "role", "reader", "--verb=list", "--resource=pods,events,services,pvc,deployments,replicasets")
		s.kubectl(t, "create", "rolebinding", "reader", "--role=reader", "--user=reader")
		awaitWhyText(t, why.ExitFine, []string{"configmap/settings: Fine: it could not be read"}, "-k", manifests, "-n", s.namespace, "--as=reader")
		awaitWhyText(t, why.ExitFine, []string{"node/" + s.node().Name + ": Fine"}, "node", s.node().Name)
	})
	for name, fault := range shopFaults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, manifests := apply(t, fault.from, fault.to)
			// The gate returns at the first cause, which a slow start could put before the rest of what it must say.
			awaitWhyText(t, why.ExitAct, fault.says, "-f", manifests, "-n", s.namespace, "--logs")
			s.gate(t, "-f", manifests, "--for=complete", "--grace=2s")(why.ExitAct, fault.says[0], "Fix:")
		})
	}
}

// Other tests leave broken work behind, so only the cluster's own namespaces are judged.
func TestWhyFindsTheClustersOwnWorkloadsFine(t *testing.T) {
	buildWhy(t)
	cluster.Eventually(t, "the cluster's own workloads to be Fine", func(ctx context.Context) error {
		report, err := runWhy(ctx, "", "--all-namespaces", "-o", "json").report()
		if err != nil {
			return err
		}
		own := 0
		for _, d := range report.Items {
			if d.Object.Namespace != "kube-system" && d.Object.Namespace != "local-path-storage" {
				continue
			}
			if own++; d.Verdict != diagnose.Fine {
				return fmt.Errorf("%s: %+v", d.Object, d.Blocker)
			}
		}
		if own == 0 {
			return fmt.Errorf("none is among the %d workloads", len(report.Items))
		}
		return nil
	})
}
