package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// askedAbout are the Deployments that kubectl why is asked about. The last has more stuck pods than get a list of events each.
var askedAbout = []struct {
	name     string
	replicas int32
	code     int
	options  []examples.PodOption
}{
	{"ready", 3, why.ExitFine, nil},
	{"stuck", 3, why.ExitAct, []examples.PodOption{examples.WithSecretVolume("absent")}},
	{"many-stuck", 20, why.ExitAct, []examples.PodOption{examples.WithSecretVolume("absent")}},
}

// why does not wait for its namespace to go, which takes long. So it comes last.
func (l *lab) why(ctx context.Context) (err error) {
	if _, err := l.Cluster.Build(ctx, "kubectl-why"); err != nil {
		return err
	}
	namespace, err := l.Cluster.NewNamespace(ctx, "bench-why")
	if err != nil {
		return err
	}
	core := l.Cluster.Client.CoreV1()
	defer func() {
		err = errors.Join(err, core.Namespaces().Delete(context.WithoutCancel(ctx), namespace, metav1.DeleteOptions{}))
	}()
	name := func(i int) string { return fmt.Sprint("other-", i) }
	if err := task.Step(fmt.Sprintf("why: creating %d pods", l.opts.whyPods), func() error {
		return inParallel(ctx, l.opts.whyPods, func(ctx context.Context, i int) error {
			pod := examples.NewPod(namespace, name(i))
			pod.Labels, pod.Spec.SchedulerName = map[string]string{"app": name(i / 100)}, "nobody"
			return l.Create(ctx, pod)
		})
	}); err != nil {
		return err
	}
	for _, d := range askedAbout {
		labels := map[string]string{"app": d.name}
		if _, err := l.Cluster.Client.AppsV1().Deployments(namespace).Create(ctx, &appsv1.Deployment{
			ObjectMeta: metav1.ObjectMeta{Name: d.name},
			Spec: appsv1.DeploymentSpec{Replicas: &d.replicas, Selector: &metav1.LabelSelector{MatchLabels: labels}, Template: v1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: examples.NewPod("", "", append(d.options, examples.On(cluster.Stock))...).Spec,
			}},
		}, metav1.CreateOptions{}); err != nil {
			return err
		}
	}

	result := &report.Why{Run: l.run, Pods: l.opts.whyPods}
	for _, events := range []int{0, l.opts.whyPods} {
		if err := inParallel(ctx, events, func(ctx context.Context, i int) error {
			_, err := core.Events(namespace).Create(ctx, &v1.Event{
				ObjectMeta:     metav1.ObjectMeta{Name: name(i)},
				InvolvedObject: v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: namespace, Name: name(i)},
				Type:           v1.EventTypeWarning, Reason: "FailedScheduling", Message: "0/3 nodes are available: 3 Insufficient cpu.", LastTimestamp: metav1.Now(),
			}, metav1.CreateOptions{})
			return err
		}); err != nil {
			return err
		}
		for _, d := range askedAbout {
			c, err := l.askAbout(ctx, []string{"deployment/" + d.name, "--namespace", namespace}, d.code)
			if err != nil {
				return err
			}
			c.Deployment, c.Replicas, c.Events = d.name, int(d.replicas), events
			result.Cases = append(result.Cases, c)
		}
	}
	return l.store.Save(func(r *report.Results) { r.Why = result })
}

// askAbout runs kubectl why and kubectl describe in turn, once the first gives the exit code.
func (l *lab) askAbout(ctx context.Context, args []string, code int) (c report.WhyCase, _ error) {
	// run calls during, if that is set, while the process lives.
	run := func(ctx context.Context, code int, during func(pid int), program string, args ...string) (seconds float64, log string, _ error) {
		var stderr bytes.Buffer
		cmd, began := l.Cluster.Command(ctx, program, args...), time.Now()
		cmd.Stderr = &stderr
		if err := cmd.Start(); err != nil {
			return 0, "", err
		}
		if during != nil {
			during(cmd.Process.Pid)
		}
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != code {
			return 0, "", errors.Join(err, fmt.Errorf("%s: want exit code %d: %s", cmd, code, &stderr))
		}
		return time.Since(began).Seconds(), stderr.String(), nil
	}
	if err := cluster.Poll(ctx, "the verdict on "+args[0], func(ctx context.Context) error {
		_, log, err := run(ctx, code, nil, "kubectl-why", append(args, "-v=6")...)
		c.Requests = strings.Count(log, `"Response"`)
		return err
	}); err != nil {
		return c, err
	}
	var ours, theirs, peaks []float64
	for range 3 * l.opts.repeats {
		seconds, _, errOurs := run(ctx, code, nil, "kubectl-why", args...)
		describe, _, errTheirs := run(ctx, 0, nil, "kubectl", append([]string{"describe"}, args...)...)
		_, _, errPeak := run(ctx, code, func(pid int) { peaks = append(peaks, lastPeak(pid)) }, "kubectl-why", args...)
		if err := errors.Join(errOurs, errTheirs, errPeak); err != nil {
			return c, err
		}
		ours, theirs = append(ours, seconds), append(theirs, describe)
	}
	c.Time, c.Describe, c.PeakBytes = report.Summarize(ours), report.Summarize(theirs), report.Summarize(peaks)
	return c, nil
}

// lastPeak reads a process's peak memory until it ends. The figure that comes with its exit would be that of this process, its parent.
func lastPeak(pid int) (peak float64) {
	for ; ; time.Sleep(time.Millisecond) {
		now, err := procBytes(fmt.Sprintf("/proc/%d/status", pid), "VmHWM")
		if err != nil {
			return peak
		}
		peak = now
	}
}
