package task

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"
)

func TestDigestDependsOnContentAndNamesOnly(t *testing.T) {
	digest := func(name, content string) string {
		dir := t.TempDir()
		if err := WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		sum, err := Digest("", dir)
		if err != nil {
			t.Fatal(err)
		}
		return sum
	}
	base := digest("a/b", "1")
	if digest("a/b", "1") != base {
		t.Error("the same files in another place differ")
	}
	if digest("a/c", "1") == base || digest("a/b", "2") == base {
		t.Error("a change went unnoticed")
	}
}

func TestLockExcludes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	unlock, err := Lock(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Lock(cancelled, path); !errors.Is(err, context.Canceled) {
		t.Errorf("a held lock: got %v", err)
	}
	unlock()
	if unlock, err = Lock(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	unlock()
}

func TestOutputKeepsBothStreamsOfAFailure(t *testing.T) {
	out, err := Output(Command(t.Context(), "", "sh", "-c", "echo out; echo $((6*7)) >&2; exit 3"))
	if out != "out\n" || err == nil || !strings.Contains(err.Error(), "exit status 3\n42") {
		t.Errorf("got %q, %v", out, err)
	}
}
