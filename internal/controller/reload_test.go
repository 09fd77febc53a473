package controller

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/podstartup/podstartup/internal/controller/policy"
)

func TestThePolicyFollowsItsFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "policy.yaml")
	synctest.Test(t, func(t *testing.T) {
		write := func(rules string) []byte {
			if err := os.WriteFile(file, []byte(fileHead+rules), 0o600); err != nil {
				t.Fatal(err)
			}
			return []byte(fileHead + rules)
		}
		first := policy.Default()
		if err := first.Load(write("[{name: first, action: Retry}]")); err != nil {
			t.Fatal(err)
		}
		changes := make(chan string, 10)
		go followFile(t.Context(), file, first, func(p *policy.Policy) { changes <- fmt.Sprint(p.Rules[0].Name, " refused=", p.Refused) })
		time.Sleep(reloadPeriod / 2)
		want := func(change string) {
			t.Helper()
			time.Sleep(time.Minute)
			if n := len(changes); n != 1 {
				t.Fatalf("got %d changes, want only %q", n, change)
			}
			if got := <-changes; got != change {
				t.Errorf("got %q, want %q", got, change)
			}
		}
		write("[{name: half-written, action: Retry}]")
		time.Sleep(reloadPeriod)
		write("[{name: second, action: FailJob}]")
		want("second refused=false")
		write("[{name: third, wait: 1d, action: FailJob}]")
		want("second refused=true")
		write("[{name: second, action: FailJob}]")
		want("second refused=false")
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
		want("second refused=true")
	})
}
