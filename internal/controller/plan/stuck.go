package plan

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// Survey returns everything in the observation that has a cause, with what the policy says of it.
func Survey(p *policy.Policy, o *Observation) (all []*Stuck) {
	add := func(s *Stuck) {
		c := policy.Case{Evidence: s.Evidence, Inferred: s.Inferred, NamespaceLabels: o.NamespaceLabels, Owner: policy.JobKind}
		c.AskedWaits = s.annotations(api.WaitAnnotation)
		switch {
		case s.Pod != nil && s.Pod.Owner == nil:
			c.Labels, c.Owner = s.Pod.Labels, schema.GroupKind{}
		case s.Pod != nil:
			c.Labels, c.Owner = s.Pod.Labels, schema.FromAPIVersionAndKind(s.Pod.Owner.APIVersion, s.Pod.Owner.Kind).GroupKind()
		case s.Member.Job != nil:
			c.Labels = s.Member.Job.Spec.Template.Labels
		}
		s.Decision = p.Decide(c)
		// The pod is just as stuck if another of its errors still holds. In a JobSet, the pods that share its cause may not share that error.
		if c.Cause.Reason = s.Other.Reason; s.Other.Attempt.At.After(s.Attempt.At) && len(o.Members) == 1 && p.Decide(c) == s.Decision {
			cause := *s.Cause
			cause.Attempt, s.Cause = s.Other.Attempt, &cause
		}
		all = append(all, s)
	}
	for _, m := range o.Members {
		if m.Refusal != nil {
			add(&Stuck{Member: m, Cause: m.Refusal})
		}
		for _, pod := range m.Pods {
			if pod.Cause != nil && !pod.isFinished() {
				add(&Stuck{Member: m, Pod: pod, Cause: pod.Cause})
			}
		}
	}
	return all
}

var strongestFirst = []policy.Action{policy.FailJob, policy.FailPod, policy.Retry, policy.Keep}

// findStuck puts the lead first: the oldest pod with the strongest action.
func (j *judgement) findStuck() {
	j.stuck = Survey(j.policy, j.Observation)
	slices.SortStableFunc(j.stuck, func(a, b *Stuck) int {
		byAction := cmp.Compare(slices.Index(strongestFirst, a.Action), slices.Index(strongestFirst, b.Action))
		return cmp.Or(byAction, a.created().Compare(b.created()), cmp.Compare(a.uid(), b.uid()))
	})
	for _, s := range j.stuck {
		if s.Action == policy.FailJob && !j.IsGlance() {
			if s.Instead = j.againstFailingJob(s); s.Instead != "" {
				s.Action = policy.Retry
			}
		}
	}
}

// againstFailingJob returns why only the pod can go, and not its whole Job.
func (j *judgement) againstFailingJob(s *Stuck) Instead {
	switch job := s.Member.Job; {
	case job == nil:
		return NotAJob
	case jobrules.ManagedElsewhere(job):
		return ManagedElsewhere
	case jobrules.HasSucceeded(job):
		return HasSucceeded
	case job.Spec.BackoffLimitPerIndex != nil:
		return LimitPerIndex
	case j.progress.failJobRefused:
		return PatchRefused
	}
	return ""
}

// operatorAsked is the rule that a policy in force has an action for the pod, which its owner has not opted out of.
func (j *judgement) operatorAsked() *Step {
	return j.keepIf(func(s *Stuck) Because {
		switch {
		case j.policy.Refused:
			return PolicyRefused
		case s.Action == policy.Keep || s.Pod != nil && s.Pod.Endless:
			return NotAsked
		case s.isKept():
			return Kept
		case s.Pod == nil && s.Instead == PatchRefused:
			return NotPermitted
		case s.Pod == nil && s.Action != policy.FailJob:
			// There is no pod to end.
			return NotAsked
		}
		return s.againstActingOnJob()
	})
}

// againstActingOnJob is about a Job for which the action would be pointless, or is not ours to take.
func (s *Stuck) againstActingOnJob() Because {
	switch job := s.Member.Job; {
	case job == nil:
		return ""
	case job.DeletionTimestamp != nil:
		// The garbage collector will delete the pod or orphan it, as the user chose.
		return JobGone
	case jobrules.IsEnding(job):
		return JobEnding
	case ptr.Deref(job.Spec.Suspend, false):
		// Its pods are about to go, and it may be fixed by the time that it is resumed.
		return JobSuspended
	case s.Action != policy.FailJob && s.Pod.Effect.RetriesForever:
		return JobRetriesForever
	}
	return ""
}

// hasEvidence is the rule that the cause can be proved, by something that is there to be believed.
func (j *judgement) hasEvidence() *Step {
	return j.keepIf(func(s *Stuck) Because {
		switch node := s.node(); {
		case s.Proof == "" && j.Forbidden:
			return NotPermitted
		case s.Proof == "" || !s.Vouched:
			return NoEvidence
		case node != nil && (node.ReadySince.IsZero() || j.Now.Sub(node.ReadySince) < j.policy.NodeSettle):
			return NodeNotReady
		}
		return j.doubtOfAnswer(s)
	})
}

// annotations returns the values that the pod and its Job have for the key. The template stands in for a pod that is refused.
func (s *Stuck) annotations(key string) (values []string) {
	add := func(annotations map[string]string) {
		if value, ok := annotations[key]; ok {
			values = append(values, value)
		}
	}
	if s.Pod != nil {
		add(s.Pod.Annotations)
	}
	if job := s.Member.Job; job != nil {
		add(job.Annotations)
		if s.Pod == nil {
			add(job.Spec.Template.Annotations)
		}
	}
	return values
}

// IsCovered reports whether the policy has an action for it that can be taken, once the other rules hold.
func (s *Stuck) IsCovered() bool {
	return s.Action != policy.Keep && s.Vouched && s.Proof != "" && !s.isKept() && (s.Pod == nil || !s.Pod.Endless)
}

func (s *Stuck) isKept() bool {
	return s.Member.isKept() || s.Pod != nil && api.IsKept(s.Pod.Annotations)
}

func (m *Member) isKept() bool {
	return m.Job != nil && (api.IsKept(m.Job.Annotations) || api.IsKept(m.Job.Spec.Template.Annotations))
}

func (p *Pod) isFinished() bool { return p.State == Failed || p.State == Succeeded }

func (s *Stuck) node() *Node {
	if s.Pod == nil {
		return nil
	}
	return s.Pod.Node
}

func (s *Stuck) uid() types.UID {
	switch {
	case s.Pod != nil:
		return s.Pod.UID
	case s.Member.Job != nil:
		return s.Member.Job.UID
	}
	return ""
}

func (s *Stuck) created() time.Time {
	if s.Pod == nil {
		return time.Time{}
	}
	return s.Pod.Created
}

// identity is another as soon as the pod has been anything but stuck for this cause, as far as its status can show.
func (s *Stuck) identity() string {
	var generation int64
	switch {
	case s.Pod != nil:
		generation = s.Pod.Generation
	case s.Member.Job != nil:
		generation = s.Member.Job.Generation
	}
	return fmt.Sprint(s.uid(), s.Evidence.Cause, generation, s.Since.Unix())
}

// groups parts what is stuck so that one proof covers each part. The lead's part comes first, and the lead first in it.
func (j *judgement) groups() (groups [][]*Stuck) {
	position := map[evidence.Cause]int{}
	for _, s := range j.stuck {
		if i, known := position[s.Evidence.Cause]; known {
			groups[i] = append(groups[i], s)
			continue
		}
		if s.Evidence.Cause.IsShared() {
			position[s.Evidence.Cause] = len(groups)
		}
		groups = append(groups, []*Stuck{s})
	}
	return groups
}

// isTarget reports whether the lead's action is for this one too.
func (j *judgement) isTarget(s *Stuck) bool {
	lead := j.stuck[0]
	return s.Member == lead.Member && s.Action == lead.Action && s.Evidence.Cause == lead.Evidence.Cause
}
