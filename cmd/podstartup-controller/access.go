package main

import (
	"context"
	"fmt"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/controller"
)

// permission is one that the controller can do without.
type permission struct {
	verb, group, resource string
	// loss is what does not happen without it.
	loss string
}

const noDiagnosis = "no rule acts on an inferred cause"

func (s *settings) wantedPermissions() []permission {
	wanted := []permission{{"get", "batch", "cronjobs", "an annotation that is misplaced on a CronJob goes unnoticed"}}
	if slices.ContainsFunc(s.policy.Rules, func(r controller.Rule) bool { return r.Action == controller.FailJob }) {
		wanted = append(wanted, permission{"patch", "batch", "jobs", "a FailJob rule only deletes the pod"})
	}
	if s.annotateJobs {
		wanted = append(wanted, permission{"patch", "batch", "jobs", "the cause is lost when its event expires"})
	}
	if s.policy.Infers() {
		wanted = append(wanted, permission{"list", "", "events", noDiagnosis}, permission{"watch", "", "events", noDiagnosis},
			permission{"get", "", "persistentvolumeclaims", noDiagnosis}, permission{"list", "", "nodes", noDiagnosis})
	}
	return wanted
}

// checkAccess says what the controller may not do. It turns the diagnosis off if that lacks a permission, or the cache would never fill.
func (s *settings) checkAccess(ctx context.Context, config *rest.Config) error {
	client, err := authorizationclient.NewForConfig(config)
	if err != nil {
		return err
	}
	for _, p := range s.wantedPermissions() {
		namespaces := s.scope.Namespaces
		if len(namespaces) == 0 || p.resource == "nodes" {
			namespaces = []string{metav1.NamespaceAll}
		}
		for _, namespace := range namespaces {
			review, err := client.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
				ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: p.verb, Group: p.group, Resource: p.resource},
			}}, metav1.CreateOptions{})
			if apierrors.IsForbidden(err) {
				klog.InfoS("May not ask what is allowed, so a missing permission shows only when it is needed")
				return nil
			} else if err != nil {
				return fmt.Errorf("ask what is allowed: %w", err)
			}
			if review.Status.Allowed {
				continue
			}
			klog.InfoS(fmt.Sprintf("May not %s %s, so %s", p.verb, p.resource, p.loss), "namespace", namespace)
			for i := range s.policy.Rules {
				s.policy.Rules[i].Inferred = s.policy.Rules[i].Inferred && p.loss != noDiagnosis
			}
		}
	}
	return nil
}
