//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// gate starts kubectl why --wait, as a deploy script would. Its result waits for the exit, and checks its code and what was printed.
func (s scene) gate(t *testing.T, args ...string) func(code int, texts ...string) {
	t.Helper()
	var out bytes.Buffer
	cmd := testCluster.Command(t.Context(), "kubectl-why", append(args, "-n", s.namespace, "--wait", "10m")...)
	cmd.Stdout, cmd.Stderr = &out, &out
	noError(t, cmd.Start())
	return func(code int, texts ...string) {
		t.Helper()
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != code {
			t.Errorf("want exit code %d, got %v: %s", code, err, &out)
		}
		wantText(t, out.String(), texts...)
	}
}

func (s scene) deploy(t *testing.T, options ...examples.PodOption) {
	t.Helper()
	createForWhy(t, testCluster.Client.AppsV1().Deployments(s.namespace), &appsv1.Deployment{ObjectMeta: whyName, Spec: appsv1.DeploymentSpec{
		Selector: whySelector, Template: whyTemplate(append(options, examples.On(s.role))...),
	}})
}

func runs(script string) examples.PodOption {
	return withMain(func(c *v1.Container) { c.Command = []string{"sh", "-c", script} })
}

func TestWhyGatesADeploy(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	for name, test := range map[string]func(*testing.T, scene){
		"late Secret": func(t *testing.T, s scene) {
			s.deploy(t, examples.WithSecretEnv("db"))
			exit := s.gate(t, "deploy/web", "--grace=10m")
			s.gate(t, "deploy/web", "--grace=2s")(why.ExitAct, "SecretNotFound", "Lasted:")
			s.setSecret(t, "db")
			exit(why.ExitFine, "deployment/web: Fine")
		},
		"one crash": func(t *testing.T, s scene) {
			s.deploy(t, runs("[ -e /state/ran ] && exec sleep 3600; touch /state/ran; exit 1"), func(pod *v1.Pod) {
				pod.Spec.Volumes = []v1.Volume{{Name: "state"}}
				pod.Spec.Containers[0].VolumeMounts = []v1.VolumeMount{{Name: "state", MountPath: "/state"}}
			})
			s.gate(t, "deploy/web", "--grace=10m")(why.ExitFine)
		},
		"Terminal": func(t *testing.T, s scene) {
			s.deploy(t, examples.WithImage("BUSYBOX"))
			s.gate(t, "deploy/web", "--grace=1h", "-o", "json")(why.ExitAct, "InvalidImageName", `"final": true`)
		},
		"Job completes": func(t *testing.T, s scene) {
			job := s.createJob(t, batchv1.JobSpec{}, examples.On(s.role), runs("sleep 15"))
			s.gate(t, "job/"+job.Name, "--for=complete")(why.ExitFine)
			if s.job(t, job.Name).Status.CompletionTime == nil {
				t.Error("it returned before the Job had completed")
			}
		},
		"Job fails": func(t *testing.T, s scene) {
			job := s.createJob(t, batchv1.JobSpec{BackoffLimit: new(int32(1))}, examples.On(s.role), runs("exit 3"))
			s.gate(t, "job/"+job.Name, "--for=complete", "--grace=1h")(why.ExitAct, "exited with code 3", "needs a rerun")
		},
		"rollout with an ephemeral volume": testWhyEphemeralRollout,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newScene(t, cluster.Stock))
		})
	}
}

// The new pod has its predecessor's name, and so meets that one's claim. With no grace, any Act would end the gate.
func testWhyEphemeralRollout(t *testing.T, s scene) {
	template := whyTemplate(examples.On(s.role))
	template.Spec.Volumes = []v1.Volume{{Name: "scratch", VolumeSource: v1.VolumeSource{Ephemeral: &v1.EphemeralVolumeSource{
		VolumeClaimTemplate: &v1.PersistentVolumeClaimTemplate{Spec: v1.PersistentVolumeClaimSpec{
			AccessModes: []v1.PersistentVolumeAccessMode{v1.ReadWriteOnce},
			Resources:   v1.VolumeResourceRequirements{Requests: v1.ResourceList{v1.ResourceStorage: resource.MustParse("1Mi")}},
		}},
	}}}}
	createForWhy(t, testCluster.Client.AppsV1().StatefulSets(s.namespace), &appsv1.StatefulSet{ObjectMeta: whyName, Spec: appsv1.StatefulSetSpec{Selector: whySelector, Template: template}})
	s.gate(t, "sts/web", "--grace=0s")(why.ExitFine)

	// A finalizer keeps the old claim until the new pod has been refused for it.
	s.kubectl(t, "patch", "pvc/web-0-scratch", "--type=json", "--patch", `[{"op": "add", "path": "/metadata/finalizers/-", "value": "example.com/hold"}]`)
	s.kubectl(t, "rollout", "restart", "sts/web")
	exit := s.gate(t, "sts/web", "--grace=0s")
	awaitWhyText(t, why.ExitWait, []string{"to be made again"}, "-n", s.namespace, "sts/web")
	s.kubectl(t, "patch", "pvc/web-0-scratch", "--patch", `{"metadata": {"finalizers": null}}`)
	exit(why.ExitFine)
}

func TestWhyRollsUpThePodsOfAPod(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Stock)
	s.create(t, "driver")
	driver := s.wait(t, "driver", examples.IsReady)
	s.create(t, "executor", examples.WithSecretEnv("db"), func(pod *v1.Pod) {
		pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(driver.Pod, v1.SchemeGroupVersion.WithKind("Pod"))}
	})
	awaitWhy(t, func(d diagnose.Diagnosis) bool {
		return blockedBy(api.ReasonSecretNotFound, 1)(d) && d.Blocker.Source.Name == "executor"
	}, "-n", s.namespace, "pod/driver")
}

func TestWhyReadsACustomResource(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Stock)
	apply := func(manifest string) {
		t.Helper()
		file := filepath.Join(t.TempDir(), "manifest.yaml")
		noError(t, os.WriteFile(file, []byte(manifest), 0o600))
		cluster.Eventually(t, "a manifest to be applied", func(ctx context.Context) error {
			_, err := testCluster.Kubectl(ctx, "apply", "-n", s.namespace, "-f", file)
			return err
		})
	}
	apply(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: stores.podstartup.test}, spec: {
  group: podstartup.test, scope: Namespaced, names: {kind: Store, plural: stores, categories: [all]},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	says := func(condition string) {
		t.Helper()
		apply(`{apiVersion: podstartup.test/v1, kind: Store, metadata: {name: db}, status: {conditions: [` + condition + `]}}`)
	}
	says(`{type: Ready, status: "False", message: there is no licence}`)
	awaitWhyText(t, why.ExitWait, []string{"ResourceNotReady", "there is no licence"}, "-n", s.namespace, "store/db")
	exit := s.gate(t, "store/db")
	says(`{type: Stalled, status: "True", message: version 0 is unknown}`)
	exit(why.ExitAct, "ResourceFailed", "version 0 is unknown")
	// It has no pod that would lead to it.
	awaitWhyText(t, why.ExitAct, []string{"store.podstartup.test/db", "version 0 is unknown"}, "-n", s.namespace)
	says(`{type: Ready, status: "True"}`)
	s.gate(t, "store/db")(why.ExitFine)
}

func TestWhyRepeatsNoOutputOfAProbe(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Stock)
	s.create(t, "app", withMain(func(c *v1.Container) {
		c.ReadinessProbe = &v1.Probe{PeriodSeconds: 5, TimeoutSeconds: 60, ProbeHandler: v1.ProbeHandler{Exec: &v1.ExecAction{Command: []string{"sh", "-c", "echo $((6 * 7))-hidden; false"}}}}
	}))
	if got := awaitWhyText(t, why.ExitWait, []string{"an exit code other than 0", "kubectl events --for=pod/app", `"Response"`}, "-n", s.namespace, "pod/app", "-v=9"); strings.Contains(got.stdout+got.stderr, "42-hidden") {
		t.Errorf("got %+v", got)
	}
}
