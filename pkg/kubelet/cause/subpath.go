package cause

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

var variable = regexp.MustCompile(`\$\(([^)]+)\)`)

// SubPathInputs returns the objects on which the subPathExpr of a fault can
// depend. They are few, even where the container's environment reads hundreds.
func SubPathInputs(pod *v1.Pod, f Fault) []Object {
	c := f.Site.container(pod)
	if c == nil {
		return nil
	}
	wanted := sets.New[string]()
	want := func(text string) {
		for _, match := range variable.FindAllStringSubmatch(text, -1) {
			wanted.Insert(match[1])
		}
	}
	want(f.Value)

	// A later definition hides the earlier ones, and can itself use only those.
	var feeds v1.Container
	for _, env := range slices.Backward(c.Env) {
		if wanted.Has(env.Name) {
			feeds.Env = append(feeds.Env, env)
			if !slices.ContainsFunc(envReferences(&v1.Container{Env: []v1.EnvVar{env}}), func(ref use) bool { return ref.optional }) {
				wanted.Delete(env.Name)
			}
			want(env.Value)
		}
	}
	for _, from := range c.EnvFrom {
		if slices.ContainsFunc(wanted.UnsortedList(), func(name string) bool { return strings.HasPrefix(name, from.Prefix) }) {
			feeds.EnvFrom = append(feeds.EnvFrom, from)
		}
	}
	var inputs []Object
	for _, ref := range envReferences(&feeds) {
		if !slices.Contains(inputs, ref.Object) {
			inputs = append(inputs, ref.Object)
		}
	}
	return inputs
}
