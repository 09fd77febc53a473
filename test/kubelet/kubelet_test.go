package kubelet

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/retry"
)

func (o objects) secret(name string) (*v1.Secret, error) {
	if secret := o.secrets[name]; secret != nil {
		return secret, nil
	}
	return nil, apierrors.NewNotFound(v1.Resource("secret"), name)
}

func undefinedVariable(mount v1.VolumeMount) error {
	return typed.Mark(errUnknown, typed.SubPathUndefined, checks.SubPathOf(mount))
}

func (n *node) sharedSecret(name string) (*v1.Secret, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.cachedReads++; n.cacheErr != nil {
		return nil, n.cacheErr
	}
	return n.cached.secret(name)
}

// secretAt is the kubelet's own read, for a volume or a container.
func (n *node) secretAt(site startup.Site, name string) (*v1.Secret, error) {
	shared, err := n.sharedSecret(name)
	if err != nil {
		return nil, err
	}
	return retry.CopyFor(get(n, &n.layers).retrier, n.spec(), site, shared), nil
}

func (n *node) Secret(pod *v1.Pod, name string) (*v1.Secret, error) {
	l := get(n, &n.layers)
	if n.unwatched {
		object, err := l.reader.Read(pod.UID, startup.Object{Kind: startup.Secret, Name: name}, func() (runtime.Object, error) { return n.sharedSecret(name) })
		secret, _ := object.(*v1.Secret)
		return secret, err
	}
	shared, err := n.sharedSecret(name)
	return retry.Newest(l.retrier, pod, shared, err)
}

func (n *node) ConfigMap(_ *v1.Pod, name string) (*v1.ConfigMap, error) {
	if err := get(n, &n.cacheErr); err != nil {
		return nil, err
	}
	return nil, apierrors.NewNotFound(v1.Resource("configmap"), name)
}

func (n *node) WatchesObjects() bool { return !n.unwatched }

func (n *node) Pod(types.UID) (*v1.Pod, bool) { return n.spec(), true }

func (n *node) Status(types.UID) (v1.PodStatus, bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.status == nil {
		return v1.PodStatus{}, false
	}
	status := *n.status
	if c := n.pullConditionLocked(); c != nil {
		status.Conditions = []v1.PodCondition{*c}
	}
	return status, true
}

func (n *node) MountedVolumes(*v1.Pod) (names []string) {
	n.change(func() { names = slices.Collect(maps.Keys(n.mounted)) })
	return names
}

func (n *node) ImageID(_ context.Context, _ *v1.Pod, image string, _ []v1.Secret) (id string, _ error) {
	n.change(func() { id = n.images[image] })
	return id, nil
}

func (*node) SeccompRoot() string { return "/seccomp" }

func (n *node) Environment(_ context.Context, spec *v1.Pod, name string) (variables []v1.EnvVar, _ error) {
	pod := startup.Index(spec)
	if err := get(n, &n.cacheErr); err != nil {
		return nil, err
	}
	site, values := startup.ContainerSite(name), map[string]string{}
	for _, env := range site.Container(pod).Env {
		if ref := env.ValueFrom.SecretKeyRef; ref == nil {
			values[env.Name] = pod.Annotations[env.Name]
		} else if secret, _ := n.secretAt(site, ref.Name); secret != nil && secret.Data[ref.Key] != nil {
			values[env.Name] = string(secret.Data[ref.Key])
		} else if ref.Optional == nil {
			return nil, errUnknown
		}
		variables = append(variables, v1.EnvVar{Name: env.Name, Value: values[env.Name]})
	}
	for _, mount := range site.Container(pod).VolumeMounts {
		if mount.SubPathExpr != "" && values[strings.Trim(mount.SubPathExpr, "$()")] == "" {
			return nil, undefinedVariable(mount)
		}
	}
	return variables, nil
}

func (n *node) SetVerdict(_ context.Context, uid types.UID, _ *v1.Pod, _, verdict startup.Verdict) {
	if !get(n, &n.layers).deadline.HasEnded(uid) {
		n.setVerdict(verdict)
	}
}

func (n *node) setVerdict(verdict startup.Verdict) {
	n.change(func() {
		n.onVerdict(verdict)
		n.verdicts = append(n.verdicts, verdict)
	})
}

func (n *node) CountPods(verdict startup.Verdict, change float64) {
	n.change(func() { n.tracked[verdict.Reason()] += change })
}

func (n *node) Client() kubernetes.Interface { return n.client }

// newClient returns the API server, which serves the reads that go past the caches.
func (n *node) newClient() kubernetes.Interface {
	client := &fake.Clientset{}
	serve := func(verb, resource string, answer func(clienttesting.Action) (runtime.Object, error)) {
		client.AddReactor(verb, resource, func(action clienttesting.Action) (bool, runtime.Object, error) {
			time.Sleep(get(n, &n.latency))
			n.mu.Lock()
			defer n.mu.Unlock()
			if n.liveReads++; n.away {
				return true, nil, errors.New("connection refused")
			}
			object, err := answer(action)
			if err != nil {
				object = nil
			}
			return true, object, err
		})
	}
	serve("get", "secrets", func(a clienttesting.Action) (runtime.Object, error) {
		return n.live.secret(a.(clienttesting.GetAction).GetName())
	})
	serve("list", "secrets", func(a clienttesting.Action) (runtime.Object, error) {
		name, _ := a.(clienttesting.ListAction).GetListRestrictions().Fields.RequiresExactMatch("metadata.name")
		return &v1.SecretList{Items: []v1.Secret{*n.live.secrets[name]}}, nil
	})
	client.AddWatchReactor("secrets", func(clienttesting.Action) (bool, watch.Interface, error) {
		watcher := watch.NewRaceFreeFake()
		n.change(func() { n.secretWatches = append(n.secretWatches, watcher) })
		return true, watcher, nil
	})
	serve("get", "pods", func(clienttesting.Action) (runtime.Object, error) { return n.live.pod, nil })
	serve("patch", "pods", func(a clienttesting.Action) (runtime.Object, error) {
		n.live.pod = n.live.pod.DeepCopy()
		return n.live.pod, json.Unmarshal(a.(clienttesting.PatchAction).GetPatch(), n.live.pod)
	})
	serve("get", "runtimeclasses", func(clienttesting.Action) (runtime.Object, error) {
		return &nodev1.RuntimeClass{Handler: n.handler}, nil
	})
	serve("get", "persistentvolumeclaims", func(a clienttesting.Action) (runtime.Object, error) {
		if n.claim == nil && n.claimErr == nil {
			return nil, apierrors.NewNotFound(v1.Resource("persistentvolumeclaims"), a.(clienttesting.GetAction).GetName())
		}
		return n.claim, n.claimErr
	})
	return client
}
