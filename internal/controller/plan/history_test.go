package plan_test

import (
	"fmt"
	"math/rand/v2"
)

// This file draws one history: the operator's policy, the work, and what goes wrong. It uses none of the product's code.

const (
	// Nothing new goes wrong after faultsEnd, and all that is broken must have ended by horizon.
	faultsEnd seconds = 1500
	horizon   seconds = 5 * 3600
	// budgetPeriod is the policy's default.
	budgetPeriod seconds = 600
)

// history is a cluster with its operator's choices.
type history struct {
	cluster
	wait   seconds
	budget int
	// fixedNodes is true of the cluster, and the policy then says so. It may also name the largest node, and the registry.
	fixedNodes, largestNode, namedRegistry bool
	// The controller is in a dry run, or has refused its policy, in those spans.
	dryRun, refused span
	// crashes and slowWrites are the chances of those at each write.
	crashes, slowWrites float64

	needs int
	// shapes names what the history has, to show that each kind of case comes up.
	shapes map[string]bool
}

// The rules' labels.
const (
	failJob, failPod, retry, gang = "fail-job", "fail-pod", "retry", "gang"
	noRule                        = "no-rule"
)

func oneOf[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

func (h *history) between(least, most seconds) seconds {
	return (least + seconds(h.IntN(int(most-least)+1))) / tick * tick
}

// has draws whether the history has that shape.
func (h *history) has(shape string, chance float64) bool {
	drawn := h.Float64() < chance
	h.shapes[shape] = h.shapes[shape] || drawn
	return drawn
}

func (h *history) someSpan(longest seconds) span {
	from := h.between(tick, faultsEnd-longest)
	return span{from, from + h.between(tick, longest)}
}

func newHistory(seed uint64) *history {
	h := &history{cluster: cluster{Rand: rand.New(rand.NewPCG(seed, 0)), changed: map[*unit]bool{}}, budget: 10, shapes: map[string]bool{}}
	h.wait = oneOf[seconds](h.Rand, 10, 40, 120, 300)
	h.fixedNodes, h.largestNode, h.namedRegistry = h.has("fixed nodes", 0.4), h.has("a largest node", 0.5), h.has("a named registry", 0.5)
	if h.has("an outage", 0.3) {
		h.outage = h.someSpan(400)
		// A shorter one could fall between two of the controller's questions.
		h.outage.to += 2 * shortCut
	}
	if h.has("a dry run", 0.15) {
		h.dryRun = h.someSpan(900)
	}
	if h.has("a refused policy", 0.1) {
		h.refused = h.someSpan(900)
	}
	if h.has("crashes", 0.3) {
		h.crashes = 0.2
	}
	if h.has("slow writes", 0.3) {
		h.slowWrites = 0.3
	}
	for range 3 {
		n := &node{patched: h.has("a patched kubelet", 0.4), lag: h.between(0, 120), cuts: []span{h.outage}}
		if h.has("a clock that is ahead", 0.1) {
			n.ahead = 90
		}
		for h.has("a node that is cut off", 0.45) {
			n.cuts = append(n.cuts, h.someSpan(oneOf[seconds](h.Rand, shortCut, 60, 600)))
		}
		h.nodes = append(h.nodes, n)
	}
	if h.has("many causes at once", 0.03) {
		h.budget = 2
		for i := range 6 {
			h.addUnit(fmt.Sprint("team-", i%2), failJob, h.plainJob(1, h.newNeed(secret, never)))
		}
		return h
	}
	if h.namedRegistry && h.has("an outage of the named registry", 0.06) {
		h.addRegistryOutage()
		return h
	}
	h.addWork()
	return h
}

// addRegistryOutage has several images get a typo's answer for longer than the wait. Every node is in touch, so the controller sees them all fail.
func (h *history) addRegistryOutage() {
	for _, n := range h.nodes {
		n.cuts = nil
	}
	h.outage = span{}
	over := h.between(h.wait, faultsEnd)
	for i := range 3 + h.IntN(3) {
		j := h.plainJob(1, h.newNeed(pulledImage, over))
		j.tasks[0].heldUntil = 0
		h.addUnit(fmt.Sprint("team-", i%2), failJob, j)
	}
}

func (h *history) newNeed(kind lack, comesAt seconds) *need {
	h.needs++
	return &need{kind: kind, name: fmt.Sprint("thing-", h.needs), comesAt: comesAt}
}

// someNeed is met from the start, in time, late or never. An autoscaler and a mirror take as long as they like.
func (h *history) someNeed(kinds ...lack) *need {
	n := h.newNeed(oneOf(h.Rand, kinds...), never)
	n.inEnv = n.kind == secret && h.has("an error at each sync", 0.5)
	switch {
	case n.kind == badImage || n.kind == ownKey || n.kind == hugeNode:
	case n.kind == pulledImage && h.has("an outage, and a node that has the image", 0.25):
		n.comesAt, n.onANode = h.between(60, faultsEnd), true
	case n.kind == labelledNode && !h.fixedNodes && h.has("an autoscaler", 0.8):
		n.comesAt, n.announced = h.between(60, faultsEnd), h.IntN(4) == 0
	case n.kind == pulledImage && !h.namedRegistry && h.has("a mirror that hides an outage", 0.8):
		n.comesAt = h.between(60, faultsEnd)
	case h.has("a fix in time", 0.3):
		n.comesAt = h.between(0, h.wait-tick)
	case h.has("a late fix", 0.4):
		n.comesAt, n.late = h.between(h.wait, h.wait+600), true
	}
	// Nobody can fix anything in an outage, and people then take a moment. A process that starts after an outage cannot know of it.
	if h.outage.has(n.comesAt) {
		if n.comesAt = h.outage.to; h.crashes == 0 && n.kind != labelledNode {
			n.comesAt += h.between(0, 100)
		}
	}
	return n
}

func (h *history) newTask(n *need) *task {
	t := &task{need: n, workFor: h.between(10, 400), noisy: h.has("another event that takes each slot", 0.5)}
	if h.has("a long pull after the fix", 0.3) {
		t.pullFor = h.between(10, 400)
	}
	if h.has("a gate, or no room", 0.2) {
		t.heldUntil = h.between(10, 900)
	}
	return t
}

func (h *history) plainJob(pods int, n *need) *job {
	j := &job{template: n, backoffLimit: h.IntN(3)}
	for range pods {
		j.tasks = append(j.tasks, h.newTask(n))
	}
	return j
}

func (h *history) addWork() {
	anyNeed := func() *need {
		return h.someNeed(secret, secret, secret, badImage, hostPath, pulledImage, pulledImage, labelledNode, hugeNode, account)
	}
	rule := oneOf(h.Rand, failJob, failJob, failJob, failPod, retry, gang, noRule)
	var jobs []*job
	shape := oneOf(h.Rand, "a plain Job", "a parallel Job", "an Indexed Job", "an index that provides", "a JobSet", "a Job that provides")
	switch h.shapes[shape] = true; shape {
	case "a plain Job":
		jobs = append(jobs, h.plainJob(1, anyNeed()))
	case "a parallel Job":
		jobs = append(jobs, h.plainJob(2+h.IntN(2), anyNeed()))
	case "an Indexed Job":
		j := h.plainJob(3, nil)
		j.indexed, j.perIndex = true, h.has("a limit for each index", 0.4)
		for _, t := range j.tasks {
			if t.initFor = tick; h.IntN(2) == 0 {
				t.need = h.someNeed(ownKey, hostPath)
			}
		}
		jobs = append(jobs, j)
	case "an index that provides":
		j := h.plainJob(2+h.IntN(2), h.newNeed(secret, never))
		for _, t := range j.tasks {
			t.initFor = tick
		}
		j.indexed, j.tasks[0].initFor, j.tasks[0].provides = true, h.between(20, 600), j.template
		jobs = append(jobs, j)
	case "a JobSet":
		jobs = append(jobs, h.plainJob(1+h.IntN(2), anyNeed()), h.plainJob(1+h.IntN(2), oneOf(h.Rand, nil, anyNeed())))
	case "a Job that provides":
		consumer, producer := h.plainJob(1+h.IntN(2), h.newNeed(secret, never)), h.plainJob(1, nil)
		producer.tasks[0].provides = consumer.template
		jobs = append(jobs, consumer, producer)
	}
	for _, j := range jobs {
		for _, t := range j.tasks {
			// A gang's rule has opted out of waiting for its own pods.
			if t.provides != nil {
				t.provides.late = rule == gang
			}
		}
		h.disturb(j)
		j.kept, j.failsOnAMark = h.has("keep", 0.05), !j.perIndex && h.has("a rule on the mark", 0.3)
	}
	h.addUnit("team", rule, jobs...)
}

// disturb adds evictions and ordinary errors, and the retries that they need.
func (h *history) disturb(j *job) {
	for _, t := range j.tasks {
		if h.has("an eviction", 0.2) {
			t.evictAt = h.between(10, 600)
			j.backoffLimit++
		}
		if t.failsOnce = h.has("an ordinary failure", 0.1); t.failsOnce {
			j.backoffLimit++
		}
	}
}

func (h *history) addUnit(namespace, rule string, jobs ...*job) {
	u := &unit{namespace: namespace, rule: rule, jobs: jobs}
	for i, j := range jobs {
		j.name, j.unit = fmt.Sprintf("job-%d-%d", len(h.units), i), u
	}
	h.units = append(h.units, u)
}
