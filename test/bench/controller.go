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

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/controller"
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
	most := l.opts.controllerPods
	for _, pods := range slices.Compact([]int{0, most / 10, most / 2, most}) {
		if err := f.growTo(ctx, pods); err != nil {
			return err
		}
		var peaks, syncs []float64
		for range l.opts.repeats {
			peak, sync, err := l.startController(ctx, f.job.Namespace, pods)
			if err != nil {
				return err
			}
			peaks, syncs = append(peaks, peak), append(syncs, sync.Seconds())
		}
		task.Logf("controller: %d of %d pods", pods, most)
		result.Sizes = append(result.Sizes, report.ControllerSize{Pods: pods, PeakBytes: report.Summarize(peaks), Sync: report.Summarize(syncs)})
	}
	return l.store.Save(func(r *report.Results) { r.Controller = result })
}

// startController runs a new controller until it tracks all the pods. It returns its peak memory, and how long that took.
func (l *lab) startController(ctx context.Context, namespace string, pods int) (float64, time.Duration, error) {
	address, err := freeAddress()
	if err != nil {
		return 0, 0, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cmd := l.Cluster.Command(ctx, controller.Name,
		"--namespaces="+namespace, "--blocked-grace=24h", "--metrics-bind-address="+address, "--health-probe-bind-address=0")
	var logs bytes.Buffer
	cmd.Stderr = &logs
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, 0, err
	}
	exited := make(chan error)
	go func() {
		err := cmd.Wait()
		cancel()
		exited <- err
	}()

	err = cluster.Poll(ctx, "the controller to track the pods", func(ctx context.Context) error { return tracks(ctx, address, pods) })
	sync := time.Since(start)
	var peak float64
	if err == nil {
		peak, err = procBytes(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid), "VmHWM")
	}
	cancel()
	if exit := <-exited; err != nil {
		return 0, 0, fmt.Errorf("%w\n%s", errors.Join(err, exit), &logs)
	}
	return peak, sync, nil
}

func tracks(ctx context.Context, address string, pods int) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/metrics", nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	if err != nil {
		return err
	}
	metrics := cluster.Metrics(families)
	if !metrics.Has("controller_runtime_reconcile_total") {
		return errors.New("it has not started")
	}
	if tracked := int(metrics.Sum("podstartup_controller_failing_pods", nil)); tracked != pods {
		return fmt.Errorf("it tracks %d of %d", tracked, pods)
	}
	return nil
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
