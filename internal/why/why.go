// Package why is the kubectl why command: it picks a source, asks
// pkg/diagnose, and prints the answer. It knows no particular reason.
package why

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// Options are the command's flags and streams.
type Options struct {
	genericiooptions.IOStreams
	Config *genericclioptions.ConfigFlags

	AllNamespaces bool
	Selector      string
	Files         []string
	Output        string
	Watch         bool
	// Wait is how long to wait for an answer, and Grace how long a cause that may pass must last to be one.
	Wait, Grace time.Duration
	// For is one of [Goals], or empty for the first.
	For string
}

// Goals are the values of --for.
var Goals = []string{"ready", "complete"}

// Run answers the question that args ask, and returns the exit code. An error
// has not been printed: see [ErrorLine].
func (o *Options) Run(ctx context.Context, args []string) (int, error) {
	q, err := o.question(args)
	if err != nil {
		return ExitError, err
	}
	var report *Report
	if len(o.Files) > 0 {
		report, err = o.fromFiles(ctx, q)
	} else {
		report, err = o.fromCluster(ctx, q)
	}
	if err == nil && !o.Watch {
		err = o.printer(q).print(report)
	}
	if err != nil {
		return ExitError, err
	}
	return report.ExitCode(), nil
}

// question is what the user asked about.
type question struct {
	targets []target
	labels  labels.Selector
	// namespace is empty for all namespaces.
	namespace string
	complete  bool
	steady    time.Duration
	// namespaceLack is set once it has been asked whether the namespace exists.
	namespaceLack *[]lookup.Lack
}

func (q *question) named() bool { return len(q.targets) > 0 && q.targets[0].name != "" }

func (o *Options) question(args []string) (*question, error) {
	q := &question{complete: o.For == "complete"}
	var err error
	if q.targets, err = parseTargets(args); err != nil {
		return nil, err
	}
	if q.labels, err = labels.Parse(o.Selector); err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	switch {
	case o.Output != "" && !slices.Contains(OutputFormats, o.Output):
		return nil, fmt.Errorf("--output: %q is not json, yaml or wide", o.Output)
	case o.For != "" && !slices.Contains(Goals, o.For):
		return nil, fmt.Errorf("--for: %q is not ready or complete", o.For)
	case o.Wait < 0 || o.Grace < 0:
		return nil, errors.New("--wait and --grace cannot be negative")
	case len(o.Files) > 0 && (o.Watch || o.Wait > 0):
		return nil, errors.New("--watch and --wait need a cluster, so they cannot be used with --filename")
	case q.named() && o.Selector != "":
		return nil, errors.New("give either a name or --selector, not both")
	case q.named() && o.AllNamespaces && len(o.Files) == 0:
		return nil, errors.New("a name cannot be looked up in all namespaces: give --namespace")
	}
	return q, nil
}

func (q *question) queries() []diagnose.Query {
	targets := q.targets
	if len(targets) == 0 {
		targets = []target{{}}
	}
	queries := make([]diagnose.Query, len(targets))
	for i, t := range targets {
		queries[i] = diagnose.Query{Kind: t.kind, Namespace: q.namespace, Name: t.name, Labels: q.labels, Complete: q.complete, Steady: q.steady}
	}
	return queries
}

// answer diagnoses what was asked about. It also returns the error for the first unknown name.
func (q *question) answer(index *diagnose.Index) (items []diagnose.Diagnosis, notFound error) {
	for _, query := range q.queries() {
		found := index.Select(query)
		if len(found) == 0 && query.Name != "" && notFound == nil {
			notFound = fmt.Errorf("%s not found%s", diagnose.Ref{Group: query.Kind.Group, Kind: query.Kind.Kind, Name: query.Name}, q.where())
			if last := index.LastWord(q.namespace, query.Name); last != nil && query.Kind.Kind == "Pod" {
				notFound = fmt.Errorf("%w; its events say %s", notFound, sentence(last))
			}
		}
		items = append(items, found...)
	}
	return items, notFound
}

func (q *question) where() string {
	if q.namespace == "" {
		return ""
	}
	return fmt.Sprintf(" in namespace %q", q.namespace)
}
