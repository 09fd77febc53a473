package why

import (
	"context"
	"slices"
	"time"

	"al.essio.dev/pkg/shellescape"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// aimCommands makes suggested commands go to the cluster that was asked.
func (o *Options) aimCommands(r *Report) {
	var flags string
	if path := ptr.Deref(o.Config.KubeConfig, ""); path != "" {
		flags += " --kubeconfig=" + shellescape.Quote(path)
	}
	if name := ptr.Deref(o.Config.Context, ""); name != "" {
		flags += " --context=" + shellescape.Quote(name)
	}
	for steps := range r.steps {
		for i, step := range *steps {
			if step.Command != "" {
				(*steps)[i].Command += flags
			}
		}
	}
}

// maxReviews and reviewTimeout bound what the check of the commands may add to an answer.
const maxReviews, reviewTimeout = 20, 5 * time.Second

// dropForbiddenCommands asks the API server as kubectl auth can-i does. A command stays unless the answer is no.
func (r *Report) dropForbiddenCommands(ctx context.Context, client kubernetes.Interface) {
	ctx, cancel := context.WithTimeout(ctx, reviewTimeout)
	defer cancel()
	forbidden := map[authorizationv1.ResourceAttributes]bool{}
	isForbidden := func(step diagnose.Step) bool {
		// Few roles name single objects, so one answer serves for all of a type.
		access := step.Access
		access.Name = ""
		if _, asked := forbidden[access]; !asked && step.Command != "" && len(forbidden) < maxReviews {
			review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &step.Access}}
			answer, err := client.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
			forbidden[access] = err == nil && !answer.Status.Allowed
		}
		return forbidden[access]
	}
	for steps := range r.steps {
		*steps = slices.DeleteFunc(*steps, isForbidden)
	}
}
