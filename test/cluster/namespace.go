package cluster

import (
	"context"
	"regexp"
	"strings"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
)

// NewNamespace creates a namespace that is ready for pods, and returns its name:
// prefix, which may be any text such as a test's name, and a random suffix.
func (c *Cluster) NewNamespace(ctx context.Context, prefix string) (string, error) {
	name := namespaceName(prefix)
	err := Poll(ctx, "namespace "+name+" to be created", func(ctx context.Context) error {
		_, err := c.Client.CoreV1().Namespaces().Create(ctx, &v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) { // The answer to an earlier attempt was lost.
			return nil
		}
		return err
	})
	if err != nil {
		return "", err
	}
	return name, c.waitNamespace(ctx, name)
}

func (c *Cluster) waitNamespace(ctx context.Context, name string) error {
	return Poll(ctx, "namespace "+name+" to be ready for pods", func(ctx context.Context) error {
		if _, err := c.Client.CoreV1().ServiceAccounts(name).Get(ctx, "default", metav1.GetOptions{}); err != nil {
			return err
		}
		_, err := c.Client.CoreV1().ConfigMaps(name).Get(ctx, "kube-root-ca.crt", metav1.GetOptions{})
		return err
	})
}

var notInLabel = regexp.MustCompile(`[^a-z0-9]+`)

func namespaceName(prefix string) string {
	const maxPrefix = 50
	prefix = notInLabel.ReplaceAllString(strings.ToLower(prefix), "-")
	prefix = strings.Trim(prefix[:min(len(prefix), maxPrefix)], "-")
	if prefix == "" {
		prefix = "test"
	}
	return prefix + "-" + rand.String(6)
}
