package main

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

var (
	roles = []cluster.Role{cluster.Stock, cluster.Patched}
	// withAsk is for the benchmarks that measure the ask's kubelet too.
	withAsk = []cluster.Role{cluster.Stock, cluster.Patched, cluster.Ask}
)

// pace separates pods that are timed one by one. The kubelet looks at its
// containers once a second, and this step spreads the pods evenly over that cycle.
const pace = 618 * time.Millisecond

// lab is what the benchmarks share.
type lab struct {
	*examples.Runner
	opts  *options
	store *report.Store
	run   report.Run
	// awaitQuiet returns once no other benchmark runs.
	awaitQuiet func()
}

func newLab(ctx context.Context, c *cluster.Cluster, opts *options, store *report.Store) (*lab, error) {
	runner, err := examples.NewRunner(ctx, c)
	if err != nil {
		return nil, err
	}
	run := report.Run{Date: time.Now().UTC().Format(time.DateOnly), Hardware: hardware()}
	return &lab{Runner: runner, opts: opts, store: store, run: run}, nil
}

// checkNodesAreFree keeps the pods of a kept cluster out of the kubelets' request counts and heaps.
func (l *lab) checkNodesAreFree(ctx context.Context) error {
	for _, role := range withAsk {
		selector := "metadata.namespace!=kube-system,spec.nodeName=" + l.Cluster.Node(role).Name
		pods, err := l.Cluster.Client.CoreV1().Pods("").List(ctx, metav1.ListOptions{FieldSelector: selector})
		if err != nil {
			return err
		}
		if len(pods.Items) > 0 {
			return fmt.Errorf("other pods on the %s node, such as %s/%s, would be measured too: delete them, or write elsewhere with -out",
				role, pods.Items[0].Namespace, pods.Items[0].Name)
		}
	}
	return nil
}

func hardware() string {
	parts := []string{fmt.Sprintf("%d cores", runtime.NumCPU())}
	if model, err := procField("/proc/cpuinfo", "model name"); err == nil {
		parts[0] += " of " + model
	}
	if memory, err := procBytes("/proc/meminfo", "MemTotal"); err == nil {
		parts = append(parts, fmt.Sprintf("%.0f GiB", memory/(1<<30)))
	}
	return strings.Join(append(parts, runtime.GOOS+"/"+runtime.GOARCH), ", ")
}

func procField(path, name string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	match := regexp.MustCompile(`(?m)^` + name + `\s*:\s*(.+)$`).FindSubmatch(text)
	if match == nil {
		return "", fmt.Errorf("%s has no %s", path, name)
	}
	return string(match[1]), nil
}

func procBytes(path, name string) (float64, error) {
	field, err := procField(path, name)
	if err != nil {
		return 0, err
	}
	kib, err := strconv.ParseFloat(strings.TrimSuffix(field, " kB"), 64)
	return kib * 1024, err
}

// side returns the part of a pair that belongs to the role.
func side[T any](pair *report.Pair[T], role cluster.Role) *T {
	switch role {
	case cluster.Stock:
		return &pair.Stock
	case cluster.Ask:
		return &pair.Ask
	}
	return &pair.Patched
}

// samples collects values from each kubelet.
type samples report.Pair[[]float64]

func (s *samples) add(role cluster.Role, value float64) {
	sample := side((*report.Pair[[]float64])(s), role)
	*sample = append(*sample, value)
}

func (s *samples) summary() report.Pair[report.Stats] {
	return report.SummarizePair(report.Pair[[]float64](*s))
}

// alternate puts each kubelet first in turn.
func alternate(on []cluster.Role, turn int) []cluster.Role {
	return slices.Concat(on[turn%len(on):], on[:turn%len(on)])
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

// requests returns how many API requests each kubelet has made. It leaves out
// PUT, with which a kubelet only renews its lease.
func (l *lab) requests(ctx context.Context) (counts report.Pair[int], err error) {
	const name = "rest_client_requests_total"
	for _, role := range withAsk {
		metrics, err := l.Cluster.Node(role).Metrics(ctx)
		if err != nil {
			return counts, err
		}
		if !metrics.Has(name) {
			return counts, fmt.Errorf("the %s kubelet has no metric %s", role, name)
		}
		*side(&counts, role) = int(metrics.Sum(name, nil) - metrics.Sum(name, cluster.Labels{"method": "PUT"}))
	}
	return counts, nil
}
