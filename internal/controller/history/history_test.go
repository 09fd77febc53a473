package history

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

var start = time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)

// noise is a name that does not compress.
func noise(r *rand.Rand, length int) string {
	name := make([]byte, length)
	for i := range name {
		name[i] = "abcdefghijklmnopqrstuvwxyz0123456789"[r.IntN(36)]
	}
	return string(name)
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func someRow(r *rand.Rand, namespace string) Row {
	at := start.Add(time.Duration(r.Int64N(int64(Period))))
	label := Label{Group: Group{namespace, pick(r, "a", "b", "c"), string(pick(r, policy.Reasons...))}, Outcome: pick(r, Spared, Ended, Recovered)}
	row := Row{First: at, Last: at, Jobs: 1, Examples: []Example{{Namespace: namespace, Name: noise(r, 253)}}}
	if label.Outcome == Spared {
		label.Because = pick(r, plan.Holds...)
	} else if label.DryRun = r.IntN(2) == 0; label.Outcome == Recovered {
		row.Examples[0].LateSeconds = 1 + r.Int64N(200000)
		row.Late = lateBy(row.Examples[0].LateSeconds)
	}
	row.Label = label
	return row
}

// totals has every figure that merging must leave as it is.
func totals(f Figures) string {
	counts := []int{f.Ended.Jobs, f.WouldEnd.Jobs, f.Recovered.Jobs, f.Waiting.Jobs}
	for _, spared := range f.Spared {
		counts = append(counts, spared.Jobs)
	}
	return fmt.Sprint(counts, f.Late.Within, f.Late.ShortestSafeWaitSeconds, f.LastRecovery, math.Round(f.HeldHours.GPUs))
}

func stored(t *testing.T, record *Record) *Record {
	t.Helper()
	data, err := record.Encode()
	if err != nil || len(data) > MostBytes {
		t.Fatalf("it takes %d bytes: %v", len(data), err)
	}
	back, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func TestTheSizeIsBoundedAndNoTotalChanges(t *testing.T) {
	for seed, namespaces := range []int{30, 5000} {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		names := make([]string, namespaces)
		for i := range names {
			names[i] = noise(r, 63)
		}
		record := &Record{Version: version, Began: start, Time: start.Add(Period)}
		for range 5000 {
			row := someRow(r, pick(r, names...))
			record.Outcomes = append(record.Outcomes, row)
			record.Held = append(record.Held, Row{Label: Label{Group: row.Group}, First: row.First, Last: row.Last, Hours: plan.Resources{GPUs: float64(r.IntN(9))}})
			record.Jobs = append(record.Jobs, job{
				Label: row.Label, Kind: "Pod", Name: noise(r, 253), UID: types.UID(noise(r, 36)), At: row.First, StuckUntil: row.First, StuckPods: r.IntN(2),
			})
		}
		before := record.Report(time.Time{}).Total
		after := stored(t, record).Report(time.Time{}).Total
		if totals(after) != totals(before) || after.Recovered.Examples[0] != before.Recovered.Examples[0] {
			t.Errorf("seed %d: the totals were\n%s\nand are\n%s", seed, totals(before), totals(after))
		}
		if again := record.Report(time.Time{}).Total; totals(again) != totals(before) {
			t.Errorf("seed %d: encoding has changed the record", seed)
		}
	}
}

func TestOneTenantCannotBlurAnothersFigures(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	record := &Record{Version: version, Began: start, Time: start.Add(Period)}
	for i := range 6000 {
		namespace := "loud"
		if i%100 == 0 {
			namespace = "quiet"
		}
		record.Outcomes = append(record.Outcomes, someRow(r, namespace))
	}
	since := start.Add(100 * time.Hour)
	want, got := record.Report(since, "quiet"), stored(t, record).Report(since, "quiet")
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(Late{})); diff != "" || len(want.Groups) == 0 {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if !stored(t, record).Report(since, "loud").Approximate {
		t.Error("the report does not say that it has counted merged rows")
	}
}

// noteEnded has a dry run end a Job whose one pod holds a GPU.
func noteEnded(tracker *Tracker, namespace, name string, now time.Time) plan.Key {
	key := plan.Key{Namespace: namespace, Kind: "Job", Name: name}
	pod := &plan.Pod{Owner: &metav1.OwnerReference{UID: types.UID(name)}, Holds: plan.Resources{GPUs: 1}}
	lead := &plan.Stuck{Pod: pod, Cause: &plan.Cause{}, Decision: policy.Decision{Rule: "usual", Action: policy.FailJob, DryRun: true}}
	lead.Evidence.Cause.Reason = api.ReasonSecretNotFound
	tracker.Note(&plan.Observation{Key: key, Now: now, ReadAt: now}, []*plan.Stuck{lead}, plan.Step{Kind: plan.End, Lead: lead}, plan.Ended)
	return key
}

func noteGone(tracker *Tracker, key plan.Key, now time.Time) {
	tracker.Note(&plan.Observation{Key: key, Now: now, ReadAt: now}, nil, plan.Step{}, plan.Spared)
}

func TestMoreStuckJobsThanCanBeNamedAreCountedOnce(t *testing.T) {
	const jobs = mostRows + 500
	var record *Record
	for term := range 3 {
		now := start.Add(time.Duration(term) * time.Hour)
		tracker := NewTracker(now)
		if record != nil {
			tracker.Restore(record, now)
		}
		for i := range jobs {
			noteEnded(tracker, "loud", fmt.Sprint(i), now)
		}
		noteEnded(tracker, "quiet", "only", now)
		record, _ = tracker.Snapshot(now)
		record = stored(t, record)
		isQuiet := func(j job) bool { return j.Namespace == "quiet" }
		if got := record.Report(time.Time{}).Total.WouldEnd.Jobs; got != jobs+1 || !slices.ContainsFunc(record.Jobs, isQuiet) {
			t.Fatalf("term %d: it counts %d Jobs, or no longer follows the quiet tenant's", term, got)
		}
	}
}

func TestJobsThatComeAndGoTakeBoundedMemory(t *testing.T) {
	tracker, now := NewTracker(start), start
	const rounds = 3
	for round := range rounds {
		now = now.Add(time.Minute)
		for i := range mostRows {
			noteGone(tracker, noteEnded(tracker, "loud", fmt.Sprint(round, "-", i), now), now)
		}
		record, _ := tracker.Snapshot(now)
		if got := record.Report(time.Time{}).Total.WouldEnd.Jobs; got != (round+1)*mostRows || len(tracker.jobs) > mostRows || len(tracker.outcomes) > mostRows {
			t.Fatalf("round %d: it counts %d Jobs, follows %d, and has %d rows", round, got, len(tracker.jobs), len(tracker.outcomes))
		}
	}
}

func TestThePeriod(t *testing.T) {
	tracker := NewTracker(start)
	noteEnded(tracker, "team", "for-ever", start)
	var record *Record
	// One more Job each noon, and the first holds its GPU throughout.
	for hour := 1; hour <= 30*24; hour++ {
		now := start.Add(time.Duration(hour) * time.Hour)
		if hour%24 == 12 {
			noteGone(tracker, noteEnded(tracker, "team", fmt.Sprint(hour), now), now)
		}
		record, _ = tracker.Snapshot(now)
	}
	record = stored(t, record)
	for ago, want := range map[time.Duration]string{100 * day: "14 336", 14 * day: "14 336", 2 * day: "2 48", 90 * time.Minute: "0 1.5"} {
		total := record.Report(record.Time.Add(-ago)).Total
		if got := fmt.Sprint(total.WouldEnd.Jobs, " ", total.HeldHours.GPUs); got != want {
			t.Errorf("since %v ago: got Jobs and GPU hours %q, want %q", ago, got, want)
		}
	}
	if len(record.Outcomes) > 15 || len(record.Held) > 15*24+1 {
		t.Errorf("it keeps %d and %d rows, so old ones stay", len(record.Outcomes), len(record.Held))
	}
}

func TestOneQueueDoesNotFillTheListOfPendingJobs(t *testing.T) {
	jobs := []plan.PendingJob{{Key: plan.Key{Namespace: "quiet", Kind: "Job", Name: "late"}, Since: start.Add(time.Hour)}}
	for i := range 1000 {
		jobs = append(jobs, plan.PendingJob{Key: plan.Key{Namespace: "loud", Kind: "Job", Name: fmt.Sprint(i)}, Since: start.Add(time.Duration(i) * time.Second)})
	}
	record := &Record{Time: start.Add(day)}
	record.ListPending(jobs, func(plan.Key) plan.PendingState { return plan.PendingState{} })
	if got := record.Pending; len(got) != mostPending || got[0].Name != "job/0" || got[mostPending-1].Name != "job/late" {
		t.Errorf("got %v", got)
	}
}

func packed(t *testing.T, text []byte) []byte {
	t.Helper()
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, err := packer.Write(text)
	if err := errors.Join(err, packer.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// The file has every field of the format. It must never change, and every later version must read all of it.
func TestVersion1IsReadWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	record, err := Decode(packed(t, text))
	if err != nil {
		t.Fatal(err)
	}
	again, err := json.MarshalIndent(record, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.TrimSpace(string(text)), string(again)); diff != "" {
		t.Errorf("(-stored +read):\n%s", diff)
	}
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	whole := packed(t, []byte(`{"version": 1}`))
	for want, all := range map[string][][]byte{
		"format version 2": {packed(t, []byte(`{"outcomes": "of another type", "version": 2}`))},
		"it is damaged":    {nil, []byte("text"), whole[:len(whole)-4], packed(t, []byte(`{}`)), packed(t, []byte(`{"version": 1, "jobs": 1}`))},
	} {
		for _, data := range all {
			if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", data, err, want)
			}
		}
	}
}
