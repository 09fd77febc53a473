package examples

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// Expect is an expect.yaml: the state in which an example comes to rest.
type Expect struct {
	// Description is one sentence on what the example does.
	Description string `json:"description"`
	// Proposal marks the nine cases of the original proposal.
	Proposal bool `json:"proposal,omitempty"`
	// WhyOnly marks a case for kubectl why alone. The demo and the condition's benchmark leave it out.
	WhyOnly bool `json:"whyOnly,omitempty"`
	// Report is the address of a public bug report of the same error, if one is known.
	Report string `json:"report,omitempty"`
	// Needs is what the harness must arrange, beyond applying the manifest.
	Needs Need `json:"needs,omitempty"`
	// Since, if set, is the oldest Kubernetes that the example is run on, such as "1.34". An older one, or its containerd, lacks a feature.
	Since string `json:"since,omitempty"`

	// NoPod says that the workload gets no pod.
	NoPod bool        `json:"noPod,omitempty"`
	Phase v1.PodPhase `json:"phase,omitempty"`
	// Waiting holds waiting reasons, of which some container must show one.
	Waiting []string `json:"waiting,omitempty"`
	// WaitingPatched replaces Waiting on the patched kubelet.
	WaitingPatched []string `json:"waitingPatched,omitempty"`
	// Terminated is the reason for which some container has ended.
	Terminated string `json:"terminated,omitempty"`
	// Running names the containers that must be running.
	Running []string `json:"running,omitempty"`
	// Conditions holds standard conditions, which are the same on both kubelets.
	Conditions map[v1.PodConditionType]v1.ConditionStatus `json:"conditions,omitempty"`
	// Held says that the patched kubelet gives the pod no sandbox, whatever Conditions says of the stock one.
	Held bool `json:"held,omitempty"`
	// Events holds the reasons of events that both kubelets must lead to.
	Events []string `json:"events,omitempty"`
	// Repeats says that on the stock kubelet the error must have come twice, since kubectl why doubts it once.
	Repeats bool `json:"repeats,omitempty"`

	// FailedToStartup is the patched kubelet's verdict.
	FailedToStartup Verdict `json:"failedToStartup"`
	// Hidden is text, such as a Secret's value, that nothing of ours may repeat.
	Hidden []string `json:"hidden,omitempty"`
	// Why is the reason that kubectl why gives, or empty if it gives none.
	Why api.Reason `json:"why,omitempty"`
	// Says holds text that its answer must have.
	Says []string `json:"says,omitempty"`

	// Job, if set, is the outcome of a Job. The fields on pod state do not apply then.
	Job *JobOutcome `json:"job,omitempty"`
}

// AppliesTo reports whether the example can run on that minor version of Kubernetes. "" is the pinned one.
func (e *Expect) AppliesTo(minor string) bool {
	return e.Since == "" || minor == "" || version.MustParseMajorMinor(minor).AtLeast(version.MustParseMajorMinor(e.Since))
}

// Verdict is the expected FailedToStartup condition: Never, or True with a reason.
type Verdict struct {
	// Never means that it is never True. It is absent then, unless PullFails is set.
	Never bool `json:"never,omitempty"`
	// PullFails means that it is Unknown, on a kubelet that reports failing pulls.
	PullFails bool       `json:"pullFails,omitempty"`
	Reason    api.Reason `json:"reason,omitempty"`
	// Sentence is that of the cause. The docs give the first example that has it.
	Sentence string `json:"sentence,omitempty"`
	// Names must each stand in the message, in double quotes.
	Names []string `json:"names,omitempty"`
}

// IsOneOf reports whether the verdict comes from one of these causes.
func (v Verdict) IsOneOf(causes []*startup.Cause) bool {
	return slices.ContainsFunc(causes, func(c *startup.Cause) bool {
		return c.Reason == string(v.Reason) && (v.Sentence == "" || v.Sentence == c.Sentence)
	})
}

// ofTheAsk is the state on the ask's kubelet, which knows only its own causes, and changes nothing but the condition.
func (e Expect) ofTheAsk() Expect {
	e.Held, e.WaitingPatched = false, nil
	if !e.FailedToStartup.IsOneOf(startup.Causes) {
		e.FailedToStartup = Verdict{Never: true}
	}
	return e
}

// Need is a state of the cluster that no manifest can cause.
type Need string

// The needs.
const (
	// NeedUnreadableSecrets is a namespace whose Secrets no node may read.
	NeedUnreadableSecrets Need = "UnreadableSecrets"
	// NeedDenyingSigner is a signer that denies the pod's certificate request.
	NeedDenyingSigner Need = "DenyingSigner"
)

func (e *Expect) validate() error {
	var errs []error
	require := func(ok bool, format string, args ...any) {
		if !ok {
			errs = append(errs, fmt.Errorf(format, args...))
		}
	}
	require(e.Description != "" && !strings.Contains(e.Description, "\n"), "description must be one line")
	require(e.Needs == "" || e.Needs == NeedUnreadableSecrets || e.Needs == NeedDenyingSigner, "needs: unknown value %q", e.Needs)
	require(e.Report == "" || strings.HasPrefix(e.Report, "https://"), "report must be an https address")
	if e.Since != "" {
		_, err := version.ParseMajorMinor(e.Since)
		require(err == nil, "since: %v", err)
	}
	if e.Why != "" {
		_, known := api.Lookup(e.Why)
		require(known, "why: unknown reason %q", e.Why)
	}

	verdict := e.FailedToStartup
	if verdict.Reason != "" {
		known := slices.ContainsFunc(api.ConditionTerms(), func(t api.Term) bool { return t.Reason == verdict.Reason })
		require(known, "failedToStartup: %q is not a reason of the condition", verdict.Reason)
	}
	if e.Job != nil {
		return errors.Join(append(errs, e.Job.validate())...)
	}
	require(verdict.Never == (verdict.Reason == ""), "failedToStartup: set either never or reason")
	require(verdict.Reason != "" || len(verdict.Names) == 0, "failedToStartup: names needs a reason")
	require(!verdict.PullFails || verdict.Never, "failedToStartup: pullFails needs never")
	require(!e.WhyOnly || verdict.Never, "whyOnly needs failedToStartup.never")
	require(e.NoPod == (e.Phase == ""), "set either phase or noPod")
	require(!e.NoPod || e.WhyOnly || len(e.Events) > 0, "noPod needs an event to wait for")
	require(e.NoPod || len(e.Conditions) > 0, "conditions is required")
	return errors.Join(errs...)
}
