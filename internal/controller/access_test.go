package controller

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
)

// The API server is away for a day, and then takes a minute to load its roles.
func TestOnlyAPermissionThatIsReallyMissingTurnsTheDiagnosisOff(t *testing.T) {
	for lacks, infers := range map[string]bool{"nothing": true, "leases": true, "events": false} {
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
			o := Options{Policy: Policy{Rules: []Rule{{Action: FailJob, Inferred: true}}}}
			if err := o.checkAccess(t.Context(), server); err != nil || o.Policy.Infers() != infers {
				t.Errorf("lacking %s: err = %v, infers = %v", lacks, err, o.Policy.Infers())
			}
		})
	}
}
