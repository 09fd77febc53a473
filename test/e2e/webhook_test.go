//go:build e2e

package e2e

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"

	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/test/cluster"
)

const webhookImage = "podstartup.test/webhook:1"

var loadWebhookOnce = sync.OnceValue(func() error {
	img, err := image.BuildProgram(suite, "./test/webhook")
	if err != nil {
		return err
	}
	return testCluster.LoadImage(suite, webhookImage, img)
})

// loadWebhook comes before t.Parallel, as loadController does.
func loadWebhook(t *testing.T) {
	t.Helper()
	noError(t, loadWebhookOnce())
}

// addWebhook puts that path of test/webhook in front of the namespace's requests, and returns once the API server calls it.
func (s scene) addWebhook(t *testing.T, path string, rule admissionv1.RuleWithOperations, conditions ...admissionv1.MatchCondition) {
	t.Helper()
	requireFence(t)
	chain, key, err := cert.GenerateSelfSignedCertKey("hook."+s.namespace+".svc", nil, nil)
	noError(t, err)
	s.on(cluster.Patched).create(t, "hook", s.expose(t, "hook", 443, 8443), withMain(func(c *v1.Container) {
		c.Image, c.Command, c.Env = webhookImage, nil, []v1.EnvVar{{Name: "TLS_CERT", Value: string(chain)}, {Name: "TLS_KEY", Value: string(key)}}
	}))
	hook := func(name, path string, rule admissionv1.RuleWithOperations, conditions ...admissionv1.MatchCondition) admissionv1.ValidatingWebhook {
		return admissionv1.ValidatingWebhook{
			Name: name + ".podstartup.test", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(admissionv1.SideEffectClassNone), TimeoutSeconds: new(int32(30)),
			ClientConfig:      admissionv1.WebhookClientConfig{CABundle: chain, Service: &admissionv1.ServiceReference{Namespace: s.namespace, Name: "hook", Path: &path}},
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{v1.LabelMetadataName: s.namespace}},
			Rules:             []admissionv1.RuleWithOperations{rule}, MatchConditions: conditions,
		}
	}
	hooks := testCluster.Client.AdmissionregistrationV1().ValidatingWebhookConfigurations()
	_, err = hooks.Create(t.Context(), &admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: s.namespace}, Webhooks: []admissionv1.ValidatingWebhook{
		hook("probe", "/", onCreating("secrets")), hook("hook", path, rule, conditions...),
	}}, metav1.CreateOptions{})
	noError(t, err)
	t.Cleanup(func() { noError(t, hooks.Delete(suite, s.namespace, metav1.DeleteOptions{})) })

	cluster.Eventually(t, "the webhook's own answer", func(ctx context.Context) error {
		_, err := testCluster.Client.CoreV1().Secrets(s.namespace).Create(ctx, newSecret("probe", nil), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil || !strings.Contains(err.Error(), "the webhook has seen probe") {
			return errors.Join(errors.New("it has not refused the Secret"), err)
		}
		return nil
	})
}

func onCreating(resource string) admissionv1.RuleWithOperations {
	return admissionv1.RuleWithOperations{
		Operations: []admissionv1.OperationType{admissionv1.Create},
		Rule:       admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{resource}},
	}
}

func TestTheAPIServerReachesAWebhook(t *testing.T) {
	loadWebhook(t)
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.addWebhook(t, "/", onCreating("limitranges"))
	_, err := testCluster.Client.CoreV1().LimitRanges(s.namespace).Create(t.Context(), &v1.LimitRange{ObjectMeta: metav1.ObjectMeta{Name: "range"}}, metav1.CreateOptions{})
	if err == nil || !strings.Contains(err.Error(), "the webhook has seen range") {
		t.Errorf("got %v", err)
	}
}
