package evidence

import "time"

// Pull is an image that a node has failed to pull.
type Pull struct {
	// Image is its full name, such as docker.io/library/busybox:latest, and Registry the host in that name.
	Image, Registry string
	Answer          Answer
	// Since is when the pod began to pull its images.
	Since time.Time
}

// Answer is what the error of a pull says about the image.
type Answer string

// The answers.
const (
	// NoAnswer means that the error says nothing about the image, as in an outage. A retry may pass.
	NoAnswer Answer = ""
	// Absent means that the registry does not have the image.
	Absent Answer = "Absent"
	// Refused means that the registry wants other credentials. Many say that of an absent image too.
	Refused Answer = "Refused"
	// WrongPlatform means that the image is not built for this node.
	WrongPlatform Answer = "WrongPlatform"
	// Unsigned means that the node's policy on signatures rejects the image.
	Unsigned Answer = "Unsigned"
	// ShortName means that the node cannot tell which registry the name stands for.
	ShortName Answer = "ShortName"
)

// MayHideAnOutage reports whether a mirror, a cache or the registry itself can give this answer while the registry is down.
func (a Answer) MayHideAnOutage() bool { return a == Absent || a == Refused }
