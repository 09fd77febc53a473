package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
)

func (l *lab) controller(ctx context.Context) (err error) {
	if _, err := l.Cluster.Build(ctx, controller.Name); err != nil {
		return err
	}
	f, err := newFleet(ctx, l.Cluster)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.remove(context.WithoutCancel(ctx))) }()

	result := &report.Controller{Run: l.run}
	if result.Alone, err = l.timeNeighbour(ctx, f); err != nil {
		return err
	}
	most := l.opts.controllerPods
	for _, pods := range slices.Compact([]int{0, most / 10, most / 2, most}) {
		if err := f.growTo(ctx, pods); err != nil {
			return err
		}
		size, err := l.measureController(ctx, f)
		if err != nil {
			return err
		}
		task.Logf("controller: %d of %d pods", pods, most)
		result.Sizes = append(result.Sizes, size)
	}

	if result.Crowded, err = l.timeNeighbour(ctx, f); err != nil {
		return err
	}
	policy, err := writePolicy("{match: {inferred: true}, action: FailJob}")
	if err := errors.Join(err, f.declareNothing(ctx), f.each(ctx, 0, most, f.asOnStock)); err != nil {
		return err
	}
	inferred, err := l.measureController(ctx, f, policy)
	if err != nil {
		return err
	}
	result.Inferred = &inferred
	return l.store.Save(func(r *report.Results) { r.Controller = result })
}

// timeNeighbour fails Jobs in another namespace while all the fleet's pods are due. No kubelet answers
// for those, so the controller keeps reading their Job and asking.
func (l *lab) timeNeighbour(ctx context.Context, f *fleet) (report.Stats, error) {
	namespace, err := l.Cluster.NewNamespace(ctx, "bench-neighbour")
	policy, errPolicy := writePolicy("{match: {inferred: true}, wait: 0s, action: FailJob}")
	if err := errors.Join(err, errPolicy); err != nil {
		return report.Stats{}, err
	}
	jobs, template := l.Cluster.Client.BatchV1().Jobs(namespace), stuckTemplate("")
	template.Spec.ServiceAccountName = "absent"
	var times []float64
	flags := []string{policy, "--namespaces=" + namespace + "," + f.job.Namespace, "--outage-settle=0s", "--node-settle=0s"}
	err = l.withController(ctx, flags, func(ctx context.Context, c *runningController) error {
		if err := cluster.Poll(ctx, "the controller to be busy", func(ctx context.Context) error {
			metrics, err := c.scrape(ctx)
			tracksAll := int(metrics.Sum("podstartup_controller_failing_pods", nil)) == f.pods
			if err == nil && (metrics.Sum("podstartup_controller_leading", nil) == 0 || !tracksAll) {
				return errors.New("it is not")
			}
			return err
		}); err != nil {
			return err
		}
		for i := range l.opts.repeats {
			start := time.Now()
			job, err := jobs.Create(ctx, &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("job-", i)}, Spec: batchv1.JobSpec{Template: template}}, metav1.CreateOptions{})
			if err == nil {
				err = wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, cluster.Patience, true, func(ctx context.Context) (bool, error) {
					now, err := jobs.Get(ctx, job.Name, metav1.GetOptions{})
					return err == nil && jobrules.IsEnding(now), err
				})
			}
			if times = append(times, time.Since(start).Seconds()); err != nil {
				return err
			}
		}
		return nil
	})
	return report.Summarize(times), err
}

// writePolicy returns the flag for a policy of one rule, with a budget that holds nothing up.
func writePolicy(rule string) (string, error) {
	path := task.Out("bench", "policy.yaml")
	return "--policy=" + path, task.WriteFile(path, []byte("apiVersion: controller.podstartup.io/v1alpha1\nkind: JobPolicy\nbudget: {causes: 100000}\nrules: ["+rule+"]\n"), 0o644)
}

// measureController runs new controllers until each tracks all the pods.
func (l *lab) measureController(ctx context.Context, f *fleet, flags ...string) (report.ControllerSize, error) {
	var peaks, syncs []float64
	for range l.opts.repeats {
		err := l.withController(ctx, append(flags, "--namespaces="+f.job.Namespace, "--blocked-grace=24h"), func(ctx context.Context, c *runningController) error {
			if _, err := c.waitFor(ctx, "podstartup_controller_failing_pods", f.pods); err != nil {
				return err
			}
			peak, err := procBytes(fmt.Sprintf("/proc/%d/status", c.pid), "VmHWM")
			peaks, syncs = append(peaks, peak), append(syncs, time.Since(c.started).Seconds())
			return err
		})
		if err != nil {
			return report.ControllerSize{}, err
		}
	}
	return report.ControllerSize{Pods: f.pods, PeakBytes: report.Summarize(peaks), Sync: report.Summarize(syncs)}, nil
}

type runningController struct {
	pid     int
	address string
	started time.Time
}

// withController runs the controller on the host while use does.
func (l *lab) withController(ctx context.Context, flags []string, use func(context.Context, *runningController) error) error {
	address, err := freeAddress()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cmd := l.Cluster.Command(ctx, controller.Name, append(flags, "--metrics-bind-address="+address, "--health-probe-bind-address=0")...)
	var logs bytes.Buffer
	cmd.Stderr = &logs
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan error)
	go func() {
		err := cmd.Wait()
		cancel()
		exited <- err
	}()
	err = use(ctx, &runningController{cmd.Process.Pid, address, start})
	cancel()
	if exit := <-exited; err != nil {
		const tail = 4000
		return fmt.Errorf("%w\n%s", errors.Join(err, exit), logs.Bytes()[max(0, logs.Len()-tail):])
	}
	return nil
}

func (c *runningController) scrape(ctx context.Context) (cluster.Metrics, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+c.address+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	return parser.TextToMetricFamilies(response.Body)
}

// waitFor returns the first scrape in which the metric's series add up to that.
func (c *runningController) waitFor(ctx context.Context, metric string, want int) (metrics cluster.Metrics, _ error) {
	err := cluster.Poll(ctx, metric, func(ctx context.Context) (err error) {
		if metrics, err = c.scrape(ctx); err != nil {
			return err
		}
		if got := int(metrics.Sum(metric, nil)); got != want || !metrics.Has("controller_runtime_reconcile_total") {
			return fmt.Errorf("it is at %d of %d", got, want)
		}
		return nil
	})
	return metrics, err
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
