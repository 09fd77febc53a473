// Package task is what every build step needs: the repository's folders,
// progress lines, child processes and locks.
package task

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

// Module is the root module's path.
const Module = "github.com/podstartup/podstartup"

var root = sync.OnceValue(func() string {
	start, err := os.Getwd()
	for dir := start; err == nil; dir = filepath.Dir(dir) {
		if mod, _ := os.ReadFile(filepath.Join(dir, "go.mod")); bytes.Contains(mod, []byte("module "+Module+"\n")) {
			return dir
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	fmt.Fprintf(os.Stderr, "run this inside a checkout of %s, not in %q\n", Module, start)
	os.Exit(2)
	return ""
})

// Root joins parts to the root of the checkout that holds the working directory.
func Root(parts ...string) string { return filepath.Join(root(), filepath.Join(parts...)) }

// Out joins parts to the folder for everything that is built.
func Out(parts ...string) string { return Root("_output", filepath.Join(parts...)) }

// Lock waits for an exclusive lock on the file. The kernel drops it when the
// process ends, so a killed run leaves no stale lock.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDONLY, 0o644)
	if err != nil {
		return nil, err
	}
	for first := true; ; first = false {
		err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if err == nil {
			return func() { file.Close() }, nil
		}
		if !errors.Is(err, syscall.EWOULDBLOCK) {
			file.Close()
			return nil, fmt.Errorf("locking %s: %w", path, err)
		}
		if first {
			Logf("Waiting for another run, which holds %s", path)
		}
		select {
		case <-ctx.Done():
			file.Close()
			return nil, ctx.Err()
		case <-time.After(200 * time.Millisecond):
		}
	}
}
