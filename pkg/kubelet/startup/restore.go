package startup

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
)

// PodAdded takes a pod that is new to this kubelet. If an earlier kubelet left
// the condition on it, its causes stand until each is disproved, so that a
// restart does not make the condition flap.
//
// For a mirror pod, uid is its static pod's. Call it before the status manager
// can see the mirror pod.
func (m *Manager) PodAdded(ctx context.Context, uid types.UID, pod *v1.Pod) {
	if m == nil {
		return
	}
	if uid == pod.UID {
		m.warnOfIgnoredDeadline(pod)
	}
	condition := api.Condition(&pod.Status)
	if condition == nil {
		return
	}
	st := m.track(uid, pod)
	m.locked(func() {
		st.restored = condition.DeepCopy()
		// A static pod may have been judged before its mirror pod was seen.
		if condition.Status == v1.ConditionTrue && len(st.causes) == 0 {
			st.causes = parseMessage(condition)
			st.inherited = slices.Clone(st.causes)
		}
	})
	m.config.Host.Publish(ctx, uid)
}
