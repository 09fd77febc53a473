package controller

import (
	"bytes"
	"context"
	"os"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/policy"
)

// reloadPeriod is how often the policy file is read. A notification would miss the link that the kubelet swaps under a ConfigMap's file.
const reloadPeriod = 2 * time.Second

// followFile calls changed with the policy for each new content of the file, until the context ends.
func followFile(ctx context.Context, file string, current policy.Policy, changed func(*policy.Policy)) {
	logger := log.FromContext(ctx).WithValues("file", file)
	// seen is the last read, and judged the last that was accepted or refused. A read that failed is nil.
	seen, judged := current.Source, current.Source
	wait.UntilWithContext(ctx, func(context.Context) {
		text, err := os.ReadFile(file)
		// Half of a file may be a valid policy too, so it must read the same twice.
		settled := bytes.Equal(text, seen)
		if seen = text; !settled || bytes.Equal(text, judged) {
			return
		}
		if judged = text; err == nil {
			err = current.Load(text)
		}
		// The operator no longer wants the old rules, and may have meant to stop them.
		if current.Refused = err != nil; current.Refused {
			logger.Error(err, "Refused the new policy, so nothing is ended until it is fixed")
		} else {
			logger.Info("Took up the new policy", "policy", current.ID, "rules", len(current.Rules))
		}
		changed(new(current))
	}, reloadPeriod)
}
