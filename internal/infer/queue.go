package infer

import (
	"regexp"
	"strings"
)

// Admission is why Kueue has not admitted a Workload.
type Admission int

// The causes.
const (
	// AwaitsTurn means that it may be admitted once other work has ended.
	AwaitsTurn Admission = iota
	// QueueIsClosed means that the queue does not exist, is stopped, or does not serve the namespace.
	QueueIsClosed
	// NeverFits means that the queue would not admit it even if it were empty.
	NeverFits
)

var (
	closedQueue = regexp.MustCompile(`Queue \S+ (?:doesn't exist|not found|is inactive|is stopped)|namespace doesn't match`)
	neverFits   = regexp.MustCompile(`unavailable in ClusterQueue|> maximum capacity|insufficient quota for|untolerated taint|doesn't match node affinity|flavor \S+ not found|validation failed|didn't satisfy LimitRange`)
)

// Kueue reads the message of a Workload's QuotaReserved condition. That has a clause for each flavor, and one that is merely full is enough to wait for.
func Kueue(message string) Admission {
	switch {
	case closedQueue.MatchString(message):
		return QueueIsClosed
	case neverFits.MatchString(message) && !strings.Contains(message, "insufficient unused quota") && !strings.Contains(message, "Pending the preemption"):
		return NeverFits
	}
	return AwaitsTurn
}
