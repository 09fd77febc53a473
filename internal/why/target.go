package why

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// target is a type, as the user typed it, and perhaps a name. Or it is an object that a manifest names.
type target struct {
	resource, name string
	kind           schema.GroupKind

	// The rest comes from a manifest. An empty namespace stands for the question's.
	namespace string
	// isEndless means that it never completes, isHook that it need not exist, and expires that it is deleted once it has finished.
	isEndless, isHook, expires bool
}

func (t target) ref(namespace string) diagnose.Ref {
	if t.kind == nodeKind {
		namespace = ""
	}
	return diagnose.Ref{Group: t.kind.Group, Kind: t.kind.Kind, Namespace: cmp.Or(t.namespace, namespace), Name: t.name}
}

var (
	podKind    = schema.GroupKind{Kind: "Pod"}
	nodeKind   = schema.GroupKind{Kind: "Node"}
	secretKind = schema.GroupKind{Kind: "Secret"}
	jobKind    = schema.GroupKind{Group: "batch", Kind: "Job"}
)

// parseTargets takes kubectl's forms: TYPE[,TYPE...] [NAME...], or TYPE/NAME....
func parseTargets(args []string) ([]target, error) {
	if len(args) == 0 {
		return nil, nil
	}
	var targets []target
	if slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "/") }) {
		for _, arg := range args {
			resource, name, _ := strings.Cut(arg, "/")
			if resource == "" || name == "" || strings.Contains(name, "/") {
				return nil, fmt.Errorf("%q is not TYPE/NAME: give every argument in that form, or TYPE NAME", arg)
			}
			targets = append(targets, target{resource: resource, name: name})
		}
		return targets, nil
	}
	if slices.Contains(args, "") {
		return nil, errors.New("an argument is empty: give TYPE/NAME or TYPE NAME")
	}
	if len(args) == 1 && args[0] == "all" {
		return nil, nil
	}
	for resource := range strings.SplitSeq(args[0], ",") {
		if len(args) == 1 {
			targets = append(targets, target{resource: resource})
		}
		for _, name := range args[1:] {
			targets = append(targets, target{resource: resource, name: name})
		}
	}
	return targets, nil
}

type builtin struct {
	kind  schema.GroupKind
	short string
}

// builtins need no discovery, so they work with files too.
var builtins = slices.Concat(workloads, []builtin{
	{nodeKind, "no"},
	{schema.GroupKind{Kind: "PersistentVolumeClaim"}, "pvc"},
	{schema.GroupKind{Kind: "Service"}, "svc"},
})

var workloads = []builtin{
	{schema.GroupKind{Group: "batch", Kind: "CronJob"}, "cj"},
	{schema.GroupKind{Group: "apps", Kind: "DaemonSet"}, "ds"},
	{schema.GroupKind{Group: "apps", Kind: "Deployment"}, "deploy"},
	{jobKind, "job"},
	{podKind, "po"},
	{schema.GroupKind{Group: "apps", Kind: "ReplicaSet"}, "rs"},
	{schema.GroupKind{Kind: "ReplicationController"}, "rc"},
	{schema.GroupKind{Group: "apps", Kind: "StatefulSet"}, "sts"},
}

func isWorkload(kind schema.GroupKind) bool {
	return slices.ContainsFunc(workloads, func(b builtin) bool { return b.kind == kind })
}

// resolver finds the kind of a resource that is not built in.
type resolver func(resource string) (schema.GroupKind, error)

func (q *question) resolve(other resolver) error {
	for i := range q.targets {
		t := &q.targets[i]
		resource := strings.ToLower(t.resource)
		for _, b := range builtins {
			if isNameOf(b.kind, resource, b.short) {
				t.kind = b.kind
			}
		}
		if t.kind.Empty() {
			var err error
			if t.kind, err = other(resource); err != nil {
				return err
			}
		}
		t.isEndless = t.kind.Group == "apps" || t.kind.Group == "" && t.kind != podKind
	}
	if q.complete && len(q.targets) > 0 && !slices.ContainsFunc(q.targets, func(t target) bool { return !t.isEndless }) {
		return fmt.Errorf("--for=complete is for Jobs and pods: a %s never completes", q.targets[0].kind.Kind)
	}
	return nil
}

// isNameOf accepts the singular, plural and short names, with or without version and group.
func isNameOf(kind schema.GroupKind, resource string, short ...string) bool {
	name, group, _ := strings.Cut(resource, ".")
	plural, singular := meta.UnsafeGuessKindToResource(kind.WithVersion(""))
	return (name == singular.Resource || name == plural.Resource || slices.Contains(short, name)) &&
		(group == "" || strings.TrimPrefix(group, "v1.") == kind.Group)
}

func resolveAmong(kinds []schema.GroupKind) resolver {
	return func(resource string) (schema.GroupKind, error) {
		for _, kind := range kinds {
			if isNameOf(kind, resource) {
				return kind, nil
			}
		}
		return schema.GroupKind{}, fmt.Errorf("the input has no type %q: name an object as TYPE/NAME", resource)
	}
}

func resolveWith(mapper meta.RESTMapper) resolver {
	return func(resource string) (schema.GroupKind, error) {
		versioned, plain := schema.ParseResourceArg(resource)
		if versioned != nil {
			if kind, err := mapper.KindFor(*versioned); err == nil {
				return kind.GroupKind(), nil
			}
		}
		kind, err := mapper.KindFor(plain.WithVersion(""))
		if meta.IsNoMatchError(err) || resource == "" {
			err = fmt.Errorf("the cluster has no type %q: name an object as TYPE/NAME", resource)
		}
		return kind.GroupKind(), err
	}
}
