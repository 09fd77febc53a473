// Package dockertest runs make as most users do: on Docker, on a base like
// kindest/node, and not as root. The engine is its own, and has no network.
package dockertest

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func dir(parts ...string) string { return task.Out("docker", filepath.Join(parts...)) }

// Prepare does all that needs the network or root's caches, and returns the name of the base image.
func Prepare(ctx context.Context) (base string, _ error) {
	if _, err := exec.LookPath(host.Docker); err != nil {
		return "", errors.New("install Docker's client, then try again. No engine is needed")
	}
	engine, err := host.FindEngine(ctx)
	if err != nil {
		return "", err
	}
	if err := errors.Join(host.Install(ctx, "iproute2", "iptables", "runc"), task.FreshDir(dir("images"))); err != nil {
		return "", err
	}
	if base, err = image.SavePublished(ctx, engine, dir("images")); err != nil {
		return "", err
	}
	for _, p := range []struct{ module, pkg, tags string }{
		{"hack/runtime", "github.com/containerd/containerd/v2/cmd/containerd", ""},
		{"hack/runtime", "github.com/containerd/containerd/v2/cmd/containerd-shim-runc-v2", ""},
		{"hack/docker", "github.com/docker/docker/cmd/dockerd", "no_systemd,exclude_graphdriver_btrfs"},
		{"hack/docker", "github.com/docker/docker/cmd/docker-proxy", "no_systemd,exclude_graphdriver_btrfs"},
	} {
		if err := task.BuildPinned(ctx, task.Root(p.module), task.Host(), p.pkg, dir("bin", filepath.Base(p.pkg)), "-tags="+p.tags); err != nil {
			return "", err
		}
	}
	if err := task.Step("Downloading what the tests import", func() error { return download(ctx) }); err != nil {
		return "", err
	}
	return base, copyCheckout(ctx)
}

func download(ctx context.Context) error {
	tree, err := kubetree.Open(ctx)
	if err != nil {
		return err
	}
	if err := tree.Sync(ctx); err != nil {
		return err
	}
	return errors.Join(task.Download(ctx, task.Root()), task.Download(ctx, task.Root("hack/krew")), tree.Download(ctx), tree.DownloadTests(ctx))
}

// copyCheckout gives the user files of its own, uncommitted edits included.
func copyCheckout(ctx context.Context) error {
	home := dir("home")
	if err := errors.Join(task.FreshDir(home), task.FreshDir(filepath.Join(home, "checkout"))); err != nil {
		return err
	}
	names, err := task.Output(task.Command(ctx, task.Root(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"))
	if err != nil {
		return err
	}
	files := strings.FieldsFunc(names, func(r rune) bool { return r == 0 })
	return runAll(ctx,
		append([]string{"cp", "--parents", "--target-directory=" + filepath.Join(home, "checkout"), "--"}, files...),
		[]string{"chown", "--recursive", fmt.Sprintf("%d:%[1]d", nobody), home})
}

func runAll(ctx context.Context, commands ...[]string) error {
	for _, argv := range commands {
		if err := task.Quiet(task.Command(ctx, task.Root(), argv[0], argv[1:]...)); err != nil {
			return err
		}
	}
	return nil
}
