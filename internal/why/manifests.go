package why

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"
)

// hookAnnotations mark an object that Helm or Argo CD makes only for some steps, and may delete afterwards.
var hookAnnotations = []string{"helm.sh/hook", "argocd.argoproj.io/hook"}

// manifestTargets returns the objects that the manifests name, as kubectl apply would find them.
func (o *Options) manifestTargets(piped map[string]*replay) ([]target, error) {
	builder := resource.NewLocalBuilder().Unstructured().Flatten()
	files := resource.FilenameOptions{Kustomize: o.Kustomize, Recursive: o.Recursive && o.Kustomize == ""}
	for _, name := range o.Files {
		switch text := piped[name]; {
		case text == nil:
			files.Filenames = append(files.Filenames, name)
		case text.overflowed:
			return nil, fmt.Errorf("%s: the manifests are larger than the limit of %d MiB for a pipe: save them to a file", inputName(name), maxReplay>>20)
		default:
			builder.Stream(transform.NewReader(bytes.NewReader(text.kept), unicode.BOMOverride(unicode.UTF8.NewDecoder())), inputName(name))
		}
	}
	infos, err := builder.FilenameParam(false, &files).Do().Infos()
	if err != nil {
		// The decoder's error for an object with no kind quotes all of it, and it may be a Secret.
		cause, _, _ := strings.Cut(err.Error(), " in '")
		if strings.Contains(cause, "Chart.yaml") {
			return nil, errors.New("the folder is a Helm chart: pipe helm get manifest RELEASE into kubectl why -f - instead")
		}
		return nil, errors.New(cause)
	}
	var targets []target
	for _, info := range infos {
		t, err := targetOf(info.Object.(*unstructured.Unstructured))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", info.Source, err)
		}
		targets = append(targets, t)
	}
	if len(targets) == 0 {
		return nil, errors.New("the manifests have no objects")
	}
	return targets, nil
}

func targetOf(obj *unstructured.Unstructured) (target, error) {
	kind := obj.GroupVersionKind().GroupKind()
	switch {
	case kind.Group == "kustomize.config.k8s.io":
		return target{}, errors.New("it is a kustomization: give its folder to -k instead")
	case obj.GetName() == "":
		return target{}, fmt.Errorf("a %s has no metadata.name, so it cannot be found in the cluster: ask about it by name or with --selector", kind.Kind)
	}
	restartPolicy, _, _ := unstructured.NestedString(obj.Object, "spec", "restartPolicy")
	_, hasTTL, _ := unstructured.NestedFieldNoCopy(obj.Object, "spec", "ttlSecondsAfterFinished")
	t := target{kind: kind, name: obj.GetName(), namespace: obj.GetNamespace(), expires: hasTTL}
	t.isEndless = kind == podKind && restartPolicy != "Never" && restartPolicy != "OnFailure" || kind != podKind && !isJobLike(kind.Kind)
	t.isHook = slices.ContainsFunc(hookAnnotations, func(key string) bool { return obj.GetAnnotations()[key] != "" })
	return t, nil
}

// isJobLike goes by the words in which the kinds of batch work end, such as RayJob, JobSet, TaskRun and Workflow.
func isJobLike(kind string) bool {
	endsIn := func(word string) bool { return strings.HasSuffix(kind, word) }
	isRepeated := strings.Contains(kind, "Cron") || strings.HasPrefix(kind, "Scaled") || strings.HasPrefix(kind, "Scheduled")
	return !isRepeated && slices.ContainsFunc([]string{"Job", "JobSet", "Run", "Workflow", "SparkApplication"}, endsIn)
}

// checkKinds fails for a manifest of a kind that the cluster does not have, and drops a namespace that its kind does not take.
func (q *question) checkKinds(mapper meta.RESTMapper) error {
	for i := range q.targets {
		t := &q.targets[i]
		if isWorkload(t.kind) || t.kind == secretKind {
			continue
		}
		mapping, err := mapper.RESTMapping(t.kind)
		switch {
		case meta.IsNoMatchError(err):
			return fmt.Errorf("the cluster has no type %s, so %s cannot have been applied: check the context, or apply its CustomResourceDefinition", t.kind, t.ref(""))
		case err != nil:
			return err
		case mapping.Scope.Name() == meta.RESTScopeNameRoot:
			t.namespace = ""
		}
	}
	return nil
}

// maxReplay is far more than any release's manifests.
const maxReplay = 64 << 20

// replay keeps what is read from a pipe, since that may turn out to be manifests, which another reader then needs.
type replay struct {
	kept       []byte
	overflowed bool
}

func (r *replay) Write(p []byte) (int, error) {
	if r.overflowed = r.overflowed || len(r.kept)+len(p) > maxReplay; r.overflowed {
		r.kept = nil
	} else {
		r.kept = append(r.kept, p...)
	}
	return len(p), nil
}
