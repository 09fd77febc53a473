package why

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// question is what the user asked about.
type question struct {
	targets []target
	labels  labels.Selector
	// namespace is empty for all namespaces.
	namespace string
	complete  bool
	steady    time.Duration
	// gate means that a script waits for the answer, and applied that manifests have named the targets.
	gate, applied bool
	// customKinds are those that an overview of a cluster lists beside the workloads.
	customKinds []schema.GroupKind
	// namespaceLack is set once it has been asked whether the namespace exists.
	namespaceLack *[]lookup.Lack
	// finished has the Jobs that were Fine when last seen. A time to live may delete one while others are still awaited.
	finished map[diagnose.Ref]diagnose.Diagnosis
}

// named reports whether the user has typed the objects' names.
func (q *question) named() bool { return !q.applied && len(q.targets) > 0 && q.targets[0].name != "" }

func (q *question) allTargets() []target {
	if len(q.targets) == 0 {
		return []target{{}}
	}
	return q.targets
}

func (q *question) isRead(t target) bool { return !q.applied || t.kind != secretKind }

func (q *question) queries() (queries []diagnose.Query) {
	for _, t := range q.allTargets() {
		if q.isRead(t) {
			queries = append(queries, q.queryOf(t))
		}
	}
	return queries
}

func (q *question) queryOf(t target) diagnose.Query {
	return diagnose.Query{
		Kind: t.kind, Namespace: cmp.Or(t.namespace, q.namespace), Name: t.name, Labels: q.labels, CustomKinds: q.customKinds,
		Complete: q.complete && !t.isEndless, Steady: q.steady, Gate: q.gate, Applied: q.applied,
	}
}

// answer diagnoses what was asked about. It also returns the error for the first unknown name.
func (q *question) answer(index *diagnose.Index, lacks []lookup.Lack) (items []diagnose.Diagnosis, notFound error) {
	for _, t := range q.allTargets() {
		query, ref := q.queryOf(t), t.ref(q.namespace)
		unjudged := func(note string) {
			items = append(items, diagnose.Diagnosis{Object: ref, Verdict: diagnose.Fine, Note: note})
		}
		if !q.isRead(t) {
			unjudged("a Secret is never read, so it was not checked")
			continue
		}
		found := index.Select(query)
		last, hasFinished := q.finished[ref]
		switch {
		case len(found) > 0 || t.name == "":
			items = append(items, found...)
			q.noteFinished(ref, found)
		case hasFinished:
			items = append(items, last)
		case q.applied && !isWorkload(t.kind) && slices.ContainsFunc(lacks, func(lack lookup.Lack) bool { return lack.Kind == t.kind }):
			unjudged("it could not be read, so it was not checked")
		case t.isHook:
			unjudged("it is a hook that has been deleted or has not run, so it was not checked")
		default:
			notFound = cmp.Or(notFound, q.notFound(index, t))
		}
	}
	return items, notFound
}

func (q *question) noteFinished(ref diagnose.Ref, found []diagnose.Diagnosis) {
	delete(q.finished, ref)
	if q.gate && len(found) == 1 && found[0].Object == ref && found[0].Verdict == diagnose.Fine && ref.GroupKind() == jobKind {
		q.finished[ref] = found[0]
	}
}

func (q *question) notFound(index *diagnose.Index, t target) error {
	ref := t.ref(q.namespace)
	err := fmt.Errorf("%s not found%s", ref, inNamespace(ref.Namespace))
	switch last := index.LastWord(ref.Namespace, ref.Name); {
	case last != nil && t.kind == podKind:
		return fmt.Errorf("%w; its events say %s", err, sentence(last))
	case t.expires:
		return fmt.Errorf("%w: either it was not applied, or its ttlSecondsAfterFinished has deleted it", err)
	case q.applied:
		return fmt.Errorf("%w: apply the manifests first, with the same namespace and context", err)
	}
	return err
}

func (q *question) where() string { return inNamespace(q.namespace) }

func inNamespace(name string) string {
	if name == "" {
		return ""
	}
	return fmt.Sprintf(" in namespace %q", name)
}
