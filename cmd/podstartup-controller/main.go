// Command podstartup-controller carries out a cluster's policy on Jobs whose pods cannot start.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/version"
)

func main() {
	log.SetLogger(klog.Background())
	tuneCollector()
	err := newCommand(run).ExecuteContext(signals.SetupSignalHandler())
	klog.Flush()
	if err != nil {
		os.Exit(1)
	}
}

func tuneCollector() {
	// Most of the heap is the cache, and the work is light, so collecting early is cheap.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	// The manifests pass the container's limit on. Garbage must not fill it, and the program's own code needs a part of it too.
	if limit, err := strconv.ParseInt(os.Getenv("MEMORY_LIMIT"), 10, 64); err == nil && limit > 0 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(limit / 4 * 3)
	}
}

func newCommand(run func(context.Context, *settings) error) *cobra.Command {
	s := &settings{Options: controller.Options{Policy: policy.Default()}}
	cmd := &cobra.Command{
		Use:   controller.Name,
		Short: "Fail or retry Jobs whose pods cannot start",
		Long: "Warns the owner of a Job whose pods cannot start. If the cause is proved again after the wait, and nothing else of the Job\n" +
			"is alive, it deletes those pods. A policy file can fail the Job, fail the pod or keep it instead.",
		Version:           version.String(),
		Args:              cobra.NoArgs,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := s.complete(cmd.Flags()); err != nil {
				return err
			}
			return run(cmd.Context(), s)
		},
	}
	s.addFlags(cmd.PersistentFlags())
	cmd.AddCommand(newCheckCommand(s))
	return cmd
}

func connect() (*rest.Config, error) {
	restConfig, err := config.GetConfig()
	if err != nil {
		return nil, fmt.Errorf("--kubeconfig: %w", err)
	}
	return restConfig, nil
}

func run(ctx context.Context, s *settings) error {
	restConfig, err := connect()
	if err != nil {
		return err
	}
	klog.InfoS("Starting", "version", version.String(), "dryRun", s.Policy.DryRun, "rules", len(s.Policy.Rules),
		"terminalGrace", s.Policy.TerminalGrace, "blockedGrace", s.Policy.BlockedGrace, "ownerKinds", s.ownerKinds)
	return controller.Run(ctx, restConfig, s.Options)
}
