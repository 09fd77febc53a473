package deadline

import (
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// liveNode is the node for one confirmation. It reads objects from the API server.
type liveNode struct {
	Kubelet
	ctx context.Context
	// cached is the kubelet's own copy of the pod, and fault is what is being looked at.
	cached *startup.Pod
	fault  startup.Fault
	// allowed is how many more objects may be asked for.
	allowed int
}

var (
	errEnoughRequests = errors.New("enough objects have been asked for")
	errStale          = errors.New("the kubelet's copies are not the API server's")
)

func (n *liveNode) Secret(pod *v1.Pod, name string) (*v1.Secret, error) {
	if n.allowed--; n.allowed < 0 {
		return nil, errEnoughRequests
	}
	return n.Client().CoreV1().Secrets(pod.Namespace).Get(n.ctx, name, metav1.GetOptions{})
}

func (n *liveNode) ConfigMap(pod *v1.Pod, name string) (*v1.ConfigMap, error) {
	if n.allowed--; n.allowed < 0 {
		return nil, errEnoughRequests
	}
	return n.Client().CoreV1().ConfigMaps(pod.Namespace).Get(n.ctx, name, metav1.GetOptions{})
}

// Environment builds the variables from the kubelet's caches, once those are known to be current.
func (n *liveNode) Environment(ctx context.Context, live *v1.Pod, container string) ([]v1.EnvVar, error) {
	if !maps.Equal(live.Labels, n.cached.Labels) || !maps.Equal(usersAnnotations(live), usersAnnotations(n.cached.Pod)) {
		return nil, errStale
	}
	for _, object := range inputsOf(n.cached, n.fault) {
		// All of them are needed, so these requests are not counted.
		if _, err := currentVersion(ctx, n.Kubelet, n.cached, object); err != nil {
			return nil, err
		}
	}
	return n.Kubelet.Environment(ctx, n.cached.Pod, container)
}

// currentVersion returns the version of the kubelet's copy of an object, if that is the API server's too. An absent object has "".
func currentVersion(ctx context.Context, kubelet Kubelet, pod *startup.Pod, object startup.Object) (string, error) {
	cached, errCached := startup.NewView(kubelet, pod).Read(object)
	current, errCurrent := startup.NewView(&liveNode{Kubelet: kubelet, ctx: ctx, allowed: 1}, pod).Read(object)
	if errCached != nil || errCurrent != nil || versionOf(cached) != versionOf(current) {
		return "", errStale
	}
	return versionOf(current), nil
}

func versionOf(c startup.Content) string {
	switch {
	case c.Secret != nil:
		return c.Secret.ResourceVersion
	case c.ConfigMap != nil:
		return c.ConfigMap.ResourceVersion
	}
	return ""
}

// usersAnnotations leaves out those that the kubelet adds to its own copy of a pod.
func usersAnnotations(pod *v1.Pod) map[string]string {
	annotations := maps.Clone(pod.Annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return strings.HasPrefix(key, "kubernetes.io/config.") })
	return annotations
}

// inputsOf returns the objects on which a fault in a container's variables can depend.
func inputsOf(pod *startup.Pod, f startup.Fault) (inputs []startup.Object) {
	c := *f.Site.Container(pod)
	switch {
	case f.Path != "":
		// It is about an env file.
		return nil
	case f.Value != "":
		c = feeding(&c, f.Value)
	}
	for _, use := range usesOf(c) {
		if !slices.Contains(inputs, use.Object) {
			inputs = append(inputs, use.Object)
		}
	}
	return inputs
}

func usesOf(c v1.Container) []startup.Use {
	return startup.Uses(startup.Index(&v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{c}}}), startup.ContainerSite(c.Name))
}

var variable = regexp.MustCompile(`\$\(([^)]+)\)`)

// feeding returns a container with only the variables that an expression uses. They are few, even where the container has hundreds.
func feeding(c *v1.Container, expression string) (feeds v1.Container) {
	wanted := sets.New[string]()
	want := func(text string) {
		for _, match := range variable.FindAllStringSubmatch(text, -1) {
			wanted.Insert(match[1])
		}
	}
	want(expression)
	// A later definition hides the earlier ones, and can itself use only those.
	for _, env := range slices.Backward(c.Env) {
		if wanted.Has(env.Name) {
			feeds.Env = append(feeds.Env, env)
			if !slices.ContainsFunc(usesOf(v1.Container{Env: []v1.EnvVar{env}}), func(use startup.Use) bool { return use.Optional }) {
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
	return feeds
}
