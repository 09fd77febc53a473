package observe

import (
	"context"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// longPullBackOff is just short of the kubelet's last two waits between pulls, of 160 s and 300 s.
const longPullBackOff = 150 * time.Second

// noteFailedPulls adds the events of failed pulls that the rate limit drops. The status turns from the back-off to the error
// just after each pull. An error that comes back sooner than a long back-off allows may be an old one, so it does not count.
func (c *Cache) noteFailedPulls(earlier, pod *v1.Pod) {
	for container, message := range diagnose.NewPullErrors(earlier, pod) {
		shownBefore := c.events.notePullShown(keyOfPod(pod), container)
		if time.Since(shownBefore) < longPullBackOff || time.Since(c.startedAt) < longPullBackOff {
			continue
		}
		c.events.putWarning(keyOfPod(pod), slimEvent(&v1.Event{
			ObjectMeta:     metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name + " pulls " + container},
			InvolvedObject: v1.ObjectReference{APIVersion: "v1", Kind: podKind.Kind, Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
			Reason:         "Failed", Message: message, LastTimestamp: metav1.NewTime(time.Now().Add(-evidence.SyncPeriod)),
		}))
	}
}

// failingPulls has, by registry, the pull that began to fail first for each image and answer.
type failingPulls map[string][]evidence.Pull

// pullCensus collects failingPulls.
type pullCensus map[evidence.Pull]time.Time

func (c pullCensus) add(pod *v1.Pod, events []*v1.Event) {
	for _, pull := range diagnose.FailingPulls(pod, events) {
		since := pull.Since
		pull.Since = time.Time{}
		if first, known := c[pull]; !known || since.Before(first) {
			c[pull] = since
		}
	}
}

func (c pullCensus) byRegistry() failingPulls {
	all := failingPulls{}
	for pull, since := range c {
		pull.Since = since
		all[pull.Registry] = append(all[pull.Registry], pull)
	}
	return all
}

// countPulls takes the cached pods. With no cache, it takes those that [Observer.Subjects] has listed.
func (o *Observer) countPulls() (failingPulls, error) {
	if o.cache == nil {
		return o.listedPulls.byRegistry(), nil
	}
	census := pullCensus{}
	for _, a := range o.cache.areas {
		for _, obj := range a.pending.GetStore().List() {
			if pod := obj.(*v1.Pod); pod.Spec.NodeName != "" && !IsEnding(pod) {
				census.add(pod, o.cache.events.about(keyOfPod(pod)))
			}
		}
	}
	return census.byRegistry(), nil
}

// addRegistries gives the plan what could speak against a registry's answer, if the policy would act on one.
func (o *Observer) addRegistries(ctx context.Context, p *policy.Policy, observation *plan.Observation) error {
	if len(p.Cluster.Registries) == 0 {
		return nil
	}
	pullsAge, nodesAge := plan.NodesLife, nodesOfAReading
	if observation.IsGlance() {
		pullsAge, nodesAge = sharedLife, nodesOfAGlance
	}
	for _, s := range plan.Survey(p, observation) {
		if !s.IsCovered() || !s.Pull.Answer.MayHideAnOutage() {
			continue
		}
		if observation.Pulls == nil {
			observation.OnANode = map[string]bool{}
			observation.Pulls, _, _ = o.pulls.get(pullsAge, o.countPulls) // It makes no request, and so cannot fail.
		}
		if s.Pull.Answer == evidence.Absent {
			nodes, _, err := o.allNodes(ctx, nodesAge)
			if err != nil {
				return err
			}
			observation.OnANode[s.Pull.Image] = nodes.hasImage(s.Pull.Image)
		}
	}
	return nil
}
