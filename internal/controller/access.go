package controller

import (
	"context"
	"fmt"
	"path"
	"slices"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// permission is one that the controller can do without.
type permission struct {
	verb, group, resource, subresource string
	// loss is what does not happen without it.
	loss string
}

const (
	noDiagnosis = "no rule acts on an inferred cause"
	noAttempts  = "on a node that does not declare PodStartupDeadline, only a cause that the spec proves ends a pod"
)

func (p *Policy) wantedPermissions() []permission {
	wanted := []permission{
		{"patch", "", "pods", "status", "no pod is marked StartupAborted and no kubelet is asked, so on a node that declares PodStartupDeadline only a cause that the spec proves ends a pod"},
		{"watch", "coordination.k8s.io", "leases", "", noAttempts},
		{"list", "", "events", "", noAttempts},
		{"get", "batch", "cronjobs", "", "an annotation that is misplaced on a CronJob goes unnoticed"},
	}
	has := func(action Action) bool {
		return slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.Action == action })
	}
	if has(FailJob) {
		wanted = append(wanted, permission{"patch", "batch", "jobs", "status", "a FailJob rule only deletes the pod"})
	}
	if has(FailPod) {
		wanted = append(wanted, permission{"patch", "", "pods", "", "a FailPod rule spares the pods of nodes that do not declare PodStartupDeadline"})
	}
	if !p.NoJobRecord {
		wanted = append(wanted, permission{"patch", "batch", "jobs", "", "the cause of a deleted pod is lost when its event expires"})
	}
	if p.Infers() {
		wanted = append(wanted, permission{"list", "", "events", "", noDiagnosis}, permission{"watch", "", "events", "", noDiagnosis},
			permission{"get", "", "persistentvolumeclaims", "", noDiagnosis}, permission{"list", "", "nodes", "", noDiagnosis})
	}
	return wanted
}

// checkAccess says what the controller may not do, as soon as the API server answers.
// It turns the diagnosis off if that lacks a permission, or the cache would never fill.
func (o *Options) checkAccess(ctx context.Context, c client.Client) error {
	const retryPeriod = 5 * time.Second
	logger := log.FromContext(ctx)
	return wait.PollUntilContextCancel(ctx, retryPeriod, true, func(ctx context.Context) (bool, error) {
		err := o.listAPod(ctx, c)
		if err == nil {
			if err = o.reviewAccess(ctx, c); apierrors.IsForbidden(err) {
				logger.Info("May not ask what is allowed, so a missing permission shows only when it is needed")
				return true, nil
			}
		}
		if err != nil {
			logger.Error(err, "Waiting for the API server")
		}
		return err == nil, nil
	})
}

// listAPod shows that the API server has loaded its roles. One that has just started refuses everything.
func (o *Options) listAPod(ctx context.Context, c client.Reader) error {
	ctx, cancel := context.WithTimeout(ctx, contactTimeout)
	defer cancel()
	namespace := metav1.NamespaceAll
	if len(o.Scope.Namespaces) > 0 {
		namespace = o.Scope.Namespaces[0]
	}
	return c.List(ctx, &v1.PodList{}, client.InNamespace(namespace), client.Limit(1))
}

func (o *Options) reviewAccess(ctx context.Context, c client.Writer) error {
	for _, p := range o.Policy.wantedPermissions() {
		namespaces := o.Scope.Namespaces
		if p.resource == "leases" {
			namespaces = []string{v1.NamespaceNodeLease}
		} else if len(namespaces) == 0 || p.resource == "nodes" {
			namespaces = []string{metav1.NamespaceAll}
		}
		for _, namespace := range namespaces {
			review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
				ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: p.verb, Group: p.group, Resource: p.resource, Subresource: p.subresource},
			}}
			attempt, cancel := context.WithTimeout(ctx, contactTimeout)
			err := c.Create(attempt, review)
			if cancel(); err != nil {
				return fmt.Errorf("ask what is allowed: %w", err)
			}
			if review.Status.Allowed {
				continue
			}
			log.FromContext(ctx).Info(fmt.Sprintf("May not %s %s, so %s", p.verb, path.Join(p.resource, p.subresource), p.loss), "namespace", namespace)
			if p.loss == noDiagnosis {
				for i := range o.Policy.Rules {
					o.Policy.Rules[i].Inferred = false
				}
			}
		}
	}
	return nil
}
