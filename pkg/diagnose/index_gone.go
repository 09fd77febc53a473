package diagnose

import (
	"regexp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"
)

const (
	// maxPrefix is how much of a generateName the API server keeps.
	maxPrefix = 58
	// maxIndexDigits is the length of the largest int32.
	maxIndexDigits = 10
)

var (
	// generatedName ends in the API server's five characters, which may all be digits.
	generatedName = regexp.MustCompile(`^(.+)[b-df-hj-np-tv-xz24-9]{5}$`)
	indexedPrefix = regexp.MustCompile(`^(.+)-(\d+)-$`)
)

// podPrefix is what the names of an owner's pods have in common.
type podPrefix struct {
	namespace, text string
	// indexDigits is the length of the completion index that follows the text, if one does.
	indexDigits int
}

// podPrefixes returns how the entry's controller starts its pods' names. It cuts a long name short, but never an index.
func (e *entry) podPrefixes() (prefixes []podPrefix) {
	cut := func(s string, n int) string { return s[:min(len(s), n)] }
	switch obj := e.object.(type) {
	case *appsv1.DaemonSet:
	case *batchv1.Job:
		if ptr.Deref(obj.Spec.CompletionMode, "") == batchv1.IndexedCompletion {
			for digits := 1; digits <= maxIndexDigits; digits++ {
				prefixes = append(prefixes, podPrefix{e.ref.Namespace, cut(e.ref.Name, maxPrefix-digits-len("--")), digits})
			}
			return prefixes
		}
	default:
		return nil
	}
	return []podPrefix{{e.ref.Namespace, cut(e.ref.Name+"-", maxPrefix), 0}}
}

// prefixesOf returns the ways to read a pod's name.
func prefixesOf(pod Ref) []podPrefix {
	name := generatedName.FindStringSubmatch(pod.Name)
	if name == nil {
		return nil
	}
	prefixes := []podPrefix{{pod.Namespace, name[1], 0}}
	if m := indexedPrefix.FindStringSubmatch(name[1]); m != nil {
		prefixes = append(prefixes, podPrefix{pod.Namespace, m[1], len(m[2])})
	}
	return prefixes
}

// linkGone gives each owner the pods that are known only from events, which name no owner.
func (x *Index) linkGone() {
	makers := map[podPrefix][]*entry{}
	for _, e := range x.sorted {
		for _, prefix := range e.podPrefixes() {
			makers[prefix] = append(makers[prefix], e)
		}
	}
	for ref := range x.events {
		if ref.GroupKind() != podKind || x.entries[ref] != nil {
			continue
		}
		var owners []*entry
		for _, prefix := range prefixesOf(ref) {
			owners = append(owners, makers[prefix]...)
		}
		// The Jobs of a CronJob with a long name share a prefix. Only their own events can tell.
		if len(owners) == 1 {
			owners[0].gone = append(owners[0].gone, ref)
		}
	}
	for _, e := range x.sorted {
		slices.SortFunc(e.gone, compareRefs)
	}
}
