package startup

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/version"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-base/featuregate"
	"k8s.io/klog/v2"
	testingclock "k8s.io/utils/clock/testing"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var (
	errCacheSync = errors.New("failed to sync secret cache: timed out waiting for the condition")
	errUnknown   = errors.New("something failed")
)

// node stands in for a kubelet with one pod, and for its API server.
type node struct {
	tb       testing.TB
	clock    *testingclock.FakeClock
	recorder *record.FakeRecorder
	gates    featuregate.FeatureGate
	*Manager

	// statusMu is the status manager's lock, and is taken before the Manager's.
	statusMu sync.Mutex
	status   *v1.PodStatus

	mu                     sync.Mutex
	pod                    *v1.Pod
	secrets, liveSecrets   map[string]*v1.Secret
	cacheErr, apiErr       error
	static, imageVanished  bool
	retries                int
	failReason, failedWith string
}

func newGates(tb testing.TB, on ...featuregate.Feature) featuregate.FeatureGate {
	tb.Helper()
	gates := featuregate.NewVersionedFeatureGate(version.MajorMinor(1, 37))
	err := AddFeatureGates(gates)
	for _, gate := range on {
		err = errors.Join(err, gates.Set(string(gate)+"=true"))
	}
	if err != nil {
		tb.Fatal(err)
	}
	return gates
}

// newNode starts a kubelet with every gate on, and syncs the pod once.
func newNode(tb testing.TB, pod *v1.Pod) *node {
	tb.Helper()
	n := &node{
		tb:       tb,
		clock:    testingclock.NewFakeClock(time.Unix(1_000_000, 400_000_000)),
		recorder: record.NewFakeRecorder(10_000),
		gates:    newGates(tb, PodFailedToStartupCondition, VolumeConfigErrorReason, PodStartupDeadline),
		pod:      pod,
		secrets:  map[string]*v1.Secret{},
	}
	n.liveSecrets = n.secrets
	n.boot()
	return n
}

func (n *node) boot() {
	m := NewManager(Config{Gates: n.gates, Host: n, Recorder: n.recorder, Clock: n.clock, Client: apiServer{node: n}, ObjectsWatched: true})
	n.tb.Cleanup(func() {
		m.RemoveOrphans(nil)
		m.queue.ShutDown()
	})
	n.Manager = m
	n.PodAdded(n.tb.Context(), n.spec().UID, n.spec())
	n.sync()
}

// restart leaves only what the API server holds.
func (n *node) restart() {
	status := n.current()
	n.RemoveOrphans(nil)
	n.setPod(func(pod *v1.Pod) { pod.Status = status })
	n.status = nil
	n.boot()
}

func (n *node) spec() *v1.Pod {
	pod, _ := n.Pod("")
	return pod
}

func (n *node) setPod(change func(*v1.Pod)) (old, pod *v1.Pod) {
	n.mu.Lock()
	defer n.mu.Unlock()
	old, n.pod = n.pod, n.pod.DeepCopy()
	change(n.pod)
	return old, n.pod
}

func (n *node) edit(change func(*v1.Pod)) {
	old, pod := n.setPod(func(pod *v1.Pod) {
		change(pod)
		pod.Generation++
	})
	n.PodUpdated(n.tb.Context(), old, pod)
}

// sync sets a status that is built afresh, as the pod worker's is.
func (n *node) sync(running ...string) {
	pod := n.spec()
	status := v1.PodStatus{Phase: v1.PodRunning}
	waiting := containerCreating
	if len(pod.Spec.InitContainers) > 0 {
		waiting = podInitializing
	}
	state := func(c v1.Container) v1.ContainerStatus {
		for _, name := range running {
			if name == c.Name {
				return v1.ContainerStatus{Name: c.Name, State: v1.ContainerState{Running: &v1.ContainerStateRunning{}}}
			}
		}
		status.Phase = v1.PodPending
		return v1.ContainerStatus{Name: c.Name, State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: waiting}}}
	}
	for _, c := range pod.Spec.InitContainers {
		status.InitContainerStatuses = append(status.InitContainerStatuses, state(c))
	}
	for _, c := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, state(c))
	}
	n.CheckImages(pod)
	n.setStatus(&status)
}

// setStatus writes the status, or the last one again if it is nil.
func (n *node) setStatus(status *v1.PodStatus) {
	n.statusMu.Lock()
	defer n.statusMu.Unlock()
	pod, old := n.spec(), n.status
	if status == nil {
		if status = old; status == nil {
			return
		}
	}
	if old == nil {
		old = &pod.Status
	}
	next, force := n.UpdateStatus(klog.Logger{}, pod, *old, *status.DeepCopy())
	// The status manager does not count a new transition time as a change.
	if was, c := api.Condition(old), api.Condition(&next); !force && was != nil && c != nil && was.Status == c.Status {
		c.LastTransitionTime = was.LastTransitionTime
	}
	if c := api.Condition(&next); c != nil {
		c.LastTransitionTime = c.LastTransitionTime.Rfc3339Copy()
	}
	n.status = &next
}

func (n *node) current() v1.PodStatus {
	status, _ := n.Status("")
	return status
}

func (n *node) condition() *v1.PodCondition {
	status := n.current()
	return api.Condition(&status)
}

func (n *node) report(site cause.Site, step cause.Step, err error) {
	n.Report(n.tb.Context(), n.spec(), Result{Site: site, Step: step, Err: err})
}

// look does what a worker does when the pod comes off the queue.
func (n *node) look() { n.reconcile(n.tb.Context(), n.spec().UID) }

// setSecret creates the Secret with the keys, and tells the Manager as a watch would.
func (n *node) setSecret(name string, keys ...string) {
	secret := &v1.Secret{Data: map[string][]byte{}}
	for _, key := range keys {
		secret.Data[key] = []byte("hunter2")
	}
	n.mu.Lock()
	n.secrets[name] = secret
	n.mu.Unlock()
	n.ObjectChanged("ns", name)
}

// want checks the condition's reason, where "" is no condition, and parts of its message.
func (n *node) want(reason api.Reason, parts ...string) {
	n.tb.Helper()
	c := n.condition()
	if c == nil {
		c = &v1.PodCondition{}
	}
	if c.Reason != string(reason) || (c.Status == v1.ConditionTrue) != (reason != "" && reason != api.ReasonResolved) {
		n.tb.Fatalf("condition is %s %q (%s), want reason %q", c.Status, c.Reason, c.Message, reason)
	}
	for _, part := range parts {
		if !strings.Contains(c.Message, part) {
			n.tb.Fatalf("message %q lacks %q", c.Message, part)
		}
	}
}

// events returns the reasons of the events since the last call.
func (n *node) events() (reasons []string) {
	for len(n.recorder.Events) > 0 {
		reasons = append(reasons, strings.Fields(<-n.recorder.Events)[1])
	}
	return reasons
}

func (n *node) readSecret(from map[string]*v1.Secret, err error, name string) (*v1.Secret, error) {
	if err != nil {
		return nil, err
	}
	if secret := from[name]; secret != nil {
		return secret, nil
	}
	return nil, apierrors.NewNotFound(v1.Resource("secret"), name)
}

func (n *node) GetSecret(_, name string) (*v1.Secret, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.readSecret(n.secrets, n.cacheErr, name)
}

func (n *node) GetConfigMap(_, name string) (*v1.ConfigMap, error) {
	return nil, apierrors.NewNotFound(v1.Resource("configmap"), name)
}

func (n *node) Pod(types.UID) (*v1.Pod, bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.pod, true
}

func (n *node) Status(types.UID) (v1.PodStatus, bool) {
	n.statusMu.Lock()
	defer n.statusMu.Unlock()
	if n.status == nil {
		return v1.PodStatus{}, false
	}
	return *n.status, true
}

func (n *node) IsStatic(*v1.Pod) bool                 { return n.static }
func (n *node) HasImage(context.Context, string) bool { return !n.imageVanished }
func (n *node) Publish(context.Context, types.UID)    { n.setStatus(nil) }

func (n *node) ParseImage(image string) error {
	if image != strings.ToLower(image) {
		return fmt.Errorf("%q must be lowercase", image)
	}
	return nil
}

func (n *node) Retry(context.Context, types.UID) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.retries++
}

func (n *node) Fail(_ context.Context, _ *v1.Pod, reason, message string) {
	n.failReason, n.failedWith = reason, message
}

// apiServer serves the two reads that a confirmation makes in these tests.
type apiServer struct {
	corev1client.CoreV1Interface
	node *node
}

type apiPods struct {
	corev1client.PodInterface
	node *node
}

type apiSecrets struct {
	corev1client.SecretInterface
	node *node
}

func (s apiServer) Pods(string) corev1client.PodInterface       { return apiPods{node: s.node} }
func (s apiServer) Secrets(string) corev1client.SecretInterface { return apiSecrets{node: s.node} }

func (p apiPods) Get(context.Context, string, metav1.GetOptions) (*v1.Pod, error) {
	return p.node.spec(), p.node.apiErr
}

func (s apiSecrets) Get(_ context.Context, name string, _ metav1.GetOptions) (*v1.Secret, error) {
	return s.node.readSecret(s.node.liveSecrets, s.node.apiErr, name)
}

func newPod(containers ...v1.Container) *v1.Pod {
	return &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "pod", UID: "uid", Generation: 1},
		Spec:       v1.PodSpec{RestartPolicy: v1.RestartPolicyNever, Containers: containers},
	}
}

// container reads the key "k" of each Secret.
func container(name string, secrets ...string) v1.Container {
	c := v1.Container{Name: name, Image: "busybox"}
	for _, secret := range secrets {
		c.Env = append(c.Env, v1.EnvVar{Name: "V", ValueFrom: &v1.EnvVarSource{
			SecretKeyRef: &v1.SecretKeySelector{LocalObjectReference: v1.LocalObjectReference{Name: secret}, Key: "k"},
		}})
	}
	return c
}

func withVolume(pod *v1.Pod, name string, source v1.VolumeSource) *v1.Pod {
	pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: name, VolumeSource: source})
	c := &pod.Spec.Containers[0]
	c.VolumeMounts = append(c.VolumeMounts, v1.VolumeMount{Name: name})
	return pod
}

func secretSource(name string) v1.VolumeSource {
	return v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: name}}
}
