package controller

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// Each pod that `make evidence` recorded on a real kubelet is served to both programs, at the time of its recording.
func TestTheControllerAndKubectlWhyGiveTheSameCause(t *testing.T) {
	files, err := filepath.Glob(task.Root("test/evidence/testdata/*/*.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	pods, causes := 0, 0
	for _, file := range files {
		synctest.Test(t, func(t *testing.T) {
			w := &world{apiServer: newAPIServer(), t: t, policy: policy.Default()}
			w.load(anyCause + fixedNodes)
			w.replay(file)
			c := w.clients()
			cache := observe.NewCache(c.limited, &w.policy, func(plan.Key) {})
			cache.Start(t.Context())
			cache.WatchEvents(t.Context())
			time.Sleep(time.Second)
			observer := observe.New(t.Context(), c.cluster, cache, nil)
			for _, pod := range all[*v1.Pod](w.apiServer) {
				pods++
				want := w.askWhy(pod)
				read, errRead := observer.Read(t.Context(), &w.policy, observe.KeyOf(pod))
				glance, errGlance := observer.Glance(t.Context(), &w.policy, observe.KeyOf(pod))
				if errRead != nil || errGlance != nil {
					t.Fatalf("%s: %v, %v", file, errRead, errGlance)
				}
				if got := causeOf(read, pod); got.Evidence != want.Evidence || got.Message != want.Message {
					t.Errorf("%s: the controller has %+v, and kubectl why %+v", file, got, want)
				}
				// The caches need only pick what could be ended. That a claim is lost shows only in its own events, which they lack.
				canPick := want.Proof != "" && !strings.HasSuffix(file, "stock/claim-lost.jsonl")
				if got := causeOf(glance.Observation, pod); canPick && got.Cause != want.Cause {
					t.Errorf("%s: the caches show %+v, and kubectl why %+v", file, got, want)
				}
				if want.Message != "" {
					causes++
				}
			}
		})
	}
	t.Logf("%d pods, of which %d have a cause", pods, causes)
	if causes < 150 {
		t.Errorf("only %d of %d pods have a cause", causes, pods)
	}
}

// replay stores what was recorded, and moves the clock to its time.
func (w *world) replay(file string) {
	text, err := os.ReadFile(file)
	if err != nil {
		w.t.Fatal(err)
	}
	lines := bytes.Split(bytes.TrimSpace(text), []byte("\n"))
	var moment diagnose.Snapshot
	if err := json.Unmarshal(lines[0], &moment); err != nil {
		w.t.Fatal(err)
	}
	time.Sleep(time.Until(moment.Now) - time.Second)
	for _, line := range lines[1:] {
		obj, _, err := scheme.Codecs.UniversalDeserializer().Decode(line, nil, nil)
		if runtime.IsNotRegisteredError(err) {
			// It is a custom resource, which no pod's own cause rests on.
			continue
		} else if err != nil {
			w.t.Fatal(err)
		}
		w.put(obj.(client.Object))
	}
}

// askWhy returns the blocker of the pod, if that has a cause.
func (w *world) askWhy(pod *v1.Pod) plan.Cause {
	cluster := *w.clients().cluster
	cluster.GetByName, cluster.PageSize = false, 0
	query := diagnose.Query{Kind: schema.GroupKind{Kind: "Pod"}, Namespace: pod.Namespace, Name: pod.Name}
	state, err := cluster.Read(w.t.Context(), query)
	if err != nil {
		w.t.Fatal(err)
	}
	b := state.Index.Select(query)[0].Blocker
	if b == nil || b.Evidence.Cause.Reason == "" || b.Source.Name != pod.Name {
		return plan.Cause{}
	}
	return plan.Cause{Evidence: b.Evidence, Message: b.Message}
}

func causeOf(o *plan.Observation, pod *v1.Pod) plan.Cause {
	for _, m := range o.Members {
		if i := slices.IndexFunc(m.Pods, func(p *plan.Pod) bool { return p.UID == pod.UID && p.Cause != nil }); i >= 0 {
			return *m.Pods[i].Cause
		}
	}
	return plan.Cause{}
}
