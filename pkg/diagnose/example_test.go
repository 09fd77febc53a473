package diagnose_test

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

func Example() {
	var snapshot diagnose.Snapshot
	snapshot.Add(&v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "web"},
		Spec:       v1.PodSpec{NodeName: "worker", Containers: []v1.Container{{Name: "main", Image: "shop/web:1"}}},
		Status: v1.PodStatus{Phase: v1.PodPending, ContainerStatuses: []v1.ContainerStatus{{Name: "main", State: v1.ContainerState{
			Waiting: &v1.ContainerStateWaiting{Reason: "CreateContainerConfigError", Message: `secret "db" not found`},
		}}}},
	})
	index := diagnose.NewIndex(&snapshot)
	query := diagnose.Query{Kind: schema.GroupKind{Kind: "Pod"}, Namespace: "shop", Name: "web"}

	for _, d := range index.Select(query) {
		fmt.Printf("%s: %s: %s\n", d.Object, d.Verdict, d.Blocker.Message)
	}
	// kubectl why adds these lists to the snapshot, and asks again.
	for _, need := range index.Needs(query) {
		fmt.Println("reads", need.Kind, need.Name+need.Fields)
	}
	// Output:
	// pod/web: Act: container "main" needs Secret "db", which does not exist
	// reads Event involvedObject.kind=Pod,involvedObject.name=web
	// reads Node worker
	// reads Pod web
}
