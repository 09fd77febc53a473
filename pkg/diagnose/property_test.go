package diagnose_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

var podStates = []option{
	ready, ready, noSecret, badImage, secretVolume, crashLoops(1, "Error"), crashLoops(2, "Error"), crashLoops(137, "OOMKilled"),
	configError(`secret "db" not found`), configError(`secret "other" not found`), configError("something new"),
	waiting("ErrImagePull", "app:1: not found"), unschedulable("3 Insufficient cpu"),
}

// randomCluster has Deployments, CronJobs and other owners, each over one
// middle owner with ten pods. It returns each pod's chain of owners, from the pod up.
func randomCluster(random *rand.Rand, pods int) (all objects, chains [][3]diagnose.Ref) {
	ref := func(group, kind, name string) diagnose.Ref {
		return diagnose.Ref{Group: group, Kind: kind, Namespace: "ns", Name: name}
	}
	for i := range pods / 10 {
		var middle, top diagnose.Ref
		switch middleName, topName := fmt.Sprint("middle-", i), fmt.Sprint("top-", i); i % 3 {
		case 0:
			middle, top = ref("apps", "ReplicaSet", middleName), ref("apps", "Deployment", topName)
			all = append(all, deployment(topName, 10, 10, 10), replicaSet(middleName, "Deployment/"+topName, 1, 10, 10))
		case 1:
			middle, top = ref("batch", "Job", middleName), ref("batch", "CronJob", topName)
			all = append(all, &batchv1.CronJob{ObjectMeta: objectMeta(topName)}, job(middleName, "CronJob/"+topName, 100, ""))
		default:
			middle, top = ref("example.com", "Flow", middleName), ref("example.com", "Flow", topName)
			all = append(all, flow(topName, ""), flow(middleName, "Flow/"+topName))
		}
		// A few states for each owner, so that every one of them sometimes comes out on top.
		states := random.Perm(len(podStates))[:3]
		for j := range 10 {
			name := fmt.Sprintf("pod-%d-%d", i, j)
			all = append(all, pod(name, ownedBy(middle.Kind+"/"+middle.Name), podStates[states[random.IntN(len(states))]]),
				event("Pod/"+name, "FailedMount", random.IntN(3)*100, mountFailure),
				event("Pod/"+name, "Pulling", random.IntN(3)*100, ""))
			chains = append(chains, [3]diagnose.Ref{ref("", "Pod", name), middle, top})
		}
	}
	return all, chains
}

func TestOrderDoesNotMatter(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		all, _ := randomCluster(random, 60)
		want := diagnoseAll(&diagnose.Snapshot{Objects: all})

		// Overlapping files give some objects twice.
		all = append(all, all[:random.IntN(len(all))]...)
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if diff := cmp.Diff(want, diagnoseAll(&diagnose.Snapshot{Objects: all})); diff != "" {
			t.Fatalf("seed %d (-ordered +shuffled):\n%s", seed, diff)
		}
	}
}

func TestEveryLevelReadsTheSame(t *testing.T) {
	for seed := range uint64(50) {
		all, chains := randomCluster(rand.New(rand.NewPCG(seed, 1)), 60)
		index := diagnose.NewIndex(&diagnose.Snapshot{Objects: all, Now: now})
		at := func(ref diagnose.Ref) diagnose.Diagnosis {
			d := index.Select(about(ref))
			if len(d) != 1 {
				t.Fatalf("seed %d: no diagnosis of %s", seed, ref)
			}
			return d[0]
		}
		for siblings := range slices.Chunk(chains, 10) {
			middle, top := at(siblings[0][1]), at(siblings[0][2])
			if middle.Object = top.Object; !cmp.Equal(middle, top) {
				t.Fatalf("seed %d: %s reads\n%s\nbut what it owns reads\n%s", seed, top.Object, describe(top), describe(middle))
			}
			blocked, act := 0, false
			for _, chain := range siblings {
				if d := at(chain[0]); d.Blocker != nil {
					blocked, act = blocked+1, act || d.Verdict == diagnose.Act
				}
			}
			if top.Blocker != nil {
				onPod := *at(top.Blocker.Source).Blocker
				// The owner has the count of all the pods, and the time of the first.
				if onPod.Pods, onPod.Since, onPod.LastedSeconds = top.Blocker.Pods, top.Blocker.Since, top.Blocker.LastedSeconds; !cmp.Equal(onPod, *top.Blocker) {
					t.Fatalf("seed %d: %s has %+v, but its pod has %+v", seed, top.Object, *top.Blocker, onPod)
				}
				for _, b := range append(top.Others, onPod) {
					blocked -= b.Pods
				}
			}
			if blocked != 0 || act != (top.Verdict == diagnose.Act) {
				t.Fatalf("seed %d: %d pods are uncounted, and act is %t for some pod, in %s", seed, blocked, act, describe(top))
			}
		}
	}
}

// BenchmarkDiagnose indexes and diagnoses a cluster in which most pods are
// blocked, with two events a pod.
func BenchmarkDiagnose(b *testing.B) {
	for _, pods := range []int{1000, 10000} {
		b.Run(fmt.Sprint("pods=", pods), func(b *testing.B) {
			all, _ := randomCluster(rand.New(rand.NewPCG(1, 2)), pods)
			b.ReportAllocs()
			for b.Loop() {
				if got := diagnoseAll(&diagnose.Snapshot{Objects: all, Now: now}); len(got) != pods/10 {
					b.Fatalf("got %d workloads", len(got))
				}
			}
		})
	}
}
