// Command dev does the Makefile's longer jobs. `make help` describes them.
package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"syscall"
)

var commands = map[string]func(context.Context) error{
	"build":            build,
	"controller-image": controllerImage,
	"dist":             dist,
	"down":             down,
	"kubelet":          kubelet,
	"lint":             lint,
	"need-gcc":         needGCC,
	"node-image":       nodeImage,
	"patches":          onTree(savePatches),
	"rebase":           onTree(rebase),
	"reload":           reload,
	"test-alerts":      testAlerts,
	"test-docker":      testDocker,
	"test-next":        testNext,
	"test-upstream":    onTree(testUpstream),
	insideCommand:      insideSandbox,
	"tree":             onTree(syncTree),
	"up":               up,
	"upstream-patch":   upstreamPatch,
	"verify-patches":   onTree(verifyPatches),
}

func main() {
	if len(os.Args) != 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: dev COMMAND, one of", slices.Sorted(maps.Keys(commands)))
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := commands[os.Args[1]](ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
