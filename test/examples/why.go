package examples

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// Settle is how long after its expected state an example's diagnosis is final. The kubelet has
// retried by then, and the diagnosis has stopped waiting for a silent scheduler or finalizer.
const Settle = 35 * time.Second

// Read returns what kubectl why reads to answer for the run's pod or workload.
func (r *Run) Read(ctx context.Context) (*lookup.State, error) {
	return (&lookup.Cluster{Client: r.runner.Cluster.Client, Dynamic: r.runner.dynamic, Mapper: r.runner.mapper}).Read(ctx, r.Example.Query(r.Namespace))
}

// Query asks about the example's pod or workload.
func (e *Example) Query(namespace string) diagnose.Query {
	subject := e.Subject()
	return diagnose.Query{Kind: subject.GroupVersionKind().GroupKind(), Namespace: namespace, Name: subject.GetName()}
}

// MatchWhy says how a diagnosis differs from the expected one, or returns nil.
func (e *Expect) MatchWhy(d diagnose.Diagnosis, patched bool) error {
	printed, err := json.Marshal(d)
	if err != nil {
		return err
	}
	text := d.Note
	switch b := d.Blocker; {
	case e.Why == "" && d.Verdict == diagnose.Fine:
	case e.Why == api.ReasonStillStarting && d.Verdict == diagnose.Wait && b != nil && b.Reason == "":
		// After two minutes an error with no known cause is no longer called a slow start.
		text = b.Message
	case b == nil || b.Reason != e.Why || b.Class != e.Why.Class() || (d.Verdict == diagnose.Act) != b.Class.NeedsAction():
		return fmt.Errorf("want reason %q, got %s", e.Why, printed)
	case !e.FailedToStartup.Never && b.Inferred == patched:
		return fmt.Errorf("want it inferred on the stock kubelet alone, got %s", printed)
	default:
		text = b.Message
	}
	for _, want := range e.Says {
		if !strings.Contains(text, want) {
			return fmt.Errorf("want it to say %q, got %s", want, printed)
		}
	}
	for _, hidden := range e.Hidden {
		if strings.Contains(string(printed), hidden) {
			return fmt.Errorf("%s gives away %q", printed, hidden)
		}
	}
	return nil
}
