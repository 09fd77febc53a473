package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/dockertest"
	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// insideCommand is the half of test-docker that runs in its own namespaces.
const insideCommand = "test-docker-inside"

func testDocker(ctx context.Context) error {
	if !host.RootOnDebian() {
		return errors.New("this needs root on Debian or Ubuntu. With a Docker of your own, run `make demo e2e`")
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	base, err := dockertest.Prepare(ctx)
	if err != nil {
		return err
	}
	cmd := task.Command(ctx, "", "unshare", "--net", "--mount", self, insideCommand)
	cmd.Env = append(cmd.Env, "BASE_IMAGE="+base)
	return task.Stream(cmd)
}

func insideSandbox(ctx context.Context) error {
	return dockertest.Run(ctx, strings.Fields(cmp.Or(os.Getenv("TARGETS"), "demo e2e")))
}
