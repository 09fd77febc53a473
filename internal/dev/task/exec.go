package task

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// Command prepares a program to run in dir. When ctx ends it is interrupted, so that it can tidy up.
func Command(ctx context.Context, dir, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir = dir
	cmd.Env = cmd.Environ()
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 20 * time.Second
	return cmd
}

// Output runs cmd and returns its standard output. An error holds its standard error.
func Output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s: %w\n%s", describe(cmd), err, strings.TrimSpace(stderr.String()))
	}
	return stdout.String(), nil
}

// Quiet runs cmd, and shows its output only in an error.
func Quiet(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", describe(cmd), err, bytes.TrimSpace(output))
	}
	return nil
}

// Stream runs cmd with our own standard output and error.
func Stream(cmd *exec.Cmd) error {
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", describe(cmd), err)
	}
	return nil
}

func describe(cmd *exec.Cmd) string {
	return strings.Join(append([]string{filepath.Base(cmd.Args[0])}, cmd.Args[1:]...), " ")
}

// Platform is what a program is built for.
type Platform struct{ OS, Arch string }

// Host is this machine's platform.
func Host() Platform { return Platform{runtime.GOOS, runtime.GOARCH} }

// Node is the platform of this machine's containers.
func Node() Platform { return Platform{"linux", runtime.GOARCH} }

// Go prepares a go command for a platform. Every build uses the same settings,
// so that all modules, trees and checkouts share one build cache.
func Go(ctx context.Context, dir string, platform Platform, args ...string) *exec.Cmd {
	cmd := Command(ctx, dir, "go", args...)
	cmd.Env = append(cmd.Env, "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false -trimpath -gcflags=all=-dwarf=false", "GOWORK=off", "GOOS="+platform.OS, "GOARCH="+platform.Arch)
	return cmd
}

// Hurried has a go command collect garbage only near a limit, which makes the compiler much quicker
// and bounds what that costs in memory. What the command runs does the same, so it is not for benchmarks.
func Hurried(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = append(cmd.Env, "GOGC=off", "GOMEMLIMIT=1GiB")
	return cmd
}

// Build compiles a program of the module in dir to out, unless out is up to date.
func Build(ctx context.Context, dir string, platform Platform, pkg, out, ldflags string, flags ...string) error {
	args := append([]string{"build", "-o", out, "-ldflags", "-s -w " + ldflags}, flags...)
	return Quiet(Hurried(Go(ctx, dir, platform, append(args, pkg)...)))
}

// BuildPinned is [Build] as a step of its own, for a module of hack/. It downloads only what the program imports.
func BuildPinned(ctx context.Context, dir string, platform Platform, pkg, out string, flags ...string) error {
	return Step("Building "+filepath.Base(out), func() error {
		// A module proxy fails now and then.
		return Retry(ctx, 3, func() error { return Build(ctx, dir, platform, pkg, out, "", flags...) })
	})
}

// Download fetches what the module in dir needs. A module proxy fails now and then, so it tries again.
func Download(ctx context.Context, dir string) error {
	return Retry(ctx, 3, func() error { return Quiet(Go(ctx, dir, Host(), "mod", "download")) })
}

// Retry calls fn until it succeeds, at most that many times.
func Retry(ctx context.Context, attempts int, fn func() error) error {
	for attempt := 1; ; attempt++ {
		err := fn()
		if err == nil || attempt == attempts {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(time.Duration(attempt) * time.Second):
		}
	}
}

// ModuleInfo is a dependency in the module cache.
type ModuleInfo struct{ Version, Dir string }

// FindModule downloads a dependency of the module in dir, and says where it is.
func FindModule(ctx context.Context, dir, path string) (ModuleInfo, error) {
	if err := Retry(ctx, 3, func() error { return Quiet(Go(ctx, dir, Host(), "mod", "download", path)) }); err != nil {
		return ModuleInfo{}, err
	}
	out, err := Output(Go(ctx, dir, Host(), "list", "-m", "-f", "{{.Version}} {{.Dir}}", path))
	version, moduleDir, _ := strings.Cut(strings.TrimSpace(out), " ")
	return ModuleInfo{version, moduleDir}, err
}
