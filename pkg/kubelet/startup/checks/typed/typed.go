// Package typed has the causes that the kubelet can prove by itself: from the
// spec, from the node's disk, or from an error that is marked where it is made.
package typed

import (
	"errors"

	utilerrors "k8s.io/apimachinery/pkg/util/errors"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// Causes has every one of this package.
var Causes []*startup.Cause

func add(c *startup.Cause) *startup.Cause {
	Causes = append(Causes, c)
	return c
}

// marked keeps the error's text, which the kubelet shows in events and uses as a metric label.
type marked struct {
	error
	cause   *startup.Cause
	subject startup.Subject
}

func (e *marked) Unwrap() error { return e.error }

// Mark gives an error its cause, where that is made.
func Mark(err error, cause *startup.Cause, subject startup.Subject) error {
	return &marked{err, cause, subject}
}

// addMarked adds a cause that is known by its mark. Its own Recognize, if it has one, gives the subject in place of the mark's.
func addMarked(c *startup.Cause) *startup.Cause {
	refine := c.Recognize
	c.Recognize = func(f startup.Failure) (startup.Subject, bool) {
		subject, ok := markOf(f.Err, c)
		if ok && refine != nil {
			return refine(f)
		}
		return subject, ok
	}
	return add(c)
}

func markOf(err error, c *startup.Cause) (startup.Subject, bool) {
	if mark, ok := errors.AsType[*marked](err); ok && mark.cause == c {
		return mark.subject, true
	}
	// A projected volume lists its sources' errors without wrapping them.
	if list, ok := errors.AsType[utilerrors.Aggregate](err); ok {
		for _, err := range list.Errors() {
			if subject, ok := markOf(err, c); ok {
				return subject, true
			}
		}
	}
	return startup.Subject{}, false
}

// subjectIf is for a Suspects with at most one answer.
func subjectIf(wrong bool, subject startup.Subject) []startup.Subject {
	if wrong {
		return []startup.Subject{subject}
	}
	return nil
}
