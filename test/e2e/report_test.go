//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func TestTheReportOfADryRun(t *testing.T) {
	loadController(t)
	t.Parallel()
	run := startDryRun(t)
	run.play(t)

	text, err := run.controller.exec(t.Context(), "report", "--namespaces", run.team.namespace)
	noError(t, err)
	wantText(t, text, "Jobs that a dry run would have ended: 4.", "started by themselves: 2.", "job/late ", "job/endless-init ", "Kept: Its owner opted out")
	t.Log(text)
	recent, err := run.controller.report(t.Context(), "--since", run.lastFixAt.Format(time.RFC3339))
	noError(t, err)
	if got := recent.Total; got.WouldEnd.Jobs != 1 || got.Recovered.Jobs != 1 || got.Recovered.Examples[0].Name != "job/late" {
		t.Errorf("since the last fix: got %+v", got)
	}
	// Nothing of a dry run shows in a team's namespace.
	for _, s := range []scene{run.team, run.other} {
		if found := s.kubectl(t, "get", "jobs,pods,events", "--output=yaml"); strings.Contains(found, controller.Name) {
			t.Errorf("the controller has written in %s:\n%s", s.namespace, found)
		}
	}
	run.controller.waitLog(t, `"msg":"Starting"`, `"dryRun":true`)
}

// exec runs the program in the controller's own pod, as the docs say to.
func (c *installedController) exec(ctx context.Context, args ...string) (string, error) {
	return testCluster.Kubectl(ctx, append([]string{"exec", "--namespace", c.namespace, "deployment/" + c.name, "--", controller.Name}, args...)...)
}

func (c *installedController) report(ctx context.Context, args ...string) (report history.Report, _ error) {
	text, err := c.exec(ctx, append([]string{"report", "--output=json"}, args...)...)
	if err == nil {
		err = json.Unmarshal([]byte(text), &report)
	}
	return report, err
}

// testGPU is advertised by the stock node for as long as a dry run is played.
const testGPU = "podstartup.test/gpu"

// dryRun is a controller in a dry run over two namespaces, and the times at which the test did and saw things.
type dryRun struct {
	controller  *installedController
	team, other scene
	// The Jobs were made after createdAt. By noticedAt the controller had seen each one stuck.
	createdAt, noticedAt time.Time
	lastFixAt            time.Time
}

func startDryRun(t *testing.T) *dryRun {
	t.Helper()
	run := &dryRun{team: newScene(t, cluster.Stock), other: newScene(t, cluster.Patched)}
	advertise := func(ctx context.Context, amount string) {
		patch := fmt.Sprintf(`{"status": {"capacity": {%q: %s}, "allocatable": {%[1]q: %[2]s}}}`, testGPU, amount)
		_, err := testCluster.Kubectl(ctx, "patch", "node", run.team.node().Name, "--subresource=status", "--type=merge", "--patch", patch)
		noError(t, err)
	}
	advertise(t.Context(), `"100"`)
	t.Cleanup(func() { advertise(suite, "null") })
	run.controller = withRules(`
  - {name: short, match: {reasons: [SecretNotFound, InvalidImageName], inferred: true}, wait: 10s, action: FailJob}
  - {name: long, match: {reasons: [ConfigMapNotFound], inferred: true}, wait: 1h, action: FailJob}
`).install(t, "--dry-run", "--logging-format=json", "--namespaces="+run.team.namespace+","+run.other.namespace)
	return run
}

// play submits the Jobs, fixes some, restarts the controller in between, and checks every figure of the report, which it returns.
func (run *dryRun) play(t *testing.T) history.Report {
	t.Helper()
	team := run.team
	run.submit(t)
	const stuckPods = 11
	cluster.Eventually(t, "the controller to see every stuck pod", func(context.Context) error {
		const gauge = "podstartup_controller_stuck_pods"
		if got := run.controller.waitMetric(t, gauge, nil).Sum(gauge, nil); got != stuckPods {
			return fmt.Errorf("it sees %v", got)
		}
		return nil
	})
	run.noticedAt = time.Now()
	run.awaitOutcomes(t, map[string]string{
		"team short SecretNotFound":    "wouldEnd: broken, late, parallel, while-away; Kept: kept; OthersAtWork: half-running",
		"team long ConfigMapNotFound":  "waiting: in-time, patient",
		"other short InvalidImageName": "wouldEnd: typo",
	})

	fix := func(job string, create ...string) span {
		// The report's --since has whole seconds.
		time.Sleep(time.Second)
		run.lastFixAt = time.Now()
		team.kubectl(t, append([]string{"create"}, append(create, job)...)...)
		team.waitJobEnds(t, job, batchv1.JobReasonCompletionsReached)
		return span{run.lastFixAt, time.Now()}
	}
	inTime := fix("in-time", "configmap")
	run.controller.waitMetric(t, "podstartup_controller_report_spared_jobs", cluster.Labels{"because": "FixedInTime"})
	home, stopping := scene{namespace: run.controller.namespace}, time.Now()
	home.kubectl(t, "scale", "deployment/"+run.controller.name, "--replicas=0")
	home.kubectl(t, "wait", "pods", "--all", "--for=delete", "--timeout=3m")
	whileAway := fix("while-away", "secret", "generic")
	home.kubectl(t, "scale", "deployment/"+run.controller.name, "--replicas=1")
	run.controller.waitMetric(t, "podstartup_controller_report_jobs", cluster.Labels{"outcome": "recovered"})
	late := fix("late", "secret", "generic")

	report := run.awaitOutcomes(t, map[string]string{
		"team short SecretNotFound":    "wouldEnd: broken, late, parallel, while-away; recovered: late, while-away; Kept: kept; OthersAtWork: half-running",
		"team long ConfigMapNotFound":  "waiting: patient; FixedInTime: in-time",
		"other short InvalidImageName": "wouldEnd: typo",
	})
	// The controller may learn of a start after the test does, but not after it has reported it.
	inTime.latest, late.latest = stopping, report.To
	long, short, typo := run.group(report, "team long ConfigMapNotFound"), run.group(report, "team short SecretNotFound"), run.group(report, "other short InvalidImageName")
	if total := report.Total; total.Ended.Jobs != 0 || total.WouldEnd.Jobs != 5 || total.Recovered.Jobs != 2 || total.SparedJobs() != 3 || total.Waiting.Jobs != 1 || total.Late.Jobs != 3 {
		t.Errorf("the totals are %+v", total)
	}

	run.wantSeconds(t, "how late in-time was fixed", float64(long.Late.ShortestSafeWaitSeconds), inTime)
	run.wantSeconds(t, "how late late was fixed", float64(short.Recovered.Examples[0].LateSeconds), late)
	run.wantSeconds(t, "how late while-away was fixed", float64(short.Recovered.Examples[1].LateSeconds), whileAway)
	if want := short.Recovered.Examples[0].LateSeconds; short.Late.ShortestSafeWaitSeconds != want || report.Total.Late.ShortestSafeWaitSeconds != want {
		t.Errorf("the shortest safe wait is not the latest fix, of %d s: %+v", want, report.Total.Late)
	}

	// Each pod holds one GPU. Those of broken, parallel (three), kept, half-running and patient are stuck to the end.
	toTheEnd := span{report.To, report.To}
	run.wantSeconds(t, "GPU time under the rule long", long.HeldHours.GPUs*3600, toTheEnd, inTime)
	run.wantSeconds(t, "GPU time under the rule short", short.HeldHours.GPUs*3600,
		append(slices.Repeat([]span{toTheEnd}, 6), late, span{stopping, whileAway.latest})...)
	run.wantSeconds(t, "CPU time of typo", typo.HeldHours.CPUs*3600/0.002, toTheEnd)
	for _, held := range []history.Figures{long, short} {
		if got := fmt.Sprintf("%.4f %.4f", held.HeldHours.CPUs/held.HeldHours.GPUs, held.HeldHours.MemoryGiB/held.HeldHours.GPUs); got != "0.0010 0.0625" {
			t.Errorf("for each GPU hour, the CPU and GiB hours are %s", got)
		}
	}

	var pending []string
	for _, job := range report.LongestPending {
		pending = append(pending, fmt.Sprintf("%s %s %v", job.Name, job.Because, job.Holds.GPUs))
		if job.Name == "job/endless-init" {
			wantText(t, job.Message, `init container "waits"`)
		}
	}
	if slices.Sort(pending); !slices.Equal(pending, []string{"job/endless-init  1", "job/half-running OthersAtWork 1", "job/kept Kept 1"}) {
		t.Errorf("Pending longest: %q", pending)
	}
	return report
}

func (run *dryRun) submit(t *testing.T) {
	t.Helper()
	holds := withMain(func(c *v1.Container) {
		c.Resources.Limits = v1.ResourceList{testGPU: resource.MustParse("1")}
		c.Resources.Requests = v1.ResourceList{v1.ResourceCPU: resource.MustParse("1m"), v1.ResourceMemory: resource.MustParse("64Mi")}
	})
	absent := examples.WithSecretEnv("absent")
	run.createdAt = time.Now()
	for name, option := range map[string]examples.PodOption{
		"broken":       absent,
		"late":         examples.WithSecretEnv("late"),
		"while-away":   examples.WithSecretEnv("while-away"),
		"in-time":      examples.WithConfigMapEnv("in-time"),
		"patient":      examples.WithConfigMapEnv("absent"),
		"kept":         together(absent, examples.WithAnnotation(api.KeepAnnotation, "true")),
		"half-running": together(absent, withSibling("works")),
		"endless-init": withInit("waits"),
		"healthy":      together(),
	} {
		run.team.submitAs(t, name, holds, option)
	}
	parallel := newJob(batchv1.JobSpec{Parallelism: new(int32(3)), Completions: new(int32(3))}, examples.On(run.team.role), holds, absent)
	parallel.Name = "parallel"
	run.team.submit(t, parallel)
	run.other.submitAs(t, "typo", badImage, withRequest(v1.ResourceCPU, "2m"))
}

func (run *dryRun) nameOf(g history.Group) string {
	namespace := map[string]string{run.team.namespace: "team", run.other.namespace: "other"}[g.Namespace]
	return namespace + " " + g.Rule + " " + g.Reason
}

func (run *dryRun) group(report history.Report, name string) history.Figures {
	return report.Groups[slices.IndexFunc(report.Groups, func(g history.GroupReport) bool { return run.nameOf(g.Group) == name })].Figures
}

// awaitOutcomes waits for a report that counts and names just those Jobs, and that is late enough to list the Pending ones.
func (run *dryRun) awaitOutcomes(t *testing.T, want map[string]string) (report history.Report) {
	t.Helper()
	cluster.Eventually(t, "the report", func(ctx context.Context) (err error) {
		if report, err = run.controller.report(ctx); err != nil {
			return err
		}
		got := map[string]string{}
		for _, g := range report.Groups {
			got[run.nameOf(g.Group)] = outcomesIn(g.Figures)
		}
		if diff := cmp.Diff(want, got); diff != "" || len(report.LongestPending) < 3 {
			return fmt.Errorf("it lists %d Pending Jobs, and has (-want +got):\n%s", len(report.LongestPending), diff)
		}
		return nil
	})
	return report
}

func outcomesIn(f history.Figures) string {
	var parts []string
	add := func(outcome string, count history.Count) {
		names := make([]string, count.Jobs)
		for i, example := range count.Examples {
			names[i] = strings.TrimPrefix(example.Name, "job/")
		}
		if slices.Sort(names); len(names) > 0 {
			parts = append(parts, outcome+": "+strings.Join(names, ", "))
		}
	}
	add("ended", f.Ended)
	add("wouldEnd", f.WouldEnd)
	add("recovered", f.Recovered)
	add("waiting", f.Waiting)
	for _, spared := range f.Spared {
		add(string(spared.Because), spared.Count)
	}
	return strings.Join(parts, "; ")
}

// span is a moment that is known to lie between two times.
type span struct{ earliest, latest time.Time }

// wantSeconds checks a sum of times that each run from when a Job got stuck until one of those ends. However slow the
// machine is, the sum lies between what the test's own times allow.
func (run *dryRun) wantSeconds(t *testing.T, what string, got float64, ends ...span) {
	t.Helper()
	// A container's start has whole seconds.
	least, most := -1.0, 1.0
	for _, end := range ends {
		least, most = least+end.earliest.Sub(run.noticedAt).Seconds(), most+end.latest.Sub(run.createdAt).Seconds()
	}
	if t.Logf("%s: %.0f s, of %.0f to %.0f", what, got, least, most); got < least || got > most {
		t.Errorf("%s is out of bounds", what)
	}
}

func TestKubectlWhyTellsTheOwnerWhatThePolicyDoes(t *testing.T) {
	loadController(t)
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Stock)
	const contact = "https://wiki.example.com/batch?page=1"
	withRules(`
  - {name: pilot, match: {reasons: [SecretNotFound], inferred: true}, wait: 1h, maxWait: 3h, action: FailJob}
  - {name: quick, match: {reasons: [InvalidImageName], inferred: true}, wait: 1s, action: FailJob}
contact: `+contact+"\n").install(t, "--namespaces="+s.namespace)
	s.submitAs(t, "warned", examples.WithSecretEnv("absent"))
	s.submitAs(t, "ended", badImage)

	told := awaitWhyText(t, why.ExitAct, []string{"m left. podstartup-controller will fail job/warned at ", `rule "pilot"`, "Contact: " + contact}, "-n", s.namespace, "job/warned")
	t.Log(told.stdout)
	wantText(t, s.waitEvent(t, api.EventActionPending).Message, "Contact: "+contact)
	_, command, _ := strings.Cut(told.stdout, "kubectl annotate")
	command, _, _ = strings.Cut(command, "\n")
	s.kubectl(t, strings.Fields("annotate"+command)...)
	awaitWhyText(t, why.ExitAct, []string{"Policy: job/warned: 17", "m left. podstartup-controller will fail job/warned"}, "-n", s.namespace)

	awaitWhyText(t, why.ExitAct, []string{"podstartup-controller failed job/ended at ", `rule "quick"`, "Contact: " + contact}, "-n", s.namespace, "job/ended")
}
