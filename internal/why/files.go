package why

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/why/dump"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

func (o *Options) fromFiles(ctx context.Context, q *question) (*Report, error) {
	var snapshot diagnose.Snapshot
	for _, name := range o.Files {
		objects, err := o.readPath(ctx, name)
		if err != nil {
			return nil, err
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

var savedExtensions = []string{".json", ".jsonl", ".yaml", ".yml"}

// readPath takes a file, or every saved one in a folder and below it.
func (o *Options) readPath(ctx context.Context, name string) (all []runtime.Object, _ error) {
	if info, err := os.Stat(name); name == "-" || err != nil || !info.IsDir() {
		return o.readFile(ctx, name)
	}
	// With the separator, a link to a folder is followed.
	visitors, err := resource.ExpandPathsToFileVisitors(nil, name+string(filepath.Separator), true, nil, nil)
	if err != nil {
		return nil, err
	}
	read := 0
	for _, visitor := range visitors {
		file, _ := visitor.(*resource.FileVisitor)
		// macOS puts a hidden ._name beside each file of an archive.
		if base := strings.ToLower(filepath.Base(file.Path)); base[0] == '.' || !slices.Contains(savedExtensions, filepath.Ext(strings.TrimSuffix(base, ".gz"))) {
			continue
		}
		switch objects, err := o.readFile(ctx, file.Path); {
		case errors.As(err, new(dump.ForeignError)):
			o.printer(nil).note("note: left out " + ErrorLine(err))
		case err != nil:
			return nil, err
		default:
			all, read = append(all, objects...), read+1
		}
	}
	if read == 0 {
		return nil, fmt.Errorf("%s: the folder has no saved output in a %s file", name, strings.Join(savedExtensions, ", "))
	}
	return all, nil
}

func (o *Options) readFile(ctx context.Context, name string) ([]runtime.Object, error) {
	in := o.In
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, errors.Unwrap(err))
		}
		defer file.Close()
		in = file
	}
	objects, err := dump.Read(ctx, in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return objects, nil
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
