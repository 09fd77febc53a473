package why

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
)

// completionTimeout keeps an unreachable cluster from freezing the shell.
const completionTimeout = 5 * time.Second

// CompleteArgs offers types, then the names of a built-in type.
func (o *Options) CompleteArgs(ctx context.Context, args []string, typed string) []string {
	resource, _, slash := strings.Cut(typed, "/")
	prefix := resource + "/"
	if !slash && len(args) > 0 && !strings.Contains(args[0], "/") {
		resource, prefix = args[0], ""
	}
	var offers []string
	for _, b := range builtins {
		singular := strings.ToLower(b.kind.Kind)
		switch {
		case !slash && prefix != "":
			offers = append(offers, singular)
		case isNameOf(b.kind, strings.ToLower(resource), b.short):
			for _, name := range o.names(ctx, schema.GroupVersionResource{Group: b.kind.Group, Version: "v1", Resource: singular + "s"}, b.kind != nodeKind) {
				offers = append(offers, prefix+name)
			}
		}
	}
	return withPrefix(offers, typed)
}

// CompleteNamespaces offers the cluster's namespaces.
func (o *Options) CompleteNamespaces(ctx context.Context, typed string) []string {
	return withPrefix(o.names(ctx, schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}, false), typed)
}

// CompleteContexts offers the kubeconfig's contexts.
func (o *Options) CompleteContexts(_ context.Context, typed string) []string {
	config, err := o.Config.ToRawKubeConfigLoader().RawConfig()
	if err != nil {
		return nil
	}
	return withPrefix(slices.Sorted(maps.Keys(config.Contexts)), typed)
}

// names has no error: a completion that fails offers nothing.
func (o *Options) names(ctx context.Context, resource schema.GroupVersionResource, namespaced bool) []string {
	config, errConfig := o.Config.ToRESTConfig()
	namespace, _, errNamespace := o.Config.ToRawKubeConfigLoader().Namespace()
	if errConfig != nil || errNamespace != nil {
		return nil
	}
	client, err := metadata.NewForConfig(config)
	if err != nil {
		return nil
	}
	if !namespaced {
		namespace = ""
	}
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	list, err := client.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil
	}
	names := make([]string, len(list.Items))
	for i := range list.Items {
		names[i] = list.Items[i].Name
	}
	return names
}

func withPrefix(offers []string, prefix string) []string {
	return slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, prefix) })
}
