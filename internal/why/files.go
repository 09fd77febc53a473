package why

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/why/dump"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

func (o *Options) fromFiles(ctx context.Context, q *question) (*Report, error) {
	var snapshot diagnose.Snapshot
	for _, name := range o.Files {
		objects, err := o.readFile(ctx, name)
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = pathErr.Err
		}
		if name == "-" {
			name = "standard input"
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		snapshot.Add(objects...)
	}

	index := diagnose.NewIndex(&snapshot)
	if err := resolve(q.targets, resolveAmong(index.Kinds())); err != nil {
		return nil, err
	}
	if !o.AllNamespaces {
		q.namespace = ptr.Deref(o.Config.Namespace, "")
	}
	items, err := q.answer(index)
	if err != nil {
		return nil, err
	}
	if len(items) == 0 && len(snapshot.Objects) > 0 && len(index.Select(diagnose.Query{})) == 0 {
		return nil, errors.New("the input has no pods or workloads: save them with kubectl get all,events -o yaml")
	}
	report := newReport(items, nil)
	// More input can only turn a wait into something better.
	if slices.ContainsFunc(items, func(d diagnose.Diagnosis) bool { return d.Verdict == diagnose.Wait }) {
		report.Lacked = lacking(snapshot.Objects)
	}
	return report, nil
}

func (o *Options) readFile(ctx context.Context, name string) ([]runtime.Object, error) {
	if name == "-" {
		return dump.Read(ctx, o.In)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return dump.Read(ctx, file)
}

func lacking(objects []runtime.Object) []string {
	var events, nodes, pods, needsNodes bool
	for _, obj := range objects {
		switch obj := obj.(type) {
		case *v1.Event:
			events = true
		case *v1.Node:
			nodes = true
		case *v1.Pod:
			pods, needsNodes = true, needsNodes || diagnose.NeedsNodes(obj)
		}
	}
	var lacked []string
	if !events {
		lacked = append(lacked, "events")
	}
	if needsNodes && !nodes {
		lacked = append(lacked, "nodes")
	}
	if !pods {
		lacked = append(lacked, "pods")
	}
	return lacked
}
