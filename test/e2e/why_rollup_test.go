//go:build e2e

package e2e

import (
	"context"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

type whyClient[T any] interface {
	Create(context.Context, T, metav1.CreateOptions) (T, error)
	Get(context.Context, string, metav1.GetOptions) (T, error)
	Delete(context.Context, string, metav1.DeleteOptions) error
}

// createForWhy returns the stored object, and deletes it when the test ends.
func createForWhy[T metav1.Object](t *testing.T, c whyClient[T], obj T) (stored T) {
	t.Helper()
	cluster.Eventually(t, obj.GetName()+" to be created", func(ctx context.Context) (err error) {
		if stored, err = c.Create(ctx, obj, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
			stored, err = c.Get(ctx, obj.GetName(), metav1.GetOptions{})
		}
		return err
	})
	t.Cleanup(func() {
		cluster.Eventually(t, obj.GetName()+" to be deleted", func(ctx context.Context) error {
			return client.IgnoreNotFound(c.Delete(ctx, obj.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
		})
	})
	return stored
}

var (
	whyName     = metav1.ObjectMeta{Name: "web"}
	whySelector = &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}
)

func whyTemplate(options ...examples.PodOption) v1.PodTemplateSpec {
	return v1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: whySelector.MatchLabels}, Spec: examples.NewPod("", "", options...).Spec}
}

// checkSameOnPod wants the owner's top blocker to read the same on the pod that it names.
func checkSameOnPod(t *testing.T, top *diagnose.Blocker) {
	t.Helper()
	awaitWhy(t, func(d diagnose.Diagnosis) bool {
		return blockedBy(top.Reason, 1)(d) && d.Blocker.Problem == top.Problem && d.Blocker.Message == top.Message
	}, "-n", top.Source.Namespace, top.Source.String())
}

func TestWhyRollsUp(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	for name, test := range map[string]func(*testing.T, string){
		"deployment": testWhyDeployment, "statefulset": testWhyStatefulSet, "daemonset": testWhyDaemonSet,
		"cronjob": testWhyCronJob, "other-owner": testWhyOtherOwner,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newScene(t, cluster.Patched).namespace)
		})
	}
}

// The old revision's cause is Terminal, so only its age ranks it below the new one's.
func testWhyDeployment(t *testing.T, namespace string) {
	deployments := testCluster.Client.AppsV1().Deployments(namespace)
	createForWhy(t, deployments, &appsv1.Deployment{ObjectMeta: whyName, Spec: appsv1.DeploymentSpec{
		Replicas: new(int32(2)), Selector: whySelector, Template: whyTemplate(examples.On(cluster.Patched), examples.WithImage("BUSYBOX")),
	}})
	awaitWhy(t, blockedBy(api.ReasonInvalidImageName, 2), "-n", namespace, "deploy/web")

	cluster.Eventually(t, "a new revision", func(ctx context.Context) error {
		d, err := deployments.Get(ctx, whyName.Name, metav1.GetOptions{})
		if err == nil {
			d.Spec.Template = whyTemplate(examples.On(cluster.Patched), examples.WithSecretEnv("db"))
			_, err = deployments.Update(ctx, d, metav1.UpdateOptions{})
		}
		return err
	})
	report := awaitWhy(t, func(d diagnose.Diagnosis) bool {
		return blockedBy(api.ReasonSecretNotFound, 1)(d) && !d.Blocker.Inferred &&
			len(d.Others) == 1 && d.Others[0].Reason == api.ReasonInvalidImageName && d.Others[0].Outdated
	}, "-n", namespace, "-l", "app=web")
	checkSameOnPod(t, report.Items[0].Blocker)
	awaitWhyText(t, 4, []string{"NAMESPACE", namespace, "deployment/web", "SecretNotFound"}, "-A", "-l", "app=web")
	awaitWhyText(t, 0, []string{"deploy/web\n"}, "__complete", "-n", namespace, "deploy/")
}

// Mending the template is not enough: the controller waits for the broken pod.
func testWhyStatefulSet(t *testing.T, namespace string) {
	createForWhy(t, testCluster.Client.AppsV1().StatefulSets(namespace), &appsv1.StatefulSet{ObjectMeta: whyName, Spec: appsv1.StatefulSetSpec{
		Replicas: new(int32(2)), Selector: whySelector, Template: whyTemplate(examples.On(cluster.Stock), examples.WithImage("BUSYBOX")),
	}})
	awaitWhy(t, blockedBy(api.ReasonInvalidImageName, 1), "-n", namespace, "sts/web")

	cluster.Eventually(t, "the image to be mended", func(ctx context.Context) error {
		_, err := testCluster.Kubectl(ctx, "set", "image", "-n", namespace, "sts/web", "main="+cluster.BusyboxImage)
		return err
	})
	awaitWhyText(t, 4, []string{"1 outdated pod", "kubectl delete pod/web-0 --namespace=" + namespace}, "-n", namespace, "sts/web")
	if err := runner.DeletePods(t.Context(), namespace); err != nil {
		t.Fatal(err)
	}
	awaitWhyText(t, 0, []string{"statefulset/web: Fine"}, "-n", namespace, "sts/web", "--wait", "30s", "--grace", "0s")
}

// One kubelet reports the cause and the other's is inferred, yet it is one blocker.
func testWhyDaemonSet(t *testing.T, namespace string) {
	template := whyTemplate(examples.WithSecretVolume("tls"))
	template.Spec.Tolerations = cluster.Stock.Tolerations()
	template.Spec.Affinity = &v1.Affinity{NodeAffinity: &v1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &v1.NodeSelector{
		NodeSelectorTerms: []v1.NodeSelectorTerm{{MatchExpressions: []v1.NodeSelectorRequirement{
			{Key: cluster.RoleLabel, Operator: v1.NodeSelectorOpIn, Values: []string{string(cluster.Stock), string(cluster.Patched)}},
		}}},
	}}}
	createForWhy(t, testCluster.Client.AppsV1().DaemonSets(namespace), &appsv1.DaemonSet{
		ObjectMeta: whyName, Spec: appsv1.DaemonSetSpec{Selector: whySelector, Template: template},
	})
	report := awaitWhy(t, func(d diagnose.Diagnosis) bool {
		return blockedBy(api.ReasonSecretNotFound, 2)(d) && !d.Blocker.Inferred && !d.Blocker.Outdated && len(d.Others) == 0
	}, "-n", namespace, "ds/web")
	checkSameOnPod(t, report.Items[0].Blocker)
}

func testWhyCronJob(t *testing.T, namespace string) {
	job := batchv1.JobSpec{Template: whyTemplate(examples.On(cluster.Stock), examples.WithConfigMapEnv("settings"))}
	job.Template.Spec.RestartPolicy = v1.RestartPolicyNever
	cron := createForWhy(t, testCluster.Client.BatchV1().CronJobs(namespace), &batchv1.CronJob{ObjectMeta: whyName, Spec: batchv1.CronJobSpec{
		Schedule: "@yearly", JobTemplate: batchv1.JobTemplateSpec{Spec: job},
	}})
	awaitWhyText(t, 0, []string{"cronjob/web: Fine"}, "-n", namespace, "cj/web")

	owner := metav1.NewControllerRef(cron, batchv1.SchemeGroupVersion.WithKind("CronJob"))
	createForWhy(t, testCluster.Client.BatchV1().Jobs(namespace), &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Name: "run", OwnerReferences: []metav1.OwnerReference{*owner}}, Spec: job,
	})
	awaitWhy(t, blockedBy(api.ReasonConfigMapNotFound, 1), "-n", namespace, "job/run")
	checkSameOnPod(t, awaitWhy(t, blockedBy(api.ReasonConfigMapNotFound, 1), "-n", namespace, "cj/web").Items[0].Blocker)
}

// ConfigMaps stand in for an operator's resources: two levels of a kind with no rules of its own.
func testWhyOtherOwner(t *testing.T, namespace string) {
	var owners []metav1.OwnerReference
	for _, name := range []string{"outer", "inner"} {
		owner := createForWhy(t, testCluster.Client.CoreV1().ConfigMaps(namespace), &v1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name, OwnerReferences: owners}})
		owners = []metav1.OwnerReference{*metav1.NewControllerRef(owner, v1.SchemeGroupVersion.WithKind("ConfigMap"))}
	}
	pod := examples.NewPod(namespace, "app", examples.On(cluster.Patched), examples.WithSecretEnv("db"))
	pod.OwnerReferences = owners
	if err := runner.Create(t.Context(), pod); err != nil {
		t.Fatal(err)
	}
	awaitWhy(t, blockedBy(api.ReasonSecretNotFound, 1), "-n", namespace, "cm/inner")
	awaitWhy(t, func(d diagnose.Diagnosis) bool {
		return blockedBy(api.ReasonSecretNotFound, 1)(d) && d.Object.String() == "configmap/outer"
	}, "-n", namespace)
}
