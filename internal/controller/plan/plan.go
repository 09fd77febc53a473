// Package plan decides what the controller does next about one subject. It is pure: it has no client and no clock.
//
// Nothing is ended unless each of six rules holds, so a state that no rule knows means "leave it alone".
package plan

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"hash"
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// rule returns nil if it holds, and otherwise the step to take. It may narrow down what counts as stuck.
type rule struct {
	name string
	// atAGlance means that the caches can show that the rule does not hold.
	atAGlance bool
	check     func(*judgement) *Step
}

var rules = []rule{
	{"asked", true, (*judgement).operatorAsked},
	{"evidence", true, (*judgement).hasEvidence},
	{"alive", false, (*judgement).nothingIsAlive},
	{"warned", false, (*judgement).ownerWasWarned},
	{"budget", false, (*judgement).isWithinBudget},
	{"proof", false, (*judgement).isProved},
}

// judgement is one call of Next.
type judgement struct {
	policy *policy.Policy
	*Observation
	progress Progress
	// stuck is what the rules so far would end. The first is the lead: its action is the one that is taken.
	stuck []*Stuck
	// proved are the pods whose proof allows the action now, and expires is when the first of those proofs does.
	proved  []*Pod
	expires time.Time
	// awaitsAnswer means that a kubelet has been asked, and may still answer in time.
	awaitsAnswer bool
	// hasFreshTarget means that the action has something to end. A Job that gets no pod adds none to proved.
	hasFreshTarget bool
}

// Next returns the step to take, and the progress to go on with once that step has been taken.
func Next(p *policy.Policy, o *Observation, progress Progress) (Step, Progress) {
	return next(rules, p, o, progress)
}

// Foresee returns the warning that a new leader would give on that reading, or else why it would give none.
// If the action would then have to wait for its turn, the step says that too. Otherwise it is booked in the budget.
func Foresee(p *policy.Policy, o *Observation) Step {
	j := &judgement{policy: p, Observation: o}
	if j.findStuck(); len(j.stuck) == 0 {
		return Step{}
	}
	for _, check := range []func() *Step{j.operatorAsked, j.hasEvidence, j.nothingIsAlive} {
		if step := check(); step != nil {
			return *step
		}
	}
	step := j.warn(j.warningID(), j.Now, j.longestWait())
	if held := j.isWithinBudget(); held != nil {
		step.Because = held.Because
	} else {
		o.budgetOf(step.Lead).spend(p.Budget, o.Key.Namespace, originOf(step.Lead), o.Now)
	}
	return *step
}

func next(rules []rule, p *policy.Policy, o *Observation, progress Progress) (Step, Progress) {
	j := &judgement{policy: p, Observation: o, progress: progress}
	j.findStuck()
	if o.IsGlance() {
		step := j.glance(rules)
		return *step, j.progress
	}
	step := j.judge(rules)
	j.pace(step)
	return *step, j.progress
}

func (j *judgement) judge(rules []rule) *Step {
	if pods := j.leftovers(); len(pods) > 0 {
		return &Step{Kind: TakeBack, Pods: pods, Until: j.Now.Add(afterTakingBack)}
	}
	if len(j.stuck) == 0 {
		return j.spare(nil, "")
	}
	for _, rule := range rules {
		if step := rule.check(j); step != nil {
			return step
		}
	}
	j.enter(Ended)
	return &Step{Kind: End, Lead: j.stuck[0], Pods: j.proved, Warning: j.progress.warning, Expires: j.expires, Until: j.Now.Add(afterEnding)}
}

// leftovers are the pods that a leader marked, or told a kubelet to fail, and that have not ended. Either could end work later.
func (j *judgement) leftovers() (pods []*Pod) {
	for _, m := range j.Members {
		if j.policy.DryRun || m.Job != nil && jobrules.IsEnding(m.Job) {
			continue
		}
		for _, pod := range m.Pods {
			if !pod.isFinished() && (pod.Marked || pod.Request.Step == api.StepFail) {
				pods = append(pods, pod)
			}
		}
	}
	return pods
}

// keepIf narrows down what is stuck to that against which there is no objection. If nothing is left, the subject is spared.
func (j *judgement) keepIf(objection func(*Stuck) Because) *Step {
	var kept []*Stuck
	var first *Stuck
	var because Because
	for _, s := range j.stuck {
		if against := objection(s); against == "" {
			kept = append(kept, s)
		} else if first == nil {
			first, because = s, against
		}
	}
	if j.stuck = kept; len(kept) == 0 {
		return j.spare(first, because)
	}
	return nil
}

// spare leaves the subject alone, and stops its clock.
func (j *judgement) spare(lead *Stuck, because Because) *Step {
	if j.IsGlance() {
		return &Step{Lead: lead, Because: because}
	}
	j.enter(Spared)
	j.progress.warning = api.Warning{}
	if warned := j.warnedMembers(); len(warned) > 0 {
		return &Step{Kind: TakeBack, Members: warned, Lead: lead, Because: because, Until: j.Now.Add(afterTakingBack)}
	}
	if lead == nil || because == NotAsked {
		return &Step{Lead: lead, Because: because, Until: j.Now.Add(max(j.backOff(), idleBackOff))}
	}
	return j.hold(lead, because, j.Now.Add(j.backOff()))
}

// hold tells the owner why, once the hold has outlasted the moment in which a Job's pods start one by one.
func (j *judgement) hold(lead *Stuck, because Because, until time.Time) *Step {
	const brief = 10 * time.Second
	step := &Step{Lead: lead, Because: because, Until: until}
	if because != j.progress.told && (j.progress.Phase != Spared || j.Now.Sub(j.progress.entered) >= brief) {
		step.Tell, j.progress.told = true, because
	}
	return step
}

// idleBackOff is the shortest for a subject of which only the caches say that it could be ended.
const shortestBackOff, idleBackOff, longestBackOff = 2 * time.Second, 30 * time.Second, 2 * time.Minute

// backOff is when to read a held subject again. Jobs and running pods are not watched, and a hold may last for days.
func (j *judgement) backOff() time.Duration {
	return min(max(j.Now.Sub(j.progress.entered)/4, shortestBackOff), longestBackOff)
}

func (j *judgement) enter(phase Phase) {
	if j.progress.Phase != phase {
		j.progress.Phase, j.progress.entered, j.progress.attempts = phase, j.Now, nil
	}
}

// digest sums up what is written to it.
type digest struct{ hash.Hash }

func newDigest() digest { return digest{sha256.New()} }

func (d digest) add(values ...any) { _, _ = fmt.Fprintln(d, values...) } // A hash takes every write.

func (d digest) String() string { return fmt.Sprintf("%.8x", d.Sum(nil)) }

func later(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// sooner takes the zero time for never.
func sooner(a, b time.Time) time.Time {
	return slices.MinFunc([]time.Time{cmp.Or(a, b), cmp.Or(b, a)}, time.Time.Compare)
}
