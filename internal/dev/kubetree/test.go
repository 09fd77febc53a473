package kubetree

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Changed returns the import paths of the packages that differ from that commit's. Those under test/ need a cluster, and are left out.
func (t *Tree) Changed(ctx context.Context, since string) ([]string, error) {
	files, err := t.changedSince(ctx, since)
	var packages []string
	for _, file := range files {
		if !strings.HasSuffix(file, ".go") || strings.HasPrefix(file, "test/") {
			continue
		}
		pkg, staged := strings.CutPrefix(path.Dir(file), stagingDir)
		if !staged {
			pkg = upstreamModule + "/" + pkg
		}
		packages = append(packages, pkg)
	}
	slices.Sort(packages)
	return slices.Compact(packages), err
}

// StartupPackages matches our packages in the tree.
const StartupPackages = upstreamModule + "/" + StartupDir + "/..."

// Test runs the tests that match, of every package that has changed since a commit. Upstream's need Linux.
//
// Some of upstream's own tests race the wall clock, and can lose on a busy machine. Such a one is run
// once more, by name. A test that we have written gets no second chance.
func (t *Tree) Test(ctx context.Context, since, match string) error {
	if runtime.GOOS != "linux" {
		return errors.New("upstream's tests of the patched packages need Linux")
	}
	packages, err := t.Changed(ctx, since)
	if err != nil || len(packages) == 0 {
		return err
	}
	if _, err := os.Stat(path.Join(t.Dir, StartupDir)); err == nil {
		packages = append(packages, StartupPackages)
	}
	if err := t.DownloadTests(ctx, packages...); err != nil {
		return err
	}
	failed, err := t.runTests(ctx, match, packages...)
	if err != nil {
		return err
	}
	for _, f := range failed {
		if t.Git().Run(ctx, "grep", "--quiet", "^func "+f.Test+"(", UpstreamTag, "--", "*"+strings.TrimPrefix(f.Package, upstreamModule+"/")+"/*_test.go") != nil {
			return fmt.Errorf("%s of %s failed", f.Test, f.Package)
		}
		task.Logf("Running upstream's %s of %s once more", f.Test, f.Package)
		if again, err := t.runTests(ctx, "^"+f.Test+"$", f.Package); err != nil || len(again) > 0 {
			return errors.Join(fmt.Errorf("%s of %s failed twice", f.Test, f.Package), err)
		}
	}
	return nil
}

// DownloadTests fetches what only the tests of these packages import.
func (t *Tree) DownloadTests(ctx context.Context, packages ...string) error {
	return task.Retry(ctx, 3, func() error {
		cmd, err := t.Go(ctx, "list", append([]string{"-test"}, packages...)...)
		return errors.Join(err, task.Quiet(cmd))
	})
}

// testEvent is a line of `go test -json`.
type testEvent struct{ Action, Package, Test, Output string }

// runTests returns the top-level tests that failed, and an error if a package failed in any other way.
func (t *Tree) runTests(ctx context.Context, match string, packages ...string) ([]testEvent, error) {
	// The slowest packages mostly sleep, so they need not have a core each.
	flags := []string{"-json", fmt.Sprint("-p=", max(4, runtime.NumCPU())), "-vet=off", "-timeout=10m", "-run=" + match}
	cmd, err := t.Go(ctx, "test", append(flags, packages...)...)
	if err != nil {
		return nil, err
	}
	events, err := task.Hurried(cmd).StdoutPipe()
	cmd.Stderr = os.Stderr
	if err := errors.Join(err, cmd.Start()); err != nil {
		return nil, err
	}
	failed, err := readTests(events, os.Stdout)
	if exit := cmd.Wait(); len(failed) == 0 {
		err = errors.Join(err, exit)
	}
	return failed, err
}

// readTests prints a line for each package, and the output of what failed.
func readTests(events io.Reader, out io.Writer) (failed []testEvent, err error) {
	output := map[testEvent][]string{}
	for decoder := json.NewDecoder(events); decoder.More(); {
		var e testEvent
		if err := decoder.Decode(&e); err != nil {
			return failed, err
		}
		top, _, _ := strings.Cut(e.Test, "/")
		test := testEvent{Package: e.Package, Test: top}
		switch {
		case e.Action == "build-output":
			fmt.Fprint(out, e.Output)
		case e.Action == "output":
			output[test] = append(output[test], e.Output)
			// A panic or a time-out ends the package's run, so the tests after it have not passed.
			if strings.HasPrefix(e.Output, "panic: ") {
				err = errors.Join(err, fmt.Errorf("%s: %s", e.Package, e.Output))
			}
		case e.Test != top || e.Action != "pass" && e.Action != "fail":
		case e.Action == "pass":
			if delete(output, test); top == "" {
				fmt.Fprintln(out, "ok", e.Package)
			}
		default:
			fmt.Fprint(out, strings.Join(output[test], ""))
			if top != "" {
				failed = append(failed, test)
			} else if !slices.ContainsFunc(failed, func(f testEvent) bool { return f.Package == e.Package }) {
				err = errors.Join(err, fmt.Errorf("%s failed", e.Package))
			}
		}
	}
	return failed, err
}
