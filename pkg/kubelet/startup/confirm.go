package startup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const confirmTimeout = 5 * time.Second

// confirm asks the API server whether one of the causes still holds. After an
// outage the kubelet's watches can lag by many seconds, and failing a pod
// cannot be undone.
func (m *Manager) confirm(ctx context.Context, pod *v1.Pod, causes []cause.Cause) error {
	if len(causes) == 0 || m.config.Client == nil {
		return errors.New("no error was seen since the kubelet started")
	}
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	live, err := m.config.Client.Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("reading the pod: %w", err)
	}
	if live.UID != pod.UID || live.Generation != pod.Generation || !sameDeadline(live, pod) {
		return errors.New("the pod has changed")
	}
	if slices.ContainsFunc(causes, func(c cause.Cause) bool { return !c.IsReference() }) {
		return nil
	}
	for _, site := range referenceSites(causes) {
		if len(cause.MissingReferences(pod, site, liveObjects{ctx, m.config.Client}, nil)) > 0 {
			return nil
		}
	}
	return errors.New("the API server shows no reference as missing")
}

// liveObjects reads past the caches, for one confirmation.
type liveObjects struct {
	ctx    context.Context
	client corev1client.CoreV1Interface
}

func (l liveObjects) GetSecret(namespace, name string) (*v1.Secret, error) {
	return l.client.Secrets(namespace).Get(l.ctx, name, metav1.GetOptions{})
}

func (l liveObjects) GetConfigMap(namespace, name string) (*v1.ConfigMap, error) {
	return l.client.ConfigMaps(namespace).Get(l.ctx, name, metav1.GetOptions{})
}
