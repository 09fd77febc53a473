package examples

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/podstartup/podstartup/test/cluster"
)

// Main runs a program on a cluster with these roles, or the default ones. It cleans up on
// Ctrl-C too. If the program fails, it saves the nodes' logs and exits with status 1.
func Main(name string, roles []cluster.Role, program func(context.Context, *Runner) error) {
	MainWith(name, cluster.Options{Roles: roles}, program)
}

// MainWith is [Main] on any cluster.
func MainWith(name string, opts cluster.Options, program func(context.Context, *Runner) error) {
	if err := withRunner(opts, program); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		os.Exit(1)
	}
}

func withRunner(opts cluster.Options, program func(context.Context, *Runner) error) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	c, err := cluster.Start(ctx, opts)
	if err != nil {
		return err
	}
	defer func() {
		if ctx.Err() != nil {
			err = errors.New("interrupted")
		}
		err = errors.Join(err, c.Stop(err != nil && ctx.Err() == nil))
	}()
	recording, stopRecording := context.WithCancel(ctx)
	defer stopRecording()
	runner, err := NewRunner(recording, c)
	if err != nil {
		return err
	}
	return program(ctx, runner)
}
