// Package release builds what leaves the checkout: the commands, their archives, and the patch series for upstream.
package release

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/internal/version"
)

// Version returns VERSION, else the tag of the checkout's commit, else v0.0.0-g and the commit.
func Version(ctx context.Context) string {
	if v := os.Getenv("VERSION"); v != "" {
		return v
	}
	// Without a repository of our own, git would describe one around the checkout.
	if _, err := os.Stat(filepath.Join(task.Root(), ".git")); err != nil {
		return "v0.0.0-unknown"
	}
	out, err := task.Output(task.Command(ctx, task.Root(), "git", "describe", "--tags", "--match=v[0-9]*.[0-9]*.[0-9]*", "--always", "--dirty"))
	switch described := strings.TrimSpace(out); {
	case err != nil:
		return "v0.0.0-unknown"
	case strings.HasPrefix(described, "v"):
		return described
	default:
		return "v0.0.0-g" + described
	}
}

// BuildCommand builds ./cmd/NAME, stamped with [Version].
func BuildCommand(ctx context.Context, name string, platform task.Platform, out string) error {
	return buildCommand(ctx, name, Version(ctx), platform, out)
}

func buildCommand(ctx context.Context, name, stamp string, platform task.Platform, out string) error {
	return task.Step("Building "+name+" for "+platform.OS+"/"+platform.Arch, func() error {
		return task.Build(ctx, task.Root(), platform, "./cmd/"+name, out, version.LinkerFlag(stamp))
	})
}
