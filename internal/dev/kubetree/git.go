package kubetree

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Git prepares a git command that ignores the user's settings and any repository
// around dir. Its commits have a fixed author and time, so that patches change only with their content.
func Git(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := task.Command(ctx, dir, "git", append([]string{"-c", "core.compression=0", "-c", "gc.auto=0"}, args...)...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "LC_ALL=C", "GIT_CONFIG_NOSYSTEM=1", "GIT_SEQUENCE_EDITOR=true",
		"GIT_CEILING_DIRECTORIES=" + filepath.Dir(dir),
	}
	for _, role := range []string{"GIT_AUTHOR", "GIT_COMMITTER"} {
		cmd.Env = append(cmd.Env, role+"_NAME=podstartup", role+"_EMAIL=podstartup@invalid", role+"_DATE=@0 +0000")
	}
	return cmd
}

// Repository is the folder of a git repository.
type Repository string

// Run runs one git command in it.
func (r Repository) Run(ctx context.Context, args ...string) error {
	return task.Quiet(Git(ctx, string(r), args...))
}

// Lines returns what a git command prints.
func (r Repository) Lines(ctx context.Context, args ...string) ([]string, error) {
	output, err := task.Output(Git(ctx, string(r), args...))
	return strings.FieldsFunc(output, func(c rune) bool { return c == '\n' }), err
}

// Head returns the ID of the commit that is checked out.
func (r Repository) Head(ctx context.Context) (string, error) {
	id, err := r.Lines(ctx, "rev-parse", "HEAD")
	return strings.Join(id, ""), err
}

// Init makes the folder a repository whose first commit, tagged upstream, has its files.
func (r Repository) Init(ctx context.Context) error {
	if err := r.Run(ctx, "init", "--quiet"); err != nil {
		return err
	}
	if err := r.Commit(ctx, "Upstream"); err != nil {
		return err
	}
	return r.Run(ctx, "tag", UpstreamTag)
}

// Commit commits every file, even those that upstream's .gitignore names.
func (r Repository) Commit(ctx context.Context, message string) error {
	if err := r.Run(ctx, "add", "--all", "--force"); err != nil {
		return err
	}
	return r.Run(ctx, "commit", "--quiet", "--message", message)
}

// FormatPatches returns a patch for each commit since upstream's, by file name.
func (r Repository) FormatPatches(ctx context.Context) (Files, error) {
	dir, err := os.MkdirTemp("", "podstartup-patches-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	err = r.Run(ctx, "format-patch", "--zero-commit", "--no-signature", "--no-numbered", "--no-stat", "--no-renames", "--full-index",
		"--output-directory", dir, UpstreamTag)
	if err != nil {
		return nil, err
	}
	return readAll(dir)
}
