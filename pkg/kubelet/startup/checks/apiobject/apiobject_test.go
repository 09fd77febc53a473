package apiobject

import (
	"errors"
	"testing"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

type clientNode struct {
	startup.Node
	client kubernetes.Interface
}

func (n clientNode) Client() kubernetes.Interface { return n.client }

func TestTheAnswerDecidesWhatIsWrongWithAClaim(t *testing.T) {
	claims := v1.Resource("persistentvolumeclaims")
	for name, tc := range map[string]struct {
		claim v1.PersistentVolumeClaim
		err   error
		want  *startup.Cause
		// unproved is for an answer that must leave an earlier finding as it was.
		unproved bool
	}{
		"absent":           {err: apierrors.NewNotFound(claims, "disk"), want: ClaimAbsent},
		"lost":             {claim: v1.PersistentVolumeClaim{Status: v1.PersistentVolumeClaimStatus{Phase: v1.ClaimLost}}, want: ClaimLost},
		"not bound yet":    {claim: v1.PersistentVolumeClaim{Status: v1.PersistentVolumeClaimStatus{Phase: v1.ClaimPending}}},
		"forbidden":        {err: apierrors.NewForbidden(claims, "disk", errors.New("no relationship")), unproved: true},
		"a proxy's 404":    {err: apierrors.NewGenericServerResponse(404, "get", claims, "disk", "", 0, true), unproved: true},
		"a server's fault": {err: apierrors.NewInternalError(errors.New("etcd")), unproved: true},
	} {
		t.Run(name, func(t *testing.T) {
			client := &fake.Clientset{}
			client.AddReactor("get", claims.Resource, func(clienttesting.Action) (bool, runtime.Object, error) { return true, &tc.claim, tc.err })
			view := startup.NewView(clientNode{client: client}, startup.Index(&v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "ns"}}))
			for _, cause := range []*startup.Cause{ClaimAbsent, ClaimLost} {
				found, err := cause.Look(t.Context(), view, startup.Suspect{Fault: startup.Fault{Cause: cause, Subject: startup.Subject{Name: "disk"}}})
				if found.Holds != (cause == tc.want) || (err != nil) != tc.unproved {
					t.Errorf("%s: holds is %t, with error %v", cause.Reason, found.Holds, err)
				}
			}
		})
	}
}
