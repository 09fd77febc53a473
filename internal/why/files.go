package why

import (
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/why/dump"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

func (o *Options) fromFiles(ctx context.Context, q *question) (_ *Report, err error) {
	var bundle dump.Bundle
	for _, name := range o.Files {
		if name == "-" {
			err = bundle.Add(ctx, "standard input", o.In)
		} else {
			err = bundle.AddPath(ctx, name)
		}
		if err != nil {
			return nil, err
		}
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
	items, err := q.answer(index)
	switch {
	case len(items) == 0 && q.namespace != "" && !slices.ContainsFunc(bundle.Objects, isOfNamespace(q.namespace)):
		return nil, fmt.Errorf("the input has nothing of namespace %q", q.namespace)
	case err != nil:
		return nil, err
	case len(items) == 0 && len(bundle.Objects) > 0 && len(index.Select(diagnose.Query{})) == 0:
		return nil, errors.New("the input has no pods or workloads: save them with kubectl get all,events -o yaml")
	}
	report := newReport(items)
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
