// Package policy is what the operator has asked the controller to do: the policy file, its rules and their validation.
package policy

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
)

// The defaults of a [Policy].
const (
	// DefaultTerminalGrace leaves time for a tool to correct the image.
	DefaultTerminalGrace = 30 * time.Second
	// DefaultBlockedGrace outlasts operators that create a Secret after its pod.
	DefaultBlockedGrace = 5 * time.Minute
	// DefaultNodeSettle lets a kubelet that was away catch up on its pods.
	DefaultNodeSettle = time.Minute
	// DefaultOutageSettle covers two back-offs of a kubelet's watch, of up to a minute each, and its next status write.
	DefaultOutageSettle = 130 * time.Second
)

// FlagsRule names the one rule of a controller that has no policy file.
const FlagsRule = "flags"

// Policy says what is done about pods that cannot start, and when.
type Policy struct {
	// Rules are tried in order. A pod that none matches is kept.
	Rules   []Rule
	Budget  Budget
	Cluster Cluster
	// Contact is a name, an address or a link that the owners of Jobs are given.
	Contact string
	// Source is the text of the policy file, and ID the start of its SHA-256.
	Source []byte
	ID     string
	// Refused means that the file now has a fault. Nothing is ended until that is fixed.
	Refused bool

	// The rest comes from the flags.
	Scope Scope
	// TerminalGrace and BlockedGrace are the wait of a rule that gives none, by class. ReasonGrace overrides them.
	TerminalGrace, BlockedGrace time.Duration
	ReasonGrace                 map[api.Reason]time.Duration
	// NodeSettle is how long a node must have been Ready to be believed.
	NodeSettle time.Duration
	// OutageSettle is how long the API server must have been back before a pod is ended for a reason that
	// its spec alone does not prove. Where the proof is an attempt, the node's Lease must be unbroken for as long.
	OutageSettle time.Duration
	// OwnerKinds, and bare pods if BarePods is set, are what a rule is for if it names no owner.
	OwnerKinds []schema.GroupKind
	BarePods   bool
	// DryRun logs and counts what would be done.
	DryRun bool
	// NoJobRecord keeps the warning and the cause out of a Job's annotations. They are then only in events.
	NoJobRecord bool
}

// Budget limits how many different causes are acted on in a period. Many at once are an outage, and not many typos.
type Budget struct {
	Causes int
	Per    time.Duration
}

// Scope says which pods the controller may act on. Its zero value is all of them.
type Scope struct {
	// Namespaces, unless empty, are the only ones watched. ExcludeNamespaces are never watched.
	Namespaces, ExcludeNamespaces []string
	// Selector, unless nil, must match the pod's labels.
	Selector labels.Selector
}

// Default deletes the pods of Jobs whose kubelet reports that they cannot start.
func Default() Policy {
	return Policy{
		Rules:         []Rule{{Name: FlagsRule, Action: Retry}},
		Budget:        Budget{Causes: 10, Per: 10 * time.Minute},
		ID:            "none",
		TerminalGrace: DefaultTerminalGrace,
		BlockedGrace:  DefaultBlockedGrace,
		NodeSettle:    DefaultNodeSettle,
		OutageSettle:  DefaultOutageSettle,
		OwnerKinds:    []schema.GroupKind{JobKind},
	}
}

func idOf(source []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(source)) }

// Grace returns the wait for this reason under a rule that gives none.
func (p *Policy) Grace(reason api.Reason) time.Duration {
	if grace, ok := p.ReasonGrace[reason]; ok {
		return grace
	}
	if reason.Class() == api.Terminal {
		return p.TerminalGrace
	}
	return p.BlockedGrace
}

// Infers reports whether a rule opts in to inferred causes, which need more permissions and memory.
func (p *Policy) Infers() bool {
	return slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.Inferred })
}

// SelectsNamespaces reports whether a rule needs the labels of a pod's namespace.
func (p *Policy) SelectsNamespaces() bool {
	return slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.NamespaceSelector != nil })
}

// Has reports whether some rule has that action.
func (p *Policy) Has(action Action) bool {
	return slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.Action == action })
}

// Watched lists the namespaces to watch. It has the one name "" for all of them.
func (s Scope) Watched() []string {
	if len(s.Namespaces) == 0 {
		return []string{""}
	}
	return slices.Compact(slices.Sorted(slices.Values(s.Namespaces)))
}

// Has reports whether the namespace is watched.
func (s Scope) Has(namespace string) bool {
	return emptyOrHas(s.Namespaces, namespace) && !slices.Contains(s.ExcludeNamespaces, namespace)
}
