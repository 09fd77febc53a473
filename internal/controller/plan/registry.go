package plan

import (
	"time"

	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// This many different images of one registry, which begin to fail within that time of each other, look like an outage.
const (
	severalImages = 3
	together      = 10 * time.Minute
)

// doubtOfAnswer says what speaks against a registry's "not found" or "denied", though the operator has vouched for that registry.
func (j *judgement) doubtOfAnswer(s *Stuck) Because {
	switch own := s.Pull; {
	case !own.Answer.MayHideAnOutage():
	case own.Answer == evidence.Absent && j.OnANode[own.Image]:
		return ImageOnANode
	case failsWithOthers(own, j.Pulls[own.Registry]):
		return RegistryFailing
	}
	return ""
}

// failsWithOthers counts the images that get the same answer, or none. A mistyped tag beside a wrong password is no sign of an outage.
func failsWithOthers(own evidence.Pull, all []evidence.Pull) bool {
	// The image may have begun to fail for another pod.
	for _, other := range all {
		if other.Image == own.Image {
			own.Since = sooner(own.Since, other.Since)
		}
	}
	images := map[string]bool{own.Image: true}
	for _, other := range all {
		isAlike := other.Answer == own.Answer || other.Answer == evidence.NoAnswer
		if isAlike && other.Since.Sub(own.Since).Abs() <= together {
			images[other.Image] = true
		}
		if len(images) >= severalImages {
			return true
		}
	}
	return false
}
