package main

import (
	"time"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/bench/peers"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/examples"
)

// watched is a scenario's pod on one kubelet.
type watched struct {
	name    string
	group   report.Group
	history []peers.Observation
}

// score judges the condition on the patched kubelet's pods, and the peers on the stock kubelet's.
func score(cases []*scenario, end time.Time) *report.Accuracy {
	result := &report.Accuracy{Cases: map[report.Group]int{}}
	var pods report.Pair[[]watched]
	for _, s := range cases {
		result.Cases[s.group]++
		if url := s.example.Expect.Report; url != "" && s.group == report.Misconfigured {
			result.Reports = append(result.Reports, report.PublicReport{Case: s.name, URL: url})
		}
		for _, role := range roles {
			run, list := *side(&s.runs, role), side(&pods, role)
			*list = append(*list, watched{s.name, s.group, observations(run.History(), run.Events())})
		}
	}
	policy := controller.DefaultPolicy()
	withGrace := scoreRule(peers.Condition("Condition, default graces", func(f api.Failure) time.Duration { return policy.Grace(f.Reason) }), pods.Patched, end)
	withGrace.Scored = true
	atOnce := scoreRule(peers.Condition("Condition, no grace", func(api.Failure) time.Duration { return 0 }), pods.Patched, end)
	result.Rules = []report.RuleScore{withGrace, atOnce}
	for _, rule := range peers.Stock() {
		result.Rules = append(result.Rules, scoreRule(rule, pods.Stock, end))
	}
	return result
}

func scoreRule(rule peers.Rule, pods []watched, end time.Time) report.RuleScore {
	s := report.RuleScore{Rule: rule.Name, Ended: map[report.Group]int{}}
	var times []float64
	for _, pod := range pods {
		verdict, ended := rule.Judge(pod.history, end)
		if ended {
			s.Ended[pod.group]++
		}
		switch {
		case pod.group == report.OtherPending:
		case pod.group != report.Misconfigured:
			if ended {
				s.Wrong = append(s.Wrong, pod.name)
			}
		case !ended:
			s.Missed = append(s.Missed, pod.name)
		default:
			times = append(times, verdict.At.Sub(pod.history[0].At).Seconds())
			if verdict.Computed {
				s.Computed++
			}
		}
	}
	s.Verdict = report.Summarize(times)
	return s
}

// observations gives each version of a pod the events that arrived before the next one.
func observations(history examples.History, events []examples.Event) []peers.Observation {
	// A failing pull alternates between two reasons. Back-off is the one that comes to last.
	if history.Ever(examples.IsWaiting("ImagePullBackOff")) {
		for examples.IsWaiting("ErrImagePull")(history.Last().Pod) && len(history) > 1 {
			history = history[:len(history)-1]
		}
	}
	var all []peers.Observation
	for i, version := range history {
		seen := peers.Observation{At: version.Seen, Pod: version.Pod}
		for _, event := range events {
			if event.InvolvedObject.UID == version.UID && (i == len(history)-1 || event.Seen.Before(history[i+1].Seen)) {
				seen.Events = append(seen.Events, event.Event)
			}
		}
		all = append(all, seen)
	}
	return all
}
