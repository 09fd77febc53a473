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

// permission is one without which the controller still does the rest of its work.
type permission struct {
	verb, group, resource, subresource string
	// loss is what does not happen without it.
	loss string
}

const (
	noDiagnosis = "no rule acts on an inferred cause"
	noRefusal   = "no Job is failed because one of them keeps its pods from being created"
	noAttempts  = "on a node that does not declare PodStartupDeadline, only a cause that the spec proves ends a pod"
)

func (p *Policy) wantedPermissions() []permission {
	wanted := []permission{
		{"watch", "", "pods", "", "no pod there is ended"},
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
			permission{"get", "", "persistentvolumeclaims", "", "no pod is ended for an absent claim before it has a node"},
			permission{"list", "", "nodes", "", "no pod is ended for NodeConstraints or RequestTooLarge"},
			permission{"get", "", "serviceaccounts", "", noRefusal}, permission{"get", "", "resourcequotas", "", noRefusal},
			permission{"get", "scheduling.k8s.io", "priorityclasses", "", noRefusal}, permission{"get", "node.k8s.io", "runtimeclasses", "", noRefusal})
	}
	if p.selectsNamespaces() {
		wanted = append(wanted, permission{"get", "", "namespaces", "", "no pod is ended, since its rule cannot be told"})
	}
	return wanted
}

// checkAccess says what the controller may not do, as soon as the API server answers.
func checkAccess(ctx context.Context, c client.Client, policy *Policy, scope Scope) {
	const retryPeriod = 5 * time.Second
	logger := log.FromContext(ctx)
	// It fails only when the context ends.
	_ = wait.PollUntilContextCancel(ctx, retryPeriod, true, func(ctx context.Context) (bool, error) {
		err := listAPod(ctx, c, scope)
		if err == nil {
			if err = reviewAccess(ctx, c, policy, scope); apierrors.IsForbidden(err) {
				logger.Info("May not ask what is allowed, so a missing permission shows only when it is needed")
				return true, nil
			}
		}
		if err != nil && ctx.Err() == nil {
			logger.Error(err, "Waiting for the API server")
		}
		return err == nil, nil
	})
}

// listAPod shows that the API server has loaded its roles. One that has just started refuses everything.
func listAPod(ctx context.Context, c client.Reader, scope Scope) (err error) {
	ctx, cancel := context.WithTimeout(ctx, contactTimeout)
	defer cancel()
	for _, namespace := range scope.watched() {
		if err = c.List(ctx, &v1.PodList{}, client.InNamespace(namespace), client.Limit(1)); !apierrors.IsForbidden(err) {
			break
		}
	}
	return err
}

func reviewAccess(ctx context.Context, c client.Writer, policy *Policy, scope Scope) error {
	for _, p := range policy.wantedPermissions() {
		namespaces := scope.watched()
		if p.resource == "leases" {
			namespaces = []string{v1.NamespaceNodeLease}
		} else if slices.Contains([]string{"nodes", "priorityclasses", "runtimeclasses"}, p.resource) {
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
		}
	}
	return nil
}
