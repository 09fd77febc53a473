package diagnose_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

func timedOutJob(name string, mode batchv1.CompletionMode) *batchv1.Job {
	j := job(name, "", 500, batchv1.JobFailed)
	j.Spec.CompletionMode = &mode
	return j
}

func gonePod(name string) *v1.Event { return lackedSecret("Pod/"+name, 400) }

// blamed returns the workloads whose answer is the missing Secret.
func blamed(all objects) string {
	var names []string
	for _, d := range diagnoseAll(&diagnose.Snapshot{Objects: all, Now: now}) {
		if d.Blocker != nil && d.Blocker.Reason == api.ReasonSecretNotFound {
			names = append(names, d.Object.Name)
		}
	}
	return strings.Join(names, ",")
}

func TestWhoseAGonePodWas(t *testing.T) {
	plain := func(name string) *batchv1.Job { return timedOutJob(name, batchv1.NonIndexedCompletion) }
	indexed := func(name string) *batchv1.Job { return timedOutJob(name, batchv1.IndexedCompletion) }
	said := func(job, message string) *v1.Event {
		return event("Job/"+job, "SuccessfulCreate", 450, message, normal)
	}
	long := strings.Repeat("a", 52)
	first, second, cutShort := long+"-29453040", long+"-29453041", long+"-29453x7k2b"
	for name, test := range map[string]struct {
		objects objects
		want    string
	}{
		"a suffix of digits":          {objects{plain("j"), gonePod("j-24467")}, "j"},
		"an index":                    {objects{indexed("j"), gonePod("j-12-x7k2b")}, "j"},
		"an index, and digits":        {objects{indexed("j"), gonePod("j-12-24467")}, "j"},
		"a name that ends in digits":  {objects{plain("j"), plain("j-12"), gonePod("j-12-x7k2b")}, "j-12"},
		"a deleted Job's":             {objects{plain("j"), gonePod("j-12-x7k2b")}, ""},
		"no index":                    {objects{indexed("j"), gonePod("j-x7k2b")}, ""},
		"not a generated suffix":      {objects{plain("j"), gonePod("j-xyzzy")}, ""},
		"a name cut short":            {objects{plain(first), gonePod(cutShort)}, first},
		"cut short before an index":   {objects{indexed(first), gonePod(long + "-2-12-x7k2b")}, first},
		"two could have made it":      {objects{plain(first), plain(second), gonePod(cutShort)}, ""},
		"one says that it did":        {objects{plain(first), plain(second), said(second, "Created pod: "+cutShort), gonePod(cutShort)}, second},
		"one says that it deleted it": {objects{indexed("j"), plain("j-12"), said("j", "Deleted pod: j-12-x7k2b"), gonePod("j-12-x7k2b")}, "j"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := blamed(test.objects); got != test.want {
				t.Errorf("blamed %q, want %q", got, test.want)
			}
			for _, obj := range test.objects {
				diagnose.Strip(obj)
			}
			if got := blamed(test.objects); got != test.want {
				t.Errorf("after Strip, blamed %q, want %q", got, test.want)
			}
		})
	}
}

func TestAJobFindsItsGonePodWhateverTheirNames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(n int, alphabets ...string) string {
		alphabet, text := alphabets[random.IntN(len(alphabets))], make([]byte, n)
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(text)
	}
	for range 2000 {
		name, mode, index := "j"+draw(random.IntN(62), "ab-", "12-", "x7")+"2", batchv1.NonIndexedCompletion, ""
		prefix := name + "-"
		if random.IntN(2) == 0 {
			prefix, mode, index = name, batchv1.IndexedCompletion, fmt.Sprintf("-%d-", random.Int32()>>random.IntN(31))
		}
		pod := fmt.Sprintf("%.*s%s%s", 58-len(index), prefix, index, draw(5, "bcdfghjklmnpqrstvwxz2456789", "2456789"))
		if got := blamed(objects{timedOutJob(name, mode), gonePod(pod)}); got != name {
			t.Fatalf("%s Job %s did not find pod %s", mode, name, pod)
		}
	}
}
