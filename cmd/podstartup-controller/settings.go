package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// defaultQPS deals with 1,000 Jobs, at about ten requests each, in under two minutes.
const defaultQPS = 100

type settings struct {
	controller.Options

	// complete parses these into the options.
	reasonGrace, ownerKinds []string
	selector                string
	annotateJobs            bool
}

func (s *settings) addFlags(fs *pflag.FlagSet) {
	fs.SortFlags = false
	p := &s.Policy
	var kinds []string
	for _, kind := range p.OwnerKinds {
		kinds = append(kinds, kind.String())
	}
	fs.StringVar(&s.PolicyFile, "policy", "", "the policy file, which says which stuck Jobs to end; a change to it needs no restart")
	fs.DurationVar(&p.TerminalGrace, "terminal-grace", p.TerminalGrace, "the wait for a pod that only a new spec or image can fix, if its rule gives none")
	fs.DurationVar(&p.BlockedGrace, "blocked-grace", p.BlockedGrace, "the wait for a pod that lacks something such as a Secret, if its rule gives none")
	fs.StringSliceVar(&s.reasonGrace, "reason-grace", nil, "those waits by reason, such as SecretNotFound=15m")
	fs.DurationVar(&p.NodeSettle, "node-settle", p.NodeSettle, "how long a node must have been Ready before its pods may be ended")
	fs.DurationVar(&p.OutageSettle, "outage-settle", p.OutageSettle, "how long to end nothing after the API server, or a node with a stock kubelet, has been out of reach")
	fs.StringSliceVar(&s.ownerKinds, "owner-kinds", kinds, "the kinds of owner whose pods may be ended, as Kind.group")
	fs.BoolVar(&p.BarePods, "bare-pods", false, "also end pods that have no owner")
	fs.StringSliceVar(&s.Policy.Scope.Namespaces, "namespaces", nil, "watch only these namespaces (default all)")
	fs.StringSliceVar(&s.Policy.Scope.ExcludeNamespaces, "exclude-namespaces", nil, "never watch these namespaces")
	fs.StringVarP(&s.selector, "selector", "l", "", "watch only pods that match this label selector")
	fs.BoolVar(&p.DryRun, "dry-run", false, "end nothing and warn nobody; the log and the report show what would have been done")
	fs.BoolVar(&s.annotateJobs, "annotate-jobs", true, "write the warning and the cause into the Job's annotations, where kubectl why and the next leader find them")
	fs.IntVar(&s.QPS, "kube-api-qps", defaultQPS, "the most requests a second to the API server")
	fs.BoolVar(&s.LeaderElect, "leader-elect", false, "act only while holding the lease")
	fs.StringVar(&s.LeaderNamespace, "leader-elect-namespace", "", "namespace of the lease (default the controller's own, in a cluster)")
	fs.StringVar(&s.HistoryNamespace, "history-namespace", "", "namespace of the ConfigMap in which the history for the report is saved (default that of the lease)")
	fs.StringVar(&s.MetricsAddress, "metrics-bind-address", ":8080", "address of /metrics, or 0 for none")
	fs.StringVar(&s.HealthAddress, "health-probe-bind-address", ":8081", "address of /healthz and /readyz, or 0 for none")
}

// inFlag says which flag an error is about. It returns nil for nil.
func inFlag(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("--%s: %w", name, err)
}

// complete checks every setting, and names each one that is wrong.
func (s *settings) complete(fs *pflag.FlagSet) error {
	var errs []error
	check := func(name string, err error) {
		if err != nil {
			errs = append(errs, inFlag(name, err))
		}
	}
	var err error
	check("terminal-grace", checkDuration(s.Policy.TerminalGrace))
	check("blocked-grace", checkDuration(s.Policy.BlockedGrace))
	check("node-settle", checkDuration(s.Policy.NodeSettle))
	check("outage-settle", checkDuration(s.Policy.OutageSettle))
	s.Policy.ReasonGrace, err = parseReasonGrace(s.reasonGrace)
	check("reason-grace", err)
	s.Policy.OwnerKinds, err = parseOwnerKinds(s.ownerKinds)
	check("owner-kinds", err)
	if len(s.ownerKinds) == 0 && !s.Policy.BarePods {
		check("owner-kinds", errors.New("is empty and --bare-pods is off, which leaves no pod to act on"))
	}
	s.Policy.Scope.Selector, err = labels.Parse(s.selector)
	check("selector", err)
	// An unset shell variable must not widen the scope to the whole cluster.
	for _, name := range []string{"namespaces", "selector"} {
		if f := fs.Lookup(name); f.Changed && strings.Trim(f.Value.String(), "[] ") == "" {
			check(name, errors.New("is empty: leave it out to watch every pod"))
		}
	}
	check("namespaces", checkNamespaces(s.Policy.Scope.Namespaces...))
	check("exclude-namespaces", checkNamespaces(s.Policy.Scope.ExcludeNamespaces...))
	for _, name := range s.Policy.Scope.ExcludeNamespaces {
		if slices.Contains(s.Policy.Scope.Namespaces, name) {
			check("exclude-namespaces", fmt.Errorf("%q is also in --namespaces", name))
		}
	}
	if s.LeaderNamespace != "" {
		check("leader-elect-namespace", checkNamespaces(s.LeaderNamespace))
	} else if s.LeaderElect && !inCluster() {
		check("leader-elect-namespace", errors.New("is needed for --leader-elect outside a cluster"))
	}
	if s.HistoryNamespace != "" {
		check("history-namespace", checkNamespaces(s.HistoryNamespace))
	}
	if s.QPS < 1 {
		check("kube-api-qps", fmt.Errorf("%d is not positive", s.QPS))
	}
	s.Policy.NoJobRecord = !s.annotateJobs
	// The rules are checked against the other settings.
	if fs.Changed("policy") && len(errs) == 0 {
		check("policy", s.loadRules())
	}
	check("metrics-bind-address", checkAddress(s.MetricsAddress))
	check("health-probe-bind-address", checkAddress(s.HealthAddress))
	return errors.Join(errs...)
}

func (s *settings) loadRules() error {
	text, err := os.ReadFile(s.PolicyFile)
	if err != nil {
		return err
	}
	if err := s.Policy.Load(text); err != nil {
		return fmt.Errorf("%s: %w", s.PolicyFile, err)
	}
	return nil
}

func inCluster() bool {
	_, err := rest.InClusterConfig()
	return err == nil
}

func checkDuration(d time.Duration) error {
	if d < 0 {
		return fmt.Errorf("%v is negative", d)
	}
	return nil
}

func parseReasonGrace(pairs []string) (map[api.Reason]time.Duration, error) {
	var known []api.Reason
	for _, term := range api.ConditionTerms() {
		known = append(known, term.Reason)
	}
	graces := map[api.Reason]time.Duration{}
	for _, pair := range pairs {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("%q is not Reason=duration", pair)
		}
		reason := api.Reason(name)
		if !slices.Contains(known, reason) {
			return nil, fmt.Errorf("%q is not one of %v", name, known)
		}
		if _, twice := graces[reason]; twice {
			return nil, fmt.Errorf("%s is given twice", reason)
		}
		grace, err := time.ParseDuration(value)
		if err == nil {
			err = checkDuration(grace)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", reason, err)
		}
		graces[reason] = grace
	}
	return graces, nil
}

func parseOwnerKinds(names []string) ([]schema.GroupKind, error) {
	var kinds []schema.GroupKind
	for _, name := range names {
		kind, err := policy.ParseOwnerKind(name)
		if err != nil {
			return nil, err
		}
		kinds = append(kinds, kind)
	}
	return kinds, nil
}

func checkNamespaces(names ...string) error {
	for _, name := range names {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return fmt.Errorf("%q is not a namespace name", name)
		}
	}
	return nil
}

func checkAddress(address string) error {
	if address == "0" {
		return nil
	}
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%q is neither host:port nor 0", address)
	}
	return nil
}
