package why

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/why/dump"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// readFiles reads the input as saved output. If it turns out to be manifests, it returns no bundle, and what it has taken from each pipe.
func (o *Options) readFiles(ctx context.Context) (_ *dump.Bundle, piped map[string]*replay, failure error) {
	bundle, piped := &dump.Bundle{}, map[string]*replay{}
	for _, name := range o.Files {
		err := o.readFile(ctx, bundle, name, piped)
		if failure = cmp.Or(failure, err); failure != nil && !bundle.HasOnlyManifests() {
			return nil, nil, failure
		}
	}
	if bundle.HasOnlyManifests() {
		return nil, piped, nil
	}
	return bundle, nil, nil
}

func (o *Options) readFile(ctx context.Context, bundle *dump.Bundle, name string, piped map[string]*replay) error {
	in := o.In
	if name != "-" {
		// A shell's <(command) has a name, and can be read only once all the same.
		if info, err := os.Stat(name); err != nil || info.Mode()&fs.ModeNamedPipe == 0 {
			return bundle.AddPath(ctx, name)
		}
		pipe, err := os.Open(name)
		if err != nil {
			return err
		}
		defer pipe.Close()
		in = pipe
	}
	piped[name] = &replay{}
	in = io.TeeReader(in, piped[name])
	err := bundle.Add(ctx, inputName(name), in)
	if bundle.HasOnlyManifests() {
		// That reader stops at the first workload.
		_, rest := io.Copy(io.Discard, io.LimitReader(in, maxReplay+1))
		return rest
	}
	return err
}

func inputName(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}

func (o *Options) fromSaved(ctx context.Context, bundle *dump.Bundle, q *question) (*Report, error) {
	if o.Watch || o.Wait > 0 {
		return nil, errors.New("--watch and --wait need a cluster, and --filename has saved output: give it manifests, or leave those flags out")
	}
	if n := len(bundle.LeftOut); n > 0 {
		o.printer(nil).note(fmt.Sprintf("note: left out %s of no use here, such as %s", count(n, "file"), ErrorLine(bundle.LeftOut[0])))
	}

	index := diagnose.NewIndex(&diagnose.Snapshot{Objects: bundle.Objects})
	if err := q.resolve(resolveAmong(index.Kinds())); err != nil {
		return nil, err
	}
	if !o.AllNamespaces {
		q.namespace = ptr.Deref(o.Config.Namespace, "")
	}
	items, err := q.answer(index, nil)
	switch {
	case len(items) == 0 && q.namespace != "" && !slices.ContainsFunc(bundle.Objects, isOfNamespace(q.namespace)):
		return nil, fmt.Errorf("the input has nothing of namespace %q", q.namespace)
	case err != nil:
		return nil, err
	case len(items) == 0 && len(bundle.Objects) > 0 && len(index.Select(diagnose.Query{})) == 0:
		return nil, errors.New("the input has no pods or workloads: save them with kubectl get all,events -o yaml")
	}
	report := newReport(items)
	if report.index, report.isSaved = index, true; o.Logs {
		report.addOutput(ctx, nil)
	}
	// More input can only turn a wait into something better.
	if report.count(diagnose.Wait) > 0 {
		report.Lacked = lacking(bundle.Objects, index.Needs(q.queries()...))
	}
	return report, nil
}

func isOfNamespace(name string) func(runtime.Object) bool {
	return func(obj runtime.Object) bool {
		object := obj.(metav1.Object)
		return object.GetNamespace() == name || kindOf(obj) == "Namespace" && object.GetName() == name
	}
}

func kindOf(obj runtime.Object) string { return obj.GetObjectKind().GroupVersionKind().Kind }

// lacking names those of the main resources that the answer would have read, and of which the input has none.
func lacking(objects []runtime.Object, needs []diagnose.Need) (lacked []string) {
	for _, main := range []struct{ kind, resource string }{{"Event", "events"}, {"Node", "nodes"}, {"Pod", "pods"}} {
		if slices.ContainsFunc(needs, func(n diagnose.Need) bool { return n.Kind == main.kind }) &&
			!slices.ContainsFunc(objects, func(obj runtime.Object) bool { return kindOf(obj) == main.kind }) {
			lacked = append(lacked, main.resource)
		}
	}
	return lacked
}
