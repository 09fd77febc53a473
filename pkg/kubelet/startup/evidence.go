package startup

import (
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// evidence is where a fault can be seen without the pod worker, which may be busy for hours.
type evidence int

const (
	// byAttempt has no such place: only trying the step again shows the fault.
	byAttempt evidence = iota
	inSpec
	inObject
	// inEnvironment is the pod's metadata and the objects that its variables come from.
	inEnvironment
	onHostPath
	inSeccompRoot
	imageAbsence
	// inImage holds for as long as the image's name stands for the same image.
	inImage
)

func evidenceOf(f cause.Fault) evidence {
	switch f.Reason {
	case api.ReasonInvalidImageName, api.ReasonInvalidFieldReference:
		return inSpec
	case api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound, api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound:
		return inObject
	case api.ReasonInvalidSubPath:
		return inEnvironment
	case api.ReasonSeccompProfileNotFound:
		return inSeccompRoot
	case api.ReasonImageNotPresent:
		return imageAbsence
	}
	switch {
	case f.Path != "":
		return onHostPath
	case f.Image != "":
		return inImage
	case f.Reason == api.ReasonInvalidSecurityContext && f.Site.Kind == cause.KindContainer:
		return inSpec
	}
	return byAttempt
}
