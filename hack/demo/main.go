// Command demo builds test/demo and becomes it. It imports no module, so that
// a first run shows its progress while those are downloaded and compiled.
package main

import (
	"context"
	"fmt"
	"os"
	"syscall"

	"github.com/podstartup/podstartup/internal/dev/task"
)

func main() {
	ctx, program := context.Background(), task.Out("tools", "demo")
	task.ShowStages()
	err := task.Step("Downloading modules and building the demo", func() error {
		return task.Retry(ctx, 3, func() error { return task.Build(ctx, task.Root(), task.Host(), "./test/demo", program, "") })
	})
	if err == nil {
		err = syscall.Exec(program, []string{program}, os.Environ())
	}
	fmt.Fprintln(os.Stderr, "demo:", err)
	os.Exit(1)
}
