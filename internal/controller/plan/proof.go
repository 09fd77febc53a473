package plan

import (
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

const (
	// ReadLife is how long a reading, or a kubelet's answer, is good for.
	ReadLife = 20 * time.Second
	// NodesLife is how long subjects share one list of the nodes.
	NodesLife = 10 * time.Second
	// attemptLife is how long a failed attempt is good for ending its pod.
	attemptLife = time.Minute
	// deadlineLife takes its place where the action is to give a deadline to a pod that waits for a volume.
	deadlineLife = 10 * time.Second
	// peerAttemptLife is how long it shows that its pod is not alive. Pods try at their own times,
	// and a kubelet that rate-limits their events tells of an attempt only once in five minutes.
	peerAttemptLife = 8 * time.Minute
)

// isProved is the rule that each cause was seen afresh after the wait and the last hold, and not long ago.
func (j *judgement) isProved() *Step {
	lead := j.stuck[0]
	if j.progress.Phase != Proving {
		// The reading has shown that nothing holds the subject up, so it is a proof itself if it began after the wait.
		j.enter(Proving)
		j.progress.entered = later(j.ReadAt, j.progress.warnedAt.Add(j.longestWait()))
	}
	// A kubelet's answer needs a reading of its own, so the question can go out before any other.
	if j.ReadAt.Before(j.progress.entered) && (lead.Proof != evidence.Kubelet || lead.DryRun) {
		return &Step{Kind: Read}
	}
	if j.expires = j.ReadAt.Add(ReadLife); !j.Now.Before(j.expires) {
		return j.hold(lead, Unconfirmed, j.Now.Add(ReadLife))
	}

	// Attempts take minutes, so kubelets are asked only once those are in.
	var lacking *Step
	var unasked []*Pod
	for _, group := range j.groups() {
		witness := witnessOf(group)
		at, step := j.proofOf(witness, group)
		switch {
		case step == nil:
			j.accept(group, at.Add(witness.lifeOfProof()))
		case step.Kind == Ask:
			unasked = append(unasked, witness.Pod)
		case lacking == nil || step.Until.Before(lacking.Until):
			lacking = step
		}
	}
	switch {
	case lacking != nil:
		return j.hold(lead, lacking.Because, lacking.Until)
	case len(unasked) > 0:
		return &Step{Kind: Ask, Lead: lead, Pods: unasked, Until: j.Now.Add(ReadLife)}
	case !j.hasFreshTarget:
		return j.hold(lead, Unconfirmed, j.Now.Add(attemptRecheck))
	}
	return nil
}

// witnessOf picks the pod whose proof is the quickest.
func witnessOf(group []*Stuck) *Stuck {
	if i := slices.IndexFunc(group, func(s *Stuck) bool { return s.Proof != evidence.NewAttempt }); i >= 0 {
		return group[i]
	}
	return group[0]
}

// lifeOfProof is how long the proof is good for ending the pod.
func (s *Stuck) lifeOfProof() time.Duration {
	switch {
	case s.Proof != evidence.NewAttempt:
		return ReadLife
	case s.Action != policy.FailPod || !s.Attempt.IsMount:
		return attemptLife
	case s.Attempt.MountsSoon:
		// A kubelet that waits for a volume sees a deadline up to two minutes late, and would start the pod if the mount passed
		// first. So the deadline is set only just after a failed mount whose next try is two minutes away too.
		return 0
	}
	return deadlineLife
}

// accept takes the group's targets, if its proof is still good for ending them.
func (j *judgement) accept(group []*Stuck, expires time.Time) {
	for _, s := range group {
		if j.isTarget(s) && j.Now.Before(expires) {
			j.hasFreshTarget, j.expires = true, sooner(j.expires, expires)
			if s.Pod != nil {
				j.proved = append(j.proved, s.Pod)
			}
		}
	}
}

// proofOf returns when the group's cause was last proved, or else the step that waits for that.
func (j *judgement) proofOf(witness *Stuck, group []*Stuck) (time.Time, *Step) {
	if witness.Proof == evidence.Spec {
		return j.ReadAt, nil
	}
	// While the API server was away, nobody could create what is missing.
	from := later(j.progress.entered, j.APIBack.Add(j.policy.OutageSettle))
	if j.Now.Before(from) {
		return time.Time{}, &Step{Because: AfterOutage, Until: from}
	}
	switch witness.Proof {
	case evidence.OwnRead:
		readAt := sooner(j.ReadAt, j.NodesReadAt)
		if readAt.Before(from) {
			return time.Time{}, &Step{Until: readAt.Add(NodesLife)}
		}
		return readAt, nil
	case evidence.Kubelet:
		return j.answerOf(witness.Pod, from)
	case evidence.NewAttempt:
		return j.attemptIn(group, from)
	}
	return time.Time{}, &Step{Because: NoEvidence, Until: j.Now.Add(Reread)}
}

func (j *judgement) answerOf(pod *Pod, from time.Time) (time.Time, *Step) {
	switch expires := pod.AskedAt.Add(ReadLife); {
	case j.stuck[0].DryRun:
		// A dry run writes to no pod, so it takes the condition for the answer.
		return j.ReadAt, nil
	case pod.AskedAt.Before(from) || !j.Now.Before(expires):
		return time.Time{}, &Step{Kind: Ask}
	case pod.answeredAt().IsZero():
		j.awaitsAnswer = true
		return time.Time{}, &Step{Until: expires}
	}
	return pod.AskedAt, nil
}

// answeredAt returns when the question was put that the kubelet has answered about the pod's present cause, or the zero time.
func (p *Pod) answeredAt() time.Time {
	if r := p.Request; r.Step != api.StepConfirmed || r.Reason != p.Cause.Cause.Reason || !r.Since.Equal(p.Cause.Since) {
		return time.Time{}
	}
	return p.AskedAt
}
