package controller

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr/funcr"
	authorizationv1 "k8s.io/api/authorization/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// The API server is away for a day, and then takes a minute to load its roles.
func TestOnlyAPermissionThatIsReallyMissingIsLogged(t *testing.T) {
	for lacks, lines := range map[string]int{"nothing": 0, "leases": 1, "events": 3} {
		synctest.Test(t, func(t *testing.T) {
			back := time.Now().Add(24 * time.Hour)
			loaded := func() bool { return time.Since(back) > time.Minute }
			server := interceptor.NewClient(nil, interceptor.Funcs{
				List: func(context.Context, client.WithWatch, client.ObjectList, ...client.ListOption) error {
					switch {
					case time.Now().Before(back):
						return errors.New("connection refused")
					case !loaded():
						return apierrors.NewForbidden(v1.Resource("pods"), "", errors.New("no role allows it"))
					}
					return nil
				},
				Create: func(_ context.Context, _ client.WithWatch, object client.Object, _ ...client.CreateOption) error {
					review := object.(*authorizationv1.SelfSubjectAccessReview)
					review.Status.Allowed = loaded() && review.Spec.ResourceAttributes.Resource != lacks
					return nil
				},
			})
			got := 0
			logger := funcr.New(func(_, line string) { got += strings.Count(line, "May not") }, funcr.Options{})
			if checkAccess(log.IntoContext(t.Context(), logger), server, &Policy{Rules: []Rule{{Action: FailJob, Inferred: true}}}, Scope{}); got != lines {
				t.Errorf("lacking %s: got %d lines", lacks, got)
			}
		})
	}
}
