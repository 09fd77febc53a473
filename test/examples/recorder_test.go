package examples

import (
	"context"
	"errors"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func TestAFailedWaitGivesTheWarnings(t *testing.T) {
	r := &Recorder{namespaces: map[string]*record{}}
	for reason, eventType := range map[string]string{"FailedBinding": v1.EventTypeWarning, "Scheduled": v1.EventTypeNormal} {
		r.addEvent(&v1.Event{
			ObjectMeta:     metav1.ObjectMeta{Namespace: "ns", UID: types.UID(reason)},
			InvolvedObject: v1.ObjectReference{Kind: "PersistentVolumeClaim", Name: "data"},
			Type:           eventType, Reason: reason, Message: "taken\x1b[0m",
		}, false)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := r.Wait(ctx, "ns", func() error { return errors.New("not yet") })
	if want := `namespace ns: not yet (context canceled); PersistentVolumeClaim data: FailedBinding "taken\x1b[0m"`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
