package why

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// connect also returns the namespace to look in, which is empty for all.
func (o *Options) connect() (_ *lookup.Cluster, namespace string, _ error) {
	config, err := o.Config.ToRESTConfig()
	if err != nil {
		return nil, "", err
	}
	config = rest.CopyConfig(config)
	config.WarningHandler = rest.NoWarnings{}
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	// Each list is read one page at a time, which is limit enough.
	config.QPS = -1

	c := &lookup.Cluster{}
	if c.Client, err = kubernetes.NewForConfig(config); err != nil {
		return nil, "", err
	}
	if c.Dynamic, err = dynamic.NewForConfig(config); err != nil {
		return nil, "", err
	}
	if c.Mapper, err = o.Config.ToRESTMapper(); err != nil {
		return nil, "", err
	}
	if !o.AllNamespaces {
		namespace, _, err = o.Config.ToRawKubeConfigLoader().Namespace()
	}
	return c, namespace, err
}

func (o *Options) fromCluster(ctx context.Context, q *question) (*Report, error) {
	c, namespace, err := o.connect()
	if err != nil {
		return nil, err
	}
	if q.namespace = namespace; len(q.targets) == 0 {
		q.customKinds = o.customWorkloadKinds()
	}
	// An interrupted watch still exits with its last verdict.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	report, err := o.ask(ctx, c, q)
	if err != nil || o.Watch {
		return report, err
	}
	if o.Logs {
		report.addOutput(ctx, c.Client)
	}
	if o.printer(q).showsSteps() {
		report.dropForbiddenCommands(ctx, c.Client)
	}
	return report, nil
}

// customWorkloadKinds returns the custom kinds that kubectl get all shows. One that has failed may have no pod left to find it by.
func (o *Options) customWorkloadKinds() (kinds []schema.GroupKind) {
	client, err := o.Config.ToDiscoveryClient()
	if err != nil {
		return nil
	}
	// kubectl's cache may be hours old, and an answer that left a new kind out would say Fine.
	client.Invalidate()
	// It returns what it has found even if some group fails. If the server is down, the list of pods will say so.
	lists, _ := client.ServerPreferredNamespacedResources()
	for _, list := range lists {
		for _, resource := range list.APIResources {
			kind := schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind).GroupKind()
			if strings.Contains(kind.Group, ".") && slices.Contains(resource.Categories, "all") {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

func (o *Options) ask(ctx context.Context, c *lookup.Cluster, q *question) (*Report, error) {
	var err error
	if q.applied {
		err = q.checkKinds(c.Mapper)
	} else {
		err = q.resolve(resolveWith(c.Mapper))
	}
	if err != nil {
		return nil, err
	}
	if o.Watch || o.Wait > 0 {
		return o.follow(ctx, c, q)
	}
	state, err := c.Read(ctx, q.queries()...)
	if err != nil {
		return nil, err
	}
	return o.report(ctx, c, state, q)
}

func (o *Options) report(ctx context.Context, c *lookup.Cluster, state *lookup.State, q *question) (*Report, error) {
	items, notFound := q.answer(state.Index, state.Lacked)
	report := newReport(items)
	report.index, report.lacks = state.Index, state.Lacked
	// A list in a namespace that does not exist is empty, and no error.
	if len(state.Objects) == 0 && q.namespace != "" && !q.applied {
		if q.namespaceLack == nil {
			lack, err := c.CheckNamespace(ctx, q.namespace)
			if err != nil {
				return nil, err
			}
			q.namespaceLack = &lack
		}
		report.lacks = slices.Concat(report.lacks, *q.namespaceLack)
	}
	for _, lack := range report.lacks {
		report.Lacked = append(report.Lacked, lack.Resource)
	}
	// A deploy script must not pass before its objects exist, nor for workloads that it cannot see.
	hidden := len(q.targets) == 0 && slices.ContainsFunc(state.Unread, isWorkload)
	if report.Verdict == diagnose.Fine && (hidden || len(items) == 0 && (o.Wait > 0 || len(report.lacks) > 0)) {
		report.Verdict = diagnose.Wait
	}
	o.aimCommands(report)
	return report, notFound
}

// ErrorLine gives an error as one line that is safe to print.
func ErrorLine(err error) string {
	line := err.Error()
	if errors.Is(err, context.Canceled) {
		return "interrupted"
	}
	if request := (*url.Error)(nil); errors.As(err, &request) {
		if server, err := url.Parse(request.URL); err == nil {
			line = fmt.Sprintf("cannot reach the cluster at %s://%s: %v", server.Scheme, server.Host, request.Err)
		}
	}
	return text.Message(strings.Join(strings.Fields(line), " "), "")
}
