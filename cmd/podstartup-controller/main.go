// Command podstartup-controller carries out a cluster's policy on Jobs whose pods cannot start.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	logsapi "k8s.io/component-base/logs/api/v1"
	_ "k8s.io/component-base/logs/json/register" // It adds the format json.
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/version"
)

func main() {
	tuneCollector()
	cmd := newCommand(run)
	addLogging(cmd)
	err := cmd.ExecuteContext(signals.SetupSignalHandler())
	klog.Flush()
	if err != nil {
		os.Exit(1)
	}
}

// addLogging offers two of the logging flags that Kubernetes' own components have.
func addLogging(cmd *cobra.Command) {
	var all pflag.FlagSet
	logging := logsapi.NewLoggingConfiguration()
	logsapi.AddFlags(logging, &all)
	all.Lookup("logging-format").Usage = "the log's format: text or json"
	cmd.PersistentFlags().AddFlag(all.Lookup("logging-format"))
	cmd.PersistentFlags().AddFlag(all.Lookup("v"))
	cmd.PersistentPreRunE = func(*cobra.Command, []string) error {
		if err := logsapi.ValidateAndApply(logging, nil); err != nil {
			return inFlag("logging-format", fmt.Errorf("%w; use text or json", err))
		}
		log.SetLogger(klog.Background())
		return nil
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
		Long: "Finds Jobs whose pods are stuck in Pending because of a configuration error, such as a missing Secret, and warns their owners.\n" +
			"If the error is still there after a wait, and no other pod of the Job is running or could run, it ends the Job as the policy says.\n" +
			"Without a policy file it deletes the stuck pods, and only on nodes with the patched kubelet.",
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
	var libraries flag.FlagSet
	config.RegisterFlags(&libraries)
	cmd.PersistentFlags().AddGoFlag(libraries.Lookup(config.KubeconfigFlagName))
	s.addFlags(cmd.Flags())
	cmd.AddCommand(newCheckCommand(s, cmd.Flags()), newReportCommand())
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
