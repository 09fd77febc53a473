package lookup

import (
	"context"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// List is the cluster's own [Lister].
func (c *Cluster) List(ctx context.Context, need diagnose.Need) ([]runtime.Object, error) {
	all, err := c.list(ctx, need)
	return all.Items, err
}

// list strips each page before it holds the next.
func (c *Cluster) list(ctx context.Context, need diagnose.Need) (_ *metainternalversion.List, err error) {
	all := &metainternalversion.List{}
	all.ResourceVersion, err = c.each(ctx, need, func(obj runtime.Object) error {
		diagnose.Strip(obj)
		all.Items = append(all.Items, obj)
		return nil
	})
	return all, err
}

// Each visits the objects of a list whole, and holds only one page of them.
func (c *Cluster) Each(ctx context.Context, need diagnose.Need, visit func(runtime.Object) error) error {
	_, err := c.each(ctx, need, visit)
	return err
}

// each returns the list's resource version. It asks for none, since a stale cache
// would show a Deployment as it was before the change that the user is waiting for.
func (c *Cluster) each(ctx context.Context, need diagnose.Need, visit func(runtime.Object) error) (version string, _ error) {
	resource, err := c.client(need.GroupKind, need.Namespace)
	if err != nil {
		return "", err
	}
	// Listing pods by name costs the API server what a get does, and whoever diagnoses may list them.
	if c.GetByName && need.Name != "" && need.Kind != "Pod" {
		return "", visitNamed(ctx, resource, need.Name, visit)
	}
	pages := pager.New(func(ctx context.Context, opts metav1.ListOptions) (page runtime.Object, _ error) {
		if err := patiently(ctx, func(ctx context.Context) (err error) { page, err = resource.list(ctx, opts); return err }); err != nil {
			return nil, err
		}
		listMeta, err := meta.ListAccessor(page)
		if err == nil {
			if version = listMeta.GetResourceVersion(); need.OnePage {
				listMeta.SetContinue("")
			}
		}
		return page, err
	})
	pages.PageBufferSize = 0
	if c.PageSize > 0 {
		pages.PageSize = c.PageSize
	} else if need.Kind == "Event" {
		pages.PageSize *= 10 // They are that much smaller than pods.
	}
	err = pages.EachListItemWithAlloc(ctx, narrow(need, metav1.ListOptions{}), func(obj runtime.Object) error {
		if !need.Keeps(obj) {
			return nil
		}
		return visit(obj)
	})
	if err != nil {
		return "", err
	}
	return version, nil
}

func visitNamed(ctx context.Context, resource client, name string, visit func(runtime.Object) error) error {
	var obj runtime.Object
	err := patiently(ctx, func(ctx context.Context) (err error) { obj, err = resource.get(ctx, name); return err })
	switch {
	case apierrors.IsNotFound(err):
		return nil
	case err != nil:
		return err
	}
	return visit(obj)
}

func narrow(need diagnose.Need, opts metav1.ListOptions) metav1.ListOptions {
	opts.LabelSelector, opts.FieldSelector = need.Labels, need.Fields
	if need.Name != "" {
		opts.FieldSelector = strings.TrimPrefix(opts.FieldSelector+","+fields.OneTermEqualSelector("metadata.name", need.Name).String(), ",")
	}
	return opts
}
