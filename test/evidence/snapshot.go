package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/podstartup/podstartup/internal/dev/task"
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
	// related holds owners. Secrets are never recorded.
	related []runtime.Object
}

func take(ctx context.Context, client kubernetes.Interface, run *examples.Run) (*snapshot, error) {
	row, err := run.Row(ctx)
	if err != nil {
		return nil, err
	}
	s := &snapshot{namespace: run.Namespace, hidden: run.Example.Expect.Hidden, row: row, pod: run.History().Last().Pod, events: run.Events()}
	add := func(list runtime.Object, err error) error {
		if err != nil {
			return err
		}
		items, err := meta.ExtractList(list)
		s.related = append(s.related, items...)
		return err
	}
	return s, errors.Join(
		add(client.AppsV1().Deployments(run.Namespace).List(ctx, metav1.ListOptions{})),
		add(client.AppsV1().ReplicaSets(run.Namespace).List(ctx, metav1.ListOptions{})),
	)
}

// list returns what a diagnosis reads of the objects, one to a line.
func (s *snapshot) list() ([]byte, error) {
	objects := slices.Clone(s.related)
	if s.pod != nil {
		objects = append(objects, s.pod)
	}
	for _, event := range s.events {
		objects = append(objects, event.Event)
	}
	var lines bytes.Buffer
	for _, obj := range objects {
		obj = obj.DeepCopyObject()
		kinds, _, err := scheme.Scheme.ObjectKinds(obj)
		if err != nil {
			return nil, err
		}
		obj.GetObjectKind().SetGroupVersionKind(kinds[0])
		metadata, err := meta.Accessor(obj)
		if err != nil {
			return nil, err
		}
		diagnose.Strip(obj)
		metadata.SetResourceVersion("")
		if err := json.NewEncoder(&lines).Encode(obj); err != nil {
			return nil, err
		}
	}
	return lines.Bytes(), nil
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
