// Package apiobject has the causes that lie in an object which the kubelet does not watch. The
// kubelet's error only says which object to ask for. The API server's answer is the proof.
package apiobject

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// Node is what these causes can look at. The kubelet's startup.Node must implement it.
type Node interface {
	// Client is nil in a standalone kubelet.
	Client() kubernetes.Interface
}

// Causes has every one of this package.
var Causes []*startup.Cause

// askInterval spaces the requests for one fault. The kubelet itself looks for an absent claim ten times a second.
const askInterval = 5 * time.Second

// question is a request about a fault of a pod.
type question struct {
	startup.Fault
	client kubernetes.Interface
	pod    *startup.Pod
}

var latest = metav1.GetOptions{}

func add(c *startup.Cause, ask func(context.Context, question) (bool, error)) *startup.Cause {
	c.Look = func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
		client := v.Node.(Node).Client()
		if client == nil {
			return startup.Finding{}, errors.New("the kubelet has no API server")
		}
		holds, err := ask(ctx, question{s.Fault, client, v.Pod})
		if !holds && apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) {
			// An object that has gone is no longer unusable. If it is needed, the next attempt will say so.
			err = nil
		}
		return startup.Finding{Holds: holds, Rest: askInterval}, err
	}
	Causes = append(Causes, c)
	return c
}

// isAbsent tells an object that is not found from a whole API that is not served, a refusal or a time-out.
func isAbsent(name string, err error) (bool, error) {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	if ok && apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) && status.ErrStatus.Details != nil && status.ErrStatus.Details.Name == name {
		return true, nil
	}
	return false, err
}
