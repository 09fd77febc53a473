package apply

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
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/policy"
)

// permission is one without which the controller still does the rest of its work.
type permission struct {
	verb, group, resource, subresource string
	// loss is what does not happen without it.
	loss string
}

func wantedPermissions(p *policy.Policy) []permission {
	const (
		noRefusal  = "no Job is failed because one of them keeps its pods from being created"
		noAttempts = "on a node that does not declare PodStartupDeadline, only a cause that the spec proves ends a pod"
	)
	wanted := []permission{
		{"watch", "", "pods", "", "no pod there is ended"},
		{"watch", "coordination.k8s.io", "leases", "", noAttempts},
		{"list", "", "events", "", noAttempts},
		{"list", "batch", "jobs", "", "no Job of a JobSet is ended"},
		{"get", "batch", "cronjobs", "", "an annotation that is misplaced on a CronJob goes unnoticed"},
	}
	for name, action := range actions {
		if p.Has(name) && !p.DryRun {
			wanted = append(wanted, action.permission)
		}
	}
	if !p.DryRun {
		wanted = append(wanted,
			permission{"patch", "", "pods", "status", "no pod is marked StartupAborted, and no kubelet is asked to confirm a cause"},
			permission{"patch", "batch", "jobs", "", "a new leader starts each wait again, and the cause of a deleted pod is only in events"})
	}
	if p.Infers() {
		wanted = append(wanted, permission{"watch", "", "events", "", "a cause that only events show goes unnoticed"},
			permission{"get", "", "persistentvolumeclaims", "", "no pod is ended for an absent claim before it has a node"},
			permission{"list", "", "nodes", "", "no pod is ended for NodeConstraints, RequestTooLarge or an absent image"},
			permission{"get", "", "serviceaccounts", "", noRefusal}, permission{"get", "", "resourcequotas", "", noRefusal},
			permission{"get", "scheduling.k8s.io", "priorityclasses", "", noRefusal}, permission{"get", "node.k8s.io", "runtimeclasses", "", noRefusal})
	}
	if p.SelectsNamespaces() {
		wanted = append(wanted, permission{"get", "", "namespaces", "", "no pod is ended, since its rule cannot be told"})
	}
	return wanted
}

// CheckAccess logs what the controller may not do, as soon as the API server answers.
func CheckAccess(ctx context.Context, client kubernetes.Interface, p *policy.Policy) {
	const retryPeriod = 5 * time.Second
	logger := log.FromContext(ctx)
	// It fails only when the context ends.
	_ = wait.PollUntilContextCancel(ctx, retryPeriod, true, func(ctx context.Context) (bool, error) {
		err := listAPod(ctx, client, p.Scope)
		if err == nil {
			if err = reviewAccess(ctx, client, p); apierrors.IsForbidden(err) {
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
func listAPod(ctx context.Context, client kubernetes.Interface, scope policy.Scope) (err error) {
	for _, namespace := range scope.Watched() {
		if _, err = client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{Limit: 1}); !apierrors.IsForbidden(err) {
			break
		}
	}
	return err
}

func reviewAccess(ctx context.Context, client kubernetes.Interface, p *policy.Policy) error {
	for _, wanted := range wantedPermissions(p) {
		namespaces := p.Scope.Watched()
		if wanted.resource == "leases" {
			namespaces = []string{v1.NamespaceNodeLease}
		} else if slices.Contains([]string{"nodes", "priorityclasses", "runtimeclasses"}, wanted.resource) {
			namespaces = []string{metav1.NamespaceAll}
		}
		for _, namespace := range namespaces {
			asked := &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: wanted.verb, Group: wanted.group, Resource: wanted.resource, Subresource: wanted.subresource}
			if wanted.resource == "namespaces" {
				// A role may grant these by name.
				asked.Name = namespace
			}
			review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: asked}}
			review, err := client.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
			if err != nil {
				return fmt.Errorf("ask what is allowed: %w", err)
			}
			if !review.Status.Allowed {
				log.FromContext(ctx).Info(fmt.Sprintf("May not %s %s, so %s", wanted.verb, path.Join(wanted.resource, wanted.subresource), wanted.loss), "namespace", namespace)
			}
		}
	}
	return nil
}
