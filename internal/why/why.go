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
	// Files has saved output, or manifests. Recursive and Kustomize are for manifests, as in kubectl apply.
	Files     []string
	Recursive bool
	Kustomize string
	// Logs adds what a failing container has written.
	Logs   bool
	Output string
	Watch  bool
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
	report, err := o.answer(ctx, q)
	if err == nil && !o.Watch {
		err = o.printer(q).print(report)
	}
	if err != nil {
		return ExitError, err
	}
	return report.ExitCode(), nil
}

func (o *Options) answer(ctx context.Context, q *question) (*Report, error) {
	if len(o.Files) == 0 && o.Kustomize == "" {
		return o.fromCluster(ctx, q)
	}
	bundle, piped, err := o.readFiles(ctx)
	switch {
	case err != nil:
		return nil, err
	case len(o.Files) > 0 && bundle != nil:
		return o.fromSaved(ctx, bundle, q)
	case len(q.targets) > 0 || o.Selector != "" || o.AllNamespaces:
		return nil, errors.New("the input has manifests, which name the objects to look up in the cluster: give no type, name, --selector or --all-namespaces with them")
	}
	if q.targets, err = o.manifestTargets(piped); err != nil {
		return nil, err
	}
	q.applied, q.gate = true, true
	return o.fromCluster(ctx, q)
}

func (o *Options) question(args []string) (*question, error) {
	q := &question{complete: o.For == "complete", gate: o.Wait > 0, finished: map[diagnose.Ref]diagnose.Diagnosis{}}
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
	case len(o.Files) > 0 && o.Kustomize != "":
		return nil, errors.New("give either --filename or --kustomize, not both")
	case o.Logs && o.Watch:
		return nil, errors.New("--logs adds to the final answer, so it cannot be used with --watch")
	case q.named() && o.Selector != "":
		return nil, errors.New("give either a name or --selector, not both")
	case q.named() && o.AllNamespaces && len(o.Files) == 0:
		return nil, errors.New("a name cannot be looked up in all namespaces: give --namespace")
	}
	return q, nil
}
