package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// probe is one of a container's probes, with the kubelet's events about it, newest first.
type probe struct {
	*v1.Probe
	kind string
	// reason is for a container that it kills.
	reason          api.Reason
	failures, kills []*v1.Event
}

// probesOf returns the probes that the container has, in the order in which the kubelet starts them.
func probesOf(c container, events []*v1.Event) []probe {
	probes := slices.DeleteFunc([]probe{
		{Probe: c.spec.StartupProbe, kind: "startup", reason: api.ReasonStartupProbeFailed},
		{Probe: c.spec.LivenessProbe, kind: "liveness", reason: api.ReasonLivenessProbeFailed},
		{Probe: c.spec.ReadinessProbe, kind: "readiness"},
	}, func(p probe) bool { return p.Probe == nil })
	for i := range probes {
		p := &probes[i]
		for _, event := range events {
			switch {
			case infer.FailedProbe(eventText(event)) != p.kind:
			case event.Reason == "Unhealthy":
				p.failures = append(p.failures, event)
			case event.Reason == "Killing":
				p.kills = append(p.kills, event)
			}
		}
	}
	return probes
}

func (p probe) String() string {
	var asks string
	switch {
	case p.HTTPGet != nil:
		// A query may hold a token.
		path, _, _ := strings.Cut(p.HTTPGet.Path, "?")
		asks = fmt.Sprintf("GET %s on port %s", cmp.Or(path, "/"), &p.HTTPGet.Port)
	case p.TCPSocket != nil:
		asks = "TCP port " + p.TCPSocket.Port.String()
	case p.GRPC != nil:
		asks = fmt.Sprint("gRPC port ", p.GRPC.Port)
	case p.Exec != nil:
		asks = "exec " + brief(strings.Join(p.Exec.Command, " "))
	}
	return fmt.Sprintf("%s probe (%s)", p.kind, asks)
}

// answer returns what the probe last got, and whether it cannot be run at all. It repeats none of the program's own words,
// which may hold a Secret's value.
func (p probe) answer() (got string, invalid bool) {
	if len(p.failures) == 0 {
		return "", false
	}
	switch result := infer.ProbeResult(eventText(p.failures[0])); {
	case result.Invalid != "":
		return result.Invalid, true
	case p.Exec == nil && result.Status != "":
		return "status " + result.Status, false
	case result.TimedOut:
		return fmt.Sprintf("no answer within %d s", cmp.Or(p.TimeoutSeconds, 1)), false
	case p.Exec == nil:
		return cmp.Or(result.Network, "an error; the pod's events have it"), false
	case result.FromNode:
		return "an error from the runtime", false
	}
	return "an exit code other than 0; the pod's events have its output", false
}

// finding takes a format that has the container and the probe, and adds the probe's answer.
func (p probe) finding(problem api.Problem, reason api.Reason, format string, c container) finding {
	f := inferred(problem, reason, format, c, p)
	f.logs, f.inEvents = c.spec.Name, len(p.failures) > 0
	switch got, invalid := p.answer(); {
	case invalid:
		f = inferred(problem, api.ReasonInvalidProbe, "the %s of %s cannot be run: %s", p, c, got)
	case got != "":
		f.Message += ", which got " + got
	}
	return f
}

// badRequests are the HTTP statuses that blame the request, and not the state of the server.
var badRequests = []string{"400", "401", "403", "404", "405"}

// turnedDownFor is how long the probe has been getting one of those. A series of events may have begun in an earlier spell.
func (p probe) turnedDownFor(now, unreadySince time.Time) time.Duration {
	if p.HTTPGet == nil || len(p.failures) == 0 || !slices.Contains(badRequests, infer.ProbeResult(eventText(p.failures[0])).Status) {
		return 0
	}
	return now.Sub(later(unreadySince, firstSeen(p.failures[0])))
}

func (p probe) period() time.Duration { return seconds(cmp.Or(p.PeriodSeconds, 10)) }

// patience is the least time from the container's start to a kill.
func (p probe) patience() time.Duration {
	return seconds(p.InitialDelaySeconds) + time.Duration(cmp.Or(p.FailureThreshold, 3)-1)*p.period()
}

func seconds[N int32 | int64](n N) time.Duration { return time.Duration(n) * time.Second }

// The exit codes of a process that SIGKILL or SIGTERM has ended.
const exitKilled, exitTerminated = 137, 143

// killer returns the probe for which the kubelet ended that run. The status does not tell, and events expire and are thinned.
func killer(pod *v1.Pod, c container, events []*v1.Event, end *v1.ContainerStateTerminated) (_ probe, sure, found bool) {
	probes := slices.DeleteFunc(probesOf(c, events), func(p probe) bool { return p.reason == "" })
	// A series of events may go on into a later run.
	inRun := func(event *v1.Event) bool {
		return lastSeen(event).After(end.StartedAt.Time) && !firstSeen(event).After(end.FinishedAt.Time)
	}
	if i := slices.IndexFunc(probes, func(p probe) bool { return slices.ContainsFunc(p.kills, inRun) }); i >= 0 {
		return probes[i], true, true
	}
	signalled, ran := end.ExitCode == exitKilled || end.ExitCode == exitTerminated, end.FinishedAt.Sub(end.StartedAt.Time)
	grace := seconds(ptr.Deref(pod.Spec.TerminationGracePeriodSeconds, v1.DefaultTerminationGracePeriodSeconds))
	for _, p := range probes {
		// A program that handles SIGTERM exits with 0, just when the probe's patience ends.
		latest := p.patience() + 2*p.period() + margin
		obeyed := end.ExitCode == 0 && ran >= margin && ran <= latest
		failed := slices.ContainsFunc(p.failures, inRun) || len(p.failures) > 0 && mayBeRateLimited(warningsIn(events))
		switch {
		case ran+time.Second < p.patience(), p.reason == api.ReasonStartupProbeFailed && ran > latest+grace:
		case len(p.kills) > 0 && (signalled || slices.ContainsFunc(p.failures, inRun)):
			return p, true, true
		case (signalled || obeyed) && (len(events) == 0 || failed):
			return p, false, true
		}
	}
	return probe{}, false, false
}

func killedByProbe(problem api.Problem, pod *v1.Pod, c container, events []*v1.Event, end *v1.ContainerStateTerminated) (finding, bool) {
	p, sure, found := killer(pod, c, events, end)
	switch {
	case !found:
		return finding{}, false
	case sure:
		return p.finding(problem, p.reason, "%s was killed for failing its %s", c), true
	}
	return p.finding(problem, p.reason, fmt.Sprintf("%%s was killed (exit code %d), most likely for failing its %%s", end.ExitCode), c), true
}

// dyingOfProbe finds a running container that a probe is killing now, or will kill as it did the last. Its status may look healthy.
func (q *question) dyingOfProbe(e *entry, pod *v1.Pod, c container) (finding, bool) {
	started, last := c.status.State.Running.StartedAt.Time, c.status.LastTerminationState.Terminated
	if c.spec.LivenessProbe == nil && (c.spec.StartupProbe == nil || hasPassedStartup(c)) || !q.canRead(eventKind) {
		return finding{}, false
	}
	// Most pods are well, and should not each cost a list of events.
	if c.status.Ready && (last == nil || q.now.Sub(started) > time.Hour) && newest(c.events(q.probeEvents(e, "Killing")), "Killing") == nil {
		return finding{}, false
	}
	events := c.events(q.eventsOf(e))
	since := func(all []*v1.Event) bool { return len(all) > 0 && lastSeen(all[0]).After(started) }
	for _, p := range probesOf(c, events) {
		if since(p.kills) {
			return p.finding(api.ProblemRestarting, p.reason, "%s is being killed for failing its %s", c), true
		}
	}
	if last == nil || last.Reason == reasonOOMKilled || isLost(last) {
		return finding{}, false
	}
	p, _, found := killer(pod, c, events, last)
	if !found || p.reason == api.ReasonStartupProbeFailed && hasPassedStartup(c) {
		return finding{}, false
	}
	// A probe that kills after a long healthy run is no reason to doubt the next.
	const soon = 5 * time.Minute
	age, lastRun := q.now.Sub(started), last.FinishedAt.Sub(last.StartedAt.Time)
	seenToPass := len(events) > 0 && !mayBeRateLimited(warningsIn(events)) && age > seconds(p.InitialDelaySeconds)+p.period()+margin
	if lastRun > p.patience()+soon || age > lastRun+margin || !since(p.failures) && (seenToPass || q.guessedNow && c.status.Ready) {
		return finding{}, false
	}
	return restarted(killedByProbe(api.ProblemRestarting, pod, c, events, last))
}

func hasPassedStartup(c container) bool { return ptr.Deref(c.status.Started, c.status.Ready) }

// unready says which probe a running container is waiting for.
func (q *question) unready(pod *v1.Pod, c container, events []*v1.Event) finding {
	for _, p := range probesOf(c, events) {
		switch {
		case p.reason == api.ReasonStartupProbeFailed && !hasPassedStartup(c):
			return p.finding(api.ProblemNotReady, api.ReasonStillStarting, "%s is running, and has yet to pass its %s", c)
		case p.reason == "":
			f := p.finding(api.ProblemNotReady, api.ReasonReadinessProbeFailing, "%s is running, but does not pass its %s", c)
			// A program may take hours to become ready. But one that has long answered "not found" is being asked the wrong thing.
			if pod.Spec.RestartPolicy == v1.RestartPolicyAlways && p.turnedDownFor(q.now, podSince(pod, api.ProblemNotReady)) >= hopeless {
				f = f.needingAction("The server is up, and turns the request down. Correct the path, scheme or httpHeaders in the container's readinessProbe.")
			}
			return f
		}
	}
	f := starting("%s is running, but is not ready", c)
	f.logs = c.spec.Name
	return f
}
