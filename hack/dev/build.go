package main

import (
	"context"
	"errors"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/release"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func build(ctx context.Context) error {
	for _, name := range []string{"kubectl-why", "podstartup-controller"} {
		if err := release.BuildCommand(ctx, name, task.Host(), task.Out("bin", name)); err != nil {
			return err
		}
	}
	return nil
}

func kubelet(ctx context.Context) error {
	_, err := image.NodeKubelet(ctx)
	return err
}

func nodeImage(ctx context.Context) error {
	engine, err := host.FindEngine(ctx)
	if err != nil {
		return err
	}
	name, err := image.Node(ctx, engine, image.Full)
	if err == nil {
		task.Logf("%s has the node image as %s and %s", engine.Name, name, image.NodeAlias)
	}
	return err
}

func controllerImage(ctx context.Context) error {
	img, err := image.BuildController(ctx)
	if err != nil {
		return err
	}
	path := task.Out("podstartup-controller.tar")
	if err := image.SaveArchive(path, map[string]v1.Image{image.Controller: img}); err != nil {
		return err
	}
	task.Logf("%s is in %s, for `kind load image-archive` or `docker load`", image.Controller, path)
	return nil
}

func lint(ctx context.Context) error {
	linter := task.Out("tools", "golangci-lint")
	if err := task.BuildPinned(ctx, task.Root("hack/tools"), task.Host(), "github.com/golangci/golangci-lint/v2/cmd/golangci-lint", linter); err != nil {
		return err
	}
	return task.Step("Linting", func() error {
		var errs []error
		for _, module := range []string{task.Root(), task.Root("hack/coredns"), task.Root("hack/kubernetes")} {
			cmd := task.Command(ctx, module, linter, "run", "--allow-parallel-runners", "./...")
			// The linter's cache holds paths, so another checkout's would mislead it.
			cmd.Env = append(cmd.Env, "GOLANGCI_LINT_CACHE="+task.Out("tools", "lint-cache"))
			// Like the compiler, it is quicker if it collects garbage only near a limit. It needs a higher one.
			cmd.Env = append(cmd.Env, "GOGC=off", "GOMEMLIMIT=3GiB")
			errs = append(errs, task.Stream(cmd))
		}
		return errors.Join(errs...)
	})
}

func needGCC(ctx context.Context) error {
	if host.RootOnDebian() {
		return host.Install(ctx, "gcc", "libc6-dev")
	}
	return host.Need(ctx, "gcc")
}
