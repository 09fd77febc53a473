package startup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var _ Kubelet = &node{}

func (o objects) secret(name string) (*v1.Secret, error) {
	if secret := o.secrets[name]; secret != nil {
		return secret, nil
	}
	return nil, apierrors.NewNotFound(v1.Resource("secret"), name)
}

// environment returns the error of a container's variables, or else of its subPathExprs.
func (o objects) environment(pod *v1.Pod, name string) error {
	containers := slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers)
	c := containers[slices.IndexFunc(containers, func(c v1.Container) bool { return c.Name == name })]
	defined := map[string]bool{}
	for _, env := range c.Env {
		if ref := env.ValueFrom.SecretKeyRef; ref == nil {
			defined[env.Name] = pod.Annotations[env.Name] != ""
		} else if secret := o.secrets[ref.Name]; secret != nil && secret.Data[ref.Key] != nil {
			defined[env.Name] = true
		} else if ref.Optional == nil {
			return errUnknown
		}
	}
	for _, mount := range c.VolumeMounts {
		if mount.SubPathExpr != "" && !defined[strings.Trim(mount.SubPathExpr, "$()")] {
			return cause.SubPathVariable(errUnknown, mount)
		}
	}
	return nil
}

func (n *node) GetSecret(_, name string) (*v1.Secret, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.cachedReads++; n.cacheErr != nil {
		return nil, n.cacheErr
	}
	return n.cached.secret(name)
}

func (n *node) GetConfigMap(_, name string) (*v1.ConfigMap, error) {
	if err := get(n, &n.cacheErr); err != nil {
		return nil, err
	}
	return nil, apierrors.NewNotFound(v1.Resource("configmap"), name)
}

func (n *node) Pod(types.UID) (*v1.Pod, bool) { return n.spec(), true }

func (n *node) Status(types.UID) (v1.PodStatus, bool) {
	if status := get(n, &n.status); status != nil {
		return *status, true
	}
	return v1.PodStatus{}, false
}

func (n *node) IsMounted(_ *v1.Pod, volume string) (mounted bool) {
	n.change(func() { mounted = n.mounted[volume] })
	return mounted
}

func (n *node) ParseImage(image string) error {
	if image != strings.ToLower(image) {
		return fmt.Errorf("%q must be lowercase", image)
	}
	return nil
}

func (n *node) ImageID(_ context.Context, image string) (id string, _ error) {
	n.change(func() { id = n.images[image] })
	return id, nil
}

func (n *node) CheckEnvironment(_ context.Context, pod *v1.Pod, container string) (err error) {
	n.change(func() {
		if err = n.cacheErr; err == nil {
			err = n.cached.environment(pod, container)
		}
	})
	return err
}

func (n *node) SetVerdict(_ context.Context, _ types.UID, verdict cause.Verdict) {
	n.change(func() {
		n.onVerdict(verdict)
		n.verdicts = append(n.verdicts, verdict)
	})
}

// apiServer serves the reads that go past the caches.
type apiServer struct {
	corev1client.CoreV1Interface
	node *node
}

type apiSecrets struct {
	corev1client.SecretInterface
	node *node
}

func (s apiServer) Secrets(string) corev1client.SecretInterface { return apiSecrets{node: s.node} }

func readLive[T any](n *node, read func() (*T, error)) (*T, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.liveReads++; n.away {
		return nil, errors.New("connection refused")
	}
	return read()
}

func (s apiSecrets) Get(_ context.Context, name string, _ metav1.GetOptions) (*v1.Secret, error) {
	return readLive(s.node, func() (*v1.Secret, error) { return s.node.live.secret(name) })
}
