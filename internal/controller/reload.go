package controller

import (
	"bytes"
	"context"
	"os"
	"sync/atomic"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// reloadPeriod is how often the policy file is read. A notification would miss the link that the kubelet swaps under a ConfigMap's file.
const reloadPeriod = 2 * time.Second

// policies holds the policy in force, which follows its file.
type policies struct {
	current atomic.Pointer[Policy]
	// stripping is the policy for which pods are cached. Once one infers it stays, so that the caches suit every later one.
	stripping atomic.Pointer[Policy]
	// inferring is closed at that moment.
	inferring chan struct{}
}

func newPolicies(first Policy) *policies {
	p := &policies{inferring: make(chan struct{})}
	p.stripping.Store(&Policy{})
	p.set(first)
	return p
}

func (p *policies) set(policy Policy) {
	if !p.stripping.Load().Infers() {
		if p.stripping.Store(&policy); policy.Infers() {
			close(p.inferring)
		}
	}
	p.current.Store(&policy)
}

func (p *policies) strip(pod *v1.Pod) *v1.Pod { return p.stripping.Load().strip(pod) }

// follow takes up each new content of the file, until the context ends. It keeps the policy in force if that has a fault.
func (p *policies) follow(ctx context.Context, file string, scope Scope, changed func()) {
	logger := log.FromContext(ctx).WithValues("file", file)
	// seen is the last read, and judged the last that was accepted or refused. A read that failed is nil.
	judged := p.current.Load().Source
	seen := judged
	wait.UntilWithContext(ctx, func(context.Context) {
		text, err := os.ReadFile(file)
		// Half of a file may be a valid policy too, so it must read the same twice.
		settled := bytes.Equal(text, seen)
		if seen = text; !settled || bytes.Equal(text, judged) {
			return
		}
		policy := *p.current.Load()
		if judged = text; err == nil {
			err = policy.LoadRules(text, scope)
		}
		if err != nil {
			policyRefused.Set(1)
			logger.Error(err, "Refused the new policy, so the last one stays", "policy", policy.id())
			return
		}
		policyRefused.Set(0)
		p.set(policy)
		logger.Info("Took up the new policy", "policy", policy.id(), "rules", len(policy.Rules))
		changed()
	}, reloadPeriod)
}
