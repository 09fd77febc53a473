package plan_test

import (
	"math"
	"math/rand/v2"
	"slices"
)

// This file is the simulation's cluster: what is true, and what its components make of that. It uses none of the product's code.

// seconds count from the start of a history.
type seconds int

const (
	never seconds = math.MaxInt32
	tick  seconds = 2
)

type span struct{ from, to seconds }

func (s span) has(t seconds) bool { return s.from <= t && t < s.to }

// lack is a kind of thing that a pod may have to wait for.
type lack int

const (
	secret lack = iota
	badImage
	hostPath
	// ownKey is in a file that each index writes for itself.
	ownKey
	// pulledImage gets "not found" until it comes, whether it is absent or a mirror hides an outage.
	pulledImage
	// labelledNode comes from an autoscaler, if at all.
	labelledNode
	// hugeNode is larger than any that the cluster can get.
	hugeNode
	account
)

// need is one such thing.
type need struct {
	kind lack
	name string
	// comesAt is never for a thing that is broken, and for one that a pod has yet to provide.
	comesAt seconds
	// late means that a person fixes it at any time, perhaps after the wait.
	late bool
	// announced means that the autoscaler says that it is adding the node.
	announced bool
	// inEnv means that the kubelet tries again at each sync, and shows the error in the status.
	inEnv bool
	// onANode means that some node has the image.
	onANode bool
}

func (n *need) isNode() bool { return n != nil && (n.kind == labelledNode || n.kind == hugeNode) }

// task is the work of one completion, or index.
type task struct {
	need *need
	// initFor is how long a first container runs, which needs nothing. If it is 0, there is none.
	initFor, workFor seconds
	// provides comes when the first container ends, or else when the work does.
	provides *need
	// A pod has no node before heldUntil, for a gate or for lack of room.
	heldUntil, evictAt seconds
	// failsOnce means that its first run ends in an ordinary error.
	failsOnce bool
	// noisy means that each sync begins with another event, such as a warning about DNS.
	noisy bool
	// pullFor is how long the sync that starts its container takes. The status shows the old error until then.
	pullFor seconds

	pod      *pod
	failures int
	retryAt  seconds
	done     bool
	lost     bool
}

type job struct {
	name  string
	unit  *unit
	tasks []*task
	// backoffLimit is for each index if perIndex is set.
	backoffLimit                    int
	indexed, perIndex, failsOnAMark bool
	kept                            bool
	// template is the need that all its pods have, if there is one.
	template *need

	failures, version int
	failed            bool
	// refusedAt is when the Job controller last told of a refusal.
	refusedAt seconds
	warning   string
}

// unit is a Job, or a JobSet, which fails with any of its Jobs.
type unit struct {
	namespace string
	jobs      []*job
	// rule is the label by which the policy picks the action.
	rule string
}

type node struct {
	patched bool
	// ahead is how far its clock is.
	ahead seconds
	// Its watches are behind from the start of a cut until lag after the end.
	cuts []span
	lag  seconds
}

// status is what the API server has of a pod. It is the kubelet's last word, however old.
type status struct {
	running, stuck              bool
	stuckSince, attempt, synced seconds
}

type pod struct {
	id        int
	job       *job
	task      *task
	node      *node
	createdAt seconds

	// initUntil and workUntil are when its containers end. They are 0 before those start.
	initUntil, workUntil, startedAt seconds
	tryAt, backOff, pullUntil       seconds
	// events is how many the kubelet may send now. It gets one more each five minutes.
	events float64
	truth  status

	shown   status
	version int
	// ending means that it is deleted or has a deadline, which its kubelet acts on once it hears of that.
	ending, marked bool
	askedAt        seconds
	answered       bool
}

type cluster struct {
	*rand.Rand
	now    seconds
	nodes  []*node
	units  []*unit
	outage span
	pods   int
	// changed has the units of which a watch has shown something new.
	changed map[*unit]bool
}

// shortCut is the longest that can fall between two renewals of a Lease. Watches are at most shortLag behind after one.
const shortCut, shortLag seconds = 10, 28

// sees reports whether the node's watches have shown what happened at that time.
func (c *cluster) sees(n *node, at seconds) bool {
	for _, cut := range n.cuts {
		caughtUp := cut.to + n.lag
		if cut.to-cut.from <= shortCut {
			caughtUp = min(caughtUp, max(cut.to, at+shortLag))
		}
		if at >= cut.from && c.now < caughtUp {
			return false
		}
	}
	return at <= c.now
}

func (c *cluster) isCut(n *node) bool {
	return slices.ContainsFunc(n.cuts, func(cut span) bool { return cut.has(c.now) })
}

func (c *cluster) step() {
	c.now += tick
	for _, u := range c.units {
		for _, j := range u.jobs {
			for _, t := range j.tasks {
				switch {
				case j.failed || t.done || t.lost:
				case t.pod == nil:
					c.createPod(j, t)
				default:
					c.runPod(t.pod)
				}
			}
		}
	}
}

// createPod is the Job controller's part.
func (c *cluster) createPod(j *job, t *task) {
	switch {
	case c.outage.has(c.now) || c.now < t.retryAt:
	case t.need != nil && t.need.kind == account && c.now < t.need.comesAt:
		j.refusedAt, t.retryAt, c.changed[j.unit] = c.now, c.now+60, true
	default:
		c.pods++
		t.pod = &pod{id: c.pods, job: j, task: t, createdAt: c.now, backOff: tick, events: float64(c.IntN(26))}
		j.version++
		c.changed[j.unit] = true
	}
}

func (c *cluster) runPod(p *pod) {
	t := p.task
	if t.evictAt != 0 && c.now >= t.evictAt && !c.outage.has(c.now) {
		t.evictAt, p.ending = 0, true
	}
	switch {
	case p.node == nil:
		c.schedule(p)
	case p.ending && !c.isCut(p.node):
		c.finish(p, false)
	default:
		c.runKubelet(p)
	}
}

func (c *cluster) schedule(p *pod) {
	t := p.task
	switch noNode := t.need.isNode() && c.now < t.need.comesAt; {
	case c.outage.has(c.now):
	case p.ending:
		c.finish(p, false)
	case c.now < t.heldUntil:
	case noNode:
		c.show(p, status{stuck: !t.need.announced})
	default:
		p.node = c.nodes[c.IntN(len(c.nodes))]
		p.version++
		p.shown, c.changed[p.job.unit] = status{}, true
	}
}

func (c *cluster) runKubelet(p *pod) {
	t, n := p.task, p.node
	p.events = min(25, p.events+float64(tick)/300)
	provide := func() {
		if t.provides != nil && !c.isCut(n) {
			t.provides.comesAt = min(t.provides.comesAt, c.now)
		}
	}
	switch {
	case !c.sees(n, p.createdAt):
	case p.workUntil != 0 && c.now >= p.workUntil && !c.isCut(n):
		ok := !t.failsOnce
		if t.failsOnce = false; ok {
			provide()
		}
		c.finish(p, ok)
		return
	case p.workUntil != 0:
	case t.initFor > 0 && p.initUntil == 0:
		p.initUntil, p.startedAt, p.truth.running = c.now+t.initFor, c.now, true
	case c.now < p.initUntil || p.truth.running && c.isCut(n):
	default:
		if p.truth.running {
			provide()
		}
		c.tryToStart(p)
	}
	if !c.isCut(n) {
		c.show(p, p.truth)
	}
	// A patched kubelet reads the API server itself before it answers.
	if n.patched && p.askedAt != 0 && !p.answered && !c.isCut(n) && c.sees(n, p.askedAt) && p.truth.stuck && c.now < t.need.comesAt {
		p.answered, c.changed[p.job.unit] = true, true
		p.version++
	}
}

// reports says whether the pod's kubelet sets the condition for its need. None does for a pull.
func (p *pod) reports() bool {
	return p.node != nil && p.node.patched && p.task.need.kind != pulledImage
}

func (c *cluster) tryToStart(p *pod) {
	need := p.task.need
	has := need == nil || need.kind == account || need.kind == labelledNode || c.sees(p.node, need.comesAt)
	// A patched kubelet tries again as soon as it sees the fix.
	if c.now < p.tryAt && (!has || !p.reports()) {
		return
	}
	if has && p.truth.stuck && !p.reports() && p.pullUntil == 0 {
		c.beginSync(p)
		p.pullUntil = c.now + p.task.pullFor
	}
	if c.now < p.pullUntil {
		return
	}
	if has {
		p.workUntil, p.startedAt, p.truth = c.now+p.task.workFor, c.now, status{running: true}
		return
	}
	if !p.truth.stuck {
		p.truth = status{stuck: true, stuckSince: c.now}
	}
	c.beginSync(p)
	const longBackOff, syncPeriod seconds = 150, 16
	switch {
	case c.sendsEvent(p):
		p.truth.attempt = c.now + p.node.ahead
	case need.kind == pulledImage && p.backOff >= longBackOff && !c.isCut(p.node):
		// The status turns from the back-off to the error, and whoever watches it takes that for the event.
		p.truth.attempt = max(p.truth.attempt, c.now-syncPeriod)
	}
	switch {
	case need.inEnv:
		p.backOff = 10 + tick*seconds(c.IntN(4))
	case need.kind == pulledImage:
		p.backOff = min(max(2*p.backOff, 10), 300)
	default:
		p.backOff = min(2*p.backOff, 122)
	}
	p.tryAt = c.now + p.backOff
}

// beginSync sends a noisy pod's first event, which takes the slot if there is only one.
func (c *cluster) beginSync(p *pod) {
	if p.task.noisy && p.task.need.inEnv && c.sendsEvent(p) {
		p.truth.synced = c.now + p.node.ahead
	}
}

func (c *cluster) sendsEvent(p *pod) bool {
	if p.events < 1 || c.isCut(p.node) {
		return false
	}
	p.events--
	return true
}

func (c *cluster) show(p *pod, s status) {
	if p.shown != s {
		p.shown, c.changed[p.job.unit] = s, true
		p.version++
	}
}

// finish counts the pod's end as the Job controller does.
func (c *cluster) finish(p *pod, succeeded bool) {
	j, t := p.job, p.task
	t.pod, t.done, c.changed[j.unit] = nil, succeeded, true
	if j.version++; !succeeded {
		t.failures++
		j.failures++
		t.retryAt, t.lost = c.now+10<<min(t.failures, 4), j.perIndex && t.failures > j.backoffLimit
	}
	overLimit := !j.perIndex && j.failures > j.backoffLimit
	lostAnIndex := slices.ContainsFunc(j.tasks, func(t *task) bool { return t.lost }) && j.isOver()
	if overLimit || lostAnIndex || !succeeded && p.marked && j.failsOnAMark {
		c.fail(j.unit)
	}
}

func (c *cluster) fail(u *unit) {
	for _, j := range u.jobs {
		j.failed = !j.isComplete()
		for _, t := range j.tasks {
			t.pod = nil
		}
	}
	c.changed[u] = true
}

func (j *job) isComplete() bool {
	return !slices.ContainsFunc(j.tasks, func(t *task) bool { return !t.done })
}

func (j *job) isOver() bool {
	return j.failed || !slices.ContainsFunc(j.tasks, func(t *task) bool { return !t.done && !t.lost })
}

func (u *unit) isOver() bool {
	return !slices.ContainsFunc(u.jobs, func(j *job) bool { return !j.isOver() })
}

func (u *unit) tasks() (all []*task) {
	for _, j := range u.jobs {
		all = append(all, j.tasks...)
	}
	return all
}
