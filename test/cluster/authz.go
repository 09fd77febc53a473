package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	// authzDir is in the node image, and mounted into the API server, which reloads authzFile when it changes.
	authzDir  = "/etc/podstartup/authz"
	authzFile = authzDir + "/config.yaml"
	// deniedDir has an empty file for each denied namespace.
	deniedDir = authzDir + "/denied"
)

// authzConfig sends the nodes' reads of Secrets in some namespaces to a webhook that never answers.
// Every supported Kubernetes reads this version of the file.
const authzConfig = `apiVersion: apiserver.config.k8s.io/v1beta1
kind: AuthorizationConfiguration
authorizers:
- type: Webhook
  name: unreachable
  webhook:
    timeout: 1s
    subjectAccessReviewVersion: v1
    matchConditionSubjectAccessReviewVersion: v1
    failurePolicy: Deny
    connectionInfo: {type: KubeConfigFile, kubeConfigFile: ` + authzDir + `/unreachable.kubeconfig}
    matchConditions:
    - expression: >-
        request.user.startsWith("system:node:") && has(request.resourceAttributes) &&
        request.resourceAttributes.resource == "secrets" && request.resourceAttributes.namespace in %s
- {type: Node, name: node}
- {type: RBAC, name: rbac}
`

// DenyNodeSecretReads makes every kubelet's new reads and watches of Secrets in
// the namespace fail, and waits until that holds. Watches that are already open go on.
func (c *Cluster) DenyNodeSecretReads(ctx context.Context, namespace string) error {
	return c.setDenied(ctx, namespace, true)
}

// AllowNodeSecretReads undoes [Cluster.DenyNodeSecretReads], and waits until that holds.
func (c *Cluster) AllowNodeSecretReads(ctx context.Context, namespace string) error {
	return c.setDenied(ctx, namespace, false)
}

func (c *Cluster) setDenied(ctx context.Context, namespace string, denied bool) error {
	if problems := validation.IsDNS1123Label(namespace); len(problems) > 0 {
		return fmt.Errorf("namespace %q: %s", namespace, problems[0])
	}
	if err := c.writeAuthz(ctx, namespace, denied); err != nil {
		return err
	}
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:               "system:node:" + c.Nodes[0].Name,
		Groups:             []string{"system:nodes"},
		ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "get", Resource: "secrets", Namespace: namespace},
	}}
	return Poll(ctx, "the API server's authorizers to catch up", func(ctx context.Context) error {
		answer, err := c.Client.AuthorizationV1().SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
		if err == nil && answer.Status.Denied != denied {
			return fmt.Errorf("it answers %+v", answer.Status)
		}
		return err
	})
}

func (c *Cluster) writeAuthz(ctx context.Context, namespace string, denied bool) error {
	c.authzMu.Lock()
	defer c.authzMu.Unlock()
	node, marker := c.Nodes[0], path.Join(deniedDir, namespace)
	change := []string{"install", "-D", "/dev/null", marker}
	if !denied {
		change = []string{"rm", "-f", marker}
	}
	if _, err := node.Exec(ctx, change...); err != nil {
		return err
	}
	names, err := node.Exec(ctx, "sh", "-euc", `mkdir -p "$1"; ls "$1"`, "sh", deniedDir)
	if err != nil {
		return err
	}
	list, err := json.Marshal(strings.Fields(names))
	if err != nil {
		return err
	}
	return node.WriteFile(ctx, authzFile, fmt.Appendf(nil, authzConfig, list))
}
