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
	// Wait is how long to wait for a verdict other than Wait.
	Wait time.Duration
}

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
}

func (q *question) named() bool { return len(q.targets) > 0 && q.targets[0].name != "" }

func (o *Options) question(args []string) (*question, error) {
	q := &question{}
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
	case o.Wait < 0:
		return nil, errors.New("--wait cannot be negative")
	case len(o.Files) > 0 && (o.Watch || o.Wait > 0):
		return nil, errors.New("--watch and --wait need a cluster, so they cannot be used with --filename")
	case q.named() && o.Selector != "":
		return nil, errors.New("give either a name or --selector, not both")
	case q.named() && o.AllNamespaces && len(o.Files) == 0:
		return nil, errors.New("a name cannot be looked up in all namespaces: give --namespace")
	}
	return q, nil
}

// answer diagnoses what was asked about. It also returns the error for the first unknown name.
func (q *question) answer(index *diagnose.Index) (items []diagnose.Diagnosis, notFound error) {
	if len(q.targets) == 0 {
		return index.Select(diagnose.Query{Namespace: q.namespace, Labels: q.labels}), nil
	}
	for _, t := range q.targets {
		found := index.Select(diagnose.Query{Kind: t.kind, Namespace: q.namespace, Name: t.name, Labels: q.labels})
		if len(found) == 0 && t.name != "" && notFound == nil {
			notFound = fmt.Errorf("%s not found%s", diagnose.Ref{Group: t.kind.Group, Kind: t.kind.Kind, Name: t.name}, q.where())
			if last := index.LastWord(q.namespace, t.name); last != nil && t.kind.Kind == "Pod" {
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
