//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	// outage is long enough for the back-off of every watch to reach its ceiling.
	outage = 52 * time.Second
	// dueInOutage is a wait that ends while the API server is away.
	dueInOutage = "45s"
	mendedPods  = 4
)

// TestAPIServerOutage mends pods as soon as the API server is back, long before
// their node's watches are. It is serial until the whole cluster has caught up.
func TestAPIServerOutage(t *testing.T) {
	loadController(t)
	// One controller loses its lease in the outage. The other is killed, and starts again while the API server is away.
	controlled := map[string]scene{"--leader-elect=true": newScene(t, cluster.Patched), "--leader-elect=false": newScene(t, cluster.Patched)}
	controllers := map[string]*installedController{}
	for flag, s := range controlled {
		controllers[flag] = installController(t, flag, "--namespaces="+s.namespace, "--bare-pods", "--blocked-grace="+dueInOutage,
			"--outage-settle="+policy.DefaultOutageSettle.String())
	}

	s, mended := newScene(t, cluster.Patched), map[scene][]string{}
	add := func(s scene, name string, options ...examples.PodOption) {
		s.create(t, name, options...)
		mended[s] = append(mended[s], name)
	}
	for i := range mendedPods {
		name := fmt.Sprint("late-", i)
		for _, s := range controlled {
			add(s, name, []examples.PodOption{examples.WithSecretEnv(name), examples.WithSecretVolume(name)}[i%2])
		}
		add(s, name, withDeadline(dueInOutage), withSubPathFrom(v1.EnvVarSource{SecretKeyRef: &v1.SecretKeySelector{
			LocalObjectReference: v1.LocalObjectReference{Name: name}, Key: "dir", Optional: new(true),
		}}))
	}
	add(s, "annotation", withDeadline(dueInOutage), withSubPathAnnotation())
	s.setSecret(t, "present")
	s.create(t, "healthy", examples.WithSecretEnv("present"), examples.WithSecretVolume("present"))
	s.create(t, "unmended", withDeadline(dueInOutage), withSubPathAnnotation())
	for _, s := range controlled {
		s.create(t, "unmended", examples.WithSecretEnv("absent"))
	}
	for s, names := range mended {
		for _, name := range append(names, "unmended") {
			s.wait(t, name, examples.IsTrue)
		}
	}

	t.Cleanup(func() { noError(t, testCluster.StartAPIServer(suite)) })
	noError(t, testCluster.StopAPIServer(t.Context()))
	s.on(cluster.Stock).exec(t, "sh", "-euc", `crictl stop --timeout 0 "$(crictl ps --quiet --label io.kubernetes.pod.namespace="$1")"`, "sh", controllers["--leader-elect=false"].namespace)
	time.Sleep(outage)
	settled := time.Now().Add(policy.DefaultOutageSettle)
	noError(t, testCluster.StartAPIServer(t.Context()))
	s.annotate(t, "annotation", dirAnnotation, "mended")
	for s := range mended {
		for i := range mendedPods {
			s.setSecret(t, fmt.Sprint("late-", i), "dir")
		}
	}

	// A watch that missed a deletion shows only that the pod is gone.
	isEnded := func(pod examples.Version) bool { return pod.Gone || isEnded(pod.Pod) }
	for s, names := range mended {
		for _, name := range names {
			noError(t, runner.Wait(t.Context(), s.namespace, func() error {
				if pod := s.history(name).Last(); !examples.IsReady(pod.Pod) && !isEnded(pod) {
					return fmt.Errorf("pod %s has %s", name, examples.Describe(pod.Pod))
				}
				return nil
			}))
			if pod := s.history(name).Last(); isEnded(pod) {
				t.Errorf("pod %s/%s was ended, though mended: %s", s.namespace, name, examples.Describe(pod.Pod))
			} else {
				checkResolved(t, s, name)
			}
		}
	}
	s.wait(t, "healthy", examples.IsRunning)
	s.wantTransitions(t, "healthy")
	waitCaughtUp(t)
	t.Parallel()

	checkDeadlineEvidence(t, s.wait(t, "unmended", examples.IsFailed).Pod)
	// A controller sees the API server again only once kube-proxy has.
	time.Sleep(time.Until(settled))
	for _, s := range controlled {
		event := s.waitEvent(t, api.EventPodDeleted)
		if event.Related.Name != "unmended" {
			t.Errorf("the controller deleted %s", event.Related.Name)
		}
		if event.Seen.Before(settled) {
			t.Errorf("the controller acted %v before the nodes' time was over", settled.Sub(event.Seen))
		}
	}
	for flag, want := range map[string]int32{"--leader-elect=true": 0, "--leader-elect=false": 1} {
		if got := runner.Pods(controllers[flag].namespace).Last().Status.ContainerStatuses[0].RestartCount; got != want {
			t.Errorf("with %s the controller restarted %d times, want %d", flag, got, want)
		}
	}
}

// waitCaughtUp runs a Job on each node, which takes the watches of every component.
func waitCaughtUp(t *testing.T) {
	t.Helper()
	s := newScene(t, cluster.Patched)
	for _, node := range testCluster.Nodes {
		pod := examples.NewPod("", "", examples.On(node.Role), withRestartPolicy(v1.RestartPolicyNever), withMain(func(c *v1.Container) { c.Command = []string{"true"} }))
		job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: string(node.Role)}, Spec: batchv1.JobSpec{Template: v1.PodTemplateSpec{Spec: pod.Spec}}}
		cluster.Eventually(t, "a Job to be created", func(ctx context.Context) error {
			_, err := testCluster.Client.BatchV1().Jobs(s.namespace).Create(ctx, job, metav1.CreateOptions{})
			return client.IgnoreAlreadyExists(err)
		})
	}
	for _, node := range testCluster.Nodes {
		waitForJob(t, s.namespace, "a Job on "+node.Name, func(job batchv1.Job) bool { return job.Name == string(node.Role) && job.Status.Succeeded > 0 })
	}
	s.waitEvent(t, "Completed")
}
