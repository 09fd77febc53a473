package why

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"al.essio.dev/pkg/shellescape"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/why/live"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

func (o *Options) connect() (*live.Cluster, error) {
	config, err := o.Config.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	config = rest.CopyConfig(config)
	config.WarningHandler = rest.NoWarnings{}
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	// Each type is read one page at a time, which is limit enough.
	config.QPS = -1

	c := &live.Cluster{}
	if c.Client, err = kubernetes.NewForConfig(config); err != nil {
		return nil, err
	}
	if c.Metadata, err = metadata.NewForConfig(config); err != nil {
		return nil, err
	}
	if c.Mapper, err = o.Config.ToRESTMapper(); err != nil {
		return nil, err
	}
	if !o.AllNamespaces {
		c.Namespace, _, err = o.Config.ToRawKubeConfigLoader().Namespace()
	}
	return c, err
}

func (o *Options) fromCluster(ctx context.Context, q *question) (*Report, error) {
	c, err := o.connect()
	if err != nil {
		return nil, err
	}
	// An interrupted watch still exits with its last verdict.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	return o.ask(ctx, c, q)
}

func (o *Options) ask(ctx context.Context, c *live.Cluster, q *question) (*Report, error) {
	q.namespace = c.Namespace
	if err := resolve(q.targets, resolveWith(c.Mapper)); err != nil {
		return nil, err
	}
	for _, t := range q.targets {
		c.Required = append(c.Required, t.kind)
	}
	if o.Watch || o.Wait > 0 {
		return o.follow(ctx, c, q)
	}
	state, err := c.Read(ctx)
	if err != nil {
		return nil, err
	}
	return o.report(state, q)
}

func (o *Options) report(state *live.State, q *question) (*Report, error) {
	items, err := q.answer(diagnose.NewIndex(&state.Snapshot))
	o.aimCommands(items)
	report := newReport(items, state.Lacked)
	// A deploy script must not pass before its objects exist.
	if len(items) == 0 && o.Wait > 0 {
		report.Verdict = diagnose.Wait
	}
	return report, err
}

// follow returns the last report. With --watch it has printed them all.
func (o *Options) follow(ctx context.Context, c *live.Cluster, q *question) (*Report, error) {
	if o.Wait > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.Wait)
		defer cancel()
	}

	p := o.printer(q)
	var last *Report
	// outage is set while the last report may be out of date.
	var failure, outage error
	err := c.Watch(ctx, func(state *live.State) bool {
		outage = nil
		if last, failure = o.report(state, q); failure == nil && o.Watch {
			failure = p.printChanges(last)
		}
		return failure == nil && (o.Wait == 0 || last.Verdict == diagnose.Wait)
	}, func(err error) {
		outage = err
		p.note("warning: " + ErrorLine(err) + "; trying again")
	})
	if last != nil && ctx.Err() != nil {
		err = outage
	}
	return last, errors.Join(failure, err)
}

// aimCommands makes suggested commands go to the cluster that was asked.
func (o *Options) aimCommands(items []diagnose.Diagnosis) {
	var flags string
	if path := ptr.Deref(o.Config.KubeConfig, ""); path != "" {
		flags += " --kubeconfig=" + shellescape.Quote(path)
	}
	if name := ptr.Deref(o.Config.Context, ""); name != "" {
		flags += " --context=" + shellescape.Quote(name)
	}
	aim := func(b *diagnose.Blocker) {
		for i := range b.Steps {
			if b.Steps[i].Command != "" {
				b.Steps[i].Command += flags
			}
		}
	}
	for _, d := range items {
		if d.Blocker != nil {
			aim(d.Blocker)
		}
		for i := range d.Others {
			aim(&d.Others[i])
		}
	}
}

// ErrorLine gives an error as one line that is safe to print.
func ErrorLine(err error) string {
	text := err.Error()
	if errors.Is(err, context.Canceled) {
		return "interrupted"
	}
	if request := (*url.Error)(nil); errors.As(err, &request) {
		if server, err := url.Parse(request.URL); err == nil {
			text = fmt.Sprintf("cannot reach the cluster at %s://%s: %v", server.Scheme, server.Host, request.Err)
		}
	}
	return diagnose.Printable(strings.Join(strings.Fields(text), " "))
}
