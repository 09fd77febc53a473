package examples

import (
	"context"
	"errors"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"

	"github.com/podstartup/podstartup/test/cluster"
)

// maxBusy bounds the runs that are being started, or stopped, at once. A kubelet
// sends its events one by one, so on a swamped machine they fall minutes behind.
const maxBusy = 16

// Runner runs examples on a cluster. It is safe for concurrent use.
type Runner struct {
	*Recorder
	Cluster *cluster.Cluster

	dynamic dynamic.Interface
	mapper  meta.RESTMapper
	busy    chan struct{}
}

// NewRunner returns a runner whose [Recorder] records until ctx ends.
func NewRunner(ctx context.Context, c *cluster.Cluster) (*Runner, error) {
	r := &Runner{Cluster: c, busy: make(chan struct{}, maxBusy)}
	var err error
	// The examples are wrong on purpose, and the API server warns of some.
	config := rest.CopyConfig(c.Config)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	if r.dynamic, err = dynamic.NewForConfig(config); err != nil {
		return nil, err
	}
	if r.Recorder, err = NewRecorder(ctx, c.Client); err != nil {
		return nil, err
	}
	return r, cluster.Poll(ctx, "API discovery", func(context.Context) error {
		groups, err := restmapper.GetAPIGroupResources(c.Client.Discovery())
		r.mapper = restmapper.NewDiscoveryRESTMapper(groups)
		return err
	})
}

// Start applies an example in a new namespace, with its pods pinned to the node of that role.
func (r *Runner) Start(ctx context.Context, example *Example, role cluster.Role) (*Run, error) {
	namespace, err := r.Cluster.NewNamespace(ctx, string(role)+"-"+example.Name)
	if err != nil {
		return nil, err
	}
	if example.Expect.Needs == NeedUnreadableSecrets {
		if err := r.Cluster.DenyNodeSecretReads(ctx, namespace); err != nil {
			return nil, err
		}
	}
	if role == cluster.Ask {
		forAsk := *example
		forAsk.Expect, example = example.Expect.ofTheAsk(), &forAsk
	}
	run := &Run{Example: example, Role: role, Namespace: namespace, Started: time.Now(), runner: r}
	if err := run.apply(ctx, example.Manifest); err != nil {
		return nil, errors.Join(err, run.Stop(context.WithoutCancel(ctx)))
	}
	return run, nil
}

// Run is [Runner.Start] and then [Run.Wait]. Prefer it for many examples: it lets
// only a few start at once, and the time to wait runs from each one's turn.
func (r *Runner) Run(ctx context.Context, example *Example, role cluster.Role) Result {
	return r.RunWith(ctx, example, role, func(*Run) {})
}

// RunWith is [Runner.Run], and calls applied as soon as the example's objects exist.
func (r *Runner) RunWith(ctx context.Context, example *Example, role cluster.Role, applied func(*Run)) (result Result) {
	r.busy <- struct{}{}
	defer func() { <-r.busy }()
	if result.Run, result.err = r.Start(ctx, example, role); result.err == nil {
		applied(result.Run)
		result.Reached, result.err = result.Run.Wait(ctx)
	}
	return result
}

// Create creates a pod, and tries again after a passing API error.
func (r *Runner) Create(ctx context.Context, pod *v1.Pod) error {
	return retry(ctx, fmt.Sprintf("pod %s/%s to be created", pod.Namespace, pod.Name), func(ctx context.Context) error {
		_, err := r.Cluster.Client.CoreV1().Pods(pod.Namespace).Create(ctx, pod, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) { // The answer to an earlier attempt was lost.
			return nil
		}
		return err
	})
}

// DeletePods removes all the pods of a namespace, with no grace period.
func (r *Runner) DeletePods(ctx context.Context, namespace string) error {
	return retry(ctx, "the pods of "+namespace+" to be deleted", func(ctx context.Context) error {
		return r.Cluster.Client.CoreV1().Pods(namespace).DeleteCollection(ctx, *metav1.NewDeleteOptions(0), metav1.ListOptions{})
	})
}

// retry is [cluster.Poll], but gives up on a request that can never succeed.
func retry(ctx context.Context, what string, request func(context.Context) error) error {
	var refused error
	err := cluster.Poll(ctx, what, func(ctx context.Context) error {
		err := request(ctx)
		if apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) {
			refused = fmt.Errorf("waiting for %s: %w", what, err)
			return nil
		}
		return err
	})
	return errors.Join(err, refused)
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
