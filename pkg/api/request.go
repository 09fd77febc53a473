package api

import (
	"strings"
	"time"
)

// RequestAnnotation carries a [Request] between podstartup-controller and a pod's kubelet. Nobody else should set it.
const RequestAnnotation = "podstartup.alpha.kubernetes.io/request"

// RequestStep is how far a [Request] has come.
type RequestStep string

// The steps.
const (
	// StepConfirm asks the kubelet to check, past its caches, that the cause still holds.
	StepConfirm RequestStep = "Confirm"
	// StepConfirmed is the kubelet's answer. It gives none if the cause does not hold.
	StepConfirmed RequestStep = "Confirmed"
	// StepFail asks the kubelet to check once more, and then to fail the pod.
	StepFail RequestStep = "Fail"
	// StepWithdrawn takes a request back.
	StepWithdrawn RequestStep = "Withdrawn"
)

// Request is about one True or Unknown of the FailedToStartup condition, and means nothing for a later one.
type Request struct {
	Step RequestStep
	// Reason and Since are the condition's reason and lastTransitionTime. For a pull, any reason that [Reason.IsOfPull] will do.
	Reason Reason
	Since  time.Time
	// ID tells the answer from that to an earlier request.
	ID string
}

// String gives the annotation's value.
func (r Request) String() string {
	return strings.Join([]string{string(r.Step), string(r.Reason), r.Since.UTC().Format(time.RFC3339), r.ID}, " ")
}

// RequestIn returns the request in a pod's annotations, or the zero value.
func RequestIn(annotations map[string]string) Request {
	words := strings.Fields(annotations[RequestAnnotation])
	if len(words) != 4 {
		return Request{}
	}
	since, err := time.Parse(time.RFC3339, words[2])
	if err != nil {
		return Request{}
	}
	return Request{Step: RequestStep(words[0]), Reason: Reason(words[1]), Since: since, ID: words[3]}
}
