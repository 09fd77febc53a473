package checks

import (
	"context"
	"time"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

const (
	// maxOthers is the number of attempts that fail otherwise, after which a fault may have been mended unseen.
	maxOthers = 3
	// maxSilence is a little over the longest back-off of a step. After it the pod is waiting for something else, such as a disk or a pull.
	maxSilence = 150 * time.Second
)

// Attempt is the look for a fault that only trying the step can show. The fault holds from
// a failed attempt until something that it depends on changes, since the next attempt may be hours away.
type Attempt struct {
	// Twice is for an error that a race can give too. It is believed only when it repeats.
	Twice bool
	// Inputs, if set, returns the Version of what the fault depends on, and none if that rules the fault out.
	Inputs func(context.Context, *startup.View, startup.Suspect) (startup.Finding, error)
	// Complete says that it depends on nothing else. Otherwise a fault that is
	// not Terminal can be mended unseen, and holds only while attempts keep showing it.
	Complete bool
}

// Look is a startup.Cause's.
func (a Attempt) Look(ctx context.Context, v *startup.View, s startup.Suspect) (found startup.Finding, err error) {
	if image, _, _ := s.Site.Image(v.Pod); s.Image != "" && s.Image != image {
		return found, nil
	}
	if found.Version = "unseen"; a.Inputs != nil {
		found, err = a.Inputs(ctx, v, s)
	}
	shown := s.Fresh && (s.Repeats > 1 || !a.Twice)
	unchanged := s.Last.Holds && s.Last.Version == found.Version
	lapsed := !s.Terminal && !a.Complete && (s.Others >= maxOthers || time.Since(s.RepeatedAt) > maxSilence)
	found.Holds = found.Version != "" && (shown || unchanged) && !lapsed
	return found, err
}

// ByAttempt is the look for a fault that depends on nothing that the kubelet can see.
var ByAttempt = Attempt{}.Look

// InImage is the look for a fault that holds for as long as the image's name stands for the same image.
var InImage = Attempt{Inputs: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
	id, err := v.ImageID(ctx, s.Image)
	// An image that has been removed since will be pulled again. One that vanished during the attempt reads as if it ran as root.
	if id == "" && !s.Fresh {
		id = s.Last.Version
	}
	return startup.Finding{Version: id}, err
}}.Look

// WhileSpec is the look for a fault that an edit of the pod can mend. holds tells whether the pod is still as it was.
func WhileSpec(holds func(*startup.View, startup.Suspect) bool) func(context.Context, *startup.View, startup.Suspect) (startup.Finding, error) {
	return Attempt{Inputs: func(_ context.Context, v *startup.View, s startup.Suspect) (found startup.Finding, _ error) {
		if holds(v, s) {
			found.Version = "unedited"
		}
		return found, nil
	}}.Look
}

// WhilePathIsAbsent is the look for a path that cannot be created. That it has come shows at once.
var WhilePathIsAbsent = Attempt{Inputs: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
	_, err := Stat(ctx, v, s.Path)
	if err != nil && (IsAbsent(err) || IsLasting(err)) {
		return startup.Finding{Version: "absent"}, nil
	}
	return startup.Finding{}, err
}}.Look
