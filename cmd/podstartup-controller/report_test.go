package main

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/internal/controller/plan"
)

var noon = time.Date(2027, 1, 11, 12, 0, 0, 0, time.UTC)

func TestSince(t *testing.T) {
	for text, ago := range map[string]time.Duration{"90m": 90 * time.Minute, "7d": 7 * 24 * time.Hour, "2027-01-11T12:00:00+01:00": time.Hour} {
		if got, err := parseSince(text, noon); err != nil || noon.Sub(got) != ago {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestABadFlagOfTheReportIsNamedBeforeAnyRequest(t *testing.T) {
	for flag, want := range map[string]string{
		"--since=7":                    `--since: "7" is neither a duration`,
		"--since=1w":                   `--since: "1w" is neither a duration`,
		"--since=99999999d":            "is neither a duration",
		"--since=-1h":                  "is not in the past",
		"--since=2999-01-01T00:00:00Z": "is not in the past",
		"-oyaml":                       `--output: "yaml" is not json`,
		"--namespaces=Team":            `--namespaces: "Team" is not a namespace name`,
		"--history-namespace=a/b":      `--history-namespace: "a/b" is not`,
	} {
		cmd := newCommand(nil)
		cmd.SetArgs([]string{"report", flag})
		cmd.SetErr(io.Discard)
		if err := cmd.Execute(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flag, err, want)
		}
	}
}

func TestEachReasonForBeingSparedIsExplained(t *testing.T) {
	for _, because := range append([]plan.Because{plan.NotAsked, history.FixedInTime, history.NotWatched}, plan.Holds...) {
		if whySpared[because] == "" {
			t.Errorf("%s has no sentence", because)
		}
	}
}

func TestTheReportAsText(t *testing.T) {
	group := history.Group{Namespace: "team", Rule: "usual", Reason: "SecretNotFound"}
	late := history.Count{Jobs: 1, Examples: []history.Example{{Namespace: "team", Name: "job/late", LateSeconds: 600}}}
	figures := history.Figures{
		WouldEnd: history.Count{Jobs: 3, Examples: late.Examples}, Recovered: late,
		Spared:    []history.SparedCount{{Because: plan.Kept, Count: history.Count{Jobs: 1, Examples: []history.Example{{Namespace: "team", Name: "job/\x1b[2J"}}}}},
		Late:      history.Late{Jobs: 1, ShortestSafeWaitSeconds: 600, Within: []history.Within{{Seconds: 300}, {Seconds: 600, Jobs: 1}, {Seconds: 1800, Jobs: 1}}},
		HeldHours: plan.Resources{CPUs: 12.34, MemoryGiB: 0.0123},
	}
	var out strings.Builder
	err := printReport(&out, &history.Report{
		From: noon.Add(-72 * time.Hour), To: noon, Total: figures,
		Rules: []history.RuleReport{{Rule: "usual", Figures: figures}}, Groups: []history.GroupReport{{Group: group, Figures: figures}},
		LongestPending: []history.Pending{{Namespace: "team", Name: "job/init", Since: noon.Add(-5 * time.Hour), Message: "it\twaits", Holds: plan.Resources{GPUs: 8}}},
	})
	const want = `From 2027-01-08T12:00:00Z to 2027-01-11T12:00:00Z (3d):
  Jobs ended: 0. Jobs that a dry run would have ended: 3.
  Of those, Jobs that recovered and started by themselves: 1.
  Jobs spared: 1. Jobs still in their wait: 0.
  Stuck pods held 12.3 CPU hours, 0.012 GiB hours of memory and 0 GPU hours.
  Under rule usual, a wait of 10m would have spared every Job that started in the end.

Stuck Jobs:
NAMESPACE   RULE    REASON           ENDED   WOULD END   RECOVERED   SPARED   WAITING
team        usual   SecretNotFound   0       3           1           1        0

Jobs that recovered, and how long after the warning they were fixed:
NAMESPACE   RULE    REASON           JOB        FIXED AFTER
team        usual   SecretNotFound   job/late   10m

Jobs that were ended, or would have been:
NAMESPACE   RULE    REASON           JOBS
team        usual   SecretNotFound   job/late, and 2 more

Jobs that were spared:
NAMESPACE   RULE    REASON           COUNT   JOBS          WHY
team        usual   SecretNotFound   1       job/\x1b[2J   Kept: Its owner opted out with the keep annotation.

How late the fixes came, for all Jobs that were warned and then started:
NAMESPACE   RULE    REASON           COUNT   FIXED WITHIN   SHORTEST SAFE WAIT
team        usual   SecretNotFound   1       10m: 1         10m

What stuck pods have held on nodes:
NAMESPACE   RULE    REASON           CPU HOURS   GIB HOURS   GPU HOURS
team        usual   SecretNotFound   12.3        0.012       0

Jobs that have been Pending longest, and that the controller is not going to end:
NAMESPACE   JOB        PENDING   CPUS   GIB   GPUS   WHY NOT                                   STATE
team        job/init   5h        0      0     8      It has no error that a rule can act on.   it\twaits
`
	if diff := cmp.Diff(want, out.String()); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}
