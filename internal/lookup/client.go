package lookup

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/retry"
)

// client reads one resource.
type client struct {
	resource string
	get      func(context.Context, string) (runtime.Object, error)
	list     func(context.Context, metav1.ListOptions) (runtime.Object, error)
	watch    func(context.Context, metav1.ListOptions) (watch.Interface, error)
}

func clientOf[Object, List runtime.Object](resource string, c interface {
	Get(context.Context, string, metav1.GetOptions) (Object, error)
	List(context.Context, metav1.ListOptions) (List, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
},
) (client, error) {
	return client{
		resource: resource,
		get: func(ctx context.Context, name string) (runtime.Object, error) {
			return c.Get(ctx, name, metav1.GetOptions{})
		},
		list:  func(ctx context.Context, opts metav1.ListOptions) (runtime.Object, error) { return c.List(ctx, opts) },
		watch: c.Watch,
	}, nil
}

// dynamicClient has the typed clients' Get.
type dynamicClient struct{ dynamic.ResourceInterface }

func (c dynamicClient) Get(ctx context.Context, name string, opts metav1.GetOptions) (runtime.Object, error) {
	return c.ResourceInterface.Get(ctx, name, opts)
}

// client needs no discovery for the usual kinds.
func (c *Cluster) client(kind schema.GroupKind, namespace string) (client, error) {
	core, apps, batch := c.Client.CoreV1(), c.Client.AppsV1(), c.Client.BatchV1()
	switch kind.String() {
	case "Pod":
		return clientOf("pods", core.Pods(namespace))
	case "Event":
		return clientOf("events", core.Events(namespace))
	case "Node":
		return clientOf("nodes", core.Nodes())
	case "PersistentVolume":
		return clientOf("persistentvolumes", core.PersistentVolumes())
	case "PersistentVolumeClaim":
		return clientOf("persistentvolumeclaims", core.PersistentVolumeClaims(namespace))
	case "ReplicationController":
		return clientOf("replicationcontrollers", core.ReplicationControllers(namespace))
	case "ResourceQuota":
		return clientOf("resourcequotas", core.ResourceQuotas(namespace))
	case "Service":
		return clientOf("services", core.Services(namespace))
	case "ServiceAccount":
		return clientOf("serviceaccounts", core.ServiceAccounts(namespace))
	case "ReplicaSet.apps":
		return clientOf("replicasets", apps.ReplicaSets(namespace))
	case "Deployment.apps":
		return clientOf("deployments", apps.Deployments(namespace))
	case "StatefulSet.apps":
		return clientOf("statefulsets", apps.StatefulSets(namespace))
	case "DaemonSet.apps":
		return clientOf("daemonsets", apps.DaemonSets(namespace))
	case "Job.batch":
		return clientOf("jobs", batch.Jobs(namespace))
	case "CronJob.batch":
		return clientOf("cronjobs", batch.CronJobs(namespace))
	case "PriorityClass.scheduling.k8s.io":
		return clientOf("priorityclasses", c.Client.SchedulingV1().PriorityClasses())
	case "RuntimeClass.node.k8s.io":
		return clientOf("runtimeclasses", c.Client.NodeV1().RuntimeClasses())
	case "CSIDriver.storage.k8s.io":
		return clientOf("csidrivers", c.Client.StorageV1().CSIDrivers())
	}
	mapping, err := c.Mapper.RESTMapping(kind)
	if err != nil {
		return client{resource: kind.String()}, fmt.Errorf("finding the resource of %s: %w", kind, err)
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		namespace = ""
	}
	return clientOf(mapping.Resource.GroupResource().String(), dynamicClient{c.Dynamic.Resource(mapping.Resource).Namespace(namespace)})
}

// requestTimeout is the API server's own limit on a request. It ends the wait
// for a server that accepts a connection and never answers.
const requestTimeout = time.Minute

// patiently tries a request again after an error that may pass, for about four seconds.
func patiently(ctx context.Context, request func(context.Context) error) error {
	backoff := wait.Backoff{Duration: 100 * time.Millisecond, Factor: 3, Jitter: 0.1, Steps: 5}
	return retry.OnError(backoff, mayPass, func() error {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		return request(ctx)
	})
}

func mayPass(err error) bool {
	if status := apierrors.APIStatus(nil); errors.As(err, &status) {
		return status.Status().Code >= http.StatusInternalServerError || apierrors.IsTooManyRequests(err)
	}
	return utilnet.IsConnectionRefused(err) || utilnet.IsConnectionReset(err) || utilnet.IsProbableEOF(err) || utilnet.IsHTTP2ConnectionLost(err)
}
