// Command podstartup-controller carries out a cluster's policy on Jobs whose pods cannot start.
package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"
	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/podstartup/podstartup/internal/version"
	"github.com/podstartup/podstartup/pkg/controller"
)

func main() {
	log.SetLogger(klog.Background())
	// Most of the heap is the cache, and the work is light, so collecting early is cheap.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	err := newCommand(run).ExecuteContext(signals.SetupSignalHandler())
	klog.Flush()
	if err != nil {
		os.Exit(1)
	}
}

func newCommand(run func(context.Context, *settings) error) *cobra.Command {
	s := &settings{policy: controller.DefaultPolicy()}
	cmd := &cobra.Command{
		Use:   controller.Name,
		Short: "Fail or retry Jobs whose pods cannot start",
		Long: "Deletes a pod once its FailedToStartup condition has been True for a grace period,\n" +
			"after recording the cause on its Job. A policy file can fail the Job or keep the pod instead.",
		Version:      version.String(),
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := s.complete(cmd.Flags()); err != nil {
				return err
			}
			return run(cmd.Context(), s)
		},
	}
	s.addFlags(cmd.Flags())
	return cmd
}

func run(ctx context.Context, s *settings) error {
	restConfig, err := config.GetConfig()
	if err != nil {
		return fmt.Errorf("--kubeconfig: %w", err)
	}
	if err := s.checkAccess(ctx, restConfig); err != nil {
		return err
	}
	// One limit for all types. The lease is renewed outside it.
	limited := rest.CopyConfig(restConfig)
	limited.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(float32(s.qps), s.qps)
	mgr, err := manager.New(limited, manager.Options{
		Cache:                         s.policy.CacheOptions(s.scope),
		LeaderElectionConfig:          restConfig,
		Metrics:                       metricsserver.Options{BindAddress: s.metricsAddress},
		HealthProbeBindAddress:        s.healthAddress,
		LeaderElection:                s.leaderElect,
		LeaderElectionID:              controller.Name,
		LeaderElectionNamespace:       s.leaderNamespace,
		LeaderElectionReleaseOnCancel: true,
		// A slow API server should not cost a restart, and a late takeover only lengthens a grace period.
		LeaseDuration: new(60 * time.Second),
		RenewDeadline: new(45 * time.Second),
		RetryPeriod:   new(5 * time.Second),
	})
	if err != nil {
		return err
	}
	// Asking now fills a standby's cache too, and lets readiness show a missing permission.
	pods, err := mgr.GetCache().GetInformer(ctx, &v1.Pod{})
	if err != nil {
		return fmt.Errorf("watch pods: %w", err)
	}
	synced := func(*http.Request) error {
		if !pods.HasSynced() {
			return errors.New("pods are not listed yet")
		}
		return nil
	}
	if err := errors.Join(
		mgr.AddHealthzCheck("ping", healthz.Ping),
		mgr.AddReadyzCheck("pods", synced),
		controller.Add(mgr, s.policy),
	); err != nil {
		return err
	}
	klog.InfoS("Starting", "version", version.String(), "dryRun", s.policy.DryRun, "rules", len(s.policy.Rules),
		"terminalGrace", s.policy.TerminalGrace, "blockedGrace", s.policy.BlockedGrace, "ownerKinds", s.ownerKinds)
	return mgr.Start(ctx)
}
