package apply

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr/funcr"
	authorizationv1 "k8s.io/api/authorization/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/policy"
)

// The API server is away for a day, and then takes a minute to load its roles. They grant a namespace by its name, as the chart's do.
func TestOnlyAPermissionThatIsReallyMissingIsLogged(t *testing.T) {
	for lacks, lines := range map[string]int{"nothing": 0, "leases": 1, "events": 2, "namespaces": 1} {
		synctest.Test(t, func(t *testing.T) {
			back := time.Now().Add(24 * time.Hour)
			loaded := func() bool { return time.Since(back) > time.Minute }
			server := &fake.Clientset{}
			server.AddReactor("list", "pods", func(clienttesting.Action) (bool, runtime.Object, error) {
				switch {
				case time.Now().Before(back):
					return true, nil, errors.New("connection refused")
				case !loaded():
					return true, nil, apierrors.NewForbidden(v1.Resource("pods"), "", errors.New("no role allows it"))
				}
				return true, &v1.PodList{}, nil
			})
			server.AddReactor("create", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
				review := action.(clienttesting.CreateAction).GetObject().(*authorizationv1.SelfSubjectAccessReview)
				asked := review.Spec.ResourceAttributes
				review.Status.Allowed = loaded() && asked.Resource != lacks && (asked.Resource != "namespaces" || asked.Name == "team")
				return true, review, nil
			})
			got := 0
			logger := funcr.New(func(_, line string) { got += strings.Count(line, "May not") }, funcr.Options{})
			p := &policy.Policy{
				Rules: []policy.Rule{{Action: policy.FailJob, Inferred: true, NamespaceSelector: labels.Everything()}},
				Scope: policy.Scope{Namespaces: []string{"team"}},
			}
			if CheckAccess(log.IntoContext(t.Context(), logger), server, p); got != lines {
				t.Errorf("lacking %s: got %d lines", lacks, got)
			}
		})
	}
}
