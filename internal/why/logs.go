package why

import (
	"context"
	"errors"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// What --logs shows of one container, and for how many.
const (
	logLines, maxLogBytes = 20, 256 << 10
	maxLogs               = 20
	logTimeout            = 10 * time.Second
)

// addOutput gives each blocker its container's termination message and, if there is a client, the end of its log.
func (r *Report) addOutput(ctx context.Context, client kubernetes.Interface) {
	type run struct {
		pod       diagnose.Ref
		container diagnose.Container
	}
	// A Service and its Deployment have the same pod.
	outputs := map[run]*diagnose.Output{}
	for b := range r.blockers {
		key := run{b.Source, b.Container}
		if b.Container.Name == "" || b.Source.GroupKind() != podKind {
			continue
		}
		if outputs[key] == nil && len(outputs) == maxLogs {
			r.notes = append(r.notes, fmt.Sprintf("--logs shows the first %d containers; ask about fewer workloads for the rest", maxLogs))
			return
		}
		if outputs[key] == nil {
			outputs[key] = &diagnose.Output{Container: text.Printable(b.Container.Name), TerminationMessage: text.LastLines(r.index.TerminationMessage(b), logLines)}
			log, err := readLog(ctx, client, b)
			if outputs[key].Log = text.LastLines(log, logLines); err != nil {
				r.notes = append(r.notes, fmt.Sprintf("could not read the log of %s (%s)", b.Source, ErrorLine(err)))
			}
		}
		b.Output = outputs[key]
	}
}

func readLog(ctx context.Context, client kubernetes.Interface, b *diagnose.Blocker) (string, error) {
	if client == nil {
		return "", errNoLogs
	}
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	// More lines are read than shown, so that a private key's first line, by which it is known, is among them.
	options := &v1.PodLogOptions{Container: b.Container.Name, Previous: b.Container.Previous, TailLines: new(int64(5 * logLines)), LimitBytes: new(int64(maxLogBytes))}
	log, err := client.CoreV1().Pods(b.Source.Namespace).GetLogs(b.Source.Name, options).DoRaw(ctx)
	if err != nil {
		return "", err
	}
	return string(log), nil
}

var errNoLogs = errors.New("logs are read only from a cluster")
