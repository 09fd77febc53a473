package task

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"
)

// Stage is a part of the way from a fresh clone to the demo's table.
type Stage int32

// The stages, in order.
const (
	StageTools Stage = iota + 1
	StageEngine
	StageBase
	StageKubelet
	StageNodeImage
	StageCluster
	StageExamples
)

// stage is zero while stages are not shown.
var stage atomic.Int32

// ShowStages makes each line of progress say which stage of how many it belongs to.
func ShowStages() { stage.Store(int32(StageTools)) }

// Enter moves on to the stage.
func (s Stage) Enter() {
	if stage.Load() != 0 {
		stage.Store(int32(s))
	}
}

func (s Stage) String() string { return fmt.Sprintf("[%d/%d]", int32(s), int32(StageExamples)) }

func stagePrefix() string {
	if now := Stage(stage.Load()); now != 0 {
		return now.String() + " "
	}
	return ""
}

// Logf prints a line of progress.
func Logf(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "==> %s%s\n", stagePrefix(), fmt.Sprintf(format, args...))
}

// Step runs fn under a line of progress, and shows that it is alive while it takes long.
func Step(name string, fn func() error) error {
	Logf("%s", name)
	start, done := time.Now(), make(chan error, 1)
	go func() { done <- fn() }()
	ticker := time.NewTicker(30 * time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			fmt.Fprintf(os.Stderr, "    %s%s: %s so far\n", stagePrefix(), name, time.Since(start).Round(time.Second))
		case err := <-done:
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return nil
		}
	}
}
