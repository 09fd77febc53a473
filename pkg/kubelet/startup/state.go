package startup

import (
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// podState is what is known of a pod that failed a step. It goes when the pod
// runs or terminates.
type podState struct {
	uid       types.UID
	namespace string
	objects   sets.Set[string]

	// judging is held from a look at the world until its findings are stored,
	// so that an older look never overwrites a newer one. Take it before Manager.mu.
	judging sync.Mutex
	// judgingSpec does the same for the spec. Unlike judging it is never held
	// over I/O, so the kubelet's main loop may take it.
	judgingSpec sync.Mutex

	// Manager.mu guards the rest.

	causes []cause.Cause
	// inherited are the causes that an earlier kubelet found and this one has not seen yet.
	inherited []cause.Cause
	// restored is the earlier kubelet's condition, until a status has taken it up.
	restored *v1.PodCondition
	// hostPaths holds the sources of failed volumes, which for a claim are not in the spec.
	hostPaths map[cause.Site]*v1.HostPathVolumeSource

	// published are the causes in the condition, the leading one first.
	published []cause.Cause
	// since is when the condition turned True, finer than the API's seconds.
	since time.Time

	objectChanged bool
	yield         bool
	// lastRetry is the deadline that the pod was last retried for.
	lastRetry time.Time
	// expired freezes the condition of a pod that is being failed.
	expired bool
}

// replace swaps the causes that match for the found ones, and reports whether that changed anything.
func (st *podState) replace(match func(cause.Cause) bool, found []cause.Cause) bool {
	if slices.Equal(filter(st.causes, match), found) {
		return false
	}
	st.causes = append(slices.DeleteFunc(st.causes, match), found...)
	st.inherited = filter(st.inherited, func(c cause.Cause) bool { return slices.Contains(st.causes, c) })
	return true
}

// seen notes that this kubelet has found the causes itself.
func (st *podState) seen(found []cause.Cause) {
	st.inherited = filter(st.inherited, func(c cause.Cause) bool { return !slices.Contains(found, c) })
}

func (st *podState) setPublished(causes []cause.Cause) {
	if len(st.published) > 0 {
		failingPods.WithLabelValues(string(st.published[0].Reason)).Dec()
	}
	if st.published = causes; len(causes) > 0 {
		failingPods.WithLabelValues(string(causes[0].Reason)).Inc()
	}
}

func filter(causes []cause.Cause, keep func(cause.Cause) bool) []cause.Cause {
	var kept []cause.Cause
	for _, c := range causes {
		if keep(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// referenceSites lists the sites that lack an object or a key.
func referenceSites(causes []cause.Cause) []cause.Site {
	var sites []cause.Site
	for _, c := range causes {
		if c.IsReference() && !slices.Contains(sites, c.Site) {
			sites = append(sites, c.Site)
		}
	}
	return sites
}
