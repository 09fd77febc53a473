package main

import (
	"time"

	"github.com/podstartup/podstartup/test/bench/peers"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
)

// score judges the condition on the pods of the two kubelets that report it, and the peers on the stock kubelet's.
func score(cases []*scenario, grace time.Duration) *report.Accuracy {
	result := &report.Accuracy{Grace: grace.Seconds(), Cases: map[report.Group]int{}}
	for _, s := range cases {
		result.Cases[s.group]++
	}
	add := func(rule peers.Rule, role cluster.Role) {
		score := report.RuleScore{Rule: rule.Name, Ended: map[report.Group][]string{}}
		for _, s := range cases {
			if rule.GivesUp(*side(&s.seen, role), grace) {
				score.Ended[s.group] = append(score.Ended[s.group], s.example.Name)
			}
		}
		result.Rules = append(result.Rules, score)
	}
	add(peers.Condition(report.AskRule), cluster.Ask)
	for _, rule := range peers.Stock() {
		add(rule, cluster.Stock)
	}
	add(peers.Condition(report.WholeBuildRule), cluster.Patched)
	return result
}
