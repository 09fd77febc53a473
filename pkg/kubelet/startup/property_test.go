package startup

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const modelContainers = 3

// model is the design's rules for a pod whose container ci needs the Secret si.
type model struct {
	exists, missing, badImage [modelContainers]bool
	outage, running, deleted  bool
	reason                    api.Reason
	since                     time.Time
}

// read is the kubelet looking for a container's Secret.
func (m *model) read(i int) {
	if !m.outage {
		m.missing[i] = !m.exists[i]
	}
}

func (m *model) settle(now time.Time) {
	if m.deleted {
		return
	}
	next := m.reason
	if next != "" {
		next = api.ReasonResolved
	}
	for i := range modelContainers {
		if !m.running && m.badImage[i] {
			next = api.ReasonInvalidImageName
			break
		}
		if !m.running && m.missing[i] {
			next = api.ReasonSecretNotFound
		}
	}
	if m.reason == "" || (next == api.ReasonResolved) != (m.reason == api.ReasonResolved) {
		m.since = now.Truncate(time.Second)
	}
	m.reason = next
}

func modelPod() (pod *v1.Pod, names []string) {
	pod = newPod()
	for i := range modelContainers {
		names = append(names, fmt.Sprint("c", i))
		pod.Spec.Containers = append(pod.Spec.Containers, container(names[i], fmt.Sprint("s", i)))
	}
	return pod, names
}

// step applies one random event to the node and the model alike.
func (m *model) step(n *node, rng *rand.Rand, names []string) {
	i := rng.IntN(modelContainers)
	switch roll := rng.IntN(100); {
	case roll < 35:
		n.report(cause.Container(names[i]), cause.StepConfig, errUnknown)
		m.read(i)
	case roll < 50:
		n.setSecret(fmt.Sprint("s", i), "k")
		m.exists[i] = true
		n.look()
		for j := range modelContainers {
			if m.missing[j] {
				m.read(j)
			}
		}
	case roll < 62:
		delete(n.secrets, fmt.Sprint("s", i))
		m.exists[i] = false
	case roll < 72:
		m.badImage[i] = rng.IntN(3) == 0
		n.edit(func(pod *v1.Pod) {
			pod.Spec.Containers[i].Image = map[bool]string{true: "BAD", false: "good"}[m.badImage[i]]
		})
		if !m.running {
			n.sync()
		}
	case roll < 82:
		m.outage = !m.outage
		n.cacheErr = map[bool]error{true: errCacheSync}[m.outage]
	case roll < 96 && !m.running:
		n.restart()
	case roll == 96 || roll == 97:
		n.edit(func(pod *v1.Pod) { pod.DeletionTimestamp = &metav1.Time{} })
		n.setStatus(nil)
		m.deleted = true
	case roll > 97 && !m.deleted:
		n.sync(names...)
		m.running = true
	}
}

func TestRandomHistoriesFollowTheModel(t *testing.T) {
	for seed := range uint64(200) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			pod, names := modelPod()
			n, m, rng := newNode(t, pod), &model{}, rand.New(rand.NewPCG(seed, 0))
			for step := range 60 {
				n.clock.Step(1300 * time.Millisecond)
				m.step(n, rng, names)
				m.settle(n.clock.Now())
				n.want(m.reason)
				if c := n.condition(); c != nil && !c.LastTransitionTime.Time.Equal(m.since) {
					t.Fatalf("step %d: since %v, want %v", step, c.LastTransitionTime, m.since)
				}
				if (m.running || m.deleted) && len(n.pods) > 0 {
					t.Fatalf("step %d: state outlived the start", step)
				}
			}
			if n.RemoveOrphans(nil); len(n.pods) > 0 {
				t.Fatal("state outlived the pod")
			}
		})
	}
}

// However failures and fixes interleave, a Secret that came is never left as missing.
func TestNoFixIsLostInARace(t *testing.T) {
	for range 200 {
		pod, names := modelPod()
		n := newNode(t, pod)
		var group sync.WaitGroup
		for i, name := range names {
			group.Go(func() { n.report(cause.Container(name), cause.StepConfig, errUnknown) })
			group.Go(func() { n.sync() })
			group.Go(func() {
				n.setSecret(fmt.Sprint("s", i), "k")
				n.look()
			})
		}
		group.Wait()
		if c := n.condition(); c != nil && c.Status == v1.ConditionTrue {
			t.Fatalf("still True: %s", c.Message)
		}
	}
}
