package main

import (
	"bytes"
	"context"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/examples"
)

// snapshot is a run at one moment.
type snapshot struct {
	namespace string
	hidden    []string
	row       examples.Row
	// pod is nil if the API server refused it.
	pod    *v1.Pod
	events []examples.Event
	// state is what kubectl why reads, which is never a Secret.
	state *lookup.State
}

func take(ctx context.Context, run *examples.Run) (*snapshot, error) {
	row, err := run.Row(ctx)
	if err != nil {
		return nil, err
	}
	s := &snapshot{namespace: run.Namespace, hidden: run.Example.Expect.Hidden, row: row, pod: run.History().Last().Pod, events: run.Events()}
	s.state, err = run.Read(ctx)
	return s, err
}

// list gives the moment, and then the objects, one to a line.
func (s *snapshot) list() ([]byte, error) {
	lines := make([][]byte, len(s.state.Objects)+1)
	// Only a list by name shows that something is absent.
	complete := slices.DeleteFunc(slices.Clone(s.state.Complete), func(n diagnose.Need) bool { return n.Name == "" })
	slices.SortFunc(complete, func(a, b diagnose.Need) int { return strings.Compare(a.Kind+a.Name, b.Kind+b.Name) })
	var err error
	if lines[0], err = json.Marshal(diagnose.Snapshot{Now: s.state.Now.UTC().Truncate(time.Second), Complete: complete}); err != nil {
		return nil, err
	}
	for i, obj := range s.state.Objects {
		if kinds, _, err := scheme.Scheme.ObjectKinds(obj); err == nil {
			obj.GetObjectKind().SetGroupVersionKind(kinds[0])
		}
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
		if err != nil {
			return nil, err
		}
		unstructured.RemoveNestedField(fields, "metadata", "resourceVersion")
		if _, isEvent := obj.(*v1.Event); isEvent {
			for _, unread := range []string{"metadata.uid", "metadata.creationTimestamp", "involvedObject.resourceVersion", "source", "reportingComponent", "reportingInstance"} {
				unstructured.RemoveNestedField(fields, strings.Split(unread, ".")...)
			}
		}
		if lines[i+1], err = json.Marshal(fields); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(lines[1:], bytes.Compare)
	return append(bytes.Join(lines, []byte("\n")), '\n'), nil
}

// writeFixtures replaces dir, so that a removed example leaves no file behind.
func writeFixtures(dir string, snapshots map[string]*snapshot) error {
	if err := task.FreshDir(dir); err != nil {
		return err
	}
	for name, s := range snapshots {
		data, err := s.list()
		if err != nil {
			return err
		}
		if err := task.WriteFile(filepath.Join(dir, name+".jsonl"), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
